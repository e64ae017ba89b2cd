package web

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/testsize"
)

func TestTwoPlayersAndTheRefereePlayATurnAndABattle(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())

	b.width(390)
	b.open(s.commanders["blue"])
	b.tapUnit("b1")
	b.tapPlace("mid")
	b.holds("Bluecoats: Advance to")
	b.look("pointing")
	b.click(`[value="send"]`)
	b.sees("These orders are stored")

	b.width(1100)
	b.open(s.commanders["red"] + "orders")
	b.write("#text", "Redcoats: advance to Elmsted")
	b.sees("Did you mean Elmstead?")
	b.write("#text", "Redcoats: advance to mid")
	b.sees("Advance to")
	b.click(`[value="send"]`)
	b.sees("These orders are stored")

	b.open(s.referee)
	b.click(`[value="preview"]`)
	b.sees("Redcoats moves")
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
	if strings.Count(page, "Answered:") != 1 || !strings.Contains(page, "This is asked of Red Army") {
		t.Error("the referee should see one answer given, and one awaited")
	}
}

func TestARefereeStartsACampaignAndPlaysATableGame(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "", "")
	b.width(390)
	b.open(s.referee)
	b.choose("ruleset", "quickplay")
	b.sees("Mill ridge")
	b.look("start")
	b.click(`[value="start"]`)
	b.tap("Army roll")
	b.write(`[name="f.dice"]`, "3")
	b.tap("Enter")
	b.sees("French Army rolls 3, and has 4 pips")
	b.look("table")
	b.tap("Undo")
	b.click(`dialog [value="yes"]`)
	b.sees("This is taken back: Army roll. Die: 3.")
	b.sees("the army roll")
}

// commandersToLookAt names, by ruleset, one whose pages are to be looked at.
func commandersToLookAt() map[string]string {
	commanders := map[string]string{"hanover": "french"}
	if testsize.IsLong() {
		commanders["frederick"] = "west"
		commanders["napoleonic"] = "ney"
	}
	return commanders
}

func TestEveryPageFitsADeskAndAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for ruleset, commander := range commandersToLookAt() {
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
