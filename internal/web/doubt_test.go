package web

import (
	"strings"
	"testing"

	"warden/internal/report"
)

const (
	twoSlips = "1st Division: advance to Rosau\n3rd Division: advance to Hohenstien"
	toRossau = "1st Division: Advance to Rossau"
)

func TestAClickAcceptsOnlyTheReadingThatWasShown(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", "")
	west, key := s.commanders["west"], report.KeyOf(toRossau)
	s.expect(200, "Accept all and send")(s.submit(west, "orders", "orders", "do", "refresh", "text", twoSlips))
	s.expect(200, "Confirmed as: "+toRossau)(s.submit(west, "orders", "orders", "accept", key, "text", twoSlips))
	s.expect(200, "In, but 1 in doubt")(s.load(s.referee))

	// What he has accepted stays so while he works on other lines.
	s.expect(200, "Confirmed as: "+toRossau)(s.sendOrders("west", twoSlips+"\n4th Division: scout"))

	// The referee's page is out of date once the player has sent another sheet.
	const other = "3rd Division: advance to Hohenstien"
	s.expect(200, "Accept")(s.sendOrders("west", other))
	s.expect(422, "no longer on offer")(s.submit(s.referee, "", "orders", "commander", "west", "accept", key))
	s.expect(422, "no longer on offer")(s.submit(west, "orders", "orders", "accept", key, "text", other))
	s.expect(200, "In, but 1 in doubt")(s.load(s.referee))

	if strings.Contains(s.get(s.commanders["east"]+"orders"), "Hohenstien") {
		t.Error("the enemy is shown the line")
	}
}

func TestAPageShowsALineOnceAndSaysWhenAReadingGivesNoOrder(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", "")
	const sheet = "1st and 2nd Divisions to Rosau. 3rd to Hohenstien.\n\nIs Rossau held by the enemy?"
	s.expect(200, "Accepting this gives no order")(s.sendOrders("west", sheet))
	if quoted := strings.Count(s.get(s.referee), "<q>1st and 2nd"); quoted != 1 {
		t.Errorf("the line is quoted %d times", quoted)
	}
	b.width(390)
	b.open(s.commanders["west"] + "orders")
	b.sees("Ignore these words")
	b.look("readings-player")
	b.click(".doubt button")
	b.sees("Confirmed as")
	b.look("readings-accepted")
	b.open(s.referee)
	b.sees("In, but 2 in doubt")
	b.look("readings-referee")
	b.click("button[value=preview]")
	b.sees("which are in, but have lines to settle: 2 in doubt")
	b.look("readings-preview")
}

func TestThePlayerAndTheRefereeAcceptReadings(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", "")
	b.width(390)
	b.open(s.commanders["west"] + "orders")
	b.write("#text", twoSlips)
	b.sees("Accept all and send")
	b.look("doubts-player")
	b.click(".doubts > p > button")
	b.sees("These orders are stored")

	s.expect(200, "Accept")(s.sendOrders("west", "3rd Division: advance to Hohenstien, note: with all speed\n"+
		"2nd Division: advance to Rosau"))
	b.open(s.referee)
	b.sees("In, but 2 in doubt")
	b.look("doubts-referee-phone")
	b.width(1100)
	b.look("doubts-referee")
	b.click(".doubt button")
	b.sees("In, but 1 in doubt")
}
