package source_test

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"warden/engine/source"
)

func TestReadLayerTakesTheRulesAlone(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{
		"club/turn.hcl", "club/scripts/fog.lua",
		"club/turn.test.hcl", "club/tests/more.hcl", "club/scenarios/one.hcl", "club/notes.md", "other/turn.hcl",
	} {
		files[name] = &fstest.MapFile{Data: []byte("\ufeffone\r\ntwo")}
	}
	layer, err := source.ReadLayer(files, "club")
	if err != nil {
		t.Fatal(err)
	}
	got := layer.Name
	for _, file := range layer.Files {
		got += fmt.Sprintf(" %s=%q", file.Name, file.Text)
	}
	if want := `club club/scripts/fog.lua="one\ntwo" club/turn.hcl="one\ntwo"`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if _, err := source.ReadLayer(files, "missing"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gives %v", err)
	}
}
