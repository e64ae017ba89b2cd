package main

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/internal/setup"
)

// Whatever is exported outside internal/ is a promise, so only the rulesets' files are there.
func TestOnlyTheRulesetsCanBeImported(t *testing.T) {
	t.Parallel()
	for _, path := range strings.Fields(succeed(t, "../..", "go", "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")) {
		if !strings.HasPrefix(path, "warden/internal/") && path != "warden/rulesets" && path != "warden/engine/source" {
			t.Errorf("%s can be imported by other programs", path)
		}
	}
}

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	layers := []string{"warden/internal/engine/", "warden/internal/engine", "warden/internal/scripting", "warden/rulesets", "warden/internal/", "warden/cmd/"}
	rank := func(path string) int {
		if slices.Contains(strings.Fields("fault english naming spreadsheet tiling layering dice"), strings.TrimPrefix(path, "warden/internal/")) {
			return -1
		}
		return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(path, layer) })
	}
	for line := range strings.Lines(succeed(t, "../..", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		importer, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		for _, imported := range imports {
			blind := []string{"warden/internal/report", "warden/internal/drawing", "warden/internal/paper"}
			seesTruth := rank(imported) > 0 && !slices.Contains(blind, imported) // anything above the packages under engine
			switch {
			case rank(imported) > rank(importer),
				slices.Contains(blind, importer) && seesTruth,
				strings.Contains(imported, "gopher-lua") && importer != "warden/internal/scripting",
				rank(importer) <= 2 && slices.Contains([]string{"os", "io/fs", "net", "math/rand", "math/rand/v2"}, imported):
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}

// Help text may give a ruleset as an example, so the command line's own files are left out.
// So are the readers of other programs' maps, which must know those programs' words.
func TestGoKnowsNoGame(t *testing.T) {
	nouns := append(setup.BundledNames(), "muster", "magazine", "red.?road", "provision", "fortif", "siege", "blizzard", "skirmish",
		"garrison", "straggl", "pontoon", `\bretreat`, `\bsupply`, `\briver`)
	gameWord := regexp.MustCompile("(?i)" + strings.Join(nouns, "|"))
	err := fs.WalkDir(os.DirFS("../.."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "cmd/") ||
			strings.HasPrefix(path, "internal/mapfile/") {
			return err
		}
		text, err := os.ReadFile("../../" + path)
		if word := gameWord.Find(text); word != nil {
			t.Errorf("%s says %q", path, word)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
