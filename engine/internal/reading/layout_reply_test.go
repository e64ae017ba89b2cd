package reading_test

import "testing"

func TestNoOrderIsTakenFromAQuotation(t *testing.T) {
	const skipped, inDoubt = "d1 scout", "d1 scout; doubt "
	between := func(header string) string { return "d1 scout\n\n" + header + "\n\nd2 muster" }
	checkOutcomes(t, westernView(t), []example{
		{between("2031-02-11 9:05 GMT+02:00 Ann <ann@example.org>:"), skipped},
		{between("On Tue, 11 Feb 2031 09:05:00 Ann <ann@example.org> wrote"), skipped},
		{between("2031年2月11日(火) 9:05 Ann <ann@example.org>:"), skipped},
		{between("Στις 11 Φεβ 2031, ο χρήστης Ann <ann@example.org> έγραψε:"), skipped},
		{between("Kimden: Ann <ann@example.org>\nTarih: 11 Şubat 2031\nKime: Tom"), skipped},
		{between("发件人：Ann <ann@example.org>\n发送时间：2031年2月11日"), skipped},
		{between("From: Ann\nSent: Monday\nTo: West"), skipped},
		{between("From: West\nSent: 11 February 2031 09:05\nTo: Ann"), skipped},
		{between("From: East\nTo: West"), skipped},
		{between("11.02.2031, 09:05, Ann написал:"), inDoubt + "5"},
		{between("Ann <ann@example.org>:"), inDoubt + "5"},
		{between("Kimden: Ann\nTarih: 11 Şubat 2031"), inDoubt + "6"},
		{between("From: West\nTo: Ann"), inDoubt + "6"},
		{between("On Monday Ann wrote"), inDoubt + "5"},
		{between("---- Αρχικό μήνυμα ----"), inDoubt + "5"},
		{"Game: Weser\nEmail: tom@example.org\nDate: 11 February 2031\n\nd1 scout", skipped},
		{between("Ann said:"), "d1 scout; note 5"},
		{between("Write to me at tom@example.org"), "d1 scout; d2 muster"},
		{"2031-02-11 Ann <ann@example.org>:\n> d2 muster\nd1 scout", skipped},
		{"Player: Tom\nDate: 11 February 2031\n\nd1 scout", skipped},
		{"From: Tom\nTo: Ann\nSubject: my orders\n\nd1 scout", skipped},
		{"[quote=Ann]\n[quote]d2 muster[/quote]\nd3 muster\n[/quote]\nd1 scout", skipped},
		{"[QUOTE=\"Ann, post: 12\"]d2 muster[/QUOTE] d1 scout", skipped},
		{"d1 scout\n[quote]\nd2 muster", inDoubt + "3"},
	})
}

func TestADispatchToOwnUnitsGivesOrders(t *testing.T) {
	checkOutcomes(t, neysView(t), []example{
		{"From: Marshal Ney\nTo: Souham\nDate: 1 May 1813\n\nSouham: march to Pegau", "souham march 1627"},
		{"To: General Souham\n\nGeneral,\n\nYou will march to Pegau.\n\nNey", "souham march 1627"},
		{"From: Ney\nTo: Souham and Girard\nMarch to Pegau.", "souham march 1627; girard march 1627"},
		{"To: Souham\nMarch to Pegau\n\nTo: Girard\nRest", "souham march 1627; girard rest"},
		{"From: Ney\nTo: Souham\nDate: 4 May 1813\n\nMarch to Pegau.", "doubt 5"},
		{"Girard: rest\n\nFrom: Napoleon\nTo: Ney\n\nSouham: march to Pegau", "girard rest"},
		{"Girard: rest\n\nFrom: Ney <n@example.org>\nTo: Souham\n\nSouham: march to Pegau", "girard rest"},
	})
}

func TestAnOrderInASubjectIsOffered(t *testing.T) {
	checkOutcomes(t, westernView(t), []example{
		{"d2 muster\n\f\nSubject: d1 scout", "d2 muster; doubt 3"},
		{"Subject: Turn 1: d1 scout\n\nd2 muster", "d2 muster; doubt 1"},
		{"1st Division: scout\n\f\nSubject: d1 scout", "d1 scout"},
		{"d1 scout\n\f\nSubject: The road to Minden", "d1 scout"},
		{"d1 scout\n\f\nSubject: West, turn 1", "d1 scout"},
		{"d1 scout\n\f\nSubject: Re: Your report for June 1757", "d1 scout"},
		{"d1 scout\n\f\nSubject: New orders, ignore my last mail", "d1 scout"},
		{"d1 scout\n\f\nSubject: Weser campaign, turn 5", "doubt 1"},
		{"d1 scout\n\f\nSubject: DRAFT for Tom to look at", "note 1"},
		{"d1 scout\n\f\nSubject: please ignore", "note 1"},
	})
}

func TestOnlyTheWritersMessagesInAChatAreRead(t *testing.T) {
	const both = "d1 scout; d2 muster"
	checkOutcomes(t, westernView(t), []example{
		{"\u200e[11/02/2031, 09:05:11] Tom: d1: scout\n[11/02/2031, 09:06:00] Tom: d2 muster", both},
		{"2/11/31, 9:05\u202fPM - Tom Jones: d1 scout\nd2 muster <This message was edited>", both},
		{"[09:05, 11/02/2031] +44 7700 900123: d1 scout; d2 muster", both},
		{"Tom — Today at 9:05 PM\nd1 scout\nd2 muster\nReferee — Today at 9:07 PM\nd3 scout", both},
		{"Tom, [11.02.2031 09:05]\nd1 scout\n\nTom, [11.02.2031 09:06]\nd2 muster", both},
		{"tom  9:05 AM\nd1 scout\nd2 muster (edited)", both},
		{"[09:05] <west> d1 scout\n[09:06] <ann> d3 scout\n<west> d2 muster", both},
		{"[09:05] Tom (West): d1 scout\n[09:06] East: d3 scout\n[09:07] Tom (West): d2 muster", both},
		{"[09:05] Tom: d1 scout\n[09:06] Ann: d2 muster", "doubt 1; doubt 2"},
		{"[09:05] Ref: you had\nd1 scout", "doubt 2"},
		{"[09:05] Tom: letter to East: Good day\n[09:06] Tom: that will fool him", "to east: Good day"},
	})
}
