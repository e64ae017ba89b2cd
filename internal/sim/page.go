package sim

import (
	"fmt"
	"html/template"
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
	games := float64(max(f.Games, 1))
	plots := append(s.plotsOfWins(f),
		plotByTurn("Games by their turn of first contact, in %", t.Contacts, 100/games),
		plotByTurn("Battles in each turn, on average", t.ByTurn, 1/games))
	return section{Name: name, Findings: s.findings(f), Plots: plots, Map: s.heatMap(t, games)}
}

// plotsOfWins draws each side's own wins and, if any victory was shared, its wins with those of its allies.
func (s *Summary) plotsOfWins(f *Figures) []template.HTML {
	var own, withAllies []bar
	anyShared := false
	for _, side := range s.baseline.sides {
		id, label := side.Text(), english.Shorten(s.baseline.printed.Show(side), 22)
		own = append(own, bar{label: label, Estimate: f.WinShares[id].inPercent()})
		amongWinners := wilson(f.Wins[id]+f.SharedWins[id], f.Games-f.Wins["none"])
		withAllies = append(withAllies, bar{label: label, Estimate: amongWinners.inPercent()})
		anyShared = anyShared || f.SharedWins[id] > 0
	}
	plots := []template.HTML{plotOfShares("Share of the games decided, in %, with its likely range", own)}
	if anyShared {
		plots = append(plots, plotOfShares("The same, with the victories that it shared as an ally", withAllies))
	}
	return plots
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
