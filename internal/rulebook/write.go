package rulebook

import (
	_ "embed"
	"html/template"
	"strings"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/report"
)

// Text writes the book for a terminal or a mail.
func (b *Book) Text() string {
	var p report.Page
	p.Write(0, "%s\n%s\n%s", strings.ToUpper(b.Title), b.Description, b.Credit)
	if len(b.Houses) > 0 {
		p.Write(0, "House rules: %s.", english.Series(b.Houses, "and"))
	}
	if len(b.Chapters) == 0 {
		p.Gap()
		p.Write(0, "No rule holds that word.")
	}
	for _, c := range b.Chapters {
		p.Section(strings.ToUpper(c.Title))
		for _, e := range c.ForReaders() {
			p.Gap()
			e.write(&p, 2)
		}
	}
	return p.String()
}

func (e *Entry) write(p *report.Page, indent int) {
	name := e.Name
	if e.Mark != "" {
		name += " [" + e.Mark + "]"
	}
	where := source.Where{File: &source.File{Name: e.File}, Line: e.Line}
	p.Exact(indent, name+" "+where.String())
	if e.Written != "" {
		for line := range strings.Lines(e.Written) {
			p.Exact(indent+2, strings.TrimSuffix(line, "\n"))
		}
		return
	}
	if e.Text != "" {
		p.Write(indent+2, "%s", e.Text)
	}
	for _, d := range e.Details {
		line := d.Name + ": " + d.Value
		if d.Note != "" {
			line += " (" + d.Note + ")"
		}
		p.Write(indent+4, "%s", line)
	}
	for _, part := range e.Parts {
		part.write(p, indent+2)
	}
}

//go:embed page.html
var page string

// HTML writes the book as one page that needs no other file.
func (b *Book) HTML() (string, error) {
	t, err := template.New("page").Funcs(template.FuncMap{"entries": (*Chapter).ForReaders}).Parse(page)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = t.Execute(&text, b)
	return text.String(), err
}
