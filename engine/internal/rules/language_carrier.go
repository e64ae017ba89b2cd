package rules

import "warden/engine/internal/syntax"

// carrierShape is the block, within post, that has the engine send messengers.
func carrierShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "carrier",
		Labels: []string{"kind"},
		Description: "The kind of unit that takes orders, letters and reports to those who are out of touch. " +
			"See [Messengers](rulesets.md#messengers).",
		Keys: cited(
			syntax.Must("headquarters", "Where a `commander` is: a unit or a place. With null nothing has to travel."),
			syntax.Must("search", "The search, for a side, by which a carrier finds his way."),
			syntax.May("sets_out_by", "Another for the first leg, which is planned on the writer's own map."),
			syntax.May("destination", "The place that a carrier, the `unit`, is making for. "+
				"The default is where the one whom he seeks now is."),
			syntax.May("reports", "The phases at whose end units that are out of touch send word to their commanders."),
			syntax.May("undelivered", "A rule to apply to a carrier who must bring his orders back. "+
				"It is also given the words of `no_way` or `not_found`, which are then not told."),
			syntax.May("by_rules", "True if carriers are sent and ride on only when a rule says so, "+
				"with `send_carrier`, `send_word` and `ride_on`."),
		),
		Blocks: []*syntax.Shape{carrierWordingShape()},
	}
}

func carrierWordingShape() *syntax.Shape {
	shape := &syntax.Shape{Type: "wording", Description: "Your own words for what carriers bring and tell."}
	for _, p := range new(CarrierWording).phrases() {
		shape.Keys = append(shape.Keys, syntax.May(p.key, p.description))
	}
	return shape
}

func sendWordShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "send_word",
		Repeats:     true,
		Description: "Sends a commander the state and the news of some units, by carrier unless they are in touch.",
		Keys: []syntax.Term{
			syntax.Must("of", "A unit, or a list of them."),
			syntax.May("to", "The commander. The default is each unit's own. Another learns only that it is not his."),
			syntax.May("not_before", "The time before which a new carrier does not set out."),
		},
	}
}
