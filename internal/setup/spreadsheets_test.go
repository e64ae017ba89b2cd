package setup

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/testsize"
)

const rulesOfEachType = `ruleset { title = "Test" }
turn {
  phases = ["orders"]
  turns  = 3
}
phase "orders" { kind = "orders" }
kind "column" {}
attribute "unit" "luck" {
  type    = "number"
  default = 1
}
attribute "unit" "motto" {
  type    = "text"
  default = "onward"
}
attribute "unit" "tags" {
  type    = "list of text"
  default = ["new"]
}
attribute "unit" "stores" {
  type    = "record"
  default = { bread = 1 }
}
`

// awkward has the pieces of which random names are made.
var awkward = []string{
	"=", "+", "-", "@", "\t", "'", "\"", " ", ",", ";", "|", "#", "\n", "\\", "\u00a0", "{", "1", "007", "1.234", "1e5",
	"1+1", "1/95", "2026-10-01", "1 May", "TRUE", "none", "#REF!", "hcl:", "_x0041_", "Guard", "Klüx",
}

func awkwardText(random *rand.Rand) string {
	text := ""
	for range 1 + random.IntN(3) {
		text += awkward[random.IntN(len(awkward))]
	}
	return strconv.Quote(text)
}

func awkwardScenario(random *rand.Rand) string {
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	word := func() string { return awkwardText(random) }
	text := `side "west" {}` + "\n" + `place "007" { name = ` + word() + " }\n"
	for i := range 60 {
		text += fmt.Sprintf("unit \"%de1\" {\nkind = \"column\"\nside = \"west\"\nat = \"007\"\n", i) +
			"name = " + word() + "\n" +
			"motto = " + oneOf(word(), `""`, "null") + "\n" +
			"luck = " + oneOf("-3", "-2.5", "1.125", "0.00001", "1/3", "1500") + "\n" +
			"tags = [" + oneOf("", word(), word()+", "+word()) + "]\n" +
			"stores = {" + oneOf("", word()+" = "+word(), word()+" = -1.125", "a = [1.5], b = true") + "}\n}\n"
	}
	return text
}

// described gives a line for each place and unit that the scenario in a folder starts with.
func described(t *testing.T, rules *engine.Rules, dir string) []string {
	t.Helper()
	scenario, _, err := fault.Must(OnDisk(dir)).loadScenario(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	truth := fault.Must(engine.New(scenario, nil, engine.Options{Seed: "1"})).Truth()
	var lines []string
	for _, place := range truth.Global("places").Items() {
		lines = append(lines, place.Text()+" "+InHCL(fault.Must(truth.Get(place, "name"))))
	}
	for _, unit := range truth.Global("units").Items() {
		line := unit.Text()
		for _, attribute := range []string{"name", "motto", "luck", "tags", "stores"} {
			line += " " + InHCL(fault.Must(truth.Get(unit, attribute)))
		}
		lines = append(lines, line)
	}
	return lines
}

var liveFormula = regexp.MustCompile(`^\s*([=+@]|-.*[^\d.]|-$)`)

func TestAnyScenarioReadsBackFromSpreadsheets(t *testing.T) {
	layer := &source.Layer{Name: "test", Files: []*source.File{{Name: "rules.hcl", Text: rulesOfEachType}}}
	rules := fault.Must(engine.LoadRules(layer))
	for seed := range uint64(testsize.Of(3, 100)) {
		dir := filepath.Join(t.TempDir(), "plain")
		scenario := awkwardScenario(rand.New(rand.NewPCG(seed, 0)))
		fault.Check(WriteNew(dir, []*source.File{{Name: "s.hcl", Text: scenario}}))
		want := described(t, rules, dir)

		for _, format := range []string{"csv", "xlsx"} {
			files := fault.Must(fault.Must(OnDisk(dir)).InSheets(nil, format))
			fault.Check(WriteNew(dir+format, files))
			if difference := cmp.Diff(want, described(t, rules, dir+format)); difference != "" {
				t.Fatalf("seed %d, as %s: %s", seed, format, difference)
			}
			wantNoFormula(t, files)
		}
	}
}

func wantNoFormula(t *testing.T, files []*source.File) {
	t.Helper()
	for _, file := range files {
		if filepath.Ext(file.Name) != ".csv" {
			continue
		}
		for _, row := range fault.Must(csv.NewReader(strings.NewReader(file.Text)).ReadAll()) {
			if i := slices.IndexFunc(row, liveFormula.MatchString); i >= 0 {
				t.Errorf("%s has the cell %q", file.Name, row[i])
			}
		}
	}
}
