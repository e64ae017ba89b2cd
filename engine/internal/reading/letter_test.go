package reading_test

import (
	"testing"

	"warden/engine/internal/reading"
)

func TestLettersAsPeopleBeginThem(t *testing.T) {
	v := neysView(t)
	for _, text := range []string{
		"To Eugène: come soon.", "For Prince Eugene: come soon.", "To His Highness the Viceroy Eugène - come soon.",
		"Tell Eugène to come soon.", "Please inform General Eugène that come soon.", "Let Eugène know: come soon.",
		"Write to Eugène: come soon.", "Send word to Eugène to come soon.", `Rider to Eugène - "come soon."`,
		"Message for Eugène: come soon.", "Send a letter to Eugène saying come soon.", "My dear Eugène,\ncome soon.",
		"Dear Eugène, come soon.", "From: Ney\nTo: Prince Eugène\nDate: 1 May 1813\n\ncome soon.",
		"Write to Eugène and tell him to come soon.", "Send Eugène word that come soon.",
		"I'd like to send a letter to Eugène: come soon.", "To Eugène (at Merseburg): come soon.",
		"Tell Eugène to come soon. Thanks!",
		"To: Eugène\ncome soon.", "From Ney to Eugène: come soon.", "3. To Eugène\ncome soon.",
	} {
		checkOutcomes(t, v, []example{{text, "to eugene: come soon."}})
	}
}

func TestAReaderMayBeCalledByWhatHeIs(t *testing.T) {
	v := westernView(t)
	for _, text := range []string{
		"To my opponent: go home.", "Tell the enemy to go home.", "Message for the other side: go home.",
		"To the Eastern commander: go home.", "For the eyes of the Commander of the East:\ngo home.",
		"Tell the Eastern commander-in-chief to go home.", "Dear enemy,\ngo home.", "Give East this note: go home.",
		`Could you pass this along to my worthy foe? "go home."`, "Write to East as follows: go home.",
		"For East's eyes: go home.", "Drop East a line saying: go home.",
		"Berthier, tell East to go home.", "To East, with my compliments: go home.",
		"Pass this on to East for me: go home.", "Diplomacy: say to East: go home.", "TO EAST\ngo home.\nEND OF LETTER",
	} {
		checkOutcomes(t, v, []example{{text, "to east: go home."}})
	}
	checkOutcomes(t, neysView(t), []example{
		{"To Napoleon (cc Eugène): I come.", "to napoleon: I come.; to eugene: I come."},
		{"Letter for the Emperor: I come.", "doubt 1 (Letter to Napoleon: I come.)"},
		{"Tell the Prince that I come.", "doubt 1 (Letter to Prince Eugène: I come.)"},
		{"Report to Napoleon: I come.", "doubt 1 (Letter to Napoleon: I come.)"},
		{"Eugène is to go to Pegau.", "doubt 1 (Letter to Prince Eugène: Eugène is to go to Pegau.)"},
		{"Tell the enemy that Souham will rest.", "error 1"},
		{"Tell the Allies that Souham will rest.", "error 1"},
	})
}

func TestWordsForAnotherAreNeverCarriedOut(t *testing.T) {
	checkOutcomes(t, westernView(t), []example{
		{"Tell him that d1 will advance to Minden.", "note 1"},
		{"Please pass this on to Bob:\nd1 will advance to Minden.", "note 1"},
		{"Send Bob this note: d1 advance to Minden", "note 1"},
		{"Letter:\nd1 will advance to Minden.", "note 1"},
		{"Letter from East:\nd1 will advance to Minden.", "note 2"},
		{"d1 will advance to Minden. Pass that on to East.", "error 1; doubt 1"},
		{"Subject: Letter for East\n\nd1 will advance to Minden.", "doubt 3"},
		{"Dear East,\nGo.\nWest\nPS d1 will scout", "to east: Go. West; doubt 4"},
		{"To East: \"Go.\n\nd1 will scout.\"\nd2 scout", "d2 scout; doubt 1 (Letter to east: Go. d1 will scout.)"},
		{"To East: See, my\nd2 stays and the\nd1 advances.", "to east: See, my d2 stays and the d1 advances."},
		{"To East: I give in\nd1 scout", "doubt 1 (Letter to east: I give in d1 scout)"},
		{"Note to Sam: my orders are below\nd1 scout", "d1 scout"},
	})
}

