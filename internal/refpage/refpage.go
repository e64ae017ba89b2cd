// Package refpage keeps the reference pages in docs/ the same as the code that they describe. It is for tests only.
package refpage

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// marker begins the comment that ends a page's introduction, which is written by hand.
const marker = "<!-- The rest is written from the code, by: "

// Page is the Markdown that follows the introduction. The zero value is an empty one.
type Page struct {
	text strings.Builder
}

// Line adds a line, formatted as by [fmt.Printf].
func (p *Page) Line(format string, args ...any) { fmt.Fprintf(&p.text, format+"\n", args...) }

// Section begins a section, with a paragraph if introduction is not empty.
func (p *Page) Section(heading, introduction string) {
	p.Line("\n## %s", heading)
	if introduction != "" {
		p.Line("\n%s", introduction)
	}
}

// Columns begins some rows.
func (p *Page) Columns(headings ...string) {
	p.Line("\n| %s |", strings.Join(headings, " | "))
	p.Line("|%s", strings.Repeat("---|", len(headings)))
}

// Row adds a row, whose first cell is a name in code type.
func (p *Page) Row(name string, cells ...string) {
	p.Line("| `%s` | %s |", name, strings.Join(cells, " | "))
}

// Check fails the test if the file at path does not end with the page. With update, it rewrites the file instead.
// testedPackage, such as "./engine", is for the comment that tells a reader how to do that.
func (p *Page) Check(t *testing.T, path, testedPackage string, update bool) {
	t.Helper()
	found, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	command := "go test " + testedPackage + " -run Reference -update"
	introduction, _, _ := strings.Cut(string(found), marker)
	wanted := introduction + marker + command + " -->\n" + p.text.String()
	if update {
		if err := os.WriteFile(path, []byte(wanted), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(found), wanted); diff != "" {
		t.Errorf("%s is out of date. Run: %s\n%s", path, command, diff)
	}
}
