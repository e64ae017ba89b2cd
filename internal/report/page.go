// Package report writes what a commander is sent: reports, order sheets,
// receipts and his status. Everything here is built from the one view that it is
// handed, and a test keeps the package from importing the engine.
package report

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/mitchellh/go-wordwrap"
)

// pageWidth is the column at which lines are wrapped.
const pageWidth = 78

// Page builds plain text that reads well in a mail or a terminal. The zero value is an empty page.
type Page struct {
	text    strings.Builder
	flowing strings.Builder // the same, with no line wrapped
	heading string          // held back until its section has something in it
}

// Section starts a part of the page, which is left out if nothing follows.
func (p *Page) Section(heading string) { p.heading = heading }

// Gap leaves an empty line, except at the top of the page or of a section, or after another.
func (p *Page) Gap() {
	if p.heading == "" && p.text.Len() > 0 && !strings.HasSuffix(p.text.String(), "\n\n") {
		p.text.WriteByte('\n')
		p.flowing.WriteByte('\n')
	}
}

// Write adds text at an indent. Long lines are wrapped, and hang a little further in.
func (p *Page) Write(indent int, format string, args ...any) {
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		words := strings.TrimLeft(line, " ")
		margin := indent + len(line) - len(words)
		hang := margin + min(margin, 2)
		wrapped := wordwrap.WrapString(words, uint(max(pageWidth-hang, pageWidth/2)))
		p.add(margin, strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", hang)), words)
	}
}

// Exact adds a line that is not to be wrapped, such as a command.
func (p *Page) Exact(indent int, line string) { p.add(indent, line, line) }

// add writes a line in both forms of the page, after any heading that was held back.
func (p *Page) add(indent int, line, unwrapped string) {
	if p.heading != "" {
		heading := p.heading
		p.heading = ""
		p.Gap()
		p.text.WriteString(heading + "\n")
		p.flowing.WriteString(heading + "\n")
	}
	p.text.WriteString(strings.TrimRight(strings.Repeat(" ", indent)+line, " ") + "\n")
	p.flowing.WriteString(strings.Repeat(" ", indent) + unwrapped + "\n")
}

// Flowing returns the page with no line wrapped, for a browser to set.
func (p *Page) Flowing() string { return p.flowing.String() }

// String returns the page, less any characters that would control a terminal.
func (p *Page) String() string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.TrimRight(p.text.String(), "\n")+"\n")
}
