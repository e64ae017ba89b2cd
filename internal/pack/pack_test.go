package pack_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine/view"
	"warden/internal/pack"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/tabletop"
)

// printedMap has the sides west and east, and Rossau has a road to Weiden.
func printedMap(t *testing.T) *view.View {
	t.Helper()
	loaded, _, err := setup.Gather(setup.Request{Ruleset: "frederick"})
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Scenario.Map()
}

func sheetOf(forces ...pack.Force) *pack.Sheet {
	field := tabletop.Field{
		Place: "rossau", Width: 72, Depth: 48, Edges: []tabletop.Edge{{To: "weiden", Name: "Weiden", Way: "road"}},
	}
	return &pack.Sheet{
		Key: "battle/rossau", Heading: "Battle at Rossau", Side: "west", CountedIn: "casting", Losses: []string{"lost"},
		Field: pack.Field{Field: field}, Forces: forces,
	}
}

// force is one of West's. above names its formations, the nearest first.
func force(name, arm string, strength float64, bases int, above ...string) pack.Force {
	f := pack.Force{ID: strings.ToLower(name), Name: name, Arrival: pack.Arrival{Side: "west"}}
	f.Part = pack.Part{Troops: "Line " + arm, Arm: arm, Strength: strength, Bases: bases}
	for _, formation := range above {
		f.Above = append(f.Above, pack.Formation{ID: strings.ToLower(formation), Name: formation})
	}
	return f
}

// mixedUp has a corps whose units are not together, and one of which comes late.
func mixedUp() *pack.Sheet {
	late := force("Guns", "artillery", 4, 1, "Corps")
	late.Enters, late.From = 3, "weiden"
	seen := pack.Force{Name: "An enemy", Camp: 1, Arrival: pack.Arrival{Side: "east", Enters: 1, From: "weiden"}}
	return sheetOf(force("First", "infantry", 24, 6, "Division", "Corps"), force("Loose", "cavalry", 12, 3), late,
		force("Second", "infantry", 20, 5, "Division", "Corps"), seen, seen)
}

func same(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheOrderOfBattleIsByFormationWithTotals(t *testing.T) {
	t.Parallel()
	armies := pack.Print(printedMap(t), mixedUp()).Armies
	if len(armies) != 1 {
		t.Fatalf("there are %d armies, though only one is known", len(armies))
	}
	var lines []string
	for _, line := range armies[0].Lines {
		lines = append(lines, fmt.Sprint(line.Dots, line.Name, " ", line.Strength, "/", line.Bases))
	}
	same(t, []string{
		"Corps 48/12", "· Division 44/11", "· · First 24/6", "· · Second 20/5", "· Guns 4/1", "Loose 12/3",
	}, lines)
	same(t, "60 castings (infantry 44, artillery 4, cavalry 12), on 15 bases", armies[0].Total)
	same(t, "Line infantry: 11 bases; Line artillery: 1 base; Line cavalry: 3 bases", armies[0].Box)
}

func TestTheTimetableNamesWholeFormationsAndCountsWhatIsOnlySeen(t *testing.T) {
	t.Parallel()
	var slots []string
	for _, slot := range pack.Print(printedMap(t), mixedUp()).Timetable {
		slots = append(slots, slot.When+", "+slot.Mark+": "+slot.Who)
	}
	same(t, []string{"Set up, W: Division and Loose", "Turn 1, E1: An enemy (×2)", "Turn 3, W1: Guns"}, slots)
}

func TestTheSlipIsInTheSameOrderAndInBases(t *testing.T) {
	t.Parallel()
	v := printedMap(t)
	var fields []view.Field
	for _, id := range []string{"first", "guns", "loose", "second", "stranger"} {
		fields = append(fields, view.Field{Name: "lost." + id, Type: "whole number", Default: "0"})
	}
	fields[1].Default = "3" // as it was typed, in castings
	form := report.NewForm(v, fields)
	pack.Arrange(v, mixedUp(), form)
	var rows []string
	for _, row := range form.Rows {
		rows = append(rows, row.Heading+"|"+row.Name+"|"+row.Detail)
	}
	same(t, []string{
		"Army of the West: Corps, Division|First|6 bases", "|Second|5 bases", "Army of the West: Corps|Guns|1 base",
		"Army of the West|Loose|3 bases", "Others|Stranger|",
	}, rows)
	same(t, []report.Choice{{ID: "0", Name: "None"}, {ID: "1 base", Name: "1 base"}, {ID: "3", Name: "3 castings"}},
		form.Rows[2].Blanks[0].Choices)
}

func TestTheSpreadsheetHasOnlyWhatIsKnown(t *testing.T) {
	t.Parallel()
	rows := pack.Rows(printedMap(t), mixedUp())
	same(t, 5, len(rows))
	same(t, []string{"Army of the West", "Corps", "Guns", "Line artillery", "artillery", "4", "1", "3", "Weiden", ""},
		rows[3])
}

func TestASidesSheetFitsTwoPagesWhateverItsSize(t *testing.T) {
	t.Parallel()
	v := printedMap(t)
	for _, size := range []int{1, 30, 60, 90, 150, 400, 2000} {
		var forces []pack.Force
		for i := range size {
			f := force(fmt.Sprint("Regiment ", i, " of Foot"), "infantry", 24, 6,
				fmt.Sprint("Division ", i/5), fmt.Sprint("Corps ", i/200))
			f.Enters, f.From = i/200, "weiden"
			forces = append(forces, f)
		}
		sheet := sheetOf(forces...)
		printed := pack.Print(v, sheet)
		page := pack.Page(v, sheet, nil, printed)
		isMissing := func(f pack.Force) bool { return !strings.Contains(page, f.Name) }
		if pages := paper.CountPages(page); pages > 2 {
			t.Errorf("%d units take %d pages", size, pages)
		}
		if printed.IsAbridged != (size > 150) || printed.IsAbridged != slices.ContainsFunc(forces, isMissing) {
			t.Errorf("of %d units, the sheet is abridged: %t", size, printed.IsAbridged)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	const markup = `"><script>x</script>`
	v, sheet := printedMap(t), sheetOf(force(markup, markup, 1, 1, markup))
	sheet.Heading, sheet.Notes, sheet.Field.Edges[0].Name = markup, []pack.Note{{Heading: markup, Text: markup}}, markup
	sheet.Field.Pieces = []tabletop.Piece{{ID: "wood", Name: markup, Sign: "trees", Width: 20, Depth: 9}}
	sheet.Field.Scattered = tabletop.Counts{"wood": 1}
	if page := pack.Page(v, sheet, nil, pack.Print(v, sheet)); strings.Contains(page, "<script") {
		t.Error(page)
	}
}
