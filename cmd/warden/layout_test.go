package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/internal/setup"
)

// tier is some packages that may import each other, and those of earlier tiers.
type tier struct {
	name     string
	packages string // paths below the module, with spaces between; a last / takes in all below
}

// tiers is the order that docs/architecture.md describes, from the bottom.
var tiers = []tier{
	{"plumbing", "engine/source internal/fault internal/english internal/naming internal/spreadsheet " +
		"internal/tiling internal/layering internal/dice internal/decoding internal/colour " +
		"internal/limits internal/hcltext rulesets"},
	{"insides", "engine/internal/"},
	{"view", "engine/view internal/meaning"},
	{"blind", "internal/viewing internal/drawing internal/paper internal/report internal/planning " +
		"internal/tabletop internal/pack"},
	{"engine", "engine"},
	{"scripting", "scripting"},
	{"referee", "internal/"},
	{"commands", "cmd/"},
}

// tierOf returns the index of a package's tier, or -1 for one of another module.
func tierOf(importPath string) int {
	path, isOurs := strings.CutPrefix(importPath, "warden/")
	holds := func(pattern string) bool {
		return path == pattern || strings.HasSuffix(pattern, "/") && strings.HasPrefix(path, pattern)
	}
	return slices.IndexFunc(tiers, func(t tier) bool {
		return isOurs && slices.ContainsFunc(strings.Fields(t.packages), holds)
	})
}

var decodesText = regexp.MustCompile(`/charset$|/x/text/encoding|^unicode/utf16$`)

// whyNot says why one package may not import another, and is empty if it may.
func whyNot(importer, imported string) string {
	from, to := tierOf(importer), tierOf(imported)
	plays := slices.Contains([]string{"insides", "view", "engine", "scripting"}, tiers[from].name)
	switch {
	case to > from:
		return "that points upward"
	case plays && to >= 0 && tiers[to].name == "blind":
		return "the engine presents nothing"
	case plays && slices.Contains([]string{"os", "io/fs", "net", "math/rand", "math/rand/v2"}, imported):
		return "play must be repeatable, and do no I/O"
	case strings.Contains(imported, "gopher-lua") && importer != "warden/scripting":
		return "Lua belongs to scripting"
	case decodesText.MatchString(imported) && importer != "warden/internal/decoding":
		return "text is decoded in one place"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	listing := succeed(t, "../..", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	for line := range strings.Lines(listing) {
		importer, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		if tierOf(importer) < 0 {
			t.Fatalf("%s is in no tier", importer)
		}
		for _, imported := range imports {
			if reason := whyNot(importer, imported); reason != "" {
				t.Errorf("%s imports %s, but %s", importer, imported, reason)
			}
		}
	}
}

// goFiles gives the text of each Go file of the project, by its path.
func goFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		text, err := os.ReadFile("../../" + path)
		files[path] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Help text may give a ruleset as an example, so the command line's own files are left out.
// So are the readers of other programs' maps, which must know those programs' words.
func TestGoKnowsNoGame(t *testing.T) {
	t.Parallel()
	nouns := append(setup.BundledNames(), "muster", "magazine", "red.?road", "provision", "fortif", "siege",
		"blizzard", "skirmish", "garrison", "straggl", "pontoon", `\bretreat`, `\bsupply`, `\briver`)
	gameWord := regexp.MustCompile("(?i)" + strings.Join(nouns, "|"))
	exempt := regexp.MustCompile(`_test\.go$|^cmd/|^internal/mapfile/`)
	for path, text := range goFiles(t) {
		if exempt.MatchString(path) {
			continue
		}
		if word := gameWord.FindString(text); word != "" {
			t.Errorf("%s says %q", path, word)
		}
	}
}

// The front ends present what the package campaign returns, so that they cannot come to disagree.
func TestTheFrontEndsHoldNoGame(t *testing.T) {
	t.Parallel()
	frontEnd := regexp.MustCompile(`^(cmd/warden|internal/web)/`)
	game := regexp.MustCompile(`engine\.(Game|New|Restore)\b`)
	for path, text := range goFiles(t) {
		if frontEnd.MatchString(path) && !strings.HasSuffix(path, "_test.go") && game.MatchString(text) {
			t.Errorf("%s uses %s", path, game.FindString(text))
		}
	}
}

// These are the rules of style that no linter has.
func TestTheCodeHidesNothing(t *testing.T) {
	t.Parallel()
	positions := token.NewFileSet()
	for path, text := range goFiles(t) {
		file, err := parser.ParseFile(positions, path, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if advice := styleAdvice(node); advice != "" {
				t.Errorf("%s: %s", positions.Position(node.Pos()), advice)
			}
			return true
		})
	}
}

func styleAdvice(node ast.Node) string {
	var header ast.Stmt
	switch node := node.(type) {
	case *ast.IfStmt:
		header = node.Init
	case *ast.SwitchStmt:
		header = node.Init
	case *ast.MapType:
		if key, isName := node.Key.(*ast.Ident); isName && key.Name == "bool" {
			return "choose with an if, and not with a map"
		}
	}
	if assignment, assigns := header.(*ast.AssignStmt); header != nil && (!assigns || assignment.Tok != token.DEFINE) {
		return "the head of an if or a switch may only declare; give this a statement of its own"
	}
	return ""
}
