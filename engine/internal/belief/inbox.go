package belief

import (
	"cmp"
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Inbox is the part of a belief that is not on the map. It is saved with the game, so its JSON is a stored format.
type Inbox struct {
	Fingerprint string `json:"fingerprint"` // of the seed, by which he can check the dice at the end
	Phase       string `json:"phase"`       // that in which his last report was written
	// OrdersTurn is the latest turn for which orders have been called, and
	// OrdersOpen tells whether they can still be given.
	OrdersTurn int        `json:"orders_turn"`
	OrdersOpen bool       `json:"orders_open"`
	Sheet      *Sheet     `json:"sheet,omitempty"` // his orders for that turn, until they are sealed
	Over       bool       `json:"over"`
	Winner     string     `json:"winner"`    // a side's id, or empty
	Reports    int        `json:"reports"`   // how many he has been sent
	News       []News     `json:"news"`      // that of his last report, and what has come since
	Sightings  []Sighting `json:"sightings"` // all that he has ever had, in the order received
	Questions  []Question `json:"questions"` // those that wait for his own answer
	// Battles is his sheet for each battle that he has heard of, and that waits for its result.
	Battles []value.Value `json:"battles,omitempty"`
	// Friends is his latest word of each friend and neutral, in the order that he first heard of them.
	Friends []Friend `json:"friends,omitempty"`
	// NewTurn is true from a call for orders until the report that makes it is closed.
	NewTurn bool `json:"new_turn,omitempty"`
	// Excused is true while the ruleset lets a turn go on without a sheet from him. He may still send one.
	Excused bool `json:"excused,omitempty"`
}

// Moment is a time in a campaign.
type Moment struct {
	Turn int          `json:"turn"`
	Time value.Number `json:"time"` // within the turn
}

// MomentOf reads the turn and time fields of a record.
func MomentOf(record value.Value) Moment {
	return Moment{Turn: record.Get("turn").Number().Int(), Time: record.Get("time").Number()}
}

// Record gives what MomentOf reads.
func (m Moment) Record() value.Value {
	return value.OfRecord([]value.Field{
		{Name: "turn", Value: value.OfInt(m.Turn)},
		{Name: "time", Value: m.Time.Value()},
	})
}

// Compare gives a negative number if m is the earlier, and 0 if they are the same.
func (m Moment) Compare(other Moment) int { return cmp.Or(m.Turn-other.Turn, m.Time.Cmp(other.Time)) }

// date gives the moment for programs: "1813-05-01 15:20".
func (m Moment) date(w *world.World) value.Value {
	return value.OfText(w.Calendar.At(w.Calendar.Date(m.Turn), m.Time))
}

// News is something that a commander is told.
type News struct {
	Moment          // when it was written
	Received Moment `json:"received"`
	Text     string `json:"text"`
	Delivery
}

// Delivery says which report carries a piece of news or a sighting.
type Delivery struct {
	Report int `json:"report"` // the number of the latest that does
	// Interim is true of what first came in a report between the sealing of his orders and the next call for them.
	Interim bool `json:"interim,omitempty"`
}

// Sighting is what was seen of an enemy side in a place.
type Sighting struct {
	At       value.Value `json:"at"`
	Side     value.Value `json:"side"`
	Seen     Moment      `json:"seen"`
	Received Moment      `json:"received"`
	Fields   value.Value `json:"fields"` // a record of whatever the rules let him see
	// IsGone is true once the ruleset's drawing.gone has held of it. Only maps heed it.
	IsGone bool `json:"gone,omitempty"`
	Delivery
}

// Record gives a sighting as rules, scripts and the status see it.
func (s Sighting) Record(w *world.World) value.Value {
	return s.Fields.With("at", s.At).With("side", s.Side).With("turn", value.OfInt(s.Seen.Turn)).
		With("seen", s.Seen.date(w)).With("received", s.Received.date(w))
}

// add takes in a record of more that was seen.
func (s *Sighting) add(seen value.Value) {
	for _, field := range seen.Fields() {
		s.Fields = s.Fields.With(field.Name, field.Value)
	}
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
	Details string      `json:"sheet"`
	Facts   value.Value `json:"facts"`  // a record of what the answer depends on
	Fields  []Field     `json:"fields"` // nil until the question has been put into words
	// Briefings is what the referee hands to each side, by its id.
	Briefings map[string]string `json:"briefings,omitempty"`
}

// Field describes one part of an answer.
type Field struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Description string   `json:"description"`
	Choices     []string `json:"choices,omitempty"` // nil if it can be anything of its type
	Optional    bool     `json:"optional"`
	Default     string   `json:"default,omitempty"` // as it would be typed
}

