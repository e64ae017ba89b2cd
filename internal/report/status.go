package report

import (
	"fmt"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// statusFormat is the version of the JSON below.
const statusFormat = 1

// Status is what `warden status --json` prints.
type Status struct {
	Format     int                   `json:"format"`
	Ruleset    string                `json:"ruleset"`
	Scenario   string                `json:"scenario"`
	Turn       int                   `json:"turn"`
	Turns      int                   `json:"turns"`
	Date       string                `json:"date"`
	Time       string                `json:"time,omitempty"` // where the ruleset has a clock
	Phase      string                `json:"phase"`
	Over       bool                  `json:"over"`
	Winner     *string               `json:"winner"`
	Waiting    map[string]Wait       `json:"waiting"`
	Options    map[string]any        `json:"options"`
	Campaign   Attributes            `json:"campaign"`
	Sides      map[string]Attributes `json:"sides"`
	Commanders map[string]Attributes `json:"commanders"`
	Places     map[string]Attributes `json:"places"`
	Links      map[string]Attributes `json:"links"`
	Units      map[string]Attributes `json:"units"`
	Sightings  []any                 `json:"sightings,omitzero"` // a commander's only
}

// Attributes is one thing in a status.
type Attributes map[string]any

// Wait is something that the campaign waits for.
type Wait struct {
	ID      string                  `json:"id"`
	For     string                  `json:"for"`
	Turn    int                     `json:"turn"`
	Heading string                  `json:"heading"`
	Fields  map[string]belief.Field `json:"fields"`
	Facts   any                     `json:"facts"`
}

// NewStatus describes a world, with the attributes that shown accepts.
func NewStatus(r *rules.Ruleset, title string, w *world.World, shown func(*value.Ref, *world.Attribute) bool) *Status {
	describe := func(class value.Kind) map[string]Attributes {
		all := map[string]Attributes{}
		for _, item := range w.All(class).Items() {
			thing, attributes := item.Ref(), Attributes{}
			for _, a := range w.Schema.Class(class).Attributes {
				if !a.Internal && w.Has(thing, a) && shown(thing, a) {
					attributes[a.Name] = w.Get(thing, a).Plain()
				}
			}
			all[thing.ID] = attributes
		}
		return all
	}
	s := &Status{Format: statusFormat, Ruleset: r.Name, Scenario: title, Turn: w.Turn, Turns: w.Calendar.Turns, Date: w.Calendar.Date(w.Turn),
		Waiting: map[string]Wait{}, Options: map[string]any{}, Campaign: describe(value.Campaign)[w.Campaign().ID],
		Sides: describe(value.Side), Commanders: describe(value.Commander), Places: describe(value.Place),
		Links: describe(value.Link), Units: describe(value.Unit)}
	s.Time = strings.TrimSpace(w.Calendar.At("", w.Time))
	for i, option := range r.Options {
		s.Options[option.Name] = w.Options[i].Plain()
	}
	return s
}

// Progress records how far the campaign has got.
func (s *Status) Progress(phase string, over bool, winner string) {
	if s.Phase, s.Over = phase, over; winner != "" {
		s.Winner = &winner
	}
}

// Await lists some questions, and the orders that some commanders owe.
func (s *Status) Await(questions []belief.Question, views ...*belief.Belief) {
	for _, v := range views {
		if id := v.Commander.ID; v.OwesOrders() {
			s.Waiting["orders/"+id] = Wait{ID: fmt.Sprintf("%d/orders/%s/1", v.OrdersTurn, id), For: id, Turn: v.OrdersTurn,
				Heading: "Orders for " + Turn(v.World, v.OrdersTurn), Fields: map[string]belief.Field{}, Facts: map[string]any{}}
		}
	}
	for _, q := range questions {
		wait := Wait{q.ID, q.For, q.Turn, q.Heading, map[string]belief.Field{}, q.Facts.Plain()}
		for _, field := range q.Fields {
			wait.Fields[field.Name] = field
		}
		s.Waiting[q.Key] = wait
	}
}

// ViewStatus describes the campaign as a commander last knew it.
func ViewStatus(v *belief.Belief) (s *Status, err error) {
	defer fault.Catch(&err)
	w := v.World
	s = NewStatus(v.Rules, v.Title, w, func(thing *value.Ref, a *world.Attribute) bool {
		another := (thing.Class == value.Side || thing.Class == value.Commander) && thing != v.Side() && thing != v.Commander
		if a.KnownTo == world.Everyone || a.KnownTo == world.Owner && !another {
			return true
		}
		// A secret is blank in his world until a rule shows it to him.
		return a.Derive == nil && !value.Equal(w.Get(thing, a), a.Type.Zero()) && !w.Get(thing, a).IsNull()
	})
	s.Progress(v.Phase, v.Over, v.Winner)
	s.Await(v.Questions, v)
	for _, unit := range v.Units() {
		if asOf := w.Slot(unit.Ref(), world.AsOf); !asOf.IsNull() {
			s.Units[unit.Text()]["as_of"] = belief.MomentOf(asOf).Date(w)
		}
	}
	s.Sightings = []any{}
	for _, sighting := range v.Sightings {
		s.Sightings = append(s.Sightings, sighting.Record(w).Plain())
	}
	return s, nil
}
