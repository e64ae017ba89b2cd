package referee

import (
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/pack"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/rewording"
)

// Pack returns what is printed for a question that is settled on the table: the whole pack, and then each side's secret
// sheet by itself.
func Pack(g *engine.Game, q view.Question) (files []source.File, err error) {
	defer fault.Catch(&err)
	truth := g.Truth()
	sheets := pack.SheetsOf(truth, q)
	layers := truth.Setup().Layers
	hasOnlyItsOwnPlainPack := paper.IsReplaced(layers, plainTemplate) && !paper.IsReplaced(layers, pack.Template)
	if len(sheets) == 0 || hasOnlyItsOwnPlainPack {
		return plainPack(truth, q), nil
	}
	return battlePack(truth, q, sheets), nil
}

// battlePack is made from a battle block's sheets, of which the first is the referee's.
func battlePack(truth *view.View, q view.Question, sheets []*pack.Sheet) (files []source.File) {
	var all []pack.Printed
	for i, sheet := range sheets {
		all = append(all, pack.Print(truth, sheet))
		if i > 0 {
			page := pack.Page(truth, sheet, nil, all[i])
			files = append(files, source.File{Name: sheet.FileName() + ".html", Text: page})
		}
	}
	slip := report.NewForm(truth, q.Fields)
	pack.Arrange(truth, sheets[0], slip)
	for _, blank := range slices.Concat(slip.Blanks, slip.Columns) {
		blank.Description = rewording.Description(blank.Description)
	}
	whole := source.File{Name: pack.Name(q.Key) + ".html", Text: pack.Page(truth, sheets[0], slip, all...)}
	return slices.Insert(files, 0, whole)
}

const plainTemplate = "pack.html"

// plainPages is what the plainTemplate is filled in with.
type plainPages struct {
	Title, When  string // of the campaign
	Heading, Key string // of the question
	Sheets       []plainSheet
	Slip         *report.Form // nil in a side's own copy
}

// plainSheet is the details for the referee, or a side's briefing.
type plainSheet struct{ Reader, Text string }

// plainPack is made from a question's own words.
func plainPack(truth *view.View, q view.Question) (files []source.File) {
	setup := truth.Setup()
	fill := func(suffix string, sheets []plainSheet, slip *report.Form) source.File {
		data := plainPages{
			Title:   setup.Scenario,
			When:    report.When(truth),
			Heading: q.Heading,
			Key:     q.Key,
			Sheets:  sheets,
			Slip:    slip,
		}
		page := paper.Page(setup.Layers, plainTemplate, q.Heading, data)
		return source.File{Name: pack.Name(q.Key) + suffix + ".html", Text: page}
	}
	sheets := []plainSheet{{Reader: "the referee", Text: q.Sheet}}
	for _, side := range truth.All(view.Side) {
		if text := q.Briefings[side.Text()]; text != "" {
			briefing := plainSheet{Reader: truth.Show(side), Text: text}
			sheets = append(sheets, briefing)
			files = append(files, fill("-for-"+side.Text(), []plainSheet{briefing}, nil))
		}
	}
	whole := fill("", sheets, report.NewForm(truth, q.Fields))
	return slices.Insert(files, 0, whole)
}
