package sim

import (
	"fmt"
	"html"
	"html/template"
	"strconv"
	"strings"

	"warden/engine/view"
	"warden/internal/drawing"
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

// section is the part of a page for one variant.
type section struct {
	Name     string
	Findings []string
	Plots    []template.HTML
	Map      template.HTML // empty if the map cannot be drawn
}

// Page writes the summary as a page, with plots and a map of where the battles fell.
func (s *Summary) Page() (text string, err error) {
	defer fault.Catch(&err)
	tallies := s.result.Tallies
	p := page{Title: s.Scenario, Heading: s.heading(), Changes: s.changes()}
	p.Variants = append(p.Variants, s.section("As the rules stand", &s.Figures, tallies[0]))
	if s.Variant != nil {
		p.Variants = append(p.Variants, s.section("With the change", s.Variant, tallies[1]))
	}
	return paper.Page(s.baseline.printed.Setup().Layers, "simulation.html", "A simulation of "+s.Scenario, p), nil
}

func (s *Summary) section(name string, f *Figures, t *Tally) section {
	var wins []bar
	for _, side := range s.baseline.sides {
		label := english.Shorten(s.baseline.printed.Show(side), 22)
		wins = append(wins, bar{label: label, Estimate: f.WinShares[side.Text()].inPercent()})
	}
	games := float64(max(f.Games, 1))
	return section{
		Name:     name,
		Findings: s.findings(f),
		Plots: []template.HTML{
			plot("Share of the games decided, in %, with its likely range", wins),
			plot("Games by their turn of first contact, in %", barsByTurn(t.Contacts, 100/games)),
			plot("Battles in each turn, on average", barsByTurn(t.ByTurn, 1/games)),
		},
		Map: s.heatMap(t, games),
	}
}

// bar is one of a plot. It has a whisker if its estimate has an interval.
type bar struct {
	label string
	Estimate
}

// barsByTurn scales a count for each turn from the first.
func barsByTurn(counts []int64, scale float64) (bars []bar) {
	const lastShown = 99
	for turn := 1; turn < len(counts) && turn <= lastShown; turn++ {
		bars = append(bars, bar{label: strconv.Itoa(turn), Estimate: Estimate{Value: float64(counts[turn]) * scale}})
	}
	return bars
}

// The parts of a plot, as formats.
const (
	plotOpening = `<svg viewBox="0 0 420 200" role="img" aria-label="%s">` +
		`<text x="0" y="16" font-size="14">%[1]s</text><g font-size="11" text-anchor="middle">`
	// plotBar takes its left, top, right and bottom.
	plotBar = `<path d="M%.1f %.1fH%.1fV%.0fH%.1[1]fz" fill="#9db7cf" stroke="#14508c"/>`
	// plotWhisker takes its x, and the y of each end.
	plotWhisker = `<path d="M%.1f %.1fV%.1fm-6 0h12M%.1[1]f %.1[2]fm-6 0h12" ` +
		`fill="none" stroke="#222" stroke-width="1.5"/>`
	// plotTexts takes the x and y of the figure above a bar, that figure, and the label below.
	plotTexts = `<text x="%.1f" y="%.1f">%s</text><text x="%.1[1]f" y="190">%[4]s</text>`
)

// plot draws some bars as SVG. The title is not escaped.
func plot(title string, bars []bar) template.HTML {
	const width, top, height = 420.0, 44.0, 130.0
	highest := 1e-9
	for _, b := range bars {
		highest = max(highest, b.Value, b.High)
	}
	y := func(value float64) float64 { return top + height*(1-value/highest) }
	decimals := 0
	if highest < 10 {
		decimals = 1
	}
	spacing := width / float64(max(len(bars), 3))
	halfWidth := min(spacing*0.4, 40)
	labelEvery := 1 + len(bars)/21

	var svg strings.Builder
	fmt.Fprintf(&svg, plotOpening, title)
	for i, b := range bars {
		x := spacing * (float64(i) + 0.5)
		fmt.Fprintf(&svg, plotBar, x-halfWidth, y(b.Value), x+halfWidth, top+height)
		if b.High > 0 {
			fmt.Fprintf(&svg, plotWhisker, x, y(b.Low), y(b.High))
		}
		if i%labelEvery == 0 {
			figure := strings.TrimPrefix(strconv.FormatFloat(b.Value, 'f', decimals, 64), "0.0")
			fmt.Fprintf(&svg, plotTexts, x, y(max(b.Value, b.High))-4, figure, html.EscapeString(b.label))
		}
	}
	return template.HTML(svg.String() + "</g></svg>") //nolint:gosec // the labels are escaped
}

// heatColours has one for each band of a heat map, from the fewest battles to the most.
var heatColours = []string{"#ffe08a", "#ffab4d", "#f0602f", "#b01818"}

// heatMap draws the map with each place tinted by its battles.
func (s *Summary) heatMap(t *Tally, games float64) template.HTML {
	most := int64(1)
	for _, battles := range t.ByPlace {
		most = max(most, battles)
	}
	var tints []drawing.Tint
	for band, colour := range heatColours {
		limit := float64(most) * float64(band+1) / float64(len(heatColours)) / games
		tints = append(tints, drawing.Tint{
			Colour: colour,
			Mark:   strings.Repeat("×", band+1),
			Words:  fmt.Sprintf("Up to %.2f battles a game", limit),
		})
	}
	for i, place := range s.baseline.printed.All(view.Place) {
		if battles := t.ByPlace[i]; battles > 0 {
			band := (battles*int64(len(heatColours)) - 1) / most
			tints[band].Places = append(tints[band].Places, place)
		}
	}
	drawn := report.Draw(drawing.Scene{
		View:     s.baseline.printed,
		Title:    "Where the battles fall",
		Subtitle: s.Scenario,
		Tints:    tints,
	})
	if drawn == nil {
		return ""
	}
	return paper.Figure(drawn, drawing.Framing{})
}
