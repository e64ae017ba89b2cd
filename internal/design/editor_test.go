package design

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/internal/fault"
	"warden/internal/upload"
)

func TestAnEditChangesOnlyWhatItMust(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		edit           Edit
		file, old, now string
	}{
		"a key":     {set(header, "", "turns", 9.0), "war.hcl", "turns = 6 #", "turns = 9 #"},
		"a cell":    {set(unit, "blue_1st_division", "muster", 3.0), "armies.csv", ",2,yes", ",3,yes"},
		"a place":   {set(unit, "red_1st_division", "at", "aue"), "armies.csv", ",Ostwald,", ",Aue,"},
		"a link":    {set(link, "aue\tostwald", "road", "red"), "sheets/roads.csv", "Ostwald,\n", "Ostwald,red\n"},
		"its block": {set(place, "ostwald", "value", 4.0), "war.hcl", "value = 3 }", "value = 4 }"},
	} {
		w := newWorkshop(t, "frederick", handWritten())
		want := handWritten()
		want[c.file] = strings.Replace(want[c.file], c.old, c.now, 1)
		w.do(c.edit)
		if got := w.onDisk(); !maps.Equal(got, want) {
			t.Errorf("changing %s gives %q", name, got[c.file])
		}
	}
}

func TestASheetKeepsItsEncodingAndItsDecimalCommas(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	w.do(set(place, "aue", "x", 11.5))
	if want := strings.Replace(handWritten()["towns.csv"], ";90;", ";11,5;", 1); w.text("towns.csv") != want {
		t.Errorf("it has become %q", w.text("towns.csv"))
	}
	w.do(set(place, "aue", "name", "Łódź"))
	holds(t, w.text("towns.csv"), "\ufeffName;", "Bad Düben;blue;10,5;20;spa", "Łódź;")
}

// sheetOfUnits is a scenario on a row of hexes, whose sheet block also has some lines.
func sheetOfUnits(t *testing.T, lines, rows string) *workshop {
	return newWorkshop(t, "napoleonic", map[string]string{
		"u.csv": rows,
		"l.csv": "From,To,Road,Notes\n0101,0201,yes,Roman\n",
		"war.hcl": "scenario { start = \"1813-05-01\" }\nside \"blue\" {}\nside \"red\" {}\n" +
			"grid \"hex\" {\nlegend = { x = {} }\nrows = [\"xxx\"]\n}\nsheet \"links\" { file = \"l.csv\" }\n" +
			"sheet \"units\" {\nfile = \"u.csv\"\n" + lines + "\n}\n",
	})
}

func (w *workshop) hasNoError() {
	w.t.Helper()
	if found := fault.Must(w.Check()); slices.ContainsFunc(found.Problems, func(p Problem) bool { return p.IsError }) {
		w.t.Errorf("the check finds %+v in %q", found.Problems, w.onDisk())
	}
}

func TestWhatASheetFillsInCanBeDoneWithout(t *testing.T) {
	t.Parallel()
	w := sheetOfUnits(t, "castings = 9\nentrenched = true", "Side,Name,Kind,At\nblue,Foot,line_infantry,0101\n")
	w.do(set(unit, "blue_foot", "entrenched", nil))
	w.do(set(unit, "corps", "side", "blue", "name", "Corps", "kind", "formation", "at", "0101"))
	holds(t, w.text("u.csv"), "0101,no\n")
	holds(t, w.text("war.hcl"), `unit "corps"`)
	w.hasNoError()
}

func TestRowsThatNothingTellsApartAreEditedApart(t *testing.T) {
	t.Parallel()
	w := sheetOfUnits(t, "castings = 9",
		"Side,Name,Kind,At\nblue,Foot,line_infantry,0101\nblue,Foot,line_infantry,0201\n")
	w.do(Edit{Sort: unit, ID: w.plan().all(unit)[0].ID, Remove: true})
	if got := w.text("u.csv"); got != "Side,Name,Kind,At\nblue,Foot,line_infantry,0201\n" {
		t.Errorf("it has become %q", got)
	}
}

func TestADateWithNoYearGoesWithTheStartAndALinkKeepsItsNotes(t *testing.T) {
	t.Parallel()
	const rows = "Side,Name,Kind,At,Arrives\nblue,Foot,line_infantry,0101,4 May\n"
	w := sheetOfUnits(t, "castings = 9", rows)
	w.do(set(header, "", "start", "1814-05-01"), set(link, "0101\t0201", "road", nil, "river", true))
	holds(t, w.text("u.csv"), rows)
	holds(t, w.text("l.csv"), "0101,0201,,Roman,yes")
}