func TestWordsForTheRefereeAreNeverSentUnasked(t *testing.T) {
	v := neysView(t)
	for _, text := range []string{
		"Letter to Napoleon: I come. [Ref: not so]", "Tell Napoleon I come (a lie, of course)",
		"To Napoleon: I come.\n(not so)", "To Napoleon: I come.\n\nDon't send that yet.",
		"Letter to Napoleon (draft): I come.", "Tell Napoleon tomorrow that I come.",
		"To Napoleon: I come. Send the wagons to Pegau.", "To Napoleon: I come.\nRight. Wagons to Pegau.",
		"Tell Napoleon I come\nsend the wagons to Pegau",
	} {
		if s := reading.Read(v, text); len(s.Letters) > 0 || s.Errors() == 0 {
			t.Errorf("%q gives %s", text, summary(s))
		}
	}
}

func TestAnOrderInAnyWordsIsNotLostInTheLayout(t *testing.T) {
	const order = "Could you get the wagons over to Pegau"
	checkOutcomes(t, neysView(t), []example{
		{"Souham: rest\nRegards\nTom\n" + order, "souham rest; french_wagons march 1627"},
		{"Souham: rest\n--\nTom\n" + order, "souham rest; error 4"},
		{"Souham: rest\n--\nTom\nPS Girard to Pegau", "souham rest; error 4"},
		{"Souham: rest\n> Is Girard to rest too?\nYes please.", "souham rest; note 3"},
		{"Souham: rest\nTurn 2\n" + order, "souham rest; note 3"},
		{"Subject: " + order + "\n\nSouham: rest", "souham rest; doubt 1"},
		{"To Napoleon: I come.\n" + order, "to napoleon: I come.; error 2"},
		{"From: Ney\nTo: the wagons\n\nProceed to Pegau.", "french_wagons march 1627"},
		{"Subject: tell Napoleon I come\n\nSouham: rest", "souham rest; note 1"},
	})
}

func TestWhatIsNoLetter(t *testing.T) {
	v := neysView(t)
	for _, text := range []string{
		"Don't tell Napoleon to come.", "Do not\ntell Napoleon to come.", "Tell Napoleon nothing.",
		"Dear Ref,\nAll is well.", "Hi Sam,\nAll is well.", "Tell Girard to rest.", "To Girard: rest",
		"Dispatch to Girard: rest", "Message to the referee: I distrust Napoleon.", "Blücher: at Pegau, I think",
		"Souham: rest, note: wait. Tell Napoleon I am ill.", "Order Napoleon's guard to rest", "For Napoleon!",
		"If attacked,\ntell Napoleon to come.", "Dear Napoleon,\n\nSouham: rest", "Sire,\n\nSouham: rest",
	} {
		if s := reading.ReadAccepting(v, func(string) bool { return true }, text); len(s.Letters) > 0 {
			t.Errorf("%q gives %s", text, summary(s))
		}
	}
}

