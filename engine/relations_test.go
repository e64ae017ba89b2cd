package engine_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/report"
)

// marchOfFour loads the small game under a house rule, with four sides on a road of three places.
// declared is what goes in the block of each side, by its id, and bands is each unit as "ID SIDE PLACE".
func marchOfFour(house string, declared map[string]string, bands ...string) (*engine.Scenario, error) {
	text := `place "crag" {}
		place "ford" {}
		place "keep" {}
		route { through = ["crag", "ford", "keep"] }
		`
	for _, side := range []string{"a", "b", "c", "d"} {
		text += fmt.Sprintf("side %q {\n%s\n}\n", side, declared[side])
	}
	for _, band := range bands {
		words := strings.Fields(band)
		text += fmt.Sprintf("unit %q {\nkind = \"band\"\nside = %q\nat = %q\n}\n", words[0], words[1], words[2])
	}
	club := &source.Layer{Name: "club", House: true, Files: []*source.File{{Name: "club.hcl", Text: house}}}
	rules := must(engine.LoadRules(must(source.ReadLayer(os.DirFS("testdata"), "towers")), club))
	return rules.LoadScenario([]*source.File{{Name: "four.hcl", Text: text}}, nil)
}

func newMarchOfFour(house string, declared map[string]string, bands ...string) *engine.Game {
	return must(engine.New(must(marchOfFour(house, declared, bands...)), nil, engine.Options{Seed: "test"}))
}

// relations writes each side's allies, neutrals and enemies, as some view's status has them.
func relations(v *view.View) string {
	status := must(report.NewStatus(v))
	var lines []string
	for _, id := range []string{"a", "b", "c", "d"} {
		side := status.Sides[id]
		lines = append(lines, fmt.Sprint(id, side["allies"], side["neutrals"], side["enemies"]))
	}
	return strings.Join(lines, "; ")
}

func editAll(settings ...string) engine.Input {
	in := engine.Input{Edit: &engine.Edit{Why: "test"}}
	for _, setting := range settings {
		path, text, _ := strings.Cut(setting, "=")
		in.Edit.Set = append(in.Edit.Set, engine.Setting{Name: path, Value: text})
	}
	return in
}

func TestRelationsAreMutualAndPublic(t *testing.T) {
	t.Parallel()
	g := newMarchOfFour("", map[string]string{"a": `allies = ["d", "b", "b"]`, "c": `neutrals = ["a"]`})
	for _, step := range []struct {
		edit []string
		want string
	}{
		{nil, "a[b d] [c] []; b[a] [] [c d]; c[] [a] [b d]; d[a] [] [b c]"},
		{[]string{"sides.a.allies=c"}, "a[c] [] [b d]; b[] [] [a c d]; c[a] [] [b d]; d[] [] [a b c]"},
		{
			[]string{"sides.b.neutrals=d", "sides.d.neutrals=c"},
			"a[c] [] [b d]; b[] [d] [a c]; c[a] [d] [b]; d[] [b c] [a]",
		},
		{[]string{"sides.c.allies=none"}, "a[] [] [b c d]; b[] [d] [a c]; c[] [d] [a b]; d[] [b c] [a]"},
	} {
		if step.edit != nil {
			apply(t, g, editAll(step.edit...))
		}
		for _, v := range []*view.View{g.Truth(), must(g.View("b"))} {
			if got := relations(v); got != step.want {
				t.Errorf("after %v: %s, and not %s", step.edit, got, step.want)
			}
		}
	}
}

func TestAnImpossibleAllianceIsRefused(t *testing.T) {
	t.Parallel()
	for words, declared := range map[string]map[string]string{
		"four.hcl:6: a cannot be among its own": {"a": `allies = ["a"]`},
		"both allies and neutrals":              {"a": `allies = ["b"]`, "b": `neutrals = ["a"]`},
		`"z"`:                                   {"a": `neutrals = ["z"]`},
	} {
		_, err := marchOfFour("", declared)
		wantError(t, err, words)
	}
	g := newMarchOfFour("", map[string]string{"a": `allies = ["c"]`})
	before := stateOf(g)
	for words, settings := range map[string][]string{
		"among its own":            {"sides.a.allies=b,a"},
		"both allies and neutrals": {"sides.a.allies=b", "sides.b.neutrals=a"},
		"leave each out":           {"sides.a.enemies=c"},
	} {
		_, err := g.Apply(editAll(settings...))
		wantError(t, err, words)
	}
	if stateOf(g) != before {
		t.Error("an edit that was refused has changed the game")
	}
}

