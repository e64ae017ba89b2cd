package engine_test

import (
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
)

// Each evening a band guards the place where it stands, and the ford.
const guards = `
attribute "band" "guards" { type = "list of place" }
attribute "place" "guarded_by" {
  type       = "list of unit"
  inverse_of = "guards"
  known_to   = "referee"
}
rule "stand_guard" {
  during = "evening"
  each   = "band"
  set { guards = distinct([unit.at, "ford"]) }
}`

// wantGuards checks who guards the crag, the ford and the keep.
func wantGuards(t *testing.T, v *view.View, want string) {
	t.Helper()
	var got []string
	for _, place := range v.All(view.Place) {
		var ids []string
		for _, unit := range must(v.Attributes(place)).Get("guarded_by").Items() {
			ids = append(ids, unit.Text())
		}
		got = append(got, strings.Join(ids, " "))
	}
	if strings.Join(got, "|") != want {
		t.Errorf("the guards are %q, and not %s", got, want)
	}
}

func TestAnInverseFollowsItsAttribute(t *testing.T) {
	t.Parallel()
	g := must(borderUnder([2]string{"guards.hcl", guards}))
	apply(t, g, forcedRun)
	wantGuards(t, g.Truth(), "elliots|elliots musgraves|musgraves")
	wantGuards(t, must(g.View("north")), "||")

	apply(t, g, orders("north", "elliots ride to ford"), forcedRun)
	wantGuards(t, g.Truth(), "|musgraves elliots|musgraves")

	apply(t, g, edit("units.musgraves.guards", "crag"))
	wantGuards(t, g.Truth(), "musgraves|elliots|")

	// The Elliots ride on, and scatter the Musgraves.
	apply(t, g, orders("north", "elliots ride to keep"), forcedRun, answerWinner("battle/keep", "north"), forcedRun)
	wantGuards(t, g.Truth(), "|elliots|elliots")

	apply(t, g, engine.Input{Edit: &engine.Edit{Remove: []string{"elliots"}}})
	wantGuards(t, g.Truth(), "||")
}

func TestAnInverseThatCannotBeKeptIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, now, want string }{
		{`= "guards"`, `= "guard"`, `guards.hcl:5: A unit has no attribute "guard"`},
		{`= "guards"`, `= "riders"`, "Name an attribute that is a place"},
		{`= "guards"`, `= "at"`, "Name an attribute that the rules declare"},
		{`"list of unit"`, `"unit"`, `needs a type such as "list of unit"`},
		{`"referee"`, `"everyone"`, `known_to = "referee"`},
	} {
		_, err := borderUnder([2]string{"guards.hcl", strings.Replace(guards, c.old, c.now, 1)})
		wantError(t, err, c.want)
	}
}
