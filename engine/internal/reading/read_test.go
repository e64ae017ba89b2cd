package reading_test

import (
	"strings"
	"testing"

	"warden/engine/internal/reading"
)

func TestOrdersAsPlayersTypeThem(t *testing.T) {
	v := westernView(t)
	examples := []example{
		{"d1 advance to minden", "d1 advance minden"},
		{"1st Division, Advance to Münden.", "d1 advance munden"},
		{"- FIRST DIV: march on Guetersloh", "d1 advance gutersloh"},
		{"1. 2d Div. – scout", "d2 scout"},
		{"d’Estrees will fortify", "d3 fortify"},
		{"1st Division\tAdvance\tSt Anna", "d1 advance anna"},
		{"d1 advance to neu1", "d1 advance neu1"},
		{"1st and 2nd Divisions: scout", "d1 scout; d2 scout"},
		{"d2, d1 & d3 muster", "d1 muster; d2 muster; d3 muster"},
		{"All divisions fortify", "d1 fortify; d2 fortify; d3 fortify"},
		{"d1 scout; d2 muster", "d1 scout; d2 muster"},
		{"d1 scout, d2 muster and d3 fortify", "d1 scout; d2 muster; d3 fortify"},
		{"1st\nDivision advance to Bad\nEssen", "d1 advance essen"},
		{"d1 advance\nto Minden\nd2\nscout", "d1 advance minden; d2 scout"},
		{"d1\nd2:\nd3 no orders", "d1 none; d2 none; d3 none"},
		{"d1 stay and fortify", "d1 fortify"},
		{"2nd scout\n#1 Division (muster)", "d1 muster; d2 scout"},
		{"No orders.", "skip 1"},
		{"d1 scout\nCheers, Scott", "d1 scout; skip 2"},
		{"d1 scout\nd1 scout", "d1 scout"},
		{"d1 advance from Herford to Minden with all speed", "d1 advance minden [with all speed]"},
		{"d1 advance to Minden and hold there", "d1 advance minden"},
		{"d1 advance to Minden to cover the\nnorthern passes", "d1 advance minden [to cover the northern passes]"},
		{"d1 fortify, do not advance", "d1 fortify [do not advance]"},
		{"Hi Sam,\n\nd1 scout\nThanks!\n> d2 muster\n# d3 scout", "d1 scout; skip 1; skip 4; skip 5; skip 6"},
		{"Orders - July 1757\nd1 scout", "d1 scout; skip 1"},
	}
	checkExamples(t, v, examples)
}

func TestWhatIsRefused(t *testing.T) {
	v := westernView(t)
	examples := []example{
		{"d1 advance to Atlantis", `error 1: No place is called "Atlantis".`},
		{"d1 advance to Neustadt", "error 1: That name fits more than one place. Write neu1 or neu2."},
		{"d1 advance", "error 1: This order is not complete. Write it as: 1st Division advance to PLACE."},
		{"d1 advance not to Minden", "error 1: "},
		{"d1: don't advance to Minden", "error 1: This says what not to do."},
		{"d1 forget the advance to Minden", "error 1: This says what not to do."},
		{"d1 if attacked advance to Minden", "error 1: This order hangs on a condition"},
		{"If he comes out, d1 goes to Minden", "error 1: This order hangs on a condition"},
		{"d1 scout and fortify", "error 1: This gives 1st Division two orders"},
		{"d1 scout\nd1 muster", "d1 scout; error 2: 1st Division already has an order"},
		{"d1 scout\nzz9 muster", `d1 scout; error 2: You have no unit called "zz9".`},
		{"d1:\nzz9 muster", `d1 none; error 2: You have no unit called "zz9".`},
		{"d1 transfer muster to d2", "error 1: 1st Division cannot pass"},
		{"Seydlitz scout", `error 1: You have no unit called "Seydlitz". Use 1st Division, 2nd Division or d'Estrées.`},
		{"Send Seydlitz to Minden", `error 1: You have no unit called "Seydlitz".`},
		{"The magazines go to Minden", "error 1: Depot is a magazine"},
		{"d1 to Minden, not the 1st", "error 1: This leaves out the very units"},
		{"Depot scout", "error 1: Depot is a magazine"},
		{"The division goes to Minden", "error 1: That name fits more than one unit."},
		{"The division at Minden scouts", "error 1: You have no such unit there"},
		{"d1: same as last turn", "error 1: There has been no earlier turn."},
	}
	for _, e := range examples {
		sheet := reading.ReadAccepting(v, confirmAll, e.text)
		if got := summary(sheet); !strings.HasPrefix(got, e.want) {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
}

func TestWhatIsOnlyWarnedOf(t *testing.T) {
	v := westernView(t)
	for _, e := range []example{
		{"d1 (M2) scout", "d1 scout; warning 1: You marked 1st Division as (M2)."},
		{"March 1757, d1 will scout", "d1 scout; warning 1: This is dated March 1757"},
		{"d1 fortify until further orders", "d1 fortify [until further orders]; warning 1: "},
		{"d1 advance to Minden (cancelled)", `warning 1: "d1 advance to Minden" is not carried out`},
		{"Nice weather.", "warning 1: This sheet names no unit"},
	} {
		if got := summary(reading.Read(v, e.text)); !strings.HasPrefix(got, e.want) {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
}

func TestAnAdditionMendsAndReplaces(t *testing.T) {
	got := summary(reading.Read(westernView(t), "d1 scout\nd2 fortfy\nd3 provision", "d2 fortify\nd1 muster"))
	if !strings.HasPrefix(got, "d1 muster; d2 fortify; error 0: d'Estrées is in supply") {
		t.Error(got)
	}
}

func TestHexNumbers(t *testing.T) {
	const pegau, refused = "1627", ""
	destinations := map[string]string{
		"to 0921":                "0921",
		"to 921":                 "0921",
		"to 09.21":               "0921",
		"to hex 921":             "0921",
		"to 09-21":               "0921",
		"2128":                   "2128",
		"to 1813":                "1813",
		"to Pegau by 1415":       pegau,
		"to Pegau with 1520 men": pegau,
		"1415 hours to Pegau":    pegau,
		"1813":                   refused,
		"to 9.2":                 refused,
		"to 9999":                refused,
	}
	for _, v := range beliefs(t, "napoleonic") {
		if v.Commander.ID != "blucher" {
			continue
		}
		for words, want := range destinations {
			s := reading.ReadAccepting(v, confirmAll, "Zieten: march "+words)
			got := refused
			if len(s.Orders) > 0 {
				got = s.Orders[0].Args.Get("to").Text()
			}
			hasProblems := len(s.Problems) > 0
			if got != want || hasProblems != (want == refused || want == pegau) { // a spare number is a doubt
				t.Errorf("%s gives %s", words, summary(s))
			}
		}
	}
}
