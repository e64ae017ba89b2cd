package referee

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"warden/internal/dice"
	"warden/internal/drawing"
	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
)

// Chapter is a game at some moment, and the working that led to it from the one before.
type Chapter struct {
	Game    *engine.Game
	Entries []engine.Entry
}

// history is what the template of the history is filled in with.
type history struct {
	Title, Result, Seed, Fingerprint string
	Grounds                          template.HTML // what the maps have in common
	Chapters                         []chapter
	Rolls                            []engine.Entry
}

type chapter struct {
	Name, Heading string
	Happenings    []string
	Maps          []template.HTML // the truth, and then what each commander believed
}

// History writes the page that is shared at the end. It gives away the seed and every secret.
func History(chapters []Chapter) (page string, err error) {
	defer fault.Catch(&err)
	last := chapters[len(chapters)-1].Game
	h := history{Title: last.Scenario.Name, Result: report.Result(last.Rules, last.World, last.Winner), Seed: last.Seed, Fingerprint: dice.Fingerprint(last.Seed)}
	var grounds []string
	for _, c := range chapters {
		g := c.Game
		told := chapter{Name: "The end", Heading: "The end", Happenings: Happenings(engine.Log{Entries: c.Entries})}
		if !g.Over {
			told.Name, told.Heading = fmt.Sprint("Turn ", g.Awaiting), "As orders were written for "+report.Turn(g.World, g.Awaiting)
		}
		drawn := []*drawing.Map{Map(g)}
		for _, v := range g.Views {
			drawn = append(drawn, report.Map(v))
		}
		for _, m := range slices.DeleteFunc(drawn, func(m *drawing.Map) bool { return m == nil }) {
			if !slices.Contains(grounds, m.Ground) {
				grounds = append(grounds, m.Ground)
			}
			told.Maps = append(told.Maps, paper.Figure(m, drawing.Framing{Close: true, GroundID: fmt.Sprint("ground-", slices.Index(grounds, m.Ground))}))
		}
		h.Chapters = append(h.Chapters, told)
		h.Rolls = append(h.Rolls, slices.DeleteFunc(slices.Clone(c.Entries), func(e engine.Entry) bool { return !e.Roll })...)
	}
	var shared strings.Builder
	for i, ground := range grounds {
		fmt.Fprintf(&shared, `<g id="ground-%d">%s</g>`, i, ground)
	}
	h.Grounds = template.HTML(`<svg class="hidden"><defs>` + shared.String() + `</defs></svg>`) //nolint:gosec // the drawing escapes its own text
	return paper.Page(last.Rules, "history.html", "The history of "+h.Title, h), nil
}
