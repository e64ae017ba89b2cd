package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"warden/engine"
	"warden/internal/campaign"
)

// tappable finds the first link, button, label or fold on the page that begins with some words.
func tappable(words string) string {
	const script = `[...document.querySelectorAll("main :is(a, button, label, summary)")]
		.find(e => e.checkVisibility() && e.innerText.trim().startsWith(%q))`
	return fmt.Sprintf(script, words)
}

// tap presses what [tappable] finds, and waits for any page that it leads to.
func (b *browser) tap(words string) {
	b.t.Helper()
	b.tapOn(tappable(words))
}

// tapOn is tap for the element that an expression gives.
func (b *browser) tapOn(element string) {
	b.t.Helper()
	b.await(element)
	const middle = `(e => {
		window.isLeaving = e.matches("a, button:not([data-confirm], [type=button])")
		e.scrollIntoView({block: "center"})
		const r = e.getBoundingClientRect()
		return [r.x + r.width / 2, r.y + r.height / 2]
	})`
	at := result(b, chromedp.Evaluate[[]float64](middle+"("+element+")"))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.await("!window.isLeaving")
}

// phone is a browser beside the table, which counts taps.
type phone struct {
	*browser
	taps int
}

func newPhone(t *testing.T) *phone {
	p := &phone{browser: newBrowser(t)}
	p.narrow()
	return p
}

// narrow gives the page the room that a phone's browser leaves it.
func (p *phone) narrow() { p.do(chromedp.EmulateViewport(390, 664)) }

// inSight fails unless an element can be tapped without scrolling.
func (p *phone) inSight(element string) {
	p.t.Helper()
	p.await(element)
	const isOnTop = `(e => {
		scrollTo(0, 0)
		const r = e.getBoundingClientRect()
		return e.contains(document.elementFromPoint(r.x + 10, r.bottom - 5))
	})`
	if p.text(isOnTop+"("+element+")") != "true" {
		p.t.Errorf("%s is out of sight", element)
	}
}

// count taps some things in turn, each of which must be in sight.
func (p *phone) count(each ...string) {
	p.t.Helper()
	for _, words := range each {
		p.inSight(tappable(words))
		p.tap(words)
		p.taps++
	}
}

// dice presses a key on each pad in turn.
func (p *phone) dice(keys ...int) {
	p.t.Helper()
	for i, key := range keys {
		element := fmt.Sprintf(`document.querySelectorAll(".pad")[%d]?.querySelector('[value="%d"]')`, i, key)
		p.inSight(element)
		p.tapOn(element)
	}
}

// expectTaps fails if there have been more than a melee may take, and starts the count again.
func (p *phone) expectTaps() {
	p.t.Helper()
	p.t.Log("a melee takes", p.taps, "taps")
	if p.taps > 5 {
		p.t.Errorf("a melee takes %d taps", p.taps)
	}
	p.taps = 0
}

func (p *phone) lookAtBothWidths(name string) {
	p.t.Helper()
	p.width(1100)
	p.look(name + "-1100")
	p.narrow()
	p.look(name + "-390")
}

// enter makes some entries in the record in a folder, as the command line does.
func (s *site) enter(dir string, entries ...string) {
	s.t.Helper()
	for _, entry := range entries {
		c := must(campaign.Open(dir, campaign.ToChange))
		answer := engine.Answer{Key: c.Progress().Questions[0].Key, Fields: map[string]string{}}
		for word := range strings.FieldsSeq(entry) {
			if name, text, isNamed := strings.Cut(word, "="); isNamed {
				answer.Fields[name] = text
			} else {
				answer.Words = append(answer.Words, word)
			}
		}
		_, err := c.Answer(campaign.AnswerRequest{Answer: answer})
		s.check(err)
		s.check(c.Commit())
		c.Close()
	}
}

