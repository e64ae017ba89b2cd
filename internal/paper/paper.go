// Package paper fills the templates of reports, and turns their HTML into PDF.
//
// A ruleset or a house rule replaces a template by holding a file of the same name in a folder
// templates. Such a file may come from another club, so its work and its output are bounded,
// and the page that it makes may hold no script and may load nothing.
package paper

import (
	"embed"
	"errors"
	"fmt"
	"html"
	htmltemplate "html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/engine/rules"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

//go:embed templates
var builtIn embed.FS

// Limits on one template.
const (
	largestTemplate = 64 << 10
	mostRounds      = 2_000_000 // of its loops
	mostCalls       = 2_000     // of templates within it
	longestText     = 1 << 20   // that it may build in a variable
	longestOutput   = 128 << 20
)

// Templates returns Warden's own, as files for a ruleset's folder.
func Templates() (files []*source.File) {
	names, _ := fs.Glob(builtIn, "templates/*")
	for _, name := range names {
		text, _ := builtIn.ReadFile(name)
		files = append(files, &source.File{Name: name, Text: string(text)})
	}
	return files
}

// Replacements lists the templates of a ruleset's own layers, the first layer's first.
func Replacements(r *rules.Ruleset) (files []*source.File) {
	for _, layer := range r.Layers {
		files = slices.Concat(files, layering.Files(layer, ".html"), layering.Files(layer, ".txt"), layering.Files(layer, ".css"))
	}
	return files
}

// find returns the template in force, and whether it is a replacement.
func find(r *rules.Ruleset, name string) (*source.File, bool) {
	for _, file := range slices.Backward(Replacements(r)) {
		if strings.EqualFold(path.Base(file.Name), name) {
			if len(file.Text) > largestTemplate || strings.Count(file.Text, "(") > 1000 {
				panic(fault.At(source.Where{File: file}, "This template is larger than %d KB, or has more than 1,000 brackets. Shorten it.", largestTemplate>>10))
			}
			return file, true
		}
	}
	text, err := builtIn.ReadFile("templates/" + name)
	fault.Check(err)
	return &source.File{Name: name, Text: string(text)}, false
}

// filling is the state of one use of a template.
type filling struct {
	strings.Builder
	rounds, calls, built int
}

func (f *filling) Write(data []byte) (int, error) {
	if f.Len()+len(data) > longestOutput {
		return 0, fault.New("it writes more than %d MB", longestOutput>>20)
	}
	return f.Builder.Write(data)
}

func (f *filling) bounded(text string) (string, error) {
	if f.built += len(text); len(text) > longestText || f.built > longestOutput {
		return "", fault.New("it builds too much text")
	}
	return text, nil
}

func (f *filling) functions() map[string]any {
	count := func(counter *int, most int) func() (string, error) {
		return func() (string, error) {
			if *counter++; *counter > most {
				return "", fault.New("it repeats itself more than %d times", most)
			}
			return "", nil
		}
	}
	absent := func(...any) (string, error) { return "", fault.New("Warden's templates do without this function") }
	return map[string]any{
		"round": count(&f.rounds, mostRounds), "nest": count(&f.calls, mostCalls),
		"print":  func(parts ...string) (string, error) { return f.bounded(strings.Join(parts[:min(len(parts), 20)], "")) },
		"printf": absent, "println": absent, "js": absent, "html": absent, "urlquery": absent, "call": absent,
		"capital": english.Capital, "lines": Lines,
		"indent": func(spaces int, text string) (string, error) {
			margin := strings.Repeat(" ", max(0, min(spaces, 20)))
			return f.bounded(margin + strings.ReplaceAll(text, "\n", "\n"+margin))
		},
	}
}

// meter makes each loop and each template of a file count itself.
func meter(tree *parse.Tree) {
	counter := func(name string) parse.Node {
		trees, _ := parse.Parse("meter", "{{$warden := "+name+"}}", "", "", map[string]any{name: true})
		return trees["meter"].Root.Nodes[0]
	}
	var visit func(list *parse.ListNode)
	visit = func(list *parse.ListNode) {
		if list == nil {
			return
		}
		for _, node := range list.Nodes {
			switch n := node.(type) {
			case *parse.RangeNode:
				visit(n.List)
				visit(n.ElseList)
				for range 1 + len(n.List.String())/200 { // a long body counts for more
					n.List.Nodes = slices.Insert(n.List.Nodes, 0, counter("round"))
				}
			case *parse.IfNode:
				visit(n.List)
				visit(n.ElseList)
			case *parse.WithNode:
				visit(n.List)
				visit(n.ElseList)
			}
		}
	}
	visit(tree.Root)
	tree.Root.Nodes = slices.Insert(tree.Root.Nodes, 0, counter("nest"))
}

var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?[^:]*:(\d+)(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

func check(file *source.File, err error) {
	if err == nil {
		return
	}
	where, cause := source.Where{File: file}, err.Error()
	if inner, ok := errors.AsType[*source.Fault](err); ok {
		cause = inner.Message
	} else if parts := templateError.FindStringSubmatch(cause); parts != nil {
		where.Line, _ = strconv.Atoi(parts[1])
		cause = parts[2]
	}
	panic(fault.At(where, "This template cannot be filled in: %s. Compare it with Warden's own, which fork --templates writes.", cause))
}

// Text fills in a template of plain text. It raises a fault if it cannot.
func Text(r *rules.Ruleset, name string, data any) string {
	file, isReplacement := find(r, name)
	var f filling
	t, err := template.New(name).Funcs(f.functions()).Parse(file.Text)
	check(file, err)
	for _, inner := range t.Templates() {
		if isReplacement {
			meter(inner.Tree)
		}
	}
	check(file, t.Execute(&f, data))
	return f.String()
}

// Policy is the content security policy of a page.
const Policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

// Page fills in a template of HTML, and makes of it a page that needs no other file. It raises a fault if it cannot.
func Page(r *rules.Ruleset, name, title string, data any) string {
	file, isReplacement := find(r, name)
	var f filling
	t, err := htmltemplate.New(name).Funcs(f.functions()).Parse(file.Text)
	check(file, err)
	for _, inner := range t.Templates() {
		if isReplacement && inner.Tree != nil {
			meter(inner.Tree)
		}
	}
	check(file, t.Execute(&f, data))
	if isReplacement {
		checkMarkup(file, f.String())
	}
	return fmt.Sprintf(`<!DOCTYPE html>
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
%s</main>
</body>
</html>
`, Policy, html.EscapeString(printable(title)), Style(r), printable(f.String()))
}

// Body returns what a page holds.
func Body(page string) htmltemplate.HTML {
	_, body, _ := strings.Cut(page, "<main>")
	return htmltemplate.HTML(body[:max(0, strings.LastIndex(body, "</main>"))]) //nolint:gosec // Page wrote it
}

// Style returns the style sheet in force, or Warden's own for a nil ruleset. It raises a fault if it is unsafe.
func Style(r *rules.Ruleset) string {
	if r == nil {
		r = &rules.Ruleset{}
	}
	file, _ := find(r, "style.css")
	if lower := strings.ToLower(file.Text); strings.Contains(lower, "</") || strings.Contains(lower, "@import") || strings.Contains(lower, "//") {
		panic(fault.At(source.Where{File: file}, "A report must need no other file, so its style may hold no @import, web address or markup. Take that out."))
	}
	return file.Text
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' || r >= 0x7f && r < 0xa0 {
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

// Lines splits such a text.
func Lines(text string) (lines []Line) {
	gap := ""
	for line := range strings.Lines(text) {
		words, class := strings.TrimSpace(line), ""
		switch {
		case words == "":
			gap = " gap"
			continue
		case strings.HasPrefix(line, " "):
			class = "indented"
		case strings.HasSuffix(words, ":") && len(words) < 90:
			class = "head"
		}
		lines, gap = append(lines, Line{words, len(line) - len(strings.TrimLeft(line, " ")), strings.TrimSpace(class + gap)}), ""
	}
	return lines
}

// Figure puts a map on a page, where a tick enlarges it.
func Figure(m *drawing.Map, framing drawing.Framing) htmltemplate.HTML {
	svg, width := m.SVG(framing)
	return htmltemplate.HTML(fmt.Sprintf( //nolint:gosec // the drawing escapes its own text
		`<figure class="map" style="--width: %dpx"><label><input type="checkbox"> Enlarge the map</label><div>`+"\n%s</div></figure>", width, svg))
}
