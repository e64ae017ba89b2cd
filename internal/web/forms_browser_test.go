package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warden/engine"
)

// valueIs waits until the control of some name has a value.
func (b *browser) valueIs(name, value string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector('[name=%q]')?.value === %q`, name, value))
}

// lookAtBothWidths leaves the screen as wide as a desk's.
func (b *browser) lookAtBothWidths(name string) {
	b.t.Helper()
	for _, width := range []int64{390, 1100} {
		b.width(width)
		b.look(fmt.Sprint(name, "-", width))
	}
}

func TestTheRefereesDraftsSurviveReloadsBackAndACutLine(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	b.open(s.referee)
	b.click(`details:has(> #mailed) > summary`)
	b.choose("commander", "blue")
	b.write(`#mailed textarea`, "b1 advance to mid")
	b.click(`[name="deputy"][value="red"]`)
	b.click(`#run summary`)
	b.choose("dice.1.roll", "red_road")
	b.choose("dice.1.subject", "b1")
	b.write(`[name="dice.1.total"]`, "7")
	isAllThere := func() {
		t.Helper()
		b.valueIs("dice.1.total", "7")
		b.valueIs("dice.1.subject", "b1")
		b.await(`document.querySelector('[name="deputy"][value="red"]').checked`)
		b.valueIs("text", "b1 advance to mid")
	}
	b.reload()
	isAllThere()
	b.lookAtBothWidths("now-filled")
	b.click(`[value="preview"]`)
	b.sees("Nothing would move")
	b.lookAtBothWidths("preview")
	b.click(`a.button.plain`)
	isAllThere()
	b.open(s.referee + "undo")
	b.back()
	isAllThere()

	s.line.isCut.Store(true)
	b.click(`#mailed button`)
	b.sees("Nothing has been sent")
	b.await(`(r => r.top >= 0 && r.bottom < innerHeight)
		(document.activeElement.closest("#messages").getBoundingClientRect())`)
	isAllThere()
	s.line.isCut.Store(false)
	b.click(`#messages button`)
	b.click(`#mailed button`)
	b.sees("Bluecoats: Advance")
	b.await(`document.activeElement.id === "messages" && document.querySelector("#mailed textarea").value === ""`)

	b.valueIs("dice.1.total", "7")
	b.sees("is put back below")
	b.click(`[value="run"]`)
	b.sees("Published")
	b.await(`!document.querySelector('[name="dice.1.total"], [name="deputy"]:checked')`)
}

func TestAStaleEditDoesNotUndoAMove(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	b.open(s.referee + "edit?thing=units.b1")
	b.write(`[name="f.name"]`, "Old Guard")
	b.write(`[name="why"]`, "renamed")

	s.sendOrders("blue", "b1 advance to mid")
	other := b.newTab()
	other.open(s.referee)
	other.click(`[name="force"]`)
	other.click(`[value="run"]`)
	other.sees("Published")

	b.run(`document.querySelector("#edit button").click()`)
	b.sees("with your own changes")
	b.valueIs("f.at", "mid")
	b.valueIs("f.name", "Old Guard")
	b.run(`document.querySelector("#edit button").click()`)
	b.sees("The edit is made")
	s.holds(s.get(s.referee+"edit?thing=units.b1"), `value="mid" selected`, `name="f.name" value="Old Guard"`)
}

// duelQuestion offers a second that depends on the first.
const duelQuestion = `
question "duel" {
  about   = "campaign"
  heading = "Who fights the duel?"
  field "first" {
    type  = "unit"
    among = [for u in units : u if u.kind == "division"]
  }
  field "second" {
    type    = "unit"
    or_none = true
    default = null
    among   = [for u in units : u if u != answer.first]
  }
  field "paces" {
    type    = "whole number"
    default = 1
  }
  field "cause" {
    type    = "text"
    default = ""
  }
}
rule "ask_duel" {
  during = "supply"
  ask    = "duel"
}`

func TestASlowRefreshLeavesWhatIsEnteredMeanwhile(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario(), duelQuestion)
	const isIdle = `!document.querySelector("form[aria-busy]")`
	b.open(s.referee)
	b.choose("f.second", "r1")
	b.await(isIdle)

	s.line.delayReplies(time.Second)
	b.click(`[name="f.first"][value="b1"]`)
	b.click(`[name="f.first"][value="r1"]`)
	b.click(`[name="f.paces"]`)
	b.press("2")
	b.click(`[name="f.cause"]`)
	b.run(`window.typedInto = document.activeElement`)
	b.press("an ins")
	b.await(isIdle)
	b.press("ult")
	b.await(`document.activeElement === typedInto && document.querySelector('[name="f.first"]:checked').value === "r1"`)
	b.valueIs("f.cause", "an insult")
	b.valueIs("f.paces", "2")
	b.valueIs("f.second", "") // he cannot fight himself

	b.click(`[value="answer"]`)
	b.await(`document.querySelector('[value="answer"][aria-busy]')`)
	b.sees("First: Redcoats; Second: none; Paces: 2; Cause: an insult")
}

func TestACommanderSeesHisAnswerAfterAReloadAndChangesIt(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario(), levyAndSecret)
	s.play(engine.Run{Force: true}, 1)
	answer := func(call string) {
		t.Helper()
		b.click(`[name="f.call"][value="` + call + `"]`)
		b.await(`!document.querySelector("form[aria-busy]")`)
		b.click(`[value="answer"]`)
	}
	b.width(390)
	b.open(s.commanders["blue"])
	answer("true")
	b.sees("Call: Yes")
	b.reload()
	b.await(`document.querySelector(".said dd").textContent === "Yes" && !document.querySelector(".restored")`)
	b.click(`.question summary`)
	b.look("stored-answer-390")
	answer("false")
	b.sees("Call: No")
}

func TestLookingOverTheRefereesPages(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	s.meet()
	b.open(s.referee)
	b.width(390)
	b.click(`.on-phone summary`)
	b.look("more-390")
	b.click(`[value="redraw"]`)
	b.sees("Is that what you want?")
	b.look("asking-390")
	b.click(`dialog [value="no"]`)
	b.lookAtBothWidths("now-battle")
	s.holds(s.get(s.referee), "Waiting for 1 answer")

	b.click(`[name="f.winner"][value="blue"]`)
	b.click(`[name="f.victory"][value="decisive"]`)
	b.reload()
	b.await(`document.querySelector('[name="f.victory"][value="decisive"]:checked')`)
	b.await(`!document.querySelector("[aria-busy]")`)
	b.click(`[value="answer"]`)
	b.sees("Answered")
	b.lookAtBothWidths("now-answered")
	s.play(engine.Run{}, 1)
	b.open(s.referee + "answers")
	b.lookAtBothWidths("answers")
	b.click(`a[href*="undo?answer"]`)
	b.sees("Correct an answer")
	b.lookAtBothWidths("correct")
	b.click(`form.card button`)
	b.sees("The answer is below")

	b.open(s.referee + "players?task=join")
	b.write(`[name="f.name"]`, "Prince Henry")
	b.click(`[name="f.side"][value="blue"]`)
	b.lookAtBothWidths("join")
	b.click(`#join button`)
	b.sees("Send this link")
	b.lookAtBothWidths("players")

	b.open(s.referee + "amend")
	b.write(`[name="f.supply_range"]`, "1")
	b.lookAtBothWidths("amend")
	b.click(`[value="what-if"]`)
	b.sees("What would have differed")
	b.lookAtBothWidths("what-if")
}

// press types into whatever has the focus.
func (b *browser) press(keys string) { b.do(chromedp.KeyEvent(keys)) }
