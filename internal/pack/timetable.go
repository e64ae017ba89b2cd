package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/report"
	"warden/internal/tabletop"
)

// Slot is a line of the timetable: those of a side who come on together. Templates know its fields by these names.
type Slot struct {
	When  string // such as "Turn 3"
	Mark  string // that of their arrow on the plan
	Side  string
	Where string
	Who   string
}

// timetable lists the arrivals, the earliest first. It names at most so many forces in a line.
func (w *writer) timetable(mostNames int) (slots []Slot) {
	var arrivals []Arrival
	for _, f := range w.Forces {
		if !slices.Contains(arrivals, f.Arrival) {
			arrivals = append(arrivals, f.Arrival)
		}
	}
	slices.SortStableFunc(arrivals, func(a, b Arrival) int {
		return cmp.Or(a.Enters-b.Enters, cmp.Compare(w.markOf(a), w.markOf(b)))
	})
	for _, a := range arrivals {
		names := slices.Concat(wholeIn(a, w.trees[a.Side]), w.seenIn(a))
		if len(names) > mostNames+1 {
			names = append(names[:mostNames], fmt.Sprint(len(names)-mostNames, " more"))
		}
		slots = append(slots, Slot{
			When:  english.Capital(whenOf(a)),
			Mark:  w.markOf(a),
			Side:  report.NameOf(w.view, a.Side, view.Side),
			Where: english.Capital(w.whereOf(a)),
			Who:   english.Series(names, "and"),
		})
	}
	return slots
}

// wholeIn names the members of a formation that have some arrival. One formation stands for all of its own, if they do.
func wholeIn(a Arrival, n *node) (names []string) {
	for _, m := range n.members {
		isElsewhere := func(f *Force) bool { return f.Arrival != a }
		switch {
		case !slices.ContainsFunc(m.forces(), isElsewhere):
			names = append(names, m.name)
		case m.force != nil && m.force.Arrival == a:
			names = append(append(names, m.name+" itself"), wholeIn(a, m)...)
		default:
			names = append(names, wholeIn(a, m)...)
		}
	}
	return names
}

// seenIn names the forces with some arrival that the reader only sees, and counts those that look alike.
func (s *Sheet) seenIn(a Arrival) (names []string) {
	counts := map[string]int{}
	for _, f := range s.Forces {
		if !f.isKnown() && f.Arrival == a {
			counts[f.Name]++
			if counts[f.Name] == 1 {
				names = append(names, f.Name)
			}
		}
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] = fmt.Sprintf("%s (×%d)", name, counts[name])
		}
	}
	return names
}

func whenOf(a Arrival) string {
	if a.Enters == 0 {
		return "set up"
	}
	return fmt.Sprint("turn ", a.Enters)
}

func (w *writer) whereOf(a Arrival) string {
	from := report.NameOf(w.view, a.From, view.Place)
	switch {
	case a.From == "":
		return "on the table, wherever the rules allow"
	case a.Across:
		return "on the far bank, toward " + from
	}
	return "from " + from + ", by " + w.table.Where(a.From)
}

// markOf is the side's letter and, for those who come from elsewhere, the number of that place among the neighbours.
// So it is the same on every sheet of a battle, and tells nothing of the forces that are not on this one.
func (w *writer) markOf(a Arrival) string {
	letter := w.letters[a.Side]
	if a.From == "" {
		return letter
	}
	var places []string
	for _, edge := range w.Field.Edges {
		places = append(places, edge.To)
	}
	for _, f := range w.Forces { // one may have come from farther off
		if f.From != "" && !slices.Contains(places, f.From) {
			places = append(places, f.From)
		}
	}
	return letter + strconv.Itoa(slices.Index(places, a.From)+1)
}

// lettersOfSides gives each side a different one, by its id: the first in that id which no earlier side has.
func lettersOfSides(v *view.View) map[string]string {
	letters, taken := map[string]string{}, map[rune]bool{}
	for _, side := range v.All(view.Side) {
		for _, letter := range strings.ToUpper(side.Text()) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
			if unicode.IsLetter(letter) && !taken[letter] {
				letters[side.Text()], taken[letter] = string(letter), true
				break
			}
		}
	}
	return letters
}

// entries has one for each side and place that forces come from, whenever they do.
func (w *writer) entries() (all []tabletop.Entry) {
	for _, f := range w.Forces {
		at := slices.IndexFunc(all, func(e tabletop.Entry) bool {
			return e.Side == f.Side && e.From == f.From && e.Across == f.Across
		})
		if at < 0 {
			at = len(all)
			all = append(all, tabletop.Entry{
				Mark: w.markOf(f.Arrival), Side: f.Side, From: f.From, Across: f.Across,
				WorksWidth: w.Field.WorksWidth, WorksDepth: w.Field.WorksDepth,
			})
		}
		all[at].Works += f.Works
	}
	slices.SortStableFunc(all, func(a, b tabletop.Entry) int { return cmp.Compare(a.Mark, b.Mark) })
	return all
}
