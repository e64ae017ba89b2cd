package tabletop

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/internal/english"
)

const foot = 12

// Need is one line of a list of scenery.
type Need struct {
	// Name is such as "Wood, 12 by 9 in" or "Road", and Amount such as "3" or "9 ft".
	Name, Amount string
	// Mark is what the plan writes on a piece that is too small for its name. It is empty for all but pieces.
	Mark string
}

// Needs lists what is on the [Table.Plan] of the same entries. Lengths are rounded up to whole feet.
func (t *Table) Needs(entries []Entry) (needs []Need) {
	counts := make([]int, len(t.field.Pieces))
	for _, piece := range t.pieces {
		counts[piece.kind]++
	}
	marks := t.marks()
	for kind, piece := range t.field.Pieces {
		if counts[kind] > 0 {
			name := sized(nameOf(piece), piece.Width, piece.Depth)
			needs = append(needs, Need{Name: name, Amount: strconv.Itoa(counts[kind]), Mark: marks[kind]})
		}
	}
	addLength := func(sign string, lines []line) {
		inches := 0.0
		for _, l := range lines {
			inches += l.length()
		}
		if inches > 0 {
			feet := max(1, math.Ceil(math.Round(inches)/foot))
			needs = append(needs, Need{Name: t.word(sign), Amount: feetAndInches(feet * foot)})
		}
	}
	addCount := func(name string, count int) {
		if count > 0 {
			needs = append(needs, Need{Name: name, Amount: strconv.Itoa(count)})
		}
	}
	addLength("road", t.roads())
	addLength("track", t.tracks())
	addLength("water", t.waters())
	addCount(t.word("bridge"), len(t.crossingsOf("bridge")))
	addCount(t.word("ford"), len(t.crossingsOf("ford")))
	walls, gates := t.walls()
	addLength("walls", walls)
	addCount("Gate", gates)

	var works []string
	for _, w := range t.deploy(entries, t.newPage()).works {
		works = append(works, sized(t.word("works"), w.WorksWidth, w.WorksDepth))
	}
	slices.Sort(works)
	for _, name := range slices.Compact(slices.Clone(works)) {
		addCount(name, len(slices.DeleteFunc(slices.Clone(works), func(other string) bool { return other != name })))
	}
	return needs
}

// LeftOut lists the pieces that were wanted, but are not on the table. Each name ends with the reason, which is
// "(not owned)" or "(no room)".
func (t *Table) LeftOut() (missing []Need) {
	for kind, piece := range t.field.Pieces {
		add := func(count int, reason string) {
			if count > 0 {
				name := sized(nameOf(piece), piece.Width, piece.Depth) + " (" + reason + ")"
				missing = append(missing, Need{Name: name, Amount: strconv.Itoa(count)})
			}
		}
		add(t.leftOut[kind].notOwned, "not owned")
		add(t.leftOut[kind].noRoom, "no room")
	}
	return missing
}

func (t *Table) roads() []line {
	return t.pathsOf(func(e *exit) bool { return e.hasWay() && !e.isTrack() })
}

func (t *Table) tracks() []line { return t.pathsOf((*exit).isTrack) }

func (t *Table) pathsOf(test func(*exit) bool) (paths []line) {
	for _, e := range t.exits {
		if test(e) {
			paths = append(paths, e.path)
		}
	}
	return paths
}

func (t *Table) waters() (paths []line) {
	for _, c := range t.courses {
		paths = append(paths, c.path)
	}
	return paths
}

func (t *Table) crossingsOf(kind string) []crossing {
	return slices.DeleteFunc(slices.Clone(t.crossings), func(c crossing) bool { return c.kind != kind })
}

// word returns the ruleset's word for a sign, or else the sign's own name, with a capital.
func (t *Table) word(sign string) string { return english.Capital(cmp.Or(t.field.Words[sign], sign)) }

func nameOf(piece Piece) string {
	return english.Capital(cmp.Or(strings.TrimSpace(piece.Name), english.Spaced(piece.ID), "Piece"))
}

// marks has a different one for each kind of piece: the initials of its first and last words, or the first two
// letters of its only one. The second is small, so that it is not taken for an entry's.
func (t *Table) marks() (marks []string) {
	for _, piece := range t.field.Pieces {
		words := strings.FieldsFunc(nameOf(piece), func(r rune) bool { return !unicode.IsLetter(r) })
		letters := []rune(strings.Join(words, "") + "Pc")[:2]
		if len(words) > 1 {
			letters[1] = []rune(words[len(words)-1])[0]
		}
		stem := string([]rune{unicode.ToUpper(letters[0]), unicode.ToLower(letters[1])})
		mark := stem
		for n := 2; slices.Contains(marks, mark); n++ {
			mark = stem + strconv.Itoa(n)
		}
		marks = append(marks, mark)
	}
	return marks
}

func sized(name string, width, depth float64) string {
	tenths := func(inches float64) float64 { return math.Round(inches*10) / 10 }
	return fmt.Sprintf("%s, %g by %g in", name, tenths(width), tenths(depth))
}

// feetAndInches writes a length to the nearest inch, as "2 ft", "9 in" or "1 ft 3 in".
func feetAndInches(distance float64) string {
	inches := int(math.Round(distance))
	switch {
	case inches < foot:
		return fmt.Sprintf("%d in", inches)
	case inches%foot == 0:
		return fmt.Sprintf("%d ft", inches/foot)
	}
	return fmt.Sprintf("%d ft %d in", inches/foot, inches%foot)
}