// OwesOrders reports whether his orders are called for, and are missing, unclear or in error.
func (in *Inbox) OwesOrders() bool {
	if in.Sheet == nil {
		return in.OrdersOpen && !in.Excused
	}
	return in.OrdersOpen && (in.Sheet.Unclear || in.Sheet.Errors() > 0)
}

// Tell delivers news, for his next report.
func (in *Inbox) Tell(n News) {
	n.Report = in.Reports + 1
	in.News = append(in.News, n)
}

// Sight delivers a sighting, for his next report. It adds to one of the same place, side and moment.
func (in *Inbox) Sight(s Sighting) {
	s.Report = in.Reports + 1
	for i := len(in.Sightings) - 1; i >= 0 && in.Sightings[i].Received == s.Received; i-- {
		old := &in.Sightings[i]
		if old.At.Ref() == s.At.Ref() && old.Side.Ref() == s.Side.Ref() && old.Seen == s.Seen {
			old.add(s.Fields)
			old.Report = s.Report
			return
		}
	}
	in.Sightings = append(in.Sightings, s)
}

// CloseReport ends a report. Its news is what has been delivered since the last one, and all that the last one
// carried, so that he need read only the latest. A turn's first report repeats just what came after he gave his orders.
func (in *Inbox) CloseReport() {
	in.Reports++
	in.dropNewsToldAgain()
	for i := range in.News {
		in.carry(&in.News[i].Delivery)
	}
	for i := len(in.Sightings) - 1; i >= 0 && in.Sightings[i].Report >= in.Reports-1; i-- {
		in.carry(&in.Sightings[i].Delivery)
	}
	in.News = slices.DeleteFunc(in.News, func(n News) bool { return n.Report < in.Reports })
	in.NewTurn = false
}

// dropNewsToldAgain drops each text of the last report that is also among the new, with the same date.
func (in *Inbox) dropNewsToldAgain() {
	firstNew := slices.IndexFunc(in.News, func(n News) bool { return n.Report == in.Reports })
	if firstNew <= 0 {
		return
	}
	old, fresh := in.News[:firstNew], in.News[firstNew:]
	old = slices.DeleteFunc(old, func(n News) bool {
		isTheSame := func(again News) bool { return again.Moment == n.Moment && again.Text == n.Text }
		return slices.ContainsFunc(fresh, isTheSame)
	})
	in.News = append(old, fresh...)
}

// carry decides whether the report that is being closed carries something that is new, or that the last one carried.
func (in *Inbox) carry(d *Delivery) {
	if d.Report == in.Reports {
		d.Interim = !in.OrdersOpen
		return
	}
	if d.Interim || !in.NewTurn {
		d.Report = in.Reports
	}
	if in.NewTurn {
		d.Interim = false
	}
}

// Values points to each value in the inbox, so that its references can be bound after it has been read from JSON.
func (in *Inbox) Values() []*value.Value {
	var all []*value.Value
	for i := range in.Sightings {
		all = append(all, &in.Sightings[i].At, &in.Sightings[i].Side, &in.Sightings[i].Fields)
	}
	for i := range in.Friends {
		all = append(all, &in.Friends[i].At, &in.Friends[i].Side, &in.Friends[i].Fields)
	}
	for i := range in.Questions {
		all = append(all, &in.Questions[i].Subject, &in.Questions[i].Facts)
	}
	for sheet := in.Sheet; sheet != nil; sheet = sheet.Kept {
		for i := range sheet.Orders {
			o := &sheet.Orders[i]
			all = append(all, &o.Unit, &o.Args, &o.Then)
		}
	}
	return all
}
