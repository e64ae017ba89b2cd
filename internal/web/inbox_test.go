package web

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/campaign"
)

// handIn stores a commander's sheet as the command line would.
func (s *site) handIn(commander, text string) {
	s.change(func(c *campaign.Campaign) {
		_, err := c.HandIn(campaign.OrdersRequest{Orders: engine.Orders{Commander: commander, Text: text}})
		s.check(err)
	})
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// wordsOn gives the words of a page's own part.
func (s *site) wordsOn(address string) string {
	_, own, _ := strings.Cut(s.get(address), "<main>")
	return html.UnescapeString(strings.Join(strings.Fields(anyTag.ReplaceAllString(own, " ")), " "))
}

func TestALetterIsAnsweredFromTheInbox(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, "frederick", "")
	inbox := s.commanders["west"] + "inbox"
	const marked = `document.querySelectorAll(".fresh:not([hidden])").length`
	b.width(390)
	b.open(inbox)
	s.handIn("east", "Letter to Army of the West:\n| Sir,\n|\n| Give up <b>Rossau</b>.\n| Yours, East")
	s.play(engine.Run{Force: true}, 1)
	s.change(func(c *campaign.Campaign) {
		must(c.Edit(engine.Edit{Tell: []engine.Setting{{Name: "west", Value: "A spy has come."}}, Why: "a test"}))
	})
	for range 2 {
		b.reload()
		b.await(marked + " === 2")
	}
	b.sees("From Army of the East")
	b.sees("Sir,\n\nGive up <b>Rossau</b>.\nYours, East")

	b.click(".reply")
	b.write("#letter", strings.Repeat("ü", 2003))
	b.sees("Too long by 3")
	b.write("#letter", "Never.\nCome and take it.")
	b.reload()
	b.await(`document.getElementById("letter").checkVisibility()`)
	b.await(`document.getElementById("letter").value === "Never.\nCome and take it."`)
	b.look("inbox-reply-390")

	// The letter joins the orders that he has drafted and not sent.
	b.open(s.commanders["west"])
	b.write("#text", "1st Division: scout")
	b.open(inbox)
	b.await(`document.getElementById("letter").checkVisibility()`)
	b.click(`#letter-form button`)
	b.await(`/1st Division: scout[^]*\| Come and take it/i.test(document.getElementById("text")?.value)`)
	b.look("inbox-letter-added-390")
	b.click(`#standing button[value=send]`)
	b.sees("These orders are stored")
	b.open(inbox)
	b.sees("It leaves when the turn is run")
	b.await(`document.getElementById("letter").value === ""`)

	s.play(engine.Run{Force: true}, 1)
	b.open(inbox)
	b.await(marked + " <= 1")
	b.click(`.filter a[href$="letters"]`)
	b.await(`location.search === "?only=letters" && document.querySelectorAll(".letter").length === 2`)
	b.look("inbox-letters-390")
	words := b.text("document.body.innerText")
	if strings.Contains(words, "A spy") || strings.Contains(words, "It leaves") {
		t.Errorf("his letters are shown as:\n%s", words)
	}
}

func TestAnEarlierReportWantsNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.play(engine.Run{Force: true}, 1)
	blue := s.commanders["blue"]
	s.expect(200, "Wanted from you")(s.load(blue + "reports/turn-01/blue/report.html"))
	first := s.wordsOn(blue + "report?number=1")
	if strings.Contains(first, "Wanted") || !strings.Contains(first, "Bluecoats") || !strings.Contains(first, "Next") {
		t.Errorf("his first report is shown as: %s", first)
	}
	for _, number := range []string{"", "0", "-1", "99", "one"} {
		s.expect(http.StatusNotFound, "no such report")(s.load(blue + "report?number=" + number))
	}
	if strings.Contains(s.get(blue+"report?number=1&for=red"), "Hiddenfolk") {
		t.Error("Blue reads Red's report")
	}
	s.expect(200, "Hiddenfolk")(s.load(s.referee + "report?number=1&for=red"))
}

func TestEveryFileIsLinkedFromTheReports(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.handIn("blue", "b1 advance to mid")
	s.handIn("red", "r1 advance to mid")
	s.play(engine.Run{Force: true}, 2)
	s.play(engine.Run{Auto: true}, 3)
	for reader, link := range map[string]string{"blue": s.commanders["blue"], engine.Referee: s.referee} {
		page, words := s.get(link+"reports"), s.wordsOn(link+"reports")
		s.change(func(c *campaign.Campaign) {
			for _, file := range c.Files(reader) {
				if !strings.Contains(page, file.Path+`"`) || strings.Contains(words, file.Name()) {
					t.Errorf("for %s, %s is not linked, or goes by the name of its file", reader, file.Path)
				}
			}
		})
	}
	s.expect(200, "the sheet of Red Army alone")(s.load(s.referee + "reports"))
}

func TestThePagesForReadingFitADeskAndAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for ruleset, commander := range commandersToLookAt() {
		s := serve(t, ruleset, "")
		s.play(engine.Run{Auto: true}, 3)
		for _, page := range []string{"inbox", "reports", "report?number=2", "help", "rules"} {
			for _, width := range []int64{1100, 390} {
				b.width(width)
				b.open(s.commanders[commander] + page)
				b.run(`document.querySelector(".order, .chapter")?.setAttribute("open", "")`)
				b.look(fmt.Sprint(ruleset, "-his-", strings.Split(page, "?")[0], "-", width))
			}
		}
	}
}
