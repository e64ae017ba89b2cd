package report

import (
	"fmt"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/viewing"
)

// statusFormat is the version of the JSON below.
const statusFormat = 1

// Status is what `warden status --json` prints. Its JSON is promised to users.
type Status struct {
	Format   int     `json:"format"`
	Ruleset  string  `json:"ruleset"`
	Scenario string  `json:"scenario"`
	Turn     int     `json:"turn"`
	Turns    int     `json:"turns"`
	Date     string  `json:"date"`
	Time     string  `json:"time,omitempty"` // where the ruleset has a clock
	Phase    string  `json:"phase"`
	Over     bool    `json:"over"`
	Winner   *string `json:"winner"` // the id of a side, or nil
	// Winners has the ids of that side and of its allies.
	Winners any `json:"winners"`
	// Waiting has each question by its key, and each sheet that is owed as "orders/COMMANDER".
	Waiting  map[string]Wait `json:"waiting"`
	Options  map[string]any  `json:"options"`
	Campaign Attributes      `json:"campaign"`
	// The things of each class are by id.
	Sides      map[string]Attributes `json:"sides"`
	Commanders map[string]Attributes `json:"commanders"`
	Places     map[string]Attributes `json:"places"`
	Links      map[string]Attributes `json:"links"`
	Units      map[string]Attributes `json:"units"`
	Sightings  []any                 `json:"sightings,omitzero"` // a commander's only
	Friends    []any                 `json:"friends,omitzero"`   // likewise
}

// Attributes is one thing in a status. Its values are as [viewing.Plain] gives them.
type Attributes map[string]any

// Wait is something that the campaign waits for.
type Wait struct {
	ID      string                `json:"id"`
	For     string                `json:"for"` // the id of a commander, or "referee"
	Turn    int                   `json:"turn"`
	Heading string                `json:"heading"`
	Fields  map[string]view.Field `json:"fields"` // of its answer, by name
	Facts   any                   `json:"facts"`
}

// NewStatus describes the campaign as a view has it: the truth, or what a commander last knew.
func NewStatus(v *view.View) (s *Status, err error) {
	defer fault.Catch(&err)
	setup, pending, date := v.Setup(), v.Pending(), v.Date(v.Now())
	s = &Status{
		Format:     statusFormat,
		Ruleset:    layering.Name(setup.Layers),
		Scenario:   setup.Scenario,
		Turn:       v.Now().Turn,
		Turns:      int(v.Global("last_turn").Float()),
		Date:       date.Get("iso").Text(),
		Time:       date.Get("clock").Text(),
		Phase:      pending.Phase,
		Over:       pending.Over,
		Winners:    viewing.Plain(v.Global("winners")),
		Waiting:    waits(v, pending),
		Options:    viewing.PlainFields(v.Global("option")),
		Campaign:   attributesOf(v, v.Global("campaign")),
		Sides:      attributesByID(v, view.Side),
		Commanders: attributesByID(v, view.Commander),
		Places:     attributesByID(v, view.Place),
		Links:      attributesByID(v, view.Link),
		Units:      attributesByID(v, view.Unit),
	}
	if pending.Winner != "" {
		s.Winner = &pending.Winner
	}
	if !v.Commander().IsNull() {
		s.addCommandersNews(v)
	}
	return s, nil
}

func attributesOf(v *view.View, thing view.Value) Attributes {
	return viewing.PlainFields(fault.Must(v.Attributes(thing)))
}

func attributesByID(v *view.View, class view.Kind) map[string]Attributes {
	all := map[string]Attributes{}
	for _, thing := range v.All(class) {
		all[thing.Text()] = attributesOf(v, thing)
	}
	return all
}

func waits(v *view.View, pending view.Pending) map[string]Wait {
	all := map[string]Wait{}
	for _, commander := range pending.Owing {
		all["orders/"+commander] = Wait{
			ID:      fmt.Sprintf("%d/orders/%s/1", pending.OrdersTurn, commander),
			For:     commander,
			Turn:    pending.OrdersTurn,
			Heading: "Orders for " + Turn(v, pending.OrdersTurn),
			Fields:  map[string]view.Field{},
			Facts:   map[string]any{},
		}
	}
	for _, q := range pending.Questions {
		fields := map[string]view.Field{}
		for _, field := range q.Fields {
			fields[field.Name] = field
		}
		all[q.Key] = Wait{
			ID:      q.ID,
			For:     q.For,
			Turn:    q.Turn,
			Heading: q.Heading,
			Fields:  fields,
			Facts:   viewing.Plain(q.Facts),
		}
	}
	return all
}

// addCommandersNews adds what the truth does not have: when he last had word of each unit, and whom he has seen.
func (s *Status) addCommandersNews(v *view.View) {
	for _, unit := range viewing.OwnUnits(v) {
		if asOf := viewing.Get(v, unit, "as_of"); !asOf.IsNull() {
			s.Units[unit.Text()]["as_of"] = viewing.WithClock(v, viewing.MomentOf(asOf), "iso")
		}
	}
	s.Sightings = []any{}
	for _, sighting := range v.Global("sightings").Items() {
		s.Sightings = append(s.Sightings, viewing.Plain(sighting))
	}
	s.Friends = []any{}
	for _, word := range v.Global("friends").Items() {
		friend := viewing.PlainFields(word)
		friend["relation"] = string(viewing.RelationTo(v, word.Get("side")))
		s.Friends = append(s.Friends, friend)
	}
}