func TestARenamedTownTakesItsMentionsAlong(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	w.do(set(place, "ford", "name", "New Ford"), set(place, "bad_duben", "name", "Spa"))
	holds(t, w.text("armies.csv"), "blue,1st Division,,Spa,2,yes")
	holds(t, w.text("sheets/roads.csv"), "Spa,Aue,red")
	w.hasNoError()
}

func TestANewScenarioIsSmallAndReadable(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 2, Name: "Ours"})
	w.do(set(place, "0201", "terrain", []any{"woods"}), set(place, "0101", "name", "Ath"))
	w.do(set(link, linkID("0101", "0201"), "road", true), set(link, linkID("0201", "0301"), "road", true))
	w.do(set(unit, "guard", "side", "blue", "name", "Guard", "kind", "line_infantry", "at", "0101", "castings", 9.0))
	holds(t, w.text("map.hcl"), `"w" = { terrain = ["woods"] }`, "\".w.\",\n    \"...\",\n",
		`place "0101" { name = "Ath" }`, `through = ["0101", "0201", "0301"]`)
	holds(t, w.text("scenario.hcl"), `name  = "Ours"`, "walkover = 1.5", `colour = "red"`)
	holds(t, w.text("armies.csv"), "Side,Name,Kind,At,Castings\nblue,Guard,line_infantry,Ath,9\n")
}

func TestANewScenarioHasTheSidesThatItsRulesInsistOn(t *testing.T) {
	t.Parallel()
	holds(t, begun(t, "hanover", Beginning{From: "square", Columns: 2, Rows: 2}).text("scenario.hcl"), `side "french"`)
}

func TestAnImportedMapKeepsWhatTheRulesDoNotKnowAsLetters(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "hanover", nil)
	sketch := upload.File{Name: "sketch.csv", Data: []byte("plain,plain,woods\nplain,lava,plain\n")}
	notes := fault.Must(w.Begin(Beginning{From: "import", Files: []upload.File{sketch}}))
	holds(t, strings.Join(notes, " "), "l for lava")
	contents := fault.Must(w.State()).Contents
	hasWoods := w.plan().find(place, "C1").Attributes["terrain"] != nil
	if !maps.Equal(contents.Letters, map[string]string{"B2": "l"}) || !hasWoods {
		t.Errorf("it has come to:\n%s", w.text("map.hcl"))
	}
}

func TestTheRulesAreGuessedAndThenRemembered(t *testing.T) {
	t.Parallel()
	scenarios := map[string]string{"frederick": "two_crowns", "hanover": "electorate", "napoleonic": "1815"}
	for ruleset, scenario := range scenarios {
		w := begun(t, ruleset, Beginning{From: "copy", Scenario: scenario})
		fault.Check(os.RemoveAll(filepath.Join(w.dir, ownFolder)))
		w.reopen()
		if w.rules.Ruleset != ruleset {
			t.Errorf("%s is taken to be for %s", scenario, w.rules.Ruleset)
		}
	}
	w := begun(t, "napoleonic", Beginning{From: "towns"})
	secret := w.Secret()
	w.reopen()
	if w.rules.Ruleset != "napoleonic" || w.Secret() != secret {
		t.Error("the rules or the secret have been forgotten")
	}
	fault.Check(os.Rename(w.dir, w.dir+"-sent"))
	if fault.Must(Open(w.dir+"-sent", Choice{}, nil)).Secret() == secret {
		t.Error("the secret has gone with the folder")
	}
}

func TestWhatIsNoScenariosFolderIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", map[string]string{"one.hcl": "", "played/campaign.db": ""})
	w.write("rules/ruleset.hcl", `ruleset { extends = "frederick" }`)
	reasons := map[string]string{"one.hcl": "is a file", "played": "holds a campaign", "rules": "holds a ruleset"}
	for name, words := range reasons {
		_, err := Open(filepath.Join(w.dir, name), Choice{}, nil)
		fails(t, err, words)
	}
}

func TestNothingThatIsThereIsOverwritten(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", map[string]string{"armies.csv": "mine", "scan.png": "mine too"})
	scan := upload.File{Name: "../Scan.PNG", Data: blankPicture(40, 30)}
	fault.Must(w.Begin(Beginning{From: "scan", Files: []upload.File{scan}}))
	w.do(set(place, "a", "x", 1.0, "y", 1.0), set(unit, "u", "side", "red", "name", "U", "kind", "division", "at", "a"))
	holds(t, w.text("map.hcl")+w.text("scenario.hcl"), `"scan-2.png"`, `"armies-2.csv"`)
	if w.text("armies.csv")+w.text("scan.png") != "minemine too" {
		t.Error("a file of the referee's has been overwritten")
	}
}

