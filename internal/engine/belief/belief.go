// Package belief is what one commander knows, and his orders as read against that.
//
// A [Belief] starts as the printed map and grows only by what is delivered to it.
// Nothing here can reach the true state, so whatever is built from a Belief alone
// (a report, a receipt, a spelling suggestion, a deputy's plan) cannot leak.
package belief

import (
	"cmp"
	"slices"

	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Belief is one commander's knowledge.
type Belief struct {
	Rules     *rules.Ruleset
	Title     string // of the scenario
	Backdrop  scenario.Backdrop
	Commander *value.Ref
	World     *world.World
	Inbox
	options options
}

// Inbox is the part of a view that is not on the map.
type Inbox struct {
	Fingerprint string `json:"fingerprint"` // of the dice
	Phase       string `json:"phase"`       // when his last report was written
	// OrdersTurn is the latest turn for which orders have been called, and
	// OrdersOpen tells whether they can still be given.
	OrdersTurn int        `json:"orders_turn"`
	OrdersOpen bool       `json:"orders_open"`
	Sheet      *Sheet     `json:"sheet,omitempty"` // his orders for that turn, until they are sealed
	Over       bool       `json:"over"`
	Winner     string     `json:"winner"`
	Reports    int        `json:"reports"` // how many he has been sent
	News       []News     `json:"news"`    // that of his last report, and what has come since
	Sightings  []Sighting `json:"sightings"`
	Questions  []Question `json:"questions"`
}

// Moment is a time in a campaign.
type Moment struct {
	Turn int          `json:"turn"`
	Time value.Number `json:"time"`
}

// MomentOf reads the turn and time fields of a record.
func MomentOf(record value.Value) Moment {
	return Moment{record.Get("turn").Number().Int(), record.Get("time").Number()}
}

// Record gives what MomentOf reads.
func (m Moment) Record() value.Value {
	return value.OfRecord([]value.Field{{Name: "turn", Value: value.OfInt(m.Turn)}, {Name: "time", Value: m.Time.Value()}})
}

// Compare gives a negative number if m is the earlier.
func (m Moment) Compare(other Moment) int { return cmp.Or(m.Turn-other.Turn, m.Time.Cmp(other.Time)) }

// Date gives the moment for programs.
func (m Moment) Date(w *world.World) string { return w.Calendar.At(w.Calendar.Date(m.Turn), m.Time) }

// Words gives it for people.
func (m Moment) Words(w *world.World) string {
	return w.Calendar.At(w.Calendar.Words(max(m.Turn, 1)), m.Time)
}

// News is something that a commander is told.
type News struct {
	Moment
	Received Moment `json:"received"`
	Text     string `json:"text"`
	Report   int    `json:"report"` // the number of the report that carries it
}

// Sighting is what was seen of an enemy side in a place.
type Sighting struct {
	At       value.Value `json:"at"`
	Side     value.Value `json:"side"`
	Seen     Moment      `json:"seen"`
	Received Moment      `json:"received"`
	Fields   value.Value `json:"fields"`
	Report   int         `json:"report"`
}

// Question is something that the campaign waits for, as it is put to whoever answers.
type Question struct {
	ID      string      `json:"id"`  // never used again: "1/NAME/SUBJECT/1"
	Key     string      `json:"key"` // what is typed: "NAME/SUBJECT"
	Name    string      `json:"name"`
	Subject value.Value `json:"subject"`
	For     string      `json:"for"` // a commander's id, or "referee"
	Turn    int         `json:"turn"`
	Heading string      `json:"heading"`
	Sheet   string      `json:"sheet"`
	Facts   value.Value `json:"facts"`
	Fields  []Field     `json:"fields"`
	// Briefings is what the referee hands to each side, by its id.
	Briefings map[string]string `json:"briefings,omitempty"`
}

// Field describes one part of an answer.
type Field struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Description string   `json:"description"`
	Choices     []string `json:"choices,omitempty"`
	Optional    bool     `json:"optional"`
	Default     string   `json:"default,omitempty"` // as it would be typed
}

// New returns the view of a commander who has been told nothing.
func New(scenario *scenario.Scenario, commander *value.Ref) *Belief {
	return &Belief{Rules: scenario.Rules, Title: scenario.Name, Backdrop: scenario.Backdrop, Commander: commander, World: scenario.Printed.WithoutUnits()}
}

// Reset makes v what New would give, in the memory that it has.
func (v *Belief) Reset(scenario *scenario.Scenario) {
	v.World.Reset(scenario.Printed)
	v.Inbox = Inbox{News: v.News[:0], Sightings: v.Sightings[:0]}
}

// Side returns the commander's side.
func (v *Belief) Side() *value.Ref { return v.World.Slot(v.Commander, world.Side).Ref() }

// Units lists the commander's own units, as he last knew them.
func (v *Belief) Units() []value.Value { return v.World.UnitsOf(v.Commander).Items() }

// OwesOrders reports whether his orders are called for, and are missing, unclear or in error.
func (v *Belief) OwesOrders() bool {
	return v.OrdersOpen && (v.Sheet == nil || v.Sheet.Unclear || v.Sheet.Errors() > 0)
}

// Tell delivers news.
func (v *Belief) Tell(n News) {
	n.Report = v.Reports + 1
	v.News = append(v.News, n)
}

// Sight delivers a sighting. It adds to one of the same place, side and moment.
func (v *Belief) Sight(s Sighting) {
	s.Report = v.Reports + 1
	for i := len(v.Sightings) - 1; i >= 0 && v.Sightings[i].Received == s.Received; i-- {
		if old := &v.Sightings[i]; old.At.Ref() == s.At.Ref() && old.Side.Ref() == s.Side.Ref() && old.Seen == s.Seen {
			for _, field := range s.Fields.Fields() {
				old.Fields = old.Fields.With(field.Name, field.Value)
			}
			old.Report = s.Report
			return
		}
	}
	v.Sightings = append(v.Sightings, s)
}

// Issue closes a report: what has been delivered since the last one is its news.
func (v *Belief) Issue() {
	v.Reports++
	v.News = slices.DeleteFunc(v.News, func(n News) bool { return n.Report < v.Reports })
}

// Record gives a sighting as rules, scripts and the status see it.
func (s Sighting) Record(w *world.World) value.Value {
	return s.Fields.With("at", s.At).With("side", s.Side).With("turn", value.OfInt(s.Seen.Turn)).
		With("seen", value.OfText(s.Seen.Date(w))).With("received", value.OfText(s.Received.Date(w)))
}

// Values lists the values in the papers, whose references must be bound after they are read back.
func (p *Inbox) Values() []*value.Value {
	var all []*value.Value
	for i := range p.Sightings {
		all = append(all, &p.Sightings[i].At, &p.Sightings[i].Side, &p.Sightings[i].Fields)
	}
	for i := range p.Questions {
		all = append(all, &p.Questions[i].Subject, &p.Questions[i].Facts)
	}
	if p.Sheet != nil {
		for i := range p.Sheet.Orders {
			all = append(all, &p.Sheet.Orders[i].Unit, &p.Sheet.Orders[i].Args)
		}
	}
	return all
}
