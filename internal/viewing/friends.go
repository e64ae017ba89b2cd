package viewing

import (
	"cmp"
	"slices"

	"warden/engine/view"
)

// Party is some friends or neutrals who were together when a commander last had word of them.
type Party struct {
	At, Side view.Value
	Seen     view.Moment
	// Units has the record of each that he knows by name, as in the global "friends". They have one Commander, whose
	// name that is. Troops that were only sighted have neither, and what was seen of them may be in Sighted.
	Units     []view.Value
	Commander string
	Sighted   string
}

// Names lists those of a party's units. The list is the caller's to change.
func (p Party) Names() (names []string) {
	for _, unit := range p.Units {
		names = append(names, unit.Get("name").Text())
	}
	return names
}

// OldestSighting is the greatest [Age] at which troops that were only sighted are still shown.
const OldestSighting = 3

// Age counts the turns from a moment to the one before this, so that what is of this turn or the last has the age 0.
func Age(v *view.View, m view.Moment) int { return max(0, v.Now().Turn-m.Turn-1) }

// Parties gathers a commander's word of friends and neutrals, by side and then with the latest first.
func Parties(v *view.View) (all []Party) {
	for _, word := range v.Global("friends").Items() {
		p := Party{At: word.Get("at"), Side: word.Get("side"), Seen: MomentOf(word)}
		if word.Get("unit").IsNull() {
			p.Sighted = Wording(v, "drawing.sighting", word)
			if Age(v, p.Seen) <= OldestSighting {
				all = append(all, p)
			}
			continue
		}
		p.Commander = v.Show(v.Lookup(view.Commander, word.Get("commander").Text()))
		i := slices.IndexFunc(all, p.isWith)
		if i < 0 {
			i = len(all)
			all = append(all, p)
		}
		all[i].Units = append(all[i].Units, word)
	}
	slices.SortStableFunc(all, func(a, b Party) int {
		return cmp.Or(a.Side.Rank()-b.Side.Rank(), CompareMoments(b.Seen, a.Seen))
	})
	return all
}

// isWith reports whether another party has units of the same commander, in the same place at the same moment.
func (p Party) isWith(other Party) bool {
	isTogether := p.At.Rank() == other.At.Rank() && p.Seen == other.Seen
	return isTogether && other.Units != nil && p.Commander == other.Commander && p.Side.Rank() == other.Side.Rank()
}