func blankPicture(width, height int) []byte {
	var data bytes.Buffer
	fault.Check(png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}

func TestABadPictureOrGridChangesNothing(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	for words, data := range map[string][]byte{"PNG": []byte("words"), "pixels": blankPicture(10_001, 10_000)} {
		_, err := w.LayScan("", upload.File{Name: "map.png", Data: data}, w.stamp())
		fails(t, err, "map.png", words)
	}
	if !maps.Equal(w.onDisk(), handWritten()) {
		t.Error("the files have changed")
	}
	blank := newWorkshop(t, "napoleonic", nil)
	for _, size := range [][2]int{{0, 5}, {401, 2}, {201, 200}, {1 << 40, 1 << 40}} {
		_, err := blank.Begin(Beginning{From: "hex", Columns: size[0], Rows: size[1]})
		fails(t, err, "grid")
	}
	if _, err := os.Stat(blank.dir); err == nil {
		t.Error("a folder has been made")
	}
}

func TestNoLinkOnDiskLeadsOutOfTheFolder(t *testing.T) {
	t.Parallel()
	w, outside := newWorkshop(t, "frederick", handWritten()), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(w.dir, ownFolder)); err != nil {
		t.Skip("this test needs a system that makes links:", err)
	}
	_, err := w.Take(Step{Edits: []Edit{set(header, "", "turns", 9.0)}}, w.stamp())
	fails(t, err, "cannot be saved")
	if len(fault.Must(os.ReadDir(outside))) > 0 || w.text("war.hcl") != handWritten()["war.hcl"] {
		t.Error("something has been written")
	}
}

func TestAChangeByAnotherProgramIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	seen := w.do(set(header, "", "turns", 9.0)).Stamp
	byHand := w.text("war.hcl") + "\r\n# More."
	w.write("war.hcl", byHand)
	_, err := w.Take(Step{Edits: []Edit{set(header, "", "turns", 3.0)}}, seen)
	conflict, isConflict := errors.AsType[*Conflict](err)
	if !isConflict || !slices.Equal(conflict.Files, []string{"war.hcl"}) {
		t.Errorf("the step gives %v", err)
	}
	_, err = w.Undo("", w.stamp())
	fails(t, err, "war.hcl has been changed by another program")
	if w.text("war.hcl") != byHand {
		t.Error("it has been overwritten")
	}
}

func TestABrokenFileIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for file, text := range map[string]string{
		"war.hcl":   "scenario {\n  turns = \n",
		"more.hcl":  "grid \"hex\" {\n  legend = {}\n  rows = [\"?\"]\n}\n",
		"towns.csv": "\x00\x01\x02\x00\x00\x00\x03",
	} {
		w := newWorkshop(t, "frederick", handWritten())
		w.write(file, text)
		state := fault.Must(w.State())
		holds(t, state.Broken, file)
		_, err := w.Take(Step{Edits: []Edit{set(header, "", "turns", 3.0)}}, state.Stamp)
		fails(t, err, file)
		if w.text(file) != text {
			t.Error(file, "has been changed")
		}
	}
}

func TestAChangeThatWasCutShortIsFinished(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	w.do(set(place, "bad_duben", "name", "Spa"))
	want := w.onDisk()
	j := w.folder.readJournal()
	j.Unfinished = &j.Changes[0]
	w.folder.saveJournal(j)
	w.write("armies.csv", handWritten()["armies.csv"]) // as if it had not been come to
	w.reopen()
	fault.Must(w.State())
	if !maps.Equal(w.onDisk(), want) {
		t.Errorf("the armies are:\n%s", w.text("armies.csv"))
	}
}

func TestARequestThatComesTwiceIsCarriedOutOnce(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t, "frederick", handWritten())
	w.do(set(header, "", "turns", 7.0))
	seen := w.do(set(header, "", "turns", 8.0)).Stamp
	fault.Must(w.Undo("first", seen))
	w.reopen()
	fault.Must(w.Undo("first", seen))
	holds(t, w.text("war.hcl"), "turns = 7")
}

func TestOnlyTheLatestStepsAreKept(t *testing.T) {
	t.Parallel()
	w := begun(t, "frederick", Beginning{From: "towns"})
	for turns := range mostSteps + 5 {
		w.do(set(header, "", "turns", float64(100+turns)))
	}
	if kept := len(fault.Must(os.ReadDir(filepath.Join(w.dir, ownFolder)))); kept != mostSteps+2 {
		t.Errorf("%d files are kept, where the journal and %d states are wanted", kept, mostSteps+1)
	}
}
