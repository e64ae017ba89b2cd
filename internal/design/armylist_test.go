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

func TestAListBringsUpToDateOnlyTheUnitsThatItMeans(t *testing.T) {
	t.Parallel()
	w := sheetOfUnits(t, `at = "0101"`, "Id,Side,Name,Kind,Parent,Castings\n"+
		"a,blue,I Corps,formation,,\nb,blue,II Corps,formation,,\nc,red,II Corps,formation,,\n"+
		"d,blue,Battery,foot_artillery,a,4\ne,blue,Cuirassiers,heavy_cavalry,a,30\n")
	w.do(w.readList("Name\tCastings\tParent\nCuirassiers\t20\t\nBattery\t6\tII Corps\n").Edits...)
	holds(t, w.text("u.csv"), "d,blue,Battery,foot_artillery,a,4\n", "e,blue,Cuirassiers,heavy_cavalry,a,20\n")
	if added := w.plan().all(unit)[5]; added.text("parent") != "b" || len(w.plan().all(unit)) != 6 {
		t.Errorf("the armies are:\n%s", w.text("u.csv"))
	}
}

func TestNoRowOrCellOfAListIsLostInSilence(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
	for _, c := range []struct {
		text  string
		units int
		told  string
	}{
		{"Ney\tleader\tcorps\nSoult\tleader\tarmy\nFoot\tline_infantry\t\n", 3, ""},
		{"Stray,40\nName,Figures\nFoot,30\n", 1, "Row 1 is left out, since it is above"},
		{"Name;Figures\nFoot;1,200\n", 1, `Row 2 is brought in without its castings, since "1,200"`},
		{"Name,Type\nRED,\nReserve,\nFoot,line_infantry\n", 1, "Row 3 is left out, since it seems to be a title"},
		{"Name,Figures\nFoot,30\nTotal,30\n", 1, "Row 3 is left out, since it is a total"},
	} {
		reading := w.readList(c.text)
		told := strings.Join(reading.Problems, " ")
		if len(reading.Edits) != c.units || !strings.Contains(told, c.told) {
			t.Errorf("%q gives %v and %q", c.text, reading.Edits, told)
		}
	}
	_, err := w.OpenArmyList(upload.File{Name: "list.csv", Data: []byte("Name\tNotes\nA\tx\nB\t\"\nC\t\"\nD\ty\n")}, "")
	fails(t, err, "Line 3", "ditto")
	columns := w.readList("1,Guards,40\n2,Foot,30\n3,Horse,12\n").List.Columns
	if columns[0] != "" || columns[2] != "castings" {
		t.Errorf("the columns are %q", columns)
	}
}
