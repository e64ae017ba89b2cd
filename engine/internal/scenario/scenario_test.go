package scenario

import (
	"strings"
	"testing"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/source"
)

const ruleset = `ruleset { title = "Test" }
turn {
  phases = ["orders"]
  turns  = 3
}
phase "orders" { kind = "orders" }
kind "column" {
  traits { pace = 3 }
}
kind "camp" {}
option "reach" {
  type    = "whole number"
  default = 2
  min     = 1
}
attribute "column" "men" {
  type    = "whole number"
  default = unit.pace * 100
  max     = 500
}
attribute "link" "paved" { type = "flag" }
`

func loadRules(t testing.TB) *rules.Ruleset {
	t.Helper()
	r, err := rules.Load([]*source.Layer{{Name: "base", Files: []*source.File{{Name: "base.hcl", Text: ruleset}}}})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// loadText loads a scenario that has a side, two places, and then some text from line 4 on.
func loadText(t *testing.T, text string, settings ...rules.Setting) (*Scenario, error) {
	t.Helper()
	const start = "side \"blue\" {}\nplace \"gratz\" { name = \"Gratz\" }\nplace \"ulm\" {}\n"
	return Load(loadRules(t), []*source.File{{Name: "s.hcl", Text: start + text}}, settings)
}

// unit writes the block of a unit, which ends with some lines.
func unit(lines string) string {
	return "unit \"u\" {\n kind = \"column\"\n side = \"blue\"\n" + lines + "\n}"
}

// wantError checks that an error holds each part of want. " ... " stands between the parts.
func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	for part := range strings.SplitSeq(want, " ... ") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%.200s\ngave: %.600v\nwant: %s", input, err, part)
		}
	}
}

func TestScenarioMistakes(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{unit(`at = "grats"`), "s.hcl:7: ... Did you mean gratz?"},
		{unit(`at = gratz`), "put it in quotes"},
		{unit(""), "has no at"},
		{unit("at = null"), "must have"},
		{unit("at = \"ulm\"\nmen = 501"), "s.hcl:8: ... most allowed is 500"},
		{unit("at = \"ulm\"\nmen = 1.5"), "whole number"},
		{unit("at = \"ulm\"\nmen = null"), "needs a number"},
		{unit("at = \"ulm\"\nmenn = 1"), "Did you mean men?"},
		{unit("at = \"ulm\"\nroute = []"), "cannot be set"},
		{unit(`at = "ulm"`) + "\n" + unit(""), "already a unit"},
		{`place "Ulm" {}`, "only in letter case"},
		{`place "../up" {}`, "cannot be an id"},
		{`side "Con" {}`, "Windows allows none"},
		{`commander "aux" { side = "blue" }`, "Windows allows none"},
		{`side "Referee" {}`, "reserved"},
		{`place "gratz" { name = "Graz" }`, "another value at s.hcl:2"},
		{`link "ulm" "grats" {}`, "Did you mean gratz?"},
		{`link "ulm" "ulm" {}`, "to itself"},
		{`route { through = ["ulm"] }`, "at least two"},
		{`options { raech = 1 }`, "Did you mean reach?"},
		{`options { reach = "far" }`, "whole number"},
		{`scenario { start = "Autumn 1712" }`, "cannot be read as a date"},
		{`scenario { start = "1/10/1712" }`, "could be 1 October 1712 or 10 January 1712"},
		{unit(`aliases = [3, {}]`), "s.hcl:7:"},
		{`scenario { turns = 0 }`, "from 1 to"},
		{`scenario { format = 9 }`, "newer Warden"},
		{`commander "ney" { side = "green" }`, "No side"},
		{"commander \"a\" { side = \"blue\" }\ncommander \"b\" { side = \"blue\" }\n" + unit(`at = "ulm"`), "a or b"},
		{"unit \"u\" {\n kind = \"camp\"\n side = \"blue\"\n at = \"ulm\"\n men = 3\n}", "Only a column has"},
	} {
		_, err := loadText(t, c.text)
		wantError(t, c.text, err, c.want)
	}
	_, err := loadText(t, "", rules.Setting{Name: "reach", Value: "0"})
	wantError(t, "--set", err, "setting reach=0 ... least allowed")
}

func TestScenarioDefaultsAndOverruling(t *testing.T) {
	text := unit(`at = "Gratz"`) + `
		options { reach = 4 }
		link "ulm" "gratz" { paved = false }
		route {
		  through = ["gratz", "ulm"]
		  paved   = true
		}`
	s, err := loadText(t, text, rules.Setting{Name: "reach", Value: "5"})
	if err != nil {
		t.Fatal(err)
	}
	w := s.Start
	u := w.Lookup(value.Unit, "u").Value()
	got := value.OfList([]value.Value{
		w.Member(u, "men"),
		w.Member(u, "commander"),
		w.Member(u, "at"),
		w.Options[0],
		w.Member(w.Lookup(value.Link, "gratz-ulm").Value(), "paved"),
		s.Printed.All(value.Unit),
	})
	if got.String() != "[300, blue, gratz, 5, false, []]" {
		t.Error(got)
	}
}

func TestALinkOrARouteTakesPlacesByName(t *testing.T) {
	const places = `
		place "p1" { name = "Bad Düben" }
		place "p2" { name = "Saint-Amand" }
		place "p3" { name = "Neustadt" }
		place "p4" { name = "Neustadt" }
	`
	s, err := loadText(t, places+`
		route { through = ["Ulm", "bad dueben", "Saint-Amand"] }
		link "Saint Amand" "p3" {}`)
	if err != nil {
		t.Fatal(err)
	}
	for name, id := range map[string]string{"ulm-p1": "p1-ulm", "Saint-Amand-Bad Duben": "p1-p2", "p2-p3": "p2-p3"} {
		if link, err := s.Start.Find(value.Link, name); err != nil || link.ID != id {
			t.Errorf("%s gave %v and %v; want %s", name, link, err, id)
		}
	}
	for text, want := range map[string]string{
		`route { through = ["ulm", "Neustadt"] }`:  "Write p3 or p4",
		`route { through = ["ulm", "Bad Dübem"] }`: "Did you mean Bad Düben?",
		`link "p1" "Bad Düben" {}`:                 "to itself",
	} {
		_, err := loadText(t, places+text)
		wantError(t, text, err, want)
	}
}
