package setup

import (
	"path/filepath"
	"testing"

	"warden/engine/source"
	"warden/internal/fault"
)

func TestAScenarioSavedOnWindowsIsCopiedWithItsSheet(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "club")
	fault.Check(WriteNew(dir, []*source.File{
		{Name: "s.hcl", Text: `sheet "units" { file = "lists\\` + "Kl\xfcx.csv\" }\r\n"},
		{Name: "lists/Klüx.csv", Text: "Name"},
	}))
	files, err := fault.Must(OnDisk(filepath.Join(dir, "s.hcl"))).Copy("copy")
	if err != nil || len(files) != 2 || files[1].Name != "lists/Klüx.csv" {
		t.Error(files, err)
	}
}
