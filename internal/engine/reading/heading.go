package reading

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Stamp is the line that ties a pre-filled sheet to its commander and turn.
func Stamp(v *belief.Belief) string {
	return fmt.Sprintf("# Warden order sheet for %s, turn %d", v.Commander.ID, v.OrdersTurn)
}

var stamp = regexp.MustCompile(`(?mi)^[\s"]*#\s*Warden order sheet for ([\pL\pN_]+), turn (\d+)`)

// CheckStamp refuses a sheet that is headed as another commander's, or pre-filled for another turn.
func CheckStamp(v *belief.Belief, text string) error {
	lines := strings.Split(text, "\n")
	for i, reason := range unread(lines) {
		if reason != "" {
			lines[i] = ""
		}
	}
	switch parts := stamp.FindStringSubmatch(strings.Join(lines, "\n")); {
	case parts == nil:
		return checkHeading(v, lines)
	case parts[1] != v.Commander.ID:
		return fault.New("This is the order sheet of %s, and was given as that of %s. Check whose file it is.", parts[1], v.Commander.ID)
	case parts[2] != strconv.Itoa(v.OrdersTurn):
		return fault.New("This order sheet is for turn %s, and the orders awaited are for turn %d. "+
			"Ask for the right sheet or, if these are the orders meant, delete its first line.", parts[2], v.OrdersTurn)
	}
	return nil
}

// checkHeading looks above the first order for another's heading. Both sides may have units
// of the same names, and a sheet that is stored for the wrong one is shown to him.
func checkHeading(v *belief.Belief, lines []string) error {
	r := &reader{Belief: v, lexicon: newLexicon(v), lines: lines}
	for i := range lines {
		ts := r.tokens(i)
		if r.letterOpening(ts) > 0 || r.beginsOrder(ts, r.opening(ts, 0)) {
			break
		}
		if other := r.headedAs(ts); other != nil {
			return fault.New("This is headed as the orders of %s, and was given as those of %s. Check whose file it is or, if it is right, delete that heading.",
				v.World.Name(other), v.World.Name(v.Commander))
		}
	}
	return nil
}

// headedAs returns the other side or commander that a line names, if all else in it is "orders" or a date.
// A colleague may be written to, so his name counts only in "NAME orders".
func (r *reader) headedAs(ts tokens) *value.Ref {
	var named []*value.Ref
	end, isHeading := 0, false
	for i := ts.nextWord(0); i < len(ts); i = ts.nextWord(i + 1) {
		found, after := r.things[value.Commander].match(ts, i)
		if sides, sideEnd := r.things[value.Side].match(ts, i); sideEnd > after {
			found, after = sides, sideEnd
		}
		switch t := ts[i]; {
		case found != nil && named == nil:
			named, end, i = found, after, after-1
		case t.in(" orders turn"+months) || ts.afterDate(i) > i:
			isHeading = true
		case !t.in(" the of for from ") && !(token{raw: t.key}).isNumber():
			return nil
		}
	}
	if named == nil || !isHeading || slices.Contains(named, r.Commander) || slices.Contains(named, r.Side()) {
		return nil
	}
	isColleague := named[0].Class == value.Commander && r.World.Slot(named[0], world.Side).Ref() == r.Side()
	if isColleague && ts.at(ts.nextWord(end)).key != "orders" {
		return nil
	}
	return named[0]
}
