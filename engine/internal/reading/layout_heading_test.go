package reading_test

import (
	"testing"

	"warden/engine/internal/reading"
)

func TestAHeadingGovernsTheLinesBelowIt(t *testing.T) {
	v := westernView(t)
	outcomes := map[string][]string{
		"d1 scout; note 4": {
			"Turn 2", "TURN TWO:", "== Turn #3 ==", "T2", "2nd turn", "## Turn 2", "Next turn:", "Next month", "Day 2",
			"November:", "Aug 1757", "Orders for March", "Last turn's orders:", "Previous orders", "Tomorrow:",
			"If attacked:", "If the enemy comes to Minden:", "If attacked", "In case of rain:", "Otherwise:", "Plan B:",
			"Option 2", "Draft", "**DRAFT - do not run**", "Ideas", "Enemy:", "Likely enemy moves", "Later:",
			"What I have in mind for next turn:", "This is only a draft.", "Not final", "At 14:00:", "After that:",
			"if attacked", "These apply only if it rains:", "Do not carry these out:", "East:",
		},
		"d1 scout; doubt 4": {
			"What I sent before:", "When you have a moment:", "Once more unto the breach", "Winter:", "Turns 1-3",
		},
		"d1 scout; d2 muster": {
			"Turn 1", "This turn:", "July", "July 1757", "Orders:", "Plan A:", "Final orders", "Northern wing:",
			"Sorry about last turn!", "11 February 2031", "Good evening", "# notes", "Final draft",
		},
	}
	for want, headings := range outcomes {
		for _, heading := range headings {
			checkOutcomes(t, v, []example{{"d1 scout\n\n" + heading + "\nd2 muster", want}})
		}
	}
}

func TestWhereAHeadingEnds(t *testing.T) {
	checkOutcomes(t, westernView(t), []example{
		{"Turn 1\nd1 scout\n\nTurn 2\nd2 scout\n\nd3 scout", "d1 scout; note 5; note 7"},
		{"Last turn:\nd1 muster\nThis turn:\nd1 scout", "d1 scout; note 2"},
		{"Turn 2\nd1 muster\nTurn 1\nd1 scout", "d1 scout; note 2"},
		{"Turn 1\nd1 scout\nTurn 2\nOrders:\nd2 scout", "d1 scout; note 5"},
		{"Draft\nTurn 1\nd1 scout", "note 3"},
		{"Draft\nd1 muster\n\nFinal\nd1 scout", "d1 scout; note 2"},
		{"Situation:\nAll quiet.\nOrders:\nd1 scout", "d1 scout"},
		{"If attacked:\nd1 fortify\n\nd2 scout", "note 2; doubt 4"},
		{"Next turn:\nd1 muster\n\f\nd2 scout", "d2 scout; note 2"},
		{"d1 scout\n\nNotes:\nA fine game so far.", "d1 scout"},
		{"d1 scout\n\nDRAFT", "d1 scout; note 3"},
		{"Turn 1: d1 scout.\nTurn 2: d2 scout.\nTurn 1: d3 scout.", "d1 scout; d3 scout; note 2"},
		{"July 1757: d1: scout.\nAugust 1757: d2: scout.", "d1 scout; note 2"},
		{"d3 scout\nNext turn: d1 scout\nd2 scout", "d3 scout; note 2; doubt 3"},
		{"d1:\nTurn 1: scout\nTurn 2: muster", "d1 scout; note 3"},
		{"1st Division\nadvance to Minden\n\n2nd Division:\nscout", "d1 advance minden; d2 scout"},
		{"d1 scout\nTurn 2: letter to East: Good day", "d1 scout; note 2"},
	})
}

func TestOrdersUnderOneWrongHeadingAreOffered(t *testing.T) {
	v := westernView(t)
	checkOutcomes(t, v, []example{
		{"Turn 2\nd1 scout\n\nd2 muster", "doubt 2; doubt 4"},
		{"Army of the West, June 1757\nd1 scout", "doubt 2"},
		{"Turn 1, August 1757\nd1 scout", "doubt 2"},
		{"Orders for next turn\nd1 scout", "doubt 2"},
		{"Turn 2: d1 scout\nTurn 2: d2 scout", "doubt 1; doubt 2"},
		{"Turn 2\nd1 scout\nTurn 3\nd2 scout", "note 2; note 4"},
	})
	confirmed := reading.ReadAccepting(v, func(string) bool { return true }, "Turn 2\nd1 scout\nIf attacked:\nd2 scout")
	if got := outcome(confirmed); got != "d1 scout" {
		t.Errorf("confirmed, it gives %s", got)
	}
}

func TestADayIsATurnOfADailyCampaign(t *testing.T) {
	checkOutcomes(t, neysView(t), []example{
		{"1 May\nSouham: rest\n\nMay 2nd\nGirard: rest", "souham rest; note 5"},
		{"1813-05-01\nSouham: rest\n\n02.05.1813\nGirard: rest", "souham rest; note 5"},
		{"Souham\nmarch 1627", "souham march 1627"},
	})
}

func TestAHeadingNeedsNoColonToHoldItsOrders(t *testing.T) {
	v := neysView(t)
	for _, heading := range []string{
		"His likely moves", "My guess at his orders", "Their orders", "Worst case", "After that", "Looking ahead",
		"Phase 2", "Forced marches:",
	} {
		if s := reading.Read(v, heading+"\nSouham: march to Pegau"); s.Errors() == 0 {
			t.Errorf("%q gives %s", heading, summary(s))
		}
	}
}

func TestADateThatBeginsAQuotedOrderIsNoHeading(t *testing.T) {
	checkOutcomes(t, westernView(t), []example{
		{"“October\n1750, 1st Division will advance to Minden”", "d1 advance minden"},
		{"“June1750,\n1st Division\nwill advance on Minden”", "d1 advance minden"},
	})
}
