package design

import (
	"slices"
	"strings"
	"testing"

	"warden/internal/fault"
	"warden/internal/upload"
)

func (w *workshop) readList(text string) ArmyReading {
	list := fault.Must(w.OpenArmyList(upload.File{Name: "list.csv", Data: []byte(text)}, ""))
	list.Side, list.Kind = "blue", "line_infantry"
	return fault.Must(w.ReadArmyList(list))
}

func TestAnArmyListsColumnsAndWordsAreGuessed(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 9, Rows: 3})
	w.do(set(place, "0101", "name", "Lützen"))
	reading := w.readList("Our armies\n\nNation;Player;Korps;Unit;Arm;Figures;Hex;Arrives;Painted\n" +
		"Blue;Ney;;III Corps;formation;;Luetzen;;\n" +
		";;III Corps;Hussars;light cav;20;801;4 May 1813;yes\n" +
		"Saxony;;;Battery;foot art;4;Nowhere;;no\n" +
		"Saxony;;;Battery;foot art;4;Nowhere;;no\n" +
		";;;;;28;;;\n")
	columns := []string{"side", "commander", "parent", "name", "kind", "castings", "at", "arrives", ""}
	if !slices.Equal(reading.List.Columns, columns) {
		t.Errorf("the columns are %q", reading.List.Columns)
	}
	for _, match := range []Match{
		{"side", "Saxony", ""}, {"kind", "light cav", "light_cavalry"}, {"at", "Nowhere", ""},
	} {
		if !slices.Contains(reading.List.Matches, match) {
			t.Errorf("%v is not among %v", match, reading.List.Matches)
		}
	}
	holds(t, strings.Join(reading.Problems, "\n"), "Row 8 is left out")
	reading.List.Matches = []Match{{"side", "Saxony", addNew}}
	w.do(fault.Must(w.ReadArmyList(reading.List)).Edits...)
	holds(t, w.text("scenario.hcl"), `side "saxony"`, `commander "ney"`)
	holds(t, w.text("armies.csv"),
		"blue,Hussars,light_cavalry,0801,ney,1813-05-04,20,III Corps", "saxony,Battery,", "saxony,Battery 2,")
}

func TestAListWithNoHeadingsLosesNoRow(t *testing.T) {
	t.Parallel()
	reading := begun(t, "napoleonic", Beginning{From: "towns"}).readList("Guards\t40\nFusiliers\t30\n")
	if len(reading.Edits) != 2 || reading.Edits[0].Set["name"] != "Guards" || reading.Edits[1].Set["castings"] != 30.0 {
		t.Errorf("it has come to %+v", reading)
	}
}

func TestWhatIsInDoubtIsLeftForTheRefereeToSay(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
	w.do(set(place, "0101", "name", "Aldorf"), set(place, "0303", "name", "Aldorf"))
	list := w.readList("Unit,Type,Men,Town\nGuards,Foot,8000,Aldorf\n").List
	if !slices.Equal(list.Columns, []string{"name", "kind", "", "at"}) ||
		!slices.Equal(list.Matches, []Match{{"kind", "Foot", ""}, {"at", "Aldorf", ""}}) {
		t.Errorf("it has guessed %q and %v", list.Columns, list.Matches)
	}
}

func TestMembersTakeTheirFormationsCommanderAndPlace(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
	edits := w.readList("Side,Commander,Parent,Name,At\nred,Davout,,Army,0202\n,,Army,Corps,\n,,Corps,Foot,\n").Edits
	if last := edits[len(edits)-1].Set; last["side"] != "red" || last["commander"] != "davout" || last["at"] != "0202" {
		t.Errorf("the last is %v", last)
	}
}
