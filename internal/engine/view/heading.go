package view

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/fault"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Stamp is the line that ties a pre-filled sheet to its commander and turn.
func (v *View) Stamp() string {
	return fmt.Sprintf("# Warden order sheet for %s, turn %d", v.Commander.ID, v.OrdersTurn)
}

var stamp = regexp.MustCompile(`(?mi)^[\s"]*#\s*Warden order sheet for ([\pL\pN_]+), turn (\d+)`)

// CheckStamp refuses a sheet that is headed as another commander's, or pre-filled for another turn.
func (v *View) CheckStamp(text string) error {
	lines := strings.Split(text, "\n")
	for i, reason := range unread(lines) {
		if reason != "" {
			lines[i] = ""
		}
	}
	switch parts := stamp.FindStringSubmatch(strings.Join(lines, "\n")); {
	case parts == nil:
		return v.checkHeading(lines)
	case parts[1] != v.Commander.ID:
		return fault.New("This is the order sheet of %s, and was given as that of %s. Check whose file it is.", parts[1], v.Commander.ID)
	case parts[2] != strconv.Itoa(v.OrdersTurn):
		return fault.New("This order sheet is for turn %s, and the orders awaited are for turn %d. "+
			"Ask for the right sheet or, if these are the orders meant, delete its first line.", parts[2], v.OrdersTurn)
	}
	return nil
}

// checkHeading looks above the first order for "NAME orders" or "orders of NAME". Both sides may
// have units of the same names, and a sheet that is stored for the wrong one is shown to him.
func (v *View) checkHeading(lines []string) error {
	r := &reader{View: v, lexicon: v.lexicon(), lines: lines}
	isOurs := func(named *value.Ref) bool { return named == v.Commander || named == v.Side() }
	isColleague := func(named *value.Ref) bool {
		return named.Class == value.Commander && v.World.Slot(named, world.Side).Ref() == v.Side()
	}
	for i := range lines {
		ts := r.tokens(i)
		start := ts.skip(ts.nextWord(0), " the ")
		if r.letterOpening(ts) > 0 || r.beginsOrder(ts, r.opening(ts, 0)) {
			break
		}
		comesLast := ts.at(start).key == "orders" && ts.at(start+1).in(" of for from ")
		if comesLast {
			start = ts.skip(start+2, " the ")
		}
		for _, class := range []value.Kind{value.Commander, value.Side} {
			named, end := r.things[class].match(ts, start)
			if named == nil || slices.ContainsFunc(named, isOurs) {
				continue
			}
			if comesLast && !isColleague(named[0]) || ts.at(ts.nextWord(end)).key == "orders" {
				return fault.New("This is headed as the orders of %s, and was given as those of %s. Check whose file it is or, if it is right, delete that heading.",
					v.World.Name(named[0]), v.World.Name(v.Commander))
			}
		}
	}
	return nil
}