func TestWhereALetterEnds(t *testing.T) {
	checkOutcomes(t, neysView(t), []example{
		{"Letter to Napoleon: I come.\nSouham: rest", "souham rest; to napoleon: I come."},
		{"Letter to Napoleon: I come.\n\nSouham will rest.\n\nRegards,\nNey", "souham rest; to napoleon: I come."},
		{"Letter to Napoleon:\nI come.\n\nSouham: rest\n\nRegards,\nNey", "souham rest; to napoleon: I come."},
		{"To Napoleon: I come.\nTo Eugène: So do I.", "to napoleon: I come.; to eugene: So do I."},
		{"Tell Napoleon to come. Tell Eugène to wait.", "to napoleon: come.; to eugene: wait."},
		{"Souham: rest. To Napoleon: I come.", "souham rest; to napoleon: I come."},
		{`To Napoleon: "I come." Souham: rest`, "souham rest; to napoleon: I come."},
		{"Tell Napoleon that Souham will march to Pegau.", "to napoleon: Souham will march to Pegau."},
		{"To Napoleon: I come.\nRef, that is a lie.", "to napoleon: I come."},
		{"To Napoleon: I come.\n\nThat is a lie.", "to napoleon: I come."},
		{"To Napoleon: I come.\nTurn 2\nSouham: rest", "to napoleon: I come.; doubt 3"},
		{
			"Dear Napoleon,\n\nAll is well.\n\nSouham will march to Pegau to meet you.\n\nYours,\nNey\n\nGirard: rest",
			"girard rest; to napoleon: All is well. Souham will march to Pegau to meet you. Yours, Ney",
		},
		{"Dear Napoleon,\nTell Eugène to come.\nNey", "to napoleon: Tell Eugène to come. Ney"},
		{"Letter to Napoleon:\nSire,\n\nI come.\n\nI hurry.\nNey", "to napoleon: Sire, I come. I hurry. Ney"},
		{"Dear Napoleon,\n\nI come.\n\nSouham: rest", "souham rest; to napoleon: I come."},
	})
}

func TestWhatCouldBeLetterOrOrderHoldsTheTurn(t *testing.T) {
	checkOutcomes(t, neysView(t), []example{
		{"To Napoleon: I propose this:\nSouham: rest\nGirard: rest", "to napoleon: I propose this:; error 2; error 3"},
		{"To Napoleon: I come.\nSouham: rest\nWhat do you say?", "to napoleon: I come. What do you say?; error 2"},
		{"To Napoleon: I come.\nSend Souham to Pegau.", "to napoleon: I come.; error 2"},
		{"Dear Napoleon,\nI come.\n\nSouham: rest\n\nYours,\nNey", "to napoleon: I come. Yours, Ney; error 4"},
		{"Tell Napoleon to come. Souham: rest", "to napoleon: come.; doubt 1"},
		{"Tell Napoleon to come, and Souham to rest", "doubt 1 (Letter to Napoleon: come, and Souham to rest)"},
		{"Tell Napoleon I come. That is a lie.", "doubt 1 (Letter to Napoleon: I come. That is a lie.)"},
		{"To Napoleon: I come, Souham: rest", "doubt 1 (Letter to Napoleon: I come, Souham: rest)"},
		{"Tell Napoleon I come\nThat is a lie", "doubt 1 (Letter to Napoleon: I come That is a lie)"},
		{"To Napoleon: I come.\n~~Not so.~~\nSouham will rest.", "to napoleon: I come.; error 3"},
		{"To Napoleon: I come.\n# Struck out: Not so.\nSouham will rest.", "to napoleon: I come.; error 3"},
		{"To Napoleom: I come.", "error 1"},
		{"Napoleon: march to Pegau", "doubt 1 (Letter to Napoleon: march to Pegau)"},
		{"Sire,\nI come.\nNey", "doubt 1 (Letter to Napoleon: Sire, I come. Ney)"},
		{"Dear Napoleon,\n\nI come.\n\nThat is a lie.", "doubt 1 (Letter to Napoleon: I come. That is a lie.)"},
		{"To Napoleon: I come.\n\nI hurry.\n\nNey", "doubt 1 (Letter to Napoleon: I come. I hurry. Ney)"},
	})
}

func TestALetterReadsBackFromItsLineOnTheReceipt(t *testing.T) {
	v := neysView(t)
	for _, text := range []string{
		`To Napoleon: "Souham: rest. To Eugène: that is all."`,
		`Letter to Napoleon: "Forward", he said.`,
		"Tell Napoleon that Eugène, and Girard, are late: sorry",
		"Dear Napoleon,\n\nTurn 2 will be hard.\n\nYours,\nNey",
	} {
		first := reading.ReadAccepting(v, func(string) bool { return true }, text)
		if len(first.Letters) != 1 {
			t.Fatalf("%q gives %s", text, summary(first))
		}
		words := first.Letters[0].Text
		checkOutcomes(t, v, []example{{"Letter to Napoleon: " + words, "to napoleon: " + words}})
	}
}