func TestAQuickplayMeleeTakesFewTaps(t *testing.T) {
	t.Parallel()
	p, s := newPhone(t), serve(t, "quickplay", "")
	s.enter(s.dir, "roll dice=4")
	p.open(s.referee)
	p.tap("Activate French Cavalry")
	p.dice(5)
	p.tap("Enter")
	p.tap("Move units")
	p.tap("Cuirassiers")
	p.tap("Into contact with")
	p.tap("1st Prussians")
	p.look("record-move")
	p.tap("Enter")
	p.sees("into contact with 1st Prussians")
	s.enter(s.dir, "move fc3 attacks=pa3", "next", "next", "next")
	p.sees("In contact") // it keeps up with what is entered elsewhere
	p.lookAtBothWidths("record-contacts")

	p.count("Chasseurs against")
	p.dice(4, 3)
	p.lookAtBothWidths("record-melee")
	p.count("Enter")
	p.inSight(`[...document.querySelectorAll(".last p")].find(e => e.innerText.includes("RECOILS"))`)
	p.look("record-recoil")
	p.count("It recoils, and Chasseurs follows up")
	p.sees("and Chasseurs follows up.")
	p.expectTaps()

	p.tap("End the bound")
	p.sees("Cuirassiers and 1st Prussians are in contact, and have not fought")
	p.tap("No, go back")
	p.tap("Melee")
	p.look("record-attacker")
	p.tap("Cuirassiers")
	p.tap("1st Prussians")
	p.tap("Attacker")
	p.tap("Lancers")
	p.sees("Target")
	p.await(`!document.querySelector('[name="f.target"]')`) // none has been picked for them
	p.tap("Landwehr")
	p.click(`.box:nth-of-type(2) .pad [value="2"]`)
	p.tap("Anything else?")
	p.tap("Uphill")
	p.reload()
	p.await(`document.querySelector('[value="uphill"]').checked`)
	p.tap("Enter")
	p.sees("This takes two dice")
	p.await(`[...document.getElementsByName("f.dice")].map(box => box.value) == ",2"`)
	p.await(`document.querySelector('[value="uphill"]').checked`)
	p.look("record-refused")

	for _, page := range []string{"entries", "armies", "share"} {
		p.open(s.referee + page)
		p.lookAtBothWidths("record-" + page)
	}
}

func TestARosterMeleeTakesFewTaps(t *testing.T) {
	t.Parallel()
	p, s := newPhone(t), serve(t, "roster", "")
	p.open(s.referee)
	p.look("roster-start")
	p.count("Melee", "1st of the Line", "Musketeers")
	p.dice(1, 4)
	p.count("Yes")
	p.look("roster-melee")
	p.count("Enter")
	p.sees("Musketeers takes 4 steps")
	p.expectTaps()

	p.count("1st of the Line against Musketeers")
	p.dice(0, 2)
	p.count("No", "Enter")
	p.sees("are no longer in contact")
	p.expectTaps()

	before := s.state()
	const secondClick = `new MouseEvent("click", {bubbles: true, cancelable: true, detail: 2})`
	p.run(tappable("Next turn") + ".dispatchEvent(" + secondClick + ")")
	p.tap("Other entries")
	p.look("roster-others")
	p.tap("Let the rules settle it")
	p.sees("This ends the battle, with no winner.")
	p.lookAtBothWidths("roster-settle")
	p.tap("No, go back")
	p.sees("Next turn")
	if s.state() != before {
		t.Error("the second half of a double tap, or a question that was declined, has made an entry")
	}
}

func TestARecordGoesFromItsCampaignToTheTableAndBack(t *testing.T) {
	t.Parallel()
	p, s := newPhone(t), serve(t, "frederick", duelScenario())
	s.meet()
	p.open(s.referee)
	p.tap("With house rules or options")
	p.lookAtBothWidths("record-rules")
	house := filepath.Join(t.TempDir(), "keen.hcl")
	s.check(os.WriteFile(house, []byte(`modifier "army_pips" "keen" { add = 10 }`), 0o666))
	p.do(chromedp.SetUploadFiles("#house-files", []string{house}))
	p.tap("Open the record")
	p.tap("The record has a link of its own")
	p.look("record-offer")
	p.tap("Go to its table record")
	p.tap("Army roll")
	p.dice(1)
	p.tap("Enter")
	p.sees("has 11 pips")
	concede := func(side string) {
		t.Helper()
		p.tap("Other entries")
		p.tap("A side concedes")
		p.tap(side)
		p.tap("Enter")
		p.sees("This ends the battle, with victory for")
		p.tap("Yes, enter it")
	}
	concede("Red Army")
	p.look("record-over")
	p.tap("Store this result in the campaign")
	p.sees("Winner: Blue Army")

	p.tap("All table records")
	p.lookAtBothWidths("records")
	p.tap("Go to the record")
	p.tap("Undo")
	p.click(`dialog [value="yes"]`)
	p.sees("it is being played again")
	concede("Blue Army")
	p.look("record-disagrees")
	p.tapOn(`document.querySelector('.on-phone a[href$="../../"]')`)
	p.sees("The table record has been changed since it was closed")
	p.look("campaign-disagrees")
	p.tap("Store the record's result")
	p.sees("The answer is stored. Winner: Red Army")
	p.await(`!document.body.innerText.includes("has been changed")`)
}
