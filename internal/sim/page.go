package sim

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"warden/internal/drawing"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
)

// page is what the template of a simulation is filled in with.
type page struct {
	Title, Heading string
	Changes        []string
	Variants       []section
}

type section struct {
	Name     string
	Findings []string
	Plots    []template.HTML
	Map      template.HTML
}

// Page writes the summary as a page, with plots and a map of where the battles fell.
func (s *Summary) Page() (text string, err error) {
	defer fault.Catch(&err)
	r, p := s.result, page{Title: s.Scenario, Heading: s.heading(), Changes: s.changes()}
	for i, f := range []*Figures{&s.Figures, s.Variant}[:len(r.Tallies)] {
		t := r.Tallies[i]
		var wins, contacts, battles []bar
		for _, side := range r.sides() {
			share := f.WinShares[side.Text()]
			wins = append(wins, bar{english.Shorten(r.name(side), 22), Estimate{100 * share.Value, 100 * share.Low, 100 * share.High}})
		}
		contacts, battles = series(t.Contacts, 100/float64(max(f.Games, 1))), series(t.ByTurn, 1/float64(max(f.Games, 1)))
		p.Variants = append(p.Variants, section{[]string{"As the rules stand", "With the change"}[i], s.findings(f), []template.HTML{
			plot("Share of the games decided, in %, with its likely range", wins),
			plot("Games by their turn of first contact, in %", contacts), plot("Battles in each turn, on average", battles)}, r.heatMap(t, f.Games)})
	}
	return paper.Page(r.Variants[0].Rules, "simulation.html", "A simulation of "+s.Scenario, p), nil
}

type bar struct {
	name string
	Estimate
}

func series(byTurn []int64, scale float64) (bars []bar) {
	const most = 100
	for turn := 1; turn < min(len(byTurn), most); turn++ {
		bars = append(bars, bar{strconv.Itoa(turn), Estimate{Value: float64(byTurn[turn]) * scale}})
	}
	return bars
}

func plot(title string, bars []bar) template.HTML {
	const width, top, height = 420.0, 44.0, 130.0
	highest := 1e-9
	for _, b := range bars {
		highest = max(highest, b.Value, b.High)
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg viewBox="0 0 420 200" role="img" aria-label="%s"><text x="0" y="16" font-size="14">%[1]s</text><g font-size="11" text-anchor="middle">`, title)
	step, y := width/float64(max(len(bars), 3)), func(v float64) float64 { return top + height*(1-v/highest) }
	for i, b := range bars {
		x, half := step*(float64(i)+0.5), min(step*0.4, 40)
		fmt.Fprintf(&svg, `<path d="M%.1f %.1fH%.1fV%.0fH%.1[1]fz" fill="#9db7cf" stroke="#14508c"/>`, x-half, y(b.Value), x+half, top+height)
		if b.High > 0 {
			fmt.Fprintf(&svg, `<path d="M%.1f %.1fV%.1fm-6 0h12M%.1[1]f %.1[2]fm-6 0h12" fill="none" stroke="#222" stroke-width="1.5"/>`, x, y(b.Low), y(b.High))
		}
		if i%(1+len(bars)/21) == 0 {
			figure := strings.TrimPrefix(strconv.FormatFloat(b.Value, 'f', map[bool]int{true: 1}[highest < 10], 64), "0.0")
			fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f">%s</text><text x="%.1[1]f" y="190">%[4]s</text>`, x, y(max(b.Value, b.High))-4, figure, html.EscapeString(b.name))
		}
	}
	return template.HTML(svg.String() + "</g></svg>") //nolint:gosec // the names are escaped
}

func (r *Result) heatMap(t *Tally, games int64) template.HTML {
	scenario := r.Variants[0].Scenario
	scene := drawing.Scene{Rules: scenario.Rules, World: scenario.Printed.WithoutUnits(), Backdrop: scenario.Backdrop, Title: "Where the battles fall", Subtitle: scenario.Name}
	colours, most := []string{"#ffe08a", "#ffab4d", "#f0602f", "#b01818"}, slices.Max(append(t.ByPlace, 1))
	for i, colour := range colours {
		scene.Tints = append(scene.Tints, drawing.Tint{Colour: colour, Mark: strings.Repeat("×", i+1),
			Words: fmt.Sprintf("Up to %.2f battles a game", float64(most)*float64(i+1)/float64(len(colours))/float64(max(games, 1)))})
	}
	for place, battles := range t.ByPlace {
		if battles > 0 {
			tint := &scene.Tints[(battles*int64(len(colours))-1)/most]
			tint.Places = append(tint.Places, scenario.Start.Ref(value.Place, place))
		}
	}
	if m := report.Draw(scene); m != nil {
		return paper.Figure(m, drawing.Framing{})
	}
	return ""
}
