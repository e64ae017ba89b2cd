package web

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warden/engine"
)

// lookOnBoth is look, on a desk and on a phone.
func (b *browser) lookOnBoth(name string) {
	b.t.Helper()
	for _, width := range []int64{390, 1100} {
		b.width(width)
		b.look(fmt.Sprint(name, "-", width))
	}
}

// unfoldAll opens whatever is folded on the page.
func (b *browser) unfoldAll() {
	b.run(`document.querySelectorAll("main details").forEach(fold => fold.open = true)`)
}

// pressTwice sends a button's form, and again before the reply has come, as a double click does without any script.
func (b *browser) pressTwice(selector string) {
	b.await(fmt.Sprintf("document.querySelector(%q)", selector))
	b.run(fmt.Sprintf(`(button => {
		button.form.append(Object.assign(document.createElement("input"),
			{type: "hidden", name: button.name, value: button.value}))
		button.form.submit()
		setTimeout(() => button.form.submit(), 300)
	})(document.querySelector(%q))`, selector))
}

func TestADoubleClickOnStartOrPublishDoesItOnce(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serveClub(t)
	s.line.delayReplies(time.Second)
	b.open(s.referee)
	b.click(`[name="examples"]`)
	b.pressTwice(`[value="start"]`)
	b.sees(alreadyDone + ": A new campaign")
	b.click(`[value="preview"]`)
	b.pressTwice(`[value="publish"]`)
	b.sees(alreadyDone + ": Published")
	b.sees("November 1712")

	s.line.delayReplies(0)
	b.open(s.links.Club + "start")
	b.click(`[value="start"]`)
	b.sees("in the folder frederick-campaign-2")
	b.back()
	b.sees("Start a campaign")
	b.click(`[value="start"]`)
	b.sees(alreadyDone)
	if started := s.again().links.Campaigns; len(started) != 2 {
		t.Errorf("%d campaigns have been started", len(started))
	}
}

func TestARefereeOfOneCampaignUploadsAndStartsASecond(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serveClub(t, "first")
	b.open(s.referee + "club")
	b.lookOnBoth("club-offer")
	b.click("main button")
	b.click(`a.button[href*="start"]`)
	upload := func(name, text string) {
		path := filepath.Join(t.TempDir(), name)
		s.check(os.WriteFile(path, []byte(text), 0o666))
		b.await(`document.querySelector('[name="files"]')`)
		b.do(chromedp.SetUploadFiles(`[name="files"]`, []string{path}))
	}
	upload("duel.hcl", strings.Replace(duelScenario(), `at = "far"`, `at = "fra"`, 1))
	b.sees("duel.hcl:")
	b.lookOnBoth("start-refused")
	upload("duel.hcl", duelScenario())
	b.sees("The scenario Duel has been checked")
	upload("toll.hcl", tollOption)
	b.sees("The house rule Toll has been checked")
	upload("quiet.hcl", strings.ReplaceAll(tollOption, "toll", "quiet"))
	b.sees("The house rule Quiet has been checked")
	b.unfoldAll()
	b.write(`[name="f.toll"]`, "7")
	b.click(`[name="house"][value$="quiet.hcl"]`)
	b.await(`!document.querySelector('[name="f.quiet"]') && document.querySelector('[name="f.toll"]').value === "7"`)
	b.lookOnBoth("start-uploaded")

	b.write(`[name="games"]`, "20")
	b.click(`[value="simulate"]`)
	b.sees("20 games of Duel")
	b.lookOnBoth("simulation-result")
	b.click(`[value="refresh"]`)
	b.await(`document.querySelector('[name="f.toll"]')?.value === "7"`)
	b.click(`[value="start"]`)
	b.sees("A new campaign")
	b.run(`document.querySelector('.tabs a[href$="/club"]').click()`)
	b.sees("Duel of first")
	s.check(os.CopyFS(filepath.Join(s.dir, "first copy"), os.DirFS(filepath.Join(s.dir, "first"))))
	b.reload()
	b.lookOnBoth("club")
	b.unfoldAll()
	b.lookOnBoth("club-unfolded")
}

func TestThePagesOfLinksBackupsAndHistory(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	s.play(engine.Run{Auto: true}, 1)
	s.play(engine.Run{Auto: true}, 5)
	for _, page := range []string{"ending", "simulation", "nowhere", "links", "backups"} {
		b.open(s.referee + page)
		b.lookOnBoth("own-" + page)
	}
	b.click(`[name="copy"][value$="turn-01.db"]`)
	b.sees("Put this copy back?")
	b.lookOnBoth("own-restore")
	b.click(`[value="restore"]`)
	b.sees("The copy has been put back")

	b.open(s.referee + "links")
	b.click("[data-copy]")
	b.sees("Copied")
	b.unfoldAll()
	b.lookOnBoth("own-links-unfolded")
	b.click(".cards .code summary")
	if scanner, err := exec.LookPath("zbarimg"); err == nil || os.Getenv("CI") != "" {
		picture := filepath.Join(t.TempDir(), "links.png")
		s.check(os.WriteFile(picture, result(b, chromedp.FullScreenshot(100)), 0o666))
		read, _ := exec.CommandContext(t.Context(), scanner, "--quiet", "--nodbus", picture).Output()
		if string(read) != "QR-Code:"+s.commanders["blue"]+"\n" {
			t.Errorf("a camera should read Blue's link and no other, and reads:\n%s", read)
		}
	}

	long := serve(t, "napoleonic", "")
	b.open(long.referee + "simulation")
	b.click(`[value="simulate"]`)
	b.sees("games have been played")
	b.lookOnBoth("simulation-playing")
	b.click(`[value="stop"]`)
	b.sees("was stopped")
}
