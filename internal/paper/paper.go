// Package paper fills the templates of reports, and turns their HTML into PDF.
//
// A ruleset or a house rule replaces a template by holding a file of the same name in a folder
// templates. Such a file may come from another club, so its work and its output are bounded,
// and the page that it makes may hold no script and may load nothing.
package paper

import (
	"bufio"
	"fmt"
	"html"
	htmltemplate "html/template"
	"io"
	"regexp"
	"strings"
	"text/template"
	"unicode"

	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/fault"
)

// Text fills in a template of plain text, as some layers have it. It raises a fault if it cannot.
func Text(layers []*source.Layer, name string, data any) string {
	file, isReplacement := findTemplate(layers, name)
	var f filling
	t, err := template.New(name).Funcs(f.functions()).Parse(file.Text)
	checkTemplate(file, err)
	if isReplacement {
		for _, inner := range t.Templates() {
			meter(inner.Tree)
		}
	}
	checkTemplate(file, t.Execute(&f, data))
	return f.String()
}

// Policy is the content security policy of a page.
const Policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

// pageStart is all that comes before the body of a page. It takes a policy, a title and a style sheet.
const pageStart = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="%s">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<main>
`

const pageEnd = "</main>\n</body>\n</html>\n"

// Page fills in a template of HTML, as some layers have it, and makes of it a page that needs no other file.
// It raises a fault if it cannot.
func Page(layers []*source.Layer, name, title string, data any) string {
	var page strings.Builder
	fault.Check(WritePage(&page, layers, name, title, data))
	return page.String()
}

// WritePage is [Page] for one that may be too long to hold. Its error is the writer's.
// A replacement's page is held even so, since its markup is checked before any of it is written.
func WritePage(w io.Writer, layers []*source.Layer, name, title string, data any) error {
	file, isReplacement := findTemplate(layers, name)
	var f filling
	t, err := htmltemplate.New(name).Funcs(f.functions()).Parse(file.Text)
	checkTemplate(file, err)
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	_, _ = fmt.Fprintf(out, pageStart, Policy, html.EscapeString(printable(title)), Style(layers))
	if isReplacement {
		for _, inner := range t.Templates() {
			meter(inner.Tree)
		}
		checkTemplate(file, t.Execute(&f, data))
		checkMarkup(file, f.String())
		_, _ = out.WriteString(printable(f.String()))
	} else {
		checkTemplate(file, t.Execute(printableWriter{out}, data))
	}
	_, _ = out.WriteString(pageEnd)
	return out.Flush()
}

// printableWriter makes all that it is given printable. A template writes only whole characters.
type printableWriter struct{ out *bufio.Writer }

func (p printableWriter) Write(data []byte) (int, error) {
	_, _ = p.out.WriteString(printable(string(data)))
	return len(data), nil
}

// Body returns the markup within a page that [Page] wrote, to go into another.
func Body(page string) htmltemplate.HTML {
	_, body, _ := strings.Cut(page, "<main>")
	return htmltemplate.HTML(body[:max(0, strings.LastIndex(body, "</main>"))]) //nolint:gosec // Page wrote it
}

// figures matches what [Figure] writes. Users' text cannot, since its markup is escaped.
var figures = regexp.MustCompile(`(?s)<figure class="map".*?</figure>`)

// WithoutFigures returns some markup less its maps, for a page that has a map of its own.
func WithoutFigures(body htmltemplate.HTML) htmltemplate.HTML {
	return htmltemplate.HTML(figures.ReplaceAllString(string(body), "")) //nolint:gosec // it was safe with them
}

// Style returns the style sheet that some layers have, or Warden's own for nil. It raises a fault if it is unsafe.
func Style(layers []*source.Layer) string {
	file, _ := findTemplate(layers, "style.css")
	lower := strings.ToLower(file.Text)
	for _, unsafe := range []string{"</", "@import", "//"} {
		if strings.Contains(lower, unsafe) {
			panic(fault.At(source.Where{File: file}, "A report must need no other file, "+
				"so its style may hold no @import, web address or markup. Take that out."))
		}
	}
	return file.Text
}

// printable puts a space in place of each control character but the end of a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

// Line is a line of some text from a ruleset, which shows its shape by indenting.
type Line struct {
	Text   string
	Indent int    // in spaces
	Class  string // "head", "indented" or ""; with "gap" if an empty line came before
}

// Lines splits such a text, and leaves out the lines that are empty.
func Lines(text string) (lines []Line) {
	afterGap := false
	for line := range strings.Lines(text) {
		words := strings.TrimSpace(line)
		if words == "" {
			afterGap = true
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " "))
		class := lineClass(words, indent)
		if afterGap {
			class = strings.TrimSpace(class + " gap")
		}
		lines = append(lines, Line{Text: words, Indent: indent, Class: class})
		afterGap = false
	}
	return lines
}

func lineClass(words string, indent int) string {
	const longestHead = 89 // bytes
	switch {
	case indent > 0:
		return "indented"
	case strings.HasSuffix(words, ":") && len(words) <= longestHead:
		return "head"
	}
	return ""
}

// Figure puts a map on a page, where a tick enlarges it. The style sheet then scrolls it to the span, which is unseen.
func Figure(m *drawing.Map, framing drawing.Framing) htmltemplate.HTML {
	const format = `<figure class="map" style="--width: %dpx; --heart-x: %dpx; --heart-y: %dpx">` +
		`<label><input type="checkbox"> Enlarge the map</label><div tabindex="0">` +
		"\n%s<span></span></div></figure>"
	svg, width := m.SVG(framing)
	x, y := m.Heart(framing)
	return htmltemplate.HTML(fmt.Sprintf(format, width, x, y, svg)) //nolint:gosec // the drawing escapes its own text
}
