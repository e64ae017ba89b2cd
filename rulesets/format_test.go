package rulesets_test

import (
	"flag"
	"io/fs"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

var update = flag.Bool("update", false, "reformat the HCL")

// widestLine is the most columns that a line of HCL may take.
const widestLine = 120

// hclFiles lists the paths of the repository's HCL, apart from what is in a campaign's folder.
func hclFiles(t *testing.T) []string {
	t.Helper()
	var paths []string
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".hcl") && !strings.Contains(path, "-campaign/") {
			paths = append(paths, "../"+path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestHCLIsFormatted(t *testing.T) {
	for _, path := range hclFiles(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		formatted := hclwrite.Format(text)
		switch {
		case string(formatted) == string(text):
		case *update:
			if err := os.WriteFile(path, formatted, 0o666); err != nil {
				t.Fatal(err)
			}
		default:
			t.Errorf("%s is not formatted. Run this test with -update.", path)
		}
	}
}

func TestHCLLinesAreShort(t *testing.T) {
	for _, path := range hclFiles(t) {
		if strings.Contains(path, "testdata/stored/") {
			continue // These stand for what a release has saved, so they are never rewritten.
		}
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(text), "\n") {
			if width := utf8.RuneCountInString(line); width > widestLine {
				t.Errorf("%s:%d is %d columns wide. Break it so that it fits in %d.", path, i+1, width, widestLine)
			}
		}
	}
}
