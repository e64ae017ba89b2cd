package pack

import (
	"strings"

	"warden/internal/english"
)

// Army is a side's order of battle. It has Lines or, if those would not fit, Passages. Templates know its fields, and
// theirs, by these names.
type Army struct {
	Side     string
	Lines    []Line
	Passages []Passage
	Total    string
	// Box says how many bases of each kind it needs. It is empty if the club has no scale.
	Box string
}

// Line is a row of an order of battle: a formation with its totals, a force, or a part of one. Any cell may be empty.
type Line struct {
	Dots                                         string // one for each formation above it
	Name, Troops, Strength, Bases, Enters, State string
	IsHeading                                    bool
}

// Passage is some of an order of battle, run together.
type Passage struct{ Heading, Text string }

func (w *writer) armyOf(root *node, f fit) Army {
	forces := root.forces()
	army := Army{Side: root.name, Total: w.totalInWords(forces), Box: boxInWords(forces)}
	switch f.form {
	case inRows:
		root.walk(func(n *node, above []*node) { army.Lines = append(army.Lines, w.linesOf(n, len(above))...) })
	case runTogether:
		army.Passages = w.passagesOf(root, "")
	case totalsAlone:
		army.Passages = w.totalsOf(root)
	}
	return army
}

// linesOf gives the rows of a node, but not those of its members.
func (w *writer) linesOf(n *node, depth int) (lines []Line) {
	add := func(depth int, line Line, amount Part) {
		line.Dots = strings.Repeat("· ", depth)
		line.Strength, line.Bases = figureOrBlank(amount.Strength), figureOrBlank(float64(amount.Bases))
		lines = append(lines, line)
	}
	f := n.force
	if f == nil || n.members != nil && f.Strength > 0 { // whose totals must not be taken for its own strength
		add(depth, Line{Name: n.name, IsHeading: true}, total(n.forces()))
		depth++
	}
	if f == nil {
		return lines
	}
	own := Line{Name: n.name, Troops: f.Troops, Enters: w.entersOf(f), State: english.Capital(stateOf(f))}
	if len(f.Parts) == 1 {
		own.Troops = joined(": ", f.Troops, f.Parts[0].Troops)
	}
	if n.members != nil && f.Strength <= 0 {
		own.IsHeading = true
		add(depth, own, total(n.forces()))
		return lines
	}
	own.IsHeading = len(f.Parts) > 1
	add(depth, own, f.Part)
	if len(f.Parts) > 1 {
		for _, part := range f.Parts {
			add(0, Line{Troops: part.Troops}, part)
		}
	}
	return lines
}

func (w *writer) entersOf(f *Force) string { return w.markOf(f.Arrival) + ", " + whenOf(f.Arrival) }

func stateOf(f *Force) string { return strings.Join(f.State, "; ") }

// passagesOf gives one for each formation that has forces of its own, and for the root. path names those above it.
func (w *writer) passagesOf(n *node, path string) (passages []Passage) {
	var own []*Force
	if n.force != nil {
		own = append(own, n.force)
	}
	for _, m := range n.members {
		if m.members == nil {
			own = append(own, m.force)
		}
	}
	if own != nil {
		passages = append(passages, w.passageOf(path, own))
	}
	for _, m := range n.members {
		if m.members != nil {
			passages = append(passages, w.passagesOf(m, joined(", ", path, m.name))...)
		}
	}
	return passages
}

// passageOf says how each force enters only where that differs from the one before.
func (w *writer) passageOf(heading string, forces []*Force) Passage {
	var items []string
	for i, f := range forces {
		var parts []string
		for _, part := range f.Parts {
			parts = append(parts, joined(" ", part.Troops, amountOf(part)))
		}
		details := joined("; ", f.Troops, strings.Join(parts, ", "), stateOf(f))
		item := joined(" ", f.Name, amountOf(f.Part)) + english.Aside(details)
		if i == 0 || f.Arrival != forces[i-1].Arrival {
			item = "[" + w.entersOf(f) + "] " + item
		}
		items = append(items, item)
	}
	return Passage{Heading: heading, Text: strings.Join(items, " · ")}
}

// amountOf is a strength, and after a stroke any bases.
func amountOf(p Part) string {
	return joined("/", figureOrBlank(p.Strength), figureOrBlank(float64(p.Bases)))
}

// totalsOf gives a passage for each of the highest formations, unless they are too many.
func (w *writer) totalsOf(root *node) (passages []Passage) {
	const most = 16
	for len(root.members) == 1 {
		root = root.members[0]
	}
	if len(root.members) > most {
		return nil
	}
	for _, m := range root.members {
		passages = append(passages, Passage{Heading: m.name, Text: w.totalInWords(m.forces())})
	}
	return passages
}
