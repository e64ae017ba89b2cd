package referee

import (
	"fmt"
	"html/template"
	"io"
	"iter"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/dice"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/store"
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
	Battles                          []pastBattle
	Veterans                         []veteran
	Rolls                            []Line
}

// chapter is a Chapter in words and maps.
type chapter struct {
	Name, Heading string
	Happenings    []string

	packedMaps []store.Content // since the maps are nearly all of a history
}

// Maps returns the truth, and then what each commander believed.
func (c chapter) Maps() (figures []template.HTML, err error) {
	for _, packed := range c.packedMaps {
		figure, err := packed.Unpack()
		if err != nil {
			return nil, err
		}
		figures = append(figures, template.HTML(figure)) //nolint:gosec // it is what the atlas drew
	}
	return figures, nil
}

// WriteHistory writes the page that is shared at the end, which gives away the seed and every secret.
// It is done with each chapter before it asks for the next.
func WriteHistory(w io.Writer, last *engine.Game, chapters iter.Seq[Chapter], seed string) (err error) {
	defer fault.Catch(&err)
	end := last.Truth()
	h := history{
		Title:       end.Setup().Scenario,
		Result:      report.Result(end, end.Pending().Winner),
		Seed:        seed,
		Fingerprint: dice.Fingerprint(seed),
	}
	h.Battles, h.Veterans = pastBattles(end)
	var maps atlas
	for c := range chapters {
		told := chapter{Happenings: Happenings(c.Entries)}
		for _, figure := range maps.figures(c.Game) {
			told.packedMaps = append(told.packedMaps, store.Pack([]byte(figure)))
		}
		told.Name, told.Heading = chapterTitles(c.Game)
		h.Chapters = append(h.Chapters, told)
		for _, e := range c.Entries {
			if isRoll(e) {
				h.Rolls = append(h.Rolls, LineOf(e))
			}
		}
	}
	h.Grounds = maps.definitions()
	return paper.WritePage(w, end.Setup().Layers, "history.html", "The history of "+h.Title, h)
}

func chapterTitles(g *engine.Game) (name, heading string) {
	pending := g.Pending()
	if pending.Over {
		return "The end", "The end"
	}
	turn := 0
	if pending.OrdersOpen {
		turn = pending.OrdersTurn
	}
	return fmt.Sprint("Turn ", turn), "As orders were written for " + report.Turn(g.Truth(), turn)
}

// atlas keeps one copy of each ground that the maps of a page have, since it is the most of a map and seldom differs.
type atlas struct{ grounds []string }

func groundID(index int) string { return fmt.Sprint("ground-", index) }

// figures draws the truth and then what each commander believes, and keeps their grounds.
func (a *atlas) figures(g *engine.Game) (figures []template.HTML) {
	drawn := []*drawing.Map{Map(g)}
	for _, v := range Views(g) {
		drawn = append(drawn, report.Map(v))
	}
	for _, m := range drawn {
		if m == nil {
			continue
		}
		if !slices.Contains(a.grounds, m.Ground) {
			a.grounds = append(a.grounds, m.Ground)
		}
		framing := drawing.Framing{Close: true, GroundID: groundID(slices.Index(a.grounds, m.Ground))}
		figures = append(figures, paper.Figure(m, framing))
	}
	return figures
}

// definitions returns the hidden SVG that holds the grounds, for the figures to refer to.
func (a *atlas) definitions() template.HTML {
	var svg strings.Builder
	svg.WriteString(`<svg class="hidden"><defs>`)
	for i, ground := range a.grounds {
		fmt.Fprintf(&svg, `<g id="%s">%s</g>`, groundID(i), ground)
	}
	svg.WriteString(`</defs></svg>`)
	return template.HTML(svg.String()) //nolint:gosec // the drawing escapes its own text
}
