package scenario

import (
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/source"
)

const (
	listRules = ruleset + `
attribute "unit" "under" { type = "unit" }
attribute "unit" "wing" { type = "text" }
attribute "unit" "secret" {
  type     = "text"
  known_to = "referee"
}
attribute "unit" "due" { type = "date" }
attribute "unit" "drafts" { type = "record by date" }
attribute "unit" "sets_out" { type = "time" }
attribute "unit" "grade" {
  type    = "text"
  choices = ["A", "A+", "raw_levy"]
}
attribute "commander" "rides_with" { type = "unit" }
`
	listScenario = `scenario { start = "1815-06-15" }
side "west" { name = "The West" }
side "east" {}
place "ulm" {}
sheet "units" {
  file = "units"
  kind = "column"
  at   = "ulm"
}
`
)

// loadList loads a list of units, in which | parts the cells and / the rows, with some more HCL.
func loadList(t *testing.T, list, more string) (*Scenario, error) {
	t.Helper()
	daily := strings.Replace(listRules, "turns  = 3", "turns = 3\ndays = 1", 1)
	r, err := rules.Load([]*source.Layer{{Name: "base", Files: []*source.File{{Name: "base.hcl", Text: daily}}}})
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.NewReplacer("|", "\t", " / ", "\n").Replace(list)
	return Load(r, []*source.File{
		{Name: "s.hcl", Text: listScenario + more},
		{Name: "units", Text: rows, Included: "sheet.units:units:"},
	}, nil)
}

// unitsOf gives "ID: NAME < UNDER" for each unit, in order of id.
func unitsOf(s *Scenario) (units []string) {
	for _, unit := range s.Start.All(value.Unit).Items() {
		line := unit.Text() + ": " + s.Start.Name(unit.Ref()) + " < " + s.Start.Member(unit, "under").Text()
		units = append(units, strings.TrimSuffix(line, " < "))
	}
	slices.Sort(units)
	return units
}

func TestUnitsOfOneNameAreToldApart(t *testing.T) {
	const headings = "Side|Name|Under|Wing|Id|Secret / "
	twoEscorts := []string{
		"west_a: A", "west_a_escort: Escort (A) < west_a", "west_b: B", "west_b_escort: Escort (B) < west_b",
	}
	for list, want := range map[string][]string{
		"west|A / west|Escort|A / west|B / west|Escort|B": twoEscorts,
		"west|Escort|B / west|Escort|A / west|B / west|A": twoEscorts,
		"west|A / west|Escort|A / east|A / east|Escort|A": {
			"east_a: A", "east_escort: Escort < east_a", "west_a: A", "west_escort: Escort < west_a",
		},
		"The West|A / east|A / west|Escort|a": {"east_a: A", "the_west_a: A", "west_escort: Escort < the_west_a"},
		"west|A / west|Escort / west|Escort|A": {
			"west_a: A", "west_a_escort: Escort (A) < west_a", "west_escort: Escort",
		},
		"west|A / west|Van|A / west|Scouts|Van / west|B / west|Van|B / west|Scouts|Van": {
			"west_a: A", "west_a_van: Van (A) < west_a", "west_a_van_scouts: Scouts (A, Van) < west_a_van",
			"west_b: B", "west_b_van: Van (B) < west_b", "west_b_van_scouts: Scouts (B, Van) < west_b_van",
		},
		"west|Van||Left / west|Van||Right": {"west_left_van: Van (Left)", "west_right_van: Van (Right)"},
		"west|A||| / west|Van|||west_van / west|Van|A": {
			"west_a: A", "west_a_van: Van (A) < west_a", "west_van: Van",
		},
	} {
		s, err := loadList(t, headings+list, "")
		if err != nil {
			t.Errorf("%s: %v", list, err)
		} else if got := unitsOf(s); !slices.Equal(got, want) {
			t.Errorf("%s\n got: %q\nwant: %q", list, got, want)
		}
	}
	for list, want := range map[string]string{
		"west|A / west|Escort|A / west|Escort|A": "units:4: The unit at units:3 has the id west_a_escort too.",
		"west|Van||||loyal / west|Van||||bribed": "units:3: The unit at units:2 has the id west_van too.",
		"west|A / west|B / west|Van|A / west|Van|B / west|Scouts|Van": `units:6: Cell C6 (under): ` +
			`More than one unit is called "Van". Use west_a_van or west_b_van.`,
	} {
		_, err := loadList(t, headings+list, "")
		wantError(t, list, err, want)
	}
}

func TestACommanderMeansHisOwnUnit(t *testing.T) {
	const commanders = `commander "ann" {
  side       = "west"
  rides_with = "Staff"
}
commander "bob" { side = "west" }`
	s, err := loadList(t, "Side|Commander|Name / east||Staff / west|bob|Staff / west|ann|Staff", commanders)
	if err != nil {
		t.Fatal(err)
	}
	ann := s.Start.Lookup(value.Commander, "ann").Value()
	if got := s.Start.Member(ann, "rides_with"); got.Text() != "west_ann_staff" {
		t.Errorf("she rides with %s", got)
	}
}

func TestALongNameStillMakesAnID(t *testing.T) {
	long := strings.Repeat("König ", 20)
	s, err := loadList(t, "Side|Name / west|"+long+"1 / west|"+long+"2", "")
	if err != nil || len(unitsOf(s)) != 2 {
		t.Error(err)
	}
}

func TestEachTypeOfCellInAList(t *testing.T) {
	for _, c := range []struct{ attribute, cell, want string }{
		{"due", "June 16th", "1815-06-16"},
		{"due", "-", "none"},
		{"due", "None", "none"},
		{"due", "1/2/15", `Cell C2 (due): "1/2/15" could be 1 February 1815 or 2 January 1815.`},
		{"due", "16 June 14:00", "Only the date counts"},
		{"due", "2015-06-16", "2015-06-16 is far from the campaign"},
		{"drafts", "June 16, 1815 = 3; 17/6 = 4", "{1815-06-16 = 3, 1815-06-17 = 4}"},
		{"drafts", "16 June = 3, 16.6.15 = 4", "1815-06-16 is given twice"},
		{"sets_out", "5:00:00 PM", "17"},
		{"sets_out", "0630", "6.5"},
		{"under", "–", "none"},
		{"wing", "-", "-"},
		{"wing", `hcl: "a\tb"`, "a\tb"},
		{"wing", `hcl: "a`, "Cell C2: After hcl: there must be a value"},
		{"men", "hcl: 250.0", "250"},
		{"grade", "a+", "A+"},
		{"grade", "Raw Levy", "raw_levy"},
		{"grade", "veteran", "Use A, A+ or raw_levy."},
	} {
		s, err := loadList(t, "Side|Name|"+c.attribute+" / west|Van|"+c.cell, "")
		if err == nil {
			err = s.Warnings.Err()
		}
		if err != nil {
			wantError(t, c.cell, err, c.want)
			continue
		}
		got := s.Start.Member(s.Start.All(value.Unit).Items()[0], c.attribute).String()
		if got != c.want {
			t.Errorf("%s gives %s, want %s", c.cell, got, c.want)
		}
	}
}

func TestWhatIsLeftOutGetsItsChoices(t *testing.T) {
	_, err := loadList(t, "Side|Name / |Van", "")
	wantError(t, "no side", err, "Cell A2 has no side. ... Use east or west.")
	_, err = loadList(t, "Side|Name|Kind / west|Van", `sheet "units" { file = "units" }`)
	wantError(t, "no kind", err, "Cell C2 has no kind. ... Use camp or column.")
}
