package rulesets_test

import (
	"flag"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

var update = flag.Bool("update", false, "reformat the HCL")

func TestHCLIsFormatted(t *testing.T) {
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".hcl") || strings.Contains(path, "-campaign/") {
			return err
		}
		path = "../" + path
		text, err := os.ReadFile(path)
		formatted := hclwrite.Format(text)
		switch {
		case err != nil || string(formatted) == string(text):
		case *update:
			err = os.WriteFile(path, formatted, 0o666)
		default:
			t.Errorf("%s is not formatted. Run this test with -update.", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
