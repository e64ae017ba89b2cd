package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
)

// Event is a moment that rules and scripts can act on.
type Event struct {
	// Name is what a rule's on, or a script's hook, calls it.
	Name string
	// Description says when it happens, in Markdown.
	Description string
	// Given is what its rules and hooks are given, the subject first.
	Given []expr.Var
}

// The names of the events. [Events] says what each means.
const (
	OrderSent   = "order_sent"
	LetterSent  = "letter_sent"
	OrderBegins = "order_begins"
	BeforeStep  = "before_step"
	TurnedBack  = "turned_back"
	Moved       = "moved"
	AfterStep   = "after_step"
	Contact     = "contact"
	Removed     = "removed"
	Edited      = "edited"
	PlaceEdited = "place_edited"

	RelationsChanged = "relations_changed"
)

// Answered names the event on which a question has had its answer.
func Answered(question string) string { return "answer to " + question }

// Events lists the events, in the order that they happen to a unit in a turn. The result is the caller's own.
func Events() []Event {
	return []Event{
		{
			Name: RelationsChanged,
			Description: "Two sides have become allies, neutrals or enemies: by diplomacy, before the turn's other " +
				"orders come into force, or by the referee's edit. It fires once for the pair.",
			Given: []expr.Var{variable("side", value.Side), variable("other", value.Side)},
		},
		{
			Name: OrderSent,
			Description: "Orders have come due for a unit that is out of touch. " +
				"A script must carry them to it, and `game:give` them.",
			Given: []expr.Var{
				variable("unit", value.Unit),
				variable("commander", value.Commander),
				variable("last_known", value.Place),
				variable("orders", value.Record),
				variable("text", value.Text),
			},
		},
		{
			Name: LetterSent,
			Description: "A commander's letter has come due. A rule must tell it to its reader, or have it carried. " +
				"His inbox sets it apart if it is worded as `\"A letter from ${commander}:\\n${text}\"`, " +
				"or as a carrier's is.",
			Given: []expr.Var{
				variable("commander", value.Commander),
				variable("to", value.Commander),
				variable("text", value.Text),
			},
		},
		{
			Name:        OrderBegins,
			Description: "A sealed order has come into force and had its effects.",
			Given:       things(value.Unit),
		},
		{
			Name:        BeforeStep,
			Description: "A unit is about to start a step, which can still be stopped.",
			Given:       stepVars(),
		},
		{
			Name:        TurnedBack,
			Description: "A step has come to nothing. The unit's `turned_back` says why.",
			Given:       stepVars(),
		},
		{
			Name:        Moved,
			Description: "A unit has changed place, by a step or because a rule moved it.",
			Given:       moveVars(),
		},
		{
			Name:        AfterStep,
			Description: "All the steps that end at this instant have been made.",
			Given:       stepVars(),
		},
		{
			Name: Contact,
			Description: "A step has ended in a place that holds units of sides that are at war, " +
				"or is as the movement block's `contact` says.",
			Given: things(value.Place),
		},
		{
			Name:        Removed,
			Description: "A unit has been removed from play.",
			Given:       things(value.Unit),
		},
		{
			Name:        Edited,
			Description: "The referee has edited the campaign. What he set is then set again.",
		},
		{
			Name: PlaceEdited,
			Description: "After that, for each place that he edited, or where a unit that he edited stands or stood. " +
				"If he changed how two sides stand, also for each where both have units. " +
				"The `phase` is the one that waits.",
			Given: []expr.Var{variable("place", value.Place), variable("phase", value.Text)},
		},
	}
}

func eventsByName() map[string]Event {
	events := map[string]Event{}
	for _, event := range Events() {
		events[event.Name] = event
	}
	return events
}
