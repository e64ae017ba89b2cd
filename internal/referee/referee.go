// Package referee writes what only the referee may see: the true status, his
// report, and the working behind each result.
package referee

import (
	"fmt"
	"regexp"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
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
		p.Write(0, "This replaces %s, taken back by an undo.", english.Series(withdrawn, "and"))
	}
	if g.Over {
		p.Gap()
		p.Write(0, "%s", report.Result(g.Rules, g.World, g.Winner))
	}
	for _, q := range g.Waiting() {
		p.Section("WAITING: " + q.Key)
		Question(&p, q)
	}
	p.Section("WARNINGS")
	for _, warning := range g.Log.Warnings {
		p.Write(2, "%s", warning)
	}
	for _, sheet := range sealed(g) {
		p.Section("ORDERS SEALED FOR " + sheet.ID)
		for _, line := range sheet.Lines {
			p.Write(2, "%s", line)
		}
	}
	p.Section("WHAT HAPPENED")
	for _, line := range Account(g, g.Log) {
		p.Write(2, "%s", line)
	}
	Forces(&p, g)
	marks := map[*value.Ref]rune{}
	for _, unit := range g.World.All(value.Unit).Items() {
		marks[g.World.Slot(unit.Ref(), world.At).Ref()] = rune('1' + g.World.Slot(unit.Ref(), world.Side).Ref().Index%9)
	}
	p.Section("THE MAP, with each side's forces marked by its number in the order above")
	report.Sketch(&p, g.Rules, g.World, marks)
	return p.String(), nil
}

// Forces lists every side's units.
func Forces(p *report.Page, g *engine.Game) {
	for _, side := range g.World.All(value.Side).Items() {
		p.Section(strings.ToUpper(g.World.Show(side)))
		for _, force := range report.Forces(g.Rules, g.World, g.World.UnitsOf(side.Ref()).Items()) {
			if !g.Rules.TakesOrders() { // entries are typed by id
				force.Name = force.ID + "  " + force.Name
			}
			p.Write(2, "%s", force.Line())
		}
	}
}

// Question writes a question in full, with the fields of its answer.
func Question(p *report.Page, q belief.Question) {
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

func blank(field belief.Field) string {
	if field.Choices != nil {
		return field.Name + "=" + strings.Join(field.Choices, "|")
	}
	return field.Name + "=" + strings.ToUpper(strings.ReplaceAll(field.Type, " ", "_"))
}

var (
	moveLine = regexp.MustCompile(`^(.+ moves from ).+( to .+)$`)
	newsLine = regexp.MustCompile(`^To ([^ :]+): (.*)$`)
)

// Happenings picks out of a log the moves and the news. A unit's steps between one
// piece of news and the next make one line, and so does news that several are sent.
func Happenings(log engine.Log) []string {
	var lines []string
	marching, told := map[string]int{}, map[string]int{} // indexes in lines
	for _, e := range log.Entries {
		line, rest, _ := strings.Cut(e.Text, "\n")
		if strings.HasSuffix(line, ":") {
			line += " " + english.Shorten(strings.ReplaceAll(rest, "\n", " "), 200)
		}
		move, news := moveLine.FindStringSubmatch(line), newsLine.FindStringSubmatch(line)
		switch {
		case !e.Notable:
		case move != nil && marching[move[1]] > 0:
			lines[marching[move[1]]-1] += move[2]
		case move != nil:
			lines, marching[move[1]] = append(lines, line), len(lines)+1
		case news != nil && told[news[2]] == len(lines) && len(lines) > 0:
			lines[len(lines)-1] = strings.Replace(lines[len(lines)-1], ":", ", "+news[1]+":", 1)
		case news != nil:
			lines, told[news[2]] = append(lines, line), len(lines)+1
			clear(marching)
		default:
			lines = append(lines, e.Text)
		}
	}
	return lines
}
