package reading_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/setup"
)

const towns = `
scenario { start = "1757-07" }
side "west" { name = "Army of the West" }
side "east" {}
place "herford" { name = "Herford" }
place "gutersloh" { name = "Gütersloh" }
place "minden" { name = "Minden" }
place "munden" { name = "Münden" }
place "essen" { name = "Bad Essen" }
place "anna" { name = "St. Anna" }
place "neu1" { name = "Neustadt" }
place "neu2" { name = "Neustadt" }
route { through = ["gutersloh", "herford", "minden"] }
route { through = ["munden", "herford", "essen"] }
route { through = ["anna", "herford", "neu1", "neu2"] }
`

func westernView(t testing.TB) *belief.Belief {
	text := towns
	for _, u := range [][4]string{{"m", "magazine", "west", "Depot"}, {"d1", "division", "west", "1st Division"},
		{"d2", "division", "west", "2nd Division"}, {"d3", "division", "west", "d'Estrées"}, {"e1", "division", "east", "Seydlitz"}} {
		at := map[string]string{"west": "herford", "east": "neu2"}[u[2]]
		text += fmt.Sprintf("unit %q {\nkind = %q\nside = %q\nname = %q\nat = %q\n}\n", u[0], u[1], u[2], u[3], at)
	}
	l, _, err := setup.Gather(setup.Request{Ruleset: "frederick"})
	if err == nil {
		l.Scenario, err = l.Rules.LoadScenario([]*source.File{{Name: "towns.hcl", Text: text}}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(l.Scenario, l.Scripts, "seed")
	if err != nil {
		t.Fatal(err)
	}
	return g.Views[0]
}

// summary gives "d1 advance minden [note]; error 2: message; skip 3".
func summary(s *belief.Sheet) string {
	var parts []string
	for _, o := range s.Orders {
		text := o.Unit.Text() + " " + o.Name
		for _, arg := range o.Args.Fields() {
			text += " " + arg.Value.String()
		}
		parts = append(parts, strings.TrimSuffix(text+" ["+o.Note+"]", " []"))
	}
	for _, p := range s.Problems {
		parts = append(parts, fmt.Sprintf("%s %d: %s", p.Severity, p.Line, p.Message))
	}
	for _, skipped := range s.Skipped {
		parts = append(parts, fmt.Sprint("skip ", skipped.Line))
	}
	return strings.Join(parts, "; ")
}

func TestOrdersAsPlayersTypeThem(t *testing.T) {
	v := westernView(t)
	for text, want := range map[string]string{
		"d1 advance to minden":                                  "d1 advance minden",
		"1st Division, Advance to Münden.":                      "d1 advance munden",
		"- FIRST DIV: march on Guetersloh":                      "d1 advance gutersloh",
		"1. 2d Div. – scout":                                    "d2 scout",
		"d’Estrees will fortify":                                "d3 fortify",
		"1st Division\tAdvance\tSt Anna":                        "d1 advance anna",
		"d1 advance to neu1":                                    "d1 advance neu1",
		"1st and 2nd Divisions: scout":                          "d1 scout; d2 scout",
		"d2, d1 & d3 muster":                                    "d1 muster; d2 muster; d3 muster",
		"All divisions fortify":                                 "d1 fortify; d2 fortify; d3 fortify",
		"d1 scout; d2 muster":                                   "d1 scout; d2 muster",
		"d1 scout, d2 muster and d3 fortify":                    "d1 scout; d2 muster; d3 fortify",
		"1st\nDivision advance to Bad\nEssen":                   "d1 advance essen",
		"d1 advance\nto Minden\nd2\nscout":                      "d1 advance minden; d2 scout",
		"d1\nd2:\nd3 no orders":                                 "d1 none; d2 none; d3 none",
		"d1 stay and fortify":                                   "d1 fortify",
		"2nd scout\n#1 Division (muster)":                       "d1 muster; d2 scout",
		"No orders.":                                            "skip 1",
		"d1 scout\nCheers, Scott":                               "d1 scout; skip 2",
		"d1 scout\nd1 scout":                                    "d1 scout",
		"d1 advance from Herford to Minden with all speed":      "d1 advance minden [from Herford ... with all speed]",
		"d1 advance to Minden and hold there":                   "d1 advance minden [and hold there]",
		"d1 advance to Minden to join the\nother divisions":     "d1 advance minden [to join the other divisions]",
		"d1 fortify, do not advance":                            "d1 fortify [do not advance]",
		"Hi Sam,\n\nd1 scout\nThanks!\n> d2 muster\n# d3 scout": "d1 scout; skip 1; skip 4; skip 5; skip 6",
		"Orders - July 1757\nd1 scout":                          "d1 scout; skip 1",
	} {
		if got := summary(reading.Read(v, text)); got != want {
			t.Errorf("%q\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestNothingIsGuessed(t *testing.T) {
	v := westernView(t)
	for text, want := range map[string]string{
		"d1 advance to Mindenn":                         `error 1: No place is called "Mindenn". Did you mean Minden?`,
		"d1 advance to Bad Esen":                        `error 1: No place is called "Bad Esen". Did you mean Bad Essen?`,
		"d1 advance to Atlantis":                        `error 1: No place is called "Atlantis".`,
		"d1 advance to Neustadt":                        "error 1: That name fits more than one place. Write neu1 or neu2.",
		"d1 advance":                                    "error 1: This order is not complete. Write it as: 1st Division advance to PLACE.",
		"d1 advance anywhere but Minden":                "error 1: ",
		"d1 advance not to Minden":                      "error 1: ",
		"d1 fortfy":                                     `error 1: There is no order called "fortfy". Did you mean fortify?`,
		"d1 to Minden":                                  "error 1: ",
		"d1: don't advance to Minden":                   "error 1: This says what not to do.",
		"d1 if attacked advance to Minden":              "error 1: This order hangs on a condition",
		"d1 scout and fortify":                          "error 1: This gives 1st Division two orders",
		"d1 scout\nd1 muster":                           "d1 scout; error 2: 1st Division already has an order",
		"d1 scout\n2nd Divsion muster":                  `d1 scout; error 2: You have no unit called "2nd Divsion". Did you mean 2nd Division?`,
		"d1 scout\nzz9 muster":                          `d1 scout; error 2: You have no unit called "zz9".`,
		"d1 scout\nzz9 advnce to Minden":                "d1 scout; error 2: ",
		"d1 and d9 scout":                               "error 1: ",
		"d1, 2nd Divsion scout":                         `error 1: You have no unit called "2nd Divsion". Did you mean 2nd Division?`,
		"d1 transfer muster to d2":                      "error 1: 1st Division cannot pass",
		"d1 pretend to fortify":                         "d1 fortify [pretend to]; warning 1: ",
		"d1 scout, 2nd Division likewise":               "d1 scout [2nd Division likewise]; warning 1: This mentions 2nd Division",
		"d1 scout\n2nd: Minden":                         "d1 scout; error 2: ",
		"d1 scout\nSecnd Divsiion: fortfy":              "d1 scout; error 2: ",
		"d1 scout\nThe rest dig in":                     "d1 scout; error 2: ",
		"d1 scout\nActually no, make that Minden":       "d1 scout; warning 2: ",
		"all divisions scout except the 2nd":            "error 1: Warden does not make exceptions",
		"d1 advance to Minden (cancelled)":              "error 1: ",
		"d1 forget the advance to Minden":               "error 1: ",
		"d1 advance to Minden, no wait, Münden":         "error 1: This seems to change its mind",
		"d1 watch for an enemy advance to Minden":       "error 1: ",
		"Seydlitz scout":                                `error 1: You have no unit called "Seydlitz". Use 1st Division, 2nd Division or d'Estrées.`,
		"Please send d1 to Minden":                      "error 1: This seems to be an order to 1st Division.",
		"Depot scout":                                   "error 1: Depot is a magazine",
		"d1 (M2) scout":                                 "d1 scout; warning 1: You marked 1st Division as (M2).",
		"d1 advance to Minden if it is empty":           "d1 advance minden [if it is empty]; warning 1: ",
		"d1 advance to Minden or Münden":                "d1 advance minden [or Münden]; warning 1: Münden is no part",
		"Orders for March 1757\nd1 scout":               "d1 scout; warning 1: This is dated March 1757",
		"d1 advance to Minden next month":               `d1 advance minden [next month]; warning 1: "next month" is kept`,
		"d1 advance to Minden on 3 May":                 `d1 advance minden [on 3 May]; warning 1: "on 3 May" is kept`,
		"d1 scout in November":                          `d1 scout [in November]; warning 1: "in November" is kept`,
		"d1 scout at 14:00":                             `d1 scout [at 14:00]; warning 1: "14:00" is kept`,
		"d1 scout\nThe rest stay and build redoubts":    "d1 scout; warning 2: This names no unit",
		"1st-2nd Divisions: scout":                      "error 1: Warden does not read a range",
		"d1 advance to Minden, stop if attacked":        "d1 advance minden [stop if attacked]; warning 1: Warden does not judge",
		"d1 fortify until noon, then advance to Minden": "error 1: This gives 1st Division two orders",
		"Nice weather.":                                 "warning 1: This sheet names no unit",
	} {
		if got := summary(reading.Read(v, text)); !strings.HasPrefix(got, want) {
			t.Errorf("%q\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestASheetHeadedAsTheEnemysIsRefused(t *testing.T) {
	v := westernView(t)
	for text, refused := range map[string]bool{
		"East Orders - July 1757\nd1 scout": true, "Hi Sam,\n\nOrders for the east:\nd1 scout": true, "# East's orders\nd1 scout": true,
		"Army of the West Orders\nd1 scout": false, "Orders against the east\nd1 scout": false, "d1 scout\nEast orders must be dull": false,
		"> East orders\nd1 scout": false, "Orders for the East flank\nd1 scout": false, "East orders are in, I hear?\nd1 scout": false,
		"July 1757 - East orders\nd1 scout": true, "East, turn 1\nd1 scout": true,
	} {
		if err := reading.CheckStamp(v, text); refused != (err != nil) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnAdditionMendsAndReplaces(t *testing.T) {
	got := summary(reading.Read(westernView(t), "d1 scout\nd2 fortfy\nd3 provision", "d2 fortify\nd1 muster"))
	if !strings.HasPrefix(got, "d1 muster; d2 fortify; error 0: d'Estrées is in supply") {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"1st and 2nd Div (M2: advance to\nBad Essen; “July 1757, d3 scout", "d1 ,and (and", "1. 2, 3 all\n- the", "d1 advance to"} {
		f.Add(seed)
	}
	v := westernView(f)
	f.Fuzz(func(t *testing.T, text string) {
		if s := reading.Read(v, text); len(s.Orders)+len(s.Problems)+len(s.Skipped) == 0 && strings.ContainsFunc(text, unicode.IsLetter) {
			t.Errorf("%q is not accounted for", text)
		}
	})
}
