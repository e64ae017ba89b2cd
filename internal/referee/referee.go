// Package referee writes what only the referee may see: his report, the working behind each result, what he hands out
// for the table, and the history that ends a campaign.
package referee

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Views returns each commander's view, in the scenario's order.
func Views(g *engine.Game) (views []*view.View) {
	for _, commander := range g.Truth().All(view.Commander) {
		views = append(views, fault.Must(g.View(commander.Text())))
	}
	return views
}

// Heading names the campaign and where it stands, in two lines.
func Heading(g *engine.Game) string {
	setup := g.Truth().Setup()
	return fmt.Sprintf("%s (%s)\n%s", setup.Scenario, layering.Name(setup.Layers), report.When(g.Truth()))
}

// Address is the line of the referee's report that says whose it is.
const Address = "For the referee alone"

// Document is what the template of the referee's report is filled in with.
// The names of its fields, and of theirs, are promised to those who write templates.
type Document struct {
	Title, When          string
	Replaces             string // the reports that an undo has taken back, if any
	Result               string // empty until the campaign is over
	Questions            []view.Question
	Warnings, Happenings []string
	Orders               []Sealed
	Relations            []string // a line for each side; nil where there are just two enemies
	Sides                []Side
	Notes                []string // the referee's own, each with its place
	Map                  template.HTML
}

// Sealed is a commander's letters and orders, in words.
type Sealed struct {
	ID, Name string // of the commander
	Lines    []string
}

// Side is a side's true forces.
type Side struct {
	Name   string
	Forces []report.Force
}

// newDocument leaves the map out.
func newDocument(g *engine.Game, o engine.Outcome, withdrawn []string) *Document {
	truth, pending := g.Truth(), g.Pending()
	d := &Document{
		Title:      truth.Setup().Scenario,
		When:       report.When(truth),
		Replaces:   english.Series(withdrawn, "and"),
		Questions:  pending.Questions,
		Warnings:   o.Warnings,
		Happenings: Account(g, o.Entries),
		Orders:     sealedInWords(truth, o.Sealed),
		Relations:  report.Relations(truth),
		Sides:      Sides(g),
		Notes:      notes(truth),
	}
	if pending.Over {
		d.Result = report.Result(truth, pending.Winner)
	}
	return d
}

// sealedInWords describes the sheets that have anything on them, in order of their commanders' ids.
func sealedInWords(truth *view.View, sheets map[string]*view.Sheet) (all []Sealed) {
	for _, id := range slices.Sorted(maps.Keys(sheets)) {
		var lines []string
		for _, letter := range sheets[id].Letters {
			lines = append(lines, "Letter to "+letter.Get("to").Text()+": "+letter.Get("text").Text())
		}
		for _, order := range sheets[id].Orders {
			lines = append(lines, report.OrderWithUnit(truth, order))
		}
		if lines != nil {
			all = append(all, Sealed{ID: id, Name: truth.Show(truth.Lookup(view.Commander, id)), Lines: lines})
		}
	}
	return all
}

// Sides describes every side's forces. It raises a fault if it cannot.
func Sides(g *engine.Game) (all []Side) {
	truth := g.Truth()
	for _, side := range truth.All(view.Side) {
		units := viewing.Get(truth, side, "units").Items()
		forces := report.Forces(truth, units)
		if viewing.Get(truth, side, "commanders").Len() > 1 {
			nameCommanders(truth, side, forces)
		}
		all = append(all, Side{Name: truth.Show(side), Forces: forces})
	}
	return all
}

// nameCommanders adds to each force's state whose it is, unless the force above it is his too.
// Nor does it name, at the top, a commander who goes by the name of his side.
func nameCommanders(truth *view.View, side view.Value, forces []report.Force) {
	above := []string{truth.Show(side)} // and then the commanders of the forces above the one in hand
	for i, force := range forces {
		name := truth.Show(viewing.Get(truth, truth.Lookup(view.Unit, force.ID), "commander"))
		above = append(above[:force.Depth+1], name)
		if above[force.Depth] != name {
			forces[i].State = strings.TrimPrefix(force.State+"; under "+name, "; ")
		}
	}
}

// notes lists the notes that the referee keeps on places.
func notes(truth *view.View) (lines []string) {
	for _, place := range truth.All(view.Place) {
		if note := viewing.TextOf(truth, place, "note"); note != "" {
			lines = append(lines, viewing.PlaceInWords(truth, place)+": "+note)
		}
	}
	return lines
}

// Map draws the truth, or gives nil if there are no places. It raises a fault if it cannot.
func Map(g *engine.Game) *drawing.Map {
	return report.Draw(drawing.Scene{View: g.Truth(), Title: "The truth", Subtitle: report.When(g.Truth())})
}

// Report writes the referee's account of an outcome, and of how it has left the game.
// withdrawn names the reports that it replaces.
func Report(g *engine.Game, o engine.Outcome, withdrawn []string) (text string, err error) {
	defer fault.Catch(&err)
	return newDocument(g, o, withdrawn).text(g), nil
}

// Files returns the [Report] as text and as a page, and the map if there are places.
func Files(g *engine.Game, o engine.Outcome, withdrawn []string) (files []source.File, err error) {
	defer fault.Catch(&err)
	d := newDocument(g, o, withdrawn)
	m := Map(g)
	if m != nil {
		d.Map = paper.Figure(m, drawing.Framing{Close: true})
	}
	page := paper.Page(g.Truth().Setup().Layers, "referee.html", "For the referee, "+d.When, d)
	return report.InEachForm(d.text(g), page, m), nil
}

func (d *Document) text(g *engine.Game) string {
	var p report.Page
	p.Write(0, "%s\n%s.", Heading(g), Address)
	if d.Replaces != "" {
		p.Write(0, "This replaces %s, taken back by an undo.", d.Replaces)
	}
	if d.Result != "" {
		p.Gap()
		p.Write(0, "%s", d.Result)
	}
	Waiting(&p, d.Questions)
	writeSection(&p, "WARNINGS", d.Warnings)
	for _, sheet := range d.Orders {
		writeSection(&p, "ORDERS SEALED FOR "+sheet.ID, sheet.Lines)
	}
	writeSection(&p, "WHAT HAPPENED", d.Happenings)
	writeSides(&p, g, d.Sides)
	p.Section("THE MAP")
	report.TrueSketch(&p, g.Truth())
	return p.String()
}

func writeSection(p *report.Page, heading string, lines []string) {
	p.Section(heading)
	for _, line := range lines {
		p.Write(2, "%s", line)
	}
}

// Forces says how the sides stand, and lists each one's units and the referee's notes. It raises a fault if it cannot.
func Forces(p *report.Page, g *engine.Game) { writeSides(p, g, Sides(g)) }

func writeSides(p *report.Page, g *engine.Game, sides []Side) {
	writeSection(p, "THE SIDES", report.Relations(g.Truth()))
	isTableGame := !g.Truth().Setup().TakesOrders
	for _, side := range sides {
		p.Section(strings.ToUpper(side.Name))
		for _, force := range side.Forces {
			if isTableGame { // where the referee types units by their ids
				force.Name = force.ID + "  " + force.Name
			}
			p.Write(2, "%s", force.Line())
		}
	}
	writeSection(p, "YOUR NOTES", notes(g.Truth()))
}
