package view

import (
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
)

// Moment is a time in a campaign.
type Moment struct {
	Turn int // from 1; turn 0 is the opening, in a ruleset that has one
	// Time is the time within the turn. Where the ruleset has a clock, it is the hour of the day.
	Time float64
}

func momentOf(m belief.Moment) Moment { return Moment{Turn: m.Turn, Time: m.Time.Float()} }

// Now returns the time in the truth or, for a commander, when his last report was written.
func (v *View) Now() Moment {
	w := v.world()
	return Moment{Turn: w.Turn, Time: w.Time.Float()}
}

// Date puts a moment into words, as a record:
//
//	iso               its turn's date for programs: "1712-10", "1813-05-01", or "turn 3" if the scenario has no dates
//	words             the same for people: "October 1712", "1 May 1813" or "turn 3"
//	year, month, day  numbers; null if the scenario has no dates, and day is null too if turns are whole months
//	clock             the time of day, as "15:20"; empty if the ruleset has no clock
func (v *View) Date(m Moment) Value {
	calendar := v.world().Calendar
	date := map[string]any{
		"iso":   calendar.Date(m.Turn),
		"words": calendar.Words(m.Turn),
		"clock": strings.TrimSpace(calendar.At("", value.FromFloat(m.Time))),
	}
	if !calendar.Start.IsZero() {
		year, month, day := calendar.Day(m.Turn).Date()
		date["year"], date["month"] = year, int(month)
		if calendar.Days > 0 {
			date["day"] = day
		}
	}
	return record(date)
}

// News is something that has been delivered to a commander: a text, or a sighting of the enemy.
type News struct {
	// Dated is when it was written or seen. Where news has to travel, Received is later.
	Dated, Received Moment
	// Report is the number of the latest report that carries it, since each repeats the earlier news of its turn.
	// Above [View.Reports], it waits for his next.
	Report int
	// Text is the news. Of a sighting it is just the fields that were seen, for rules that have no report.sighting.
	Text string
	// Sighting is null for a text. It is a record of the fields that the rules let him see, with the
	// place that it is `at`, the enemy `side`, the `turn`, and the dates when it was `seen` and `received`.
	// If the rules have a drawing.gone, `found_empty` tells whether he has since learnt that the enemy has left.
	Sighting Value
}

// Reports tells how many reports a commander has been due. When it rises, send him the news that has that number.
func (v *View) Reports() int { return v.belief().Reports }

// News lists the texts of a commander's last report and any that have come since, and
// then every sighting that he has ever had. Each part is in the order received.
func (v *View) News() []News {
	b := v.belief()
	all := make([]News, 0, len(b.News)+len(b.Sightings))
	for _, n := range b.News {
		all = append(all, News{
			Dated:    momentOf(n.Moment),
			Received: momentOf(n.Received),
			Report:   n.Report,
			Text:     n.Text,
		})
	}
	for _, s := range b.Sightings {
		sighting := s.Record(b.World)
		if b.Rules.Drawing.Gone != nil {
			sighting = sighting.With("found_empty", value.OfBool(s.IsGone))
		}
		all = append(all, News{
			Dated:    momentOf(s.Seen),
			Received: momentOf(s.Received),
			Report:   s.Report,
			Text:     strings.Trim(b.World.Show(s.Fields), "{}"),
			Sighting: Value(sighting),
		})
	}
	return all
}
