package upload

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"warden/internal/fault"
)

const scenario = "scenario {\n  name = \"Our War\"\n}\n"

var longAgo = time.Unix(1e9, 0)

// loose makes files of names and texts, by turns.
func loose(namesAndTexts ...string) (files []File) {
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, File{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	return files
}

func zipped(mode fs.FileMode, namesAndTexts ...string) []File {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range loose(namesAndTexts...) {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate}
		header.SetMode(mode)
		fault.Must(fault.Must(archive.CreateHeader(header)).Write(file.Data))
	}
	fault.Check(archive.Close())
	return []File{{Name: "Sent.ZIP", Data: data.Bytes()}}
}

func takeAny([]Item) error { return nil }

func describe(items []Item) (text string) {
	for _, item := range items {
		text += item.Sort + " " + item.Name + ";"
	}
	return text
}

func TestWhatIsSentIsSortedAndNamed(t *testing.T) {
	t.Parallel()
	for wanted, sent := range map[string][]File{
		"scenario our_war;":               loose("map.hcl", "", "scenario.hcl", scenario, "armies.csv", "id"),
		"scenario 1815;":                  zipped(0o644, `a\1815\s.hcl`, scenario, "__MACOSX/._s.hcl", "\x00"),
		"scenario Sent;":                  zipped(0o644, "s.HCL", scenario, "data/armies.csv", "id"),
		"house rule mud;house rule raid;": loose("raid.hcl", "", "raid.lua", "", "raid.test.hcl", "", "mud.lua", ""),
		"house rule notepad;":             loose("notepad.hcl.txt", "\ufeff# a rule"),
	} {
		dir := t.TempDir()
		items, err := Keep(dir, sent, takeAny)
		if err != nil || describe(items) != wanted || describe(List(dir)) != wanted {
			t.Errorf("wanted %s, and got %v and %v", wanted, items, err)
		}
	}
}

func TestWhatIsRefusedLeavesNothing(t *testing.T) {
	t.Parallel()
	var many []string
	for i := range MostFiles + 1 {
		many = append(many, fmt.Sprint(i, ".hcl"), "")
	}
	for _, refused := range []struct {
		words string
		sent  []File
	}{
		{"cannot be the name", zipped(0o644, "../s.hcl", scenario)},
		{"cannot be the name", zipped(0o644, "/s.hcl", scenario)},
		{"cannot be the name", zipped(0o644, `C:\s.hcl`, scenario)},
		{"cannot be the name", loose("CON.hcl", "")},
		{"is a link", zipped(fs.ModeSymlink, "s.hcl", "../other.hcl")},
		{"more than 64 MB", zipped(0o644, "s.hcl", strings.Repeat(" ", LargestUnpacked+1))},
		{"more than 200 files", zipped(0o644, many...)},
		{"cannot be unpacked", loose("s.zip", "junk")},
		{"by itself", loose("s.zip", "", "s.hcl", "")},
		{"Two of these", loose("a.hcl", "", "A.hcl", "")},
		{"no scenario and no house rule", loose("armies.csv", "id")},
		{"no scenario and no house rule", zipped(0o644)},
		{"is a ruleset", loose("r.hcl", "ruleset {\n}")},
		{"r.hcl:1", loose("r.hcl", `/**/ ruleset { extends = "../other" }`)},
		{"cannot name the path", loose("r.hcl", `table "../other" {}`)},
		{"names other files", loose("r.hcl", `/**/ ruleset { scenario = "../other" }`)},
	} {
		dir := t.TempDir()
		_, err := Keep(dir, refused.sent, takeAny)
		if err == nil || !strings.Contains(err.Error(), refused.words) || len(fault.Must(os.ReadDir(dir))) > 0 {
			t.Errorf("wanted %q, and got %v", refused.words, err)
		}
	}
}

func TestALaterUploadIsOfferedAndOverwritesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := fault.Must(Keep(dir, loose("raid.hcl", "# first"), takeAny))[0]
	fault.Check(os.Chtimes(filepath.Dir(first.Path), longAgo, longAgo))
	second := fault.Must(Keep(dir, loose("raid.hcl", "# second"), takeAny))[0]
	_, err := Keep(dir, loose("raid.hcl", "# bad"), func(items []Item) error { return errors.New(items[0].Path) })
	if err == nil || err.Error() != "raid.hcl" {
		t.Errorf("a fault is told as %v", err)
	}
	if listed := List(dir); len(listed) != 1 || listed[0] != second {
		t.Errorf("%v are listed", listed)
	}
	if text := fault.Must(os.ReadFile(first.Path)); string(text) != "# first" {
		t.Errorf("the first now holds %s", text)
	}
}
