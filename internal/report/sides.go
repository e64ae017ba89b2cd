package report

import (
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// Relations says with whom each side is allied, at peace and at war, with a commander's own side first.
// Then it gives the offers and declarations that stand. It gives nil for two enemies with nothing between them.
func Relations(v *view.View) []string {
	lines := relationsInForce(v)
	for _, sentence := range v.Global("diplomacy").Items() {
		lines = append(lines, sentence.Text())
	}
	return lines
}

func relationsInForce(v *view.View) (lines []string) {
	if viewing.IsDuel(v) || !v.Setup().TakesOrders {
		return nil
	}
	for _, side := range v.All(view.Side) {
		if !v.Commander().IsNull() && viewing.RelationTo(v, side) == viewing.Own {
			lines = append([]string{v.Show(side) + " (your side): " + relationsOf(v, side)}, lines...)
		} else {
			lines = append(lines, v.Show(side)+": "+relationsOf(v, side))
		}
	}
	return lines
}

// relationsOf gives those of one side: "allied with Blue; at war with Red and Green."
func relationsOf(v *view.View, side view.Value) string {
	names := map[viewing.Relation][]string{}
	for _, other := range v.All(view.Side) {
		relation := viewing.RelationOf(v, side, other)
		names[relation] = append(names[relation], v.Show(other))
	}
	var parts []string
	add := func(lead string, relation viewing.Relation) {
		if names[relation] != nil {
			parts = append(parts, lead+english.Series(names[relation], "and"))
		}
	}
	add("allied with ", viewing.Ally)
	add("neutral towards ", viewing.Neutral)
	add("at war with ", viewing.Enemy)
	return strings.Join(parts, "; ") + "."
}

// Friend is a commander's latest word of some troops that were then no enemies of his, in words.
type Friend struct {
	Place, When string
	Side        string // and how it stands to him now
	What        string
}

func friendsInWords(v *view.View) (all []Friend) {
	for _, party := range viewing.Parties(v) {
		all = append(all, Friend{
			Place: viewing.PlaceInWords(v, party.At),
			When:  viewing.MomentInWords(v, party.Seen),
			Side:  viewing.NameWithRelation(v, party.Side),
			What:  viewing.PartyInWords(v, party),
		})
	}
	return all
}
