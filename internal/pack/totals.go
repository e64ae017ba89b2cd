package pack

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
)

// total adds up some forces.
func total(forces []*Force) (sum Part) {
	for _, f := range forces {
		sum.Strength += f.Strength
		sum.Bases += f.Bases
	}
	return sum
}

// totalsBy adds up the troops of some forces under labels, in the order that those first come. The label of each total
// is its Troops. Those with no strength or no label are left out.
func totalsBy(forces []*Force, labelOf func(*Force, Part) string) (totals []Part) {
	for _, f := range forces {
		for _, part := range f.troops() {
			label := labelOf(f, part)
			if label == "" || part.Strength <= 0 {
				continue
			}
			at := slices.IndexFunc(totals, func(t Part) bool { return t.Troops == label })
			if at < 0 {
				at = len(totals)
				totals = append(totals, Part{Troops: label})
			}
			totals[at].Strength += part.Strength
			totals[at].Bases += part.Bases
		}
	}
	return totals
}

// totalInWords is such as "240 castings, 60 bases (infantry 192, cavalry 48)".
func (s *Sheet) totalInWords(forces []*Force) string {
	var arms []string
	for _, arm := range totalsBy(forces, func(_ *Force, p Part) string { return p.Arm }) {
		arms = append(arms, arm.Troops+" "+figure(arm.Strength))
	}
	sum := total(forces)
	words := s.strengthInWords(sum.Strength) + english.Aside(strings.Join(arms, ", "))
	if sum.Bases > 0 {
		words += ", on " + english.Counted(sum.Bases, "base")
	}
	return words
}

// boxInWords says how many bases of each kind some forces need. It is empty if the club has no scale.
func boxInWords(forces []*Force) string {
	var kinds []string
	for _, kind := range totalsBy(forces, func(f *Force, p Part) string { return cmp.Or(p.Troops, f.Name) }) {
		if kind.Bases > 0 {
			kinds = append(kinds, kind.Troops+": "+english.Counted(kind.Bases, "base"))
		}
	}
	return strings.Join(kinds, "; ")
}

// strengthInWords is such as "24 castings".
func (s *Sheet) strengthInWords(strength float64) string {
	if strength == 1 {
		return english.Counted(1, s.CountedIn)
	}
	return figure(strength) + " " + s.plural()
}

// plural is what strengths are counted in.
func (s *Sheet) plural() string { return strings.TrimPrefix(english.Counted(2, s.CountedIn), "2 ") }

// figure writes a strength to two places at the most.
func figure(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }

// figureOrBlank is empty for 0.
func figureOrBlank(n float64) string {
	if n == 0 {
		return ""
	}
	return figure(n)
}

// joined puts a separator between those of some texts that are not empty.
func joined(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}

// Strengths has a line for each side whose forces a sheet tells all of, such as "France: 24 castings".
func Strengths(v *view.View, s *Sheet) (lines []string) {
	for _, side := range s.sides() {
		if root := s.treeOf(v, side); root.members != nil {
			lines = append(lines, root.name+": "+s.totalInWords(root.forces()))
		}
	}
	return lines
}
