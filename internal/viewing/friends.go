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
	// Commander is the name of theirs. It is empty for troops that were only sighted, and then Sighted may say what
	// was seen.
	Commander, Sighted string
	IsHeadquarters     bool         // whether he has word that their commander was there himself
	Units              []view.Value // the record of each that he knows by name, as in the global "friends"
}

// OldestSighting is the greatest [Age] at which troops that were only sighted are still shown.
const OldestSighting = 3

// Age counts the turns from a moment to the one before this, so that what is of this turn or the last has the age 0.
func Age(v *view.View, m view.Moment) int { return max(0, v.Now().Turn-m.Turn-1) }

// Parties gathers a commander's word of friends and neutrals, by side and then with the latest first.
func Parties(v *view.View) (all []Party) {
	for _, word := range v.Global("friends").Items() {
		p := Party{At: word.Get("at"), Side: word.Get("side"), Seen: MomentOf(word)}
		if word.Get("commander").IsNull() {
			p.Sighted = Wording(v, "drawing.sighting", word)
			if Age(v, p.Seen) <= OldestSighting {
				all = append(all, p)
			}
			continue
		}
		p.Commander = v.Show(word.Get("commander"))
		i := slices.IndexFunc(all, p.isWith)
		if i < 0 {
			i = len(all)
			all = append(all, p)
		}
		if word.Get("unit").IsNull() {
			all[i].IsHeadquarters = true
		} else {
			all[i].Units = append(all[i].Units, word)
		}
	}
	slices.SortStableFunc(all, func(a, b Party) int {
		return cmp.Or(a.Side.Rank()-b.Side.Rank(), CompareMoments(b.Seen, a.Seen))
	})
	return all
}

// isWith reports whether another party is of the same commander, in the same place at the same moment.
func (p Party) isWith(other Party) bool {
	isTogether := p.At.Rank() == other.At.Rank() && p.Seen == other.Seen
	return isTogether && p.Commander == other.Commander && p.Side.Rank() == other.Side.Rank()
}
