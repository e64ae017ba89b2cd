package reading

import (
	"slices"
	"strings"
	"unicode"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/naming"
)

// address is the units that a sentence begins with.
type address struct {
	addressees []addressee
	end        int // the index after them
}

// addressee is one name in an address.
type addressee struct {
	units      []*value.Ref // all that the name could mean; never empty
	annotation tokens       // what follows it in brackets, such as the P of "b1 (P)", or nil
}

// found reports whether the address names any unit.
func (a address) found() bool { return len(a.addressees) > 0 }

// afterOpening returns the index after whatever comes at i before the first unit's name: a bullet, a quotation mark,
// a number in a list, a date or a title.
func (r *reader) afterOpening(ts tokens, i int) int {
	i = ts.skip(i, bullets+quotes)
	isNumbered := ts.at(i).isNumber() && ts.at(i+1).in(numberingMarks) // "1. Zieten"
	if name := ts.skip(i+2, quotes); isNumbered && r.units.has(ts, name) {
		i = name
	}
	if end := ts.afterDate(i); end > i && ts.at(end).in(headEnds) && !ts.at(end+1).opens { // "March 1758, Oberg"
		i = end + 1
	}
	for ts.at(i).in(titles) && !r.namesUnit(ts, i) { // "General Oberg"
		i++
	}
	return i
}

// addressAt reads "b1", "b1 (P) and b2", "1st and 2nd Divisions" or "all divisions" at i.
func (r *reader) addressAt(ts tokens, i int) address {
	if kind := ts.at(i + 1); ts.at(i).key == "all" && (r.isKind(kind) || kind.key == "units") {
		return address{addressees: r.allOfKind(kind.key), end: i + 2}
	}
	var to address
	for {
		units, end := r.unitInList(ts, i)
		if units == nil {
			return to
		}
		annotation, end := r.annotationAt(ts, r.afterStyle(ts, end))
		to.addressees = append(to.addressees, addressee{units, annotation})
		to.end = end

		// A list goes over a line break after "and", but not before a separator or after a comma.
		i = ts.skip(end, separators)
		endsWithLine := ts.at(end).opens || ts.at(i).opens && ts[i-1].key == ","
		if i == end || endsWithLine {
			return to
		}
	}
}

// allOfKind lists the units that "all KIND" means: those that take orders, and whose kind ends in that word.
func (r *reader) allOfKind(word string) []addressee {
	var all []addressee
	for _, unit := range r.unitsTakingOrders() {
		kind := naming.Fold(r.World.Slot(unit, world.Kind).Text())
		if word == "units" || strings.HasSuffix(kind, word) {
			all = append(all, addressee{units: []*value.Ref{unit}})
		}
	}
	return all
}

// unitInList matches a unit's name, or its number alone where a later name in the list says of what, as does the 1 in
// "1, 2 and 3 Corps".
func (r *reader) unitInList(ts tokens, i int) ([]*value.Ref, int) {
	if units, end := r.unitNamed(ts, i); units != nil || !ts.at(i).isNumberOrOrdinal() {
		return units, end
	}
	afterNumbers := i + 1
	for ts.at(afterNumbers).in(separators) || ts.at(afterNumbers).isNumberOrOrdinal() {
		afterNumbers++
	}
	if afterNumbers == i+1 {
		return nil, i
	}
	shared, _ := ts.wordsFrom(afterNumbers, r.units.longest-1)
	for n := len(shared); n > 0; n-- {
		if units := r.units.lookup(slices.Concat(ts[i:i+1], shared[:n])); units != nil {
			return units, i + 1
		}
	}
	return nil, i
}

// afterStyle passes over the rest of a unit's style, as in "Smith's Light Corps (200)": a few words that end in a kind
// of unit, or in a word with a capital that comes before its annotation.
func (r *reader) afterStyle(ts tokens, i int) int {
	const mostWords = 3
	end := i
	for at := i; at < i+mostWords && r.couldBeStyle(ts, at); at++ {
		leadsToAnnotation := ts.at(at+1).key == "(" && unicode.IsUpper(ts[at].initial())
		if r.isKind(ts[at]) || leadsToAnnotation {
			end = at + 1
		}
	}
	return end
}

// couldBeStyle reports whether a word is at i that begins neither the order nor the next unit.
func (r *reader) couldBeStyle(ts tokens, i int) bool {
	if t := ts.at(i); !t.isWord || t.in(fillers) {
		return false
	}
	return !r.verbs.has(ts, i) && !r.units.has(ts, i)
}

// annotationAt returns what is in brackets at i and the index after them, or nil and i. Brackets that hold an order,
// as in "d1 (scout)", are no annotation.
func (r *reader) annotationAt(ts tokens, i int) (tokens, int) {
	const mostTokens = 30
	if !ts.at(i).in(openingBrackets) {
		return nil, i
	}
	near := ts[:min(i+mostTokens, len(ts))]
	closing := near.find(i, closingBrackets)
	if closing == len(near) || r.holdsOrder(ts[i:closing]) {
		return nil, i
	}
	return ts[i+1 : closing], closing + 1
}

// beginsOrder reports whether an address is at i, with only marks and fillers between it and a verb.
func (r *reader) beginsOrder(ts tokens, i int) bool {
	to := r.addressAt(ts, i)
	if !to.found() {
		return false
	}
	afterFillers := ts.skip(ts.nextWord(to.end), fillers)
	return r.verbs.has(ts, ts.nextWord(afterFillers))
}

// isOrder reports whether a line begins an order, after any opening.
func (r *reader) isOrder(ts tokens) bool { return r.beginsOrder(ts, r.afterOpening(ts, 0)) }
