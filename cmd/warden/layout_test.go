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

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	layers := []string{"warden/engine/", "warden/engine", "warden/scripting", "warden/rulesets", "warden/internal/", "warden/cmd/"}
	rank := func(path string) int {
		return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(path, layer) })
	}
	for line := range strings.Lines(succeed(t, "../..", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		importer, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		for _, imported := range imports {
			seesTruth := rank(imported) > 0 // anything above the packages under engine
			switch {
			case rank(imported) > rank(importer),
				importer == "warden/internal/report" && seesTruth,
				strings.Contains(imported, "gopher-lua") && importer != "warden/scripting",
				rank(importer) <= 2 && slices.Contains([]string{"os", "io/fs", "net", "math/rand", "math/rand/v2"}, imported):
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}

// Help text may give a ruleset as an example, so the command line's own files are left out.
func TestGoKnowsNoGame(t *testing.T) {
	nouns := append(setup.BundledNames(), "muster", "magazine", "red.?road", "provision", "fortif", "siege", "blizzard", "skirmish",
		"garrison", "straggl", "pontoon", `\bbattle`, `\bretreat`, `\bsupply`, `\briver`)
	gameWord := regexp.MustCompile("(?i)" + strings.Join(nouns, "|"))
	err := fs.WalkDir(os.DirFS("../.."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "cmd/") {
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
