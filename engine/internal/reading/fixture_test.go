package reading_test

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/source"
	"warden/internal/referee"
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

// unitBlock declares a unit, given its id, kind, side, name and place.
const unitBlock = `
unit %q {
  kind = %q
  side = %q
  name = %q
  at   = %q
}
`

// westernView returns the belief of the western commander in a small Frederick scenario, before his first orders.
func westernView(t testing.TB, houseRules ...string) *belief.Belief {
	text := towns +
		fmt.Sprintf(unitBlock, "m", "magazine", "west", "Depot", "herford") +
		fmt.Sprintf(unitBlock, "d1", "division", "west", "1st Division", "herford") +
		fmt.Sprintf(unitBlock, "d2", "division", "west", "2nd Division", "herford") +
		fmt.Sprintf(unitBlock, "d3", "division", "west", "d'Estrées", "herford") +
		fmt.Sprintf(unitBlock, "e1", "division", "east", "Seydlitz", "neu2")
	request := setup.Request{Ruleset: "frederick", Houses: houseRules}
	return beliefsFor(t, request, &source.File{Name: "towns.hcl", Text: text})[0]
}

// beliefs starts a campaign of a bundled ruleset, on some files or else its own scenario, and returns each commander's.
func beliefs(t testing.TB, ruleset string, files ...*source.File) []*belief.Belief {
	return beliefsFor(t, setup.Request{Ruleset: ruleset}, files...)
}

func beliefsFor(t testing.TB, request setup.Request, files ...*source.File) (all []*belief.Belief) {
	l, _, err := setup.Gather(request)
	if err == nil && files != nil {
		l.Scenario, err = l.Rules.LoadScenario(files, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	g, err := l.NewGame(engine.Options{Seed: "seed"})
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range referee.Views(g) {
		all = append(all, (*belief.Window)(v).Belief())
	}
	return all
}

// example is a text, and the summary of its sheet or the beginning of that.
type example struct{ text, want string }

// checkExamples reads each text as a commander, and compares the whole summary.
func checkExamples(t *testing.T, v *belief.Belief, examples []example) {
	t.Helper()
	for _, e := range examples {
		if got := summary(reading.Read(v, e.text)); got != e.want {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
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
	for _, d := range s.Dealings {
		parts = append(parts, strings.TrimSuffix(d.Name+" "+d.To+" ["+d.Note+"]", " []"))
	}
	for _, letter := range s.Letters {
		parts = append(parts, "to "+letter.To+": "+letter.Text)
	}
	for _, p := range s.Problems {
		parts = append(parts, fmt.Sprintf("%s %d: %s", p.Severity, p.Line, p.Message))
	}
	for _, skipped := range s.Skipped {
		parts = append(parts, fmt.Sprint("skip ", skipped.Line))
	}
	return strings.Join(parts, "; ")
}
