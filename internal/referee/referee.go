// Package referee writes what only the referee may see: the true status, his
// report, and the working behind each result.
package referee

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/fault"
	"warden/engine/value"
	"warden/engine/view"
	"warden/engine/world"
	"warden/internal/report"
)

// Status describes the truth.
func Status(g *engine.Game) (s *report.Status, err error) {
	defer fault.Catch(&err)
	s = report.NewStatus(g.Rules, g.Scenario.Name, g.World, func(*value.Ref, *world.Attribute) bool { return true })
	s.Progress(g.PhaseName(), g.Over, g.Winner)
	s.Await(g.Waiting(), g.Views...)
	return s, nil
}

// Heading names the campaign and where it stands.
func Heading(g *engine.Game) string {
	return fmt.Sprintf("%s (%s)\n%s", g.Scenario.Name, g.Rules.Name, report.When(g.World))
}

// Report writes the referee's account of the play in the game's log. withdrawn names the reports that it replaces.
func Report(g *engine.Game, withdrawn []string) (text string, err error) {
	defer fault.Catch(&err)
	var p report.Page
	p.Write(0, "%s\nFor the referee alone.", Heading(g))
	if withdrawn != nil {
		p.Write(0, "This replaces %s, taken back by an undo.", fault.Series(withdrawn, "and"))
	}
	if g.Over {
		p.Gap()
		p.Write(0, "%s", report.Result(g.World, g.Winner))
	}
	for _, q := range g.Waiting() {
		p.Section("WAITING: " + q.Key)
		Question(&p, q)
	}
	p.Section("WARNINGS")
	for _, warning := range g.Log.Warnings {
		p.Write(2, "%s", warning)
	}
	for _, id := range slices.Sorted(maps.Keys(g.Log.Sealed)) {
		p.Section("ORDERS SEALED FOR " + id)
		for _, order := range g.Log.Sealed[id].Orders {
			p.Write(2, "%s: %s", g.World.Show(order.Unit), report.Order(g.Rules, g.World, order))
		}
	}
	p.Section("WHAT HAPPENED")
	for _, line := range Happenings(g.Log) {
		p.Write(2, "%s", line)
	}
	Forces(&p, g)
	return p.String(), nil
}

// Forces lists every side's units.
func Forces(p *report.Page, g *engine.Game) {
	for _, side := range g.World.All(value.Side).Items() {
		p.Section(strings.ToUpper(g.World.Show(side)))
		report.Forces(p, g.Rules, g.World, g.World.UnitsOf(side.Ref()).Items())
	}
}

// Question writes a question in full, with the fields of its answer.
func Question(p *report.Page, q view.Question) {
	p.Write(2, "%s", q.Heading)
	if q.Sheet != "" {
		p.Gap()
		p.Write(2, "%s", q.Sheet)
	}
	p.Gap()
	p.Write(2, "The answer, from %s:", strings.Replace(q.For, engine.Referee, "the referee", 1))
	for _, field := range q.Fields {
		p.Write(4, "%s  %s", blank(field), field.Description)
	}
}

func blank(field view.Field) string {
	if field.Choices != nil {
		return field.Name + "=" + strings.Join(field.Choices, "|")
	}
	return field.Name + "=" + strings.ToUpper(strings.ReplaceAll(field.Type, " ", "_"))
}

// Happenings picks out of a log the moves and the news, a line each.
func Happenings(log engine.Log) []string {
	var lines []string
	seen := map[string]bool{}
	for _, e := range log.Entries {
		line, _, _ := strings.Cut(e.Text, "\n")
		if e.Notable && !seen[line] {
			lines, seen[line] = append(lines, line), true
		}
	}
	return lines
}
