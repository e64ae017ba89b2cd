package web

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warden/engine"
	"warden/internal/testsize"
)

var shots = flag.String("shots", "", "a folder to save screenshots in")

type browser struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // it is the handle of the browser
}

func newBrowser(t *testing.T) *browser {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs the browser chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, giveUp := context.WithTimeout(ctx, 5*time.Minute)
	t.Cleanup(func() {
		giveUp()
		closeTab()
		stop()
	})
	b := &browser{t, ctx}
	b.width(1100)
	return b
}

func (b *browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func result[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	v, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return v
}

// write types into a field, in place of what it holds.
func (b *browser) write(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.do(chromedp.Evaluate[chromedp.Void](`document.activeElement.value = ""`), chromedp.KeyEvent(text))
}

func (b *browser) width(pixels int64)  { b.do(chromedp.EmulateViewport(pixels, 800)) }
func (b *browser) open(address string) { b.do(chromedp.Navigate(address)) }

// await waits until an expression is true, through any loading of pages.
func (b *browser) await(expression string) {
	b.t.Helper()
	test := chromedp.Evaluate[bool](`document.readyState === "complete" && !!(` + expression + `)`)
	deadline := time.Now().Add(time.Minute)
	for {
		if holds, _ := chromedp.Run(b.ctx, test); holds {
			return
		}
		if time.Now().After(deadline) {
			shown := result(b, chromedp.Evaluate[string]("document.body.innerText"))
			b.t.Fatalf("%s never held of:\n%s", expression, shown)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func (b *browser) sees(words string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

// click presses the mouse on the middle of an element.
func (b *browser) click(selector string) {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	b.await(element)
	const middle = `(e => {
		e.scrollIntoView({block: "center", inline: "center"})
		const r = e.getBoundingClientRect()
		return [r.x + r.width / 2, r.y + r.height / 2]
	})`
	at := result(b, chromedp.Evaluate[[]float64](middle+"("+element+")"))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b *browser) choose(name, option string) {
	b.t.Helper()
	element := fmt.Sprintf(`document.querySelector('select[name="%s"]')`, name)
	b.await(element)
	const script = `(e => { e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(script, option, element)))
}

// look fails if the page is wider than the screen, and saves a screenshot if that is asked for.
func (b *browser) look(name string) {
	b.t.Helper()
	if !result(b, chromedp.Evaluate[bool]("document.documentElement.scrollWidth <= innerWidth")) {
		b.t.Errorf("%s is wider than the screen", name)
	}
	if *shots != "" {
		picture := result(b, chromedp.FullScreenshot(100))
		if err := os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o666); err != nil {
			b.t.Fatal(err)
		}
	}
}

func TestTwoPlayersAndTheRefereePlayATurnAndABattle(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())

	b.width(390)
	b.open(s.commanders["blue"])
	b.click("a.button")
	b.click(`[data-units~="b1"]`)
	b.sees("Bluecoats: now tap a place")
	b.click(`[data-place="mid"]`)
	b.await(`document.getElementById("receipt").innerText.includes("Bluecoats: Advance to Middle <b>Ford</b>") || ` +
		`document.getElementById("receipt").innerText.includes("Bluecoats: Advance to mid")`)
	b.look("pointing")
	b.click(`[value="send"]`)
	b.sees("These orders are stored")

	b.width(1100)
	b.open(s.commanders["red"] + "orders")
	b.write("#text", "Redcoats: advance to Elmsted")
	b.sees("Did you mean Elmstead?")
	b.write("#text", "Redcoats: advance to mid")
	b.sees("Redcoats: Advance to")
	b.click(`[value="send"]`)
	b.sees("These orders are stored")

	b.open(s.referee)
	b.click(`[value="preview"]`)
	b.sees("Redcoats (r1) moves")
	b.look("preview")
	b.click(`[value="publish"]`)
	b.sees("Orders for November 1712")
	b.click(`[name="force"]`)
	b.click(`[value="run"]`)
	b.sees("Battle at Middle")
	b.click(`[name="f.winner"][value="blue"]`)
	b.click(`[name="f.victory"][value="decisive"]`)
	b.await(`document.querySelector('[name="f.victory"][value="decisive"]').hasAttribute("checked")`)
	b.look("battle")
	b.click(`[value="answer"]`)
	b.sees("Answered")
	b.click(`[value="run"]`)
	b.sees("Published")

	b.open(s.commanders["red"])
	b.sees("decisive victory for Blue Army")
}

func TestACommanderAnswersHisOwnQuestion(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario(), `
question "levy" {
  about   = "side"
  asks    = side
  heading = "Do you call the levy?"
  field "call" { type = "flag" }
}
rule "ask_levy" {
  during = "captures"
  each   = "side"
  ask    = "levy"
}`)
	s.play(engine.Run{Force: true}, 1)
	b.open(s.commanders["blue"])
	b.click(`[name="f.call"][value="true"]`)
	b.await(`document.querySelector('[name="f.call"][value="true"]').hasAttribute("checked")`)
	b.click(`[value="answer"]`)
	b.sees("Nothing is wanted from you")
	page := s.get(s.referee)
	if strings.Count(page, "Answered: ") != 1 || !strings.Contains(page, "This is asked of red") {
		t.Error("the referee should see one answer given, and one awaited")
	}
}

func TestARefereeStartsACampaignAndPlaysATableGame(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "", "")
	b.width(390)
	b.open(s.referee)
	b.choose("ruleset", "quickplay")
	b.sees("mill_ridge")
	b.look("start")
	b.click(`[value="start"]`)
	b.click(`[name="f.what"][value="roll"]`)
	b.await(`document.querySelector('[name="f.dice"]')`)
	b.write(`[name="f.dice"]`, "3")
	b.click(`[value="answer"]`)
	b.sees("French Army rolls 3, and has 4 pips")
	b.click(`[name="f.what"][value="activate"]`)
	b.await(`document.querySelector('[name="f.division"]')`)
	b.look("table")
	b.click(`a[href$="/undo"]`)
	b.click("form.card button")
	b.sees("the army roll")
}

func TestEveryPageFitsADeskAndAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	commanders := map[string]string{"hanover": "french"}
	if testsize.IsLong() {
		commanders["frederick"] = "west"
		commanders["napoleonic"] = "ney"
	}
	for ruleset, commander := range commanders {
		s := serve(t, ruleset, "")
		s.play(engine.Run{Auto: true}, 2)
		pages := map[string]string{
			"report": s.commanders[commander],
			"orders": s.commanders[commander] + "orders",
			"now":    s.referee,
		}
		if ruleset == "hanover" {
			for _, name := range []string{
				"view?as=allied&turn=2", "reports", "links", "why?subject=french",
				"edit?thing=options", "undo", "rules",
			} {
				pages[strings.Split(name, "?")[0]] = s.referee + name
			}
		}
		for name, address := range pages {
			for _, width := range []int64{1100, 390} {
				b.width(width)
				b.open(address)
				b.look(fmt.Sprint(ruleset, "-", name, "-", width))
			}
		}
	}
}
