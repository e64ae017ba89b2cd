package web

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"warden/engine"
	"warden/internal/campaign"
)

// stored gives the receipt of the orders that the referee has from a commander, or "" if he has none.
func (s *site) stored(commander string) string {
	c := must(campaign.Open(s.dir, campaign.ToRead))
	defer c.Close()
	draft := must(c.Draft(campaign.DraftRequest{Commander: commander, Fresh: true}))
	if draft.Stored == nil {
		return ""
	}
	return draft.Receipt.Text
}

const areStored = "These orders are stored"

func TestADraftOutlastsReloadAndBack(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	link := s.commanders["blue"]
	b.width(390)
	b.open(link + "orders")
	b.stands("Not sent yet")
	b.write("#text", "Bluecoats: scout")
	b.reload()
	b.holds("Bluecoats: scout")
	b.stands("Not sent yet")
	b.click(`[value="send"]`)
	b.stands(areStored)

	b.write("#text", "Bluecoats: fortify")
	b.stands("Changed since you sent them")
	b.open(link + "reports")
	b.back()
	b.holds("Bluecoats: fortify")
	b.stands("Changed since you sent them")
	b.click("#dealings > button")
	b.holds("Bluecoats: scout")
	b.stands(areStored)

	// While he is on another page he sends other orders from another device.
	b.open(link + "reports")
	s.expect(200, areStored)(s.sendOrders("blue", "Bluecoats: muster"))
	b.back()
	b.holds("Bluecoats: muster")
	b.stands(areStored)

	b.write("#text", "Bluecoats: advance to mid")
	s.play(engine.Run{Force: true}, 1)
	b.run(`orders.requestSubmit()`) // Send itself is gone as soon as the page hears of the run
	b.stands("Your changes came too late")
	b.reload()
	b.await(`leftover.innerText.includes("Bluecoats: advance to mid") && ` + sheetText + ` === ""`)
	b.look("leftover")
}

func TestTwoTabsShareOneDraft(t *testing.T) {
	t.Parallel()
	first, s := newBrowser(t), serve(t, "frederick", duelScenario())
	first.open(s.commanders["blue"])
	first.write("#text", "Bluecoats: scout")
	first.click(`[value="send"]`)
	first.stands(areStored)

	second := first.newTab()
	second.open(s.commanders["blue"] + "orders")
	second.write("#text", "Bluecoats: fortify")
	first.holds("Bluecoats: fortify")
	first.stands("Changed since you sent them")
	second.click(`[value="send"]`)
	second.stands(areStored)
	first.stands(areStored)

	// Another device has no part in the draft, so it is told of.
	second.write("#text", "Bluecoats: muster")
	s.expect(200, areStored)(s.sendOrders("blue", "Bluecoats: scout"))
	second.reload()
	second.holds("Bluecoats: muster")
	second.stands("sent from elsewhere")
}

func TestOnASlowLineEachTapOrdersItsOwnUnit(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", marchScenario())
	b.open(s.commanders["french"])
	b.stands("Not sent yet")
	s.line.delayReplies(time.Second)
	b.tapUnit("van")
	b.tapPlace("A3")
	b.tapUnit("rear")
	b.tapPlace("E3")
	b.click(`#panel [value="defend"]`)
	b.click("#text")
	b.do(chromedp.KeyEvent("Letter to allied: Good day."))
	b.holds("Move to E3 and defend")
	b.click(`[value="send"]`)
	b.click(`[value="send"]`)
	b.stands(areStored)
	for _, wanted := range []string{"Vanguard: Move to A3\n", "Rearguard: Move to E3 and defend\n", "Good day."} {
		if strings.Count(s.stored("french"), wanted) != 1 {
			t.Errorf("%q is not once in:\n%s", wanted, s.stored("french"))
		}
	}
	s.expect(200, "Not sent")(s.submit(s.referee, "", "undo", "orders", "french")) // so just one sheet was handed in
}

func TestWithNoSignalNothingIsLostAndNothingIsSaidToBeSent(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", marchScenario())
	b.width(390)
	b.open(s.commanders["french"])
	b.write("#text", "Rearguard: hold")
	b.click(`[value="send"]`)
	b.stands(areStored)

	s.line.isCut.Store(true)
	b.tapUnit("van")
	b.tapPlace("A3")
	b.stands("No connection. Not sent. Your changes are kept here.")
	b.look("no-signal")
	b.click(`[value="send"]`)
	b.stands("may not have arrived")
	s.line.isCut.Store(false)
	b.reload()
	b.holds("Move to A3")
	b.stands("Changed since you sent them")

	// This time the orders arrive, and it is the reply that is lost.
	s.line.losesReplies.Store(true)
	b.click(`[value="send"]`)
	b.stands("may not have arrived")
	s.line.losesReplies.Store(false)
	b.stands(areStored)
	if !strings.Contains(s.stored("french"), "Vanguard: Move to A3") {
		t.Errorf("the referee has:\n%s", s.stored("french"))
	}
}

func TestAnOrderThatIsOnItsWayIsNotForgotten(t *testing.T) {
	t.Parallel()
	road := `
grid "hex" {
  legend = { "." = {} }
  rows   = ["..................", ".................."]
}
side "blue" {}
side "red" {}
commander "duke" {
  side   = "blue"
  leader = "hq"
}
` + unit("hq", "leader", "blue", "0101", "Duke") + unit("far", "leader", "blue", "1301", "Aide") +
		unit("foe", "leader", "red", "1802", "Foe")
	s := serve(t, "napoleonic", road)
	s.expect(200, areStored)(s.sendOrders("duke", "Aide: march to 1001\nDuke: hold"))
	s.play(engine.Run{Force: true}, 1)
	page := s.get(s.commanders["duke"])
	if strings.Count(page, "no word of it yet") != 1 || !strings.Contains(page, "no word of it yet: March to 1001") {
		t.Error("just the distant unit should be shown with the order that was sent to it")
	}
}

func TestALetterFromTheInboxJoinsHisDraft(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", duelScenario())
	b.width(390)
	b.open(s.commanders["blue"])
	b.write("#text", "Bluecoats: scout")
	b.open(s.commanders["blue"] + "inbox")
	b.click("#write summary")
	b.write("#letter", "Bluecoats: fortify, or so I shall tell them.")
	b.click(`[value="letter"]`)
	b.sees("Your letter is now with your orders")
	b.holds("| Bluecoats: fortify, or so")
	b.reload()
	b.click(`[value="send"]`)
	b.stands(areStored)
	stored := s.stored("blue")
	if !strings.Contains(stored, "Bluecoats: Scout") || strings.Count(stored, "or so") != 1 {
		t.Errorf("the referee has:\n%s", stored)
	}
}
