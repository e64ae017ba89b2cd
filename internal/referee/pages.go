package referee

import (
	"io"
	"path"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/pack"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/viewing"
)

// handoutPage is one of the list of pages that the template of a handout is filled in with.
type handoutPage struct {
	Title, Scenario string
	Dense           bool // whether it is in small print
	Parts           []handoutPart
}

type handoutPart struct {
	Heading, Text string
	Columns       []string
	Rows          [][]handoutCell
}

type handoutCell struct {
	Text  string
	Blank bool // whether it is a box to write in
}

// Handouts writes the pages that the ruleset has for printing, with a file for each handout.
func Handouts(g *engine.Game) (files []source.File, err error) {
	defer fault.Catch(&err)
	truth := g.Truth()
	setup := truth.Setup()
	handouts, _ := viewing.Evaluate(truth, "handout")
	for _, handout := range handouts.Items() {
		var pages []handoutPage
		for _, record := range handout.Get("pages").Items() {
			page := handoutPage{
				Title:    record.Get("title").Text(),
				Scenario: setup.Scenario,
				Dense:    handout.Get("dense").Bool(),
			}
			for _, part := range record.Get("parts").Items() {
				page.Parts = append(page.Parts, readPart(truth, part))
			}
			pages = append(pages, page)
		}
		name := handout.Get("name").Text()
		text := paper.Page(setup.Layers, "handout.html", setup.Scenario+": "+name, pages)
		files = append(files, source.File{Name: name + ".html", Text: text})
	}
	return files, nil
}

func readPart(truth *view.View, record view.Value) handoutPart {
	part := handoutPart{Heading: record.Get("heading").Text(), Text: record.Get("text").Text()}
	for _, column := range record.Get("columns").Items() {
		part.Columns = append(part.Columns, truth.Show(column))
	}
	for _, row := range record.Get("rows").Items() {
		var cells []handoutCell
		for _, cell := range viewing.Several(row) {
			if cell.IsNull() {
				cells = append(cells, handoutCell{Blank: true})
			} else {
				cells = append(cells, handoutCell{Text: truth.Show(cell)})
			}
		}
		part.Rows = append(part.Rows, cells)
	}
	return part
}

// CheckTemplates fills in every template with a game as it stands, so that a mistake
// in one does not wait for its first use. It does nothing if the rules replace none.
func CheckTemplates(g *engine.Game) error {
	replacements := paper.Replacements(g.Truth().Setup().Layers)
	if len(replacements) == 0 {
		return nil
	}
	faults := unknownTemplates(replacements)
	note := func(_ any, err error) { faults = append(faults, fault.Of(err)...) }
	sample := view.Question{
		Sheet:  "Sheet",
		Fields: []view.Field{{Name: "one", Choices: []string{"a"}}, {Name: "each.key"}},
	}
	note(report.Files(Views(g)[0], []string{"another"}))
	note(Files(g, engine.Outcome{}, nil))
	note(Pack(g, sample))
	note(nil, fault.Try(func() { battlePack(g.Truth(), sample, []*pack.Sheet{pack.Sample(g.Truth())}) }))
	note(Handouts(g))
	note(nil, WriteHistory(io.Discard, g, slices.Values([]Chapter{{Game: g}}), "a sample seed"))
	return faults.Err()
}

// unknownTemplates finds the replacements that replace nothing.
func unknownTemplates(replacements []*source.File) (faults fault.List) {
	var known []string
	for _, file := range paper.Templates() {
		known = append(known, path.Base(file.Name))
	}
	for _, file := range replacements {
		if name := strings.ToLower(path.Base(file.Name)); !slices.Contains(known, name) {
			where := source.Where{File: file}
			faults.Add(where, "Warden has no template called %s. %s", name, english.Suggest(name, known))
		}
	}
	return faults
}