const watchedRoad = `
remove "rule" "fight" {}
attribute "place" "alarmed" { type = "flag" }
rule "alarm" {
  on = "contact"
  set { alarmed = true }
}
roll "push" {
  dice = "1d6"
  by   = "side"
}
movement {
  head_on {
    result   = "fight"
    strength = [count(column)]
    roll     = "push"
    reason   = "pushed back"
  }
  stacking {
    limit  = 2
    size   = 1
    reason = "no room"
  }
}
`

func TestMovementAsksHowSidesStand(t *testing.T) {
	t.Parallel()
	declared := map[string]string{"a": "allies = [\"b\"]\nneutrals = [\"d\"]"}
	for name, c := range map[string]struct {
		bands   []string
		orders  []string
		want    string // where each band ends
		contact bool
	}{
		"allies share room": {
			bands:  []string{"a1 a ford", "b1 b crag", "b2 b keep"},
			orders: []string{"b: b1 ride to ford\nb2 ride to ford"}, want: "ford ford keep",
		},
		"allies who come together share room": {
			bands:  []string{"a1 a crag", "a2 a crag", "b1 b keep"},
			orders: []string{"a: a1 ride to ford\na2 ride to ford", "b: b1 ride to ford"}, want: "ford ford keep",
		},
		"a neutral has its own room": {
			bands:  []string{"a1 a ford", "a2 a ford", "d1 d keep"},
			orders: []string{"d: d1 ride to ford"}, want: "ford ford ford",
		},
		"an ally's enemy makes contact": {
			bands:  []string{"a1 a ford", "b1 b ford", "d1 d keep"},
			orders: []string{"d: d1 ride to ford"}, want: "ford ford ford", contact: true,
		},
		"neutrals pass": {
			bands:  []string{"a1 a crag", "d1 d ford"},
			orders: []string{"a: a1 ride to ford", "d: d1 ride to crag"}, want: "ford crag",
		},
		"allies meet an enemy as one column": {
			bands:  []string{"a1 a crag", "b1 b crag", "c1 c ford"},
			orders: []string{"a: a1 ride to ford", "b: b1 ride to ford", "c: c1 ride to crag"},
			want:   "ford ford ford", contact: true,
		},
	} {
		g := newMarchOfFour(watchedRoad, declared, c.bands...)
		for _, sheet := range c.orders {
			commander, text, _ := strings.Cut(sheet, ": ")
			apply(t, g, orders(commander, text))
		}
		apply(t, g, forcedRun)
		truth := g.Truth()
		var places []string
		for _, unit := range truth.All(view.Unit) {
			places = append(places, attribute(truth, unit.Text(), "at"))
		}
		contact := must(truth.Get(truth.Lookup(view.Place, "ford"), "alarmed")).Bool()
		if got := strings.Join(places, " "); got != c.want || contact != c.contact {
			t.Errorf("%s: they end at %s, and contact is %v", name, got, contact)
		}
	}
}

func TestAlliesShareAVictory(t *testing.T) {
	t.Parallel()
	declared := map[string]string{"b": "allies = [\"a\", \"d\"]\nneutrals = [\"c\"]"}
	for want, bands := range map[string][]string{
		"d [b d]":   {"a1 a crag", "d1 d keep", "d2 d keep"},
		"b [a b d]": {"b1 b crag", "d1 d keep"},
		" []":       {"b1 b crag", "c1 c keep"},
	} {
		g := newMarchOfFour("", declared, bands...)
		apply(t, g, forcedRun, forcedRun, forcedRun, forcedRun)
		for _, v := range []*view.View{g.Truth(), must(must(g.Clone("")).View("c"))} {
			if got := fmt.Sprint(v.Pending().Winner, " ", must(report.NewStatus(v)).Winners); got != want {
				t.Errorf("with %v the winners are %q, and not %q", bands, got, want)
			}
		}
	}
}

func TestARulesetKeepsItsOwnMeaningOfANewName(t *testing.T) {
	t.Parallel()
	const own = `
		attribute "side" "allies" { type = "whole number" }
		formula "hostile" { value = 7 }
		rule "count_allies" {
		  during = "evening"
		  each   = "side"
		  let { winners = hostile() }
		  set { allies = side.allies + winners }
		}`
	g := newMarchOfFour(own, map[string]string{"a": "allies = 3"})
	apply(t, g, forcedRun)
	const want = "a10 [] [b c d]; b7 [] [a c d]; c7 [] [a b d]; d7 [] [a b c]"
	if got := relations(must(g.Clone("")).Truth()); got != want {
		t.Errorf("the sides are %s", got)
	}
}
