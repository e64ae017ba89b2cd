package drawing

import (
	"strings"
	"time"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// This file draws what a commander has word of, and does not command.

// frame is the outline of such a sign, which shows how its side stands to him now.
type frame struct {
	name, meaning string // for the key
	shape         shape
}

var (
	enemyFrame   = frame{"sighting", "Enemy seen; fainter is older", "m0-12l12 12-12 12-12-12z"}
	friendFrame  = frame{"friend", "Friend, when last heard of", "m-10-10h20v9q0 9-10 13q-10-4-10-13z"}
	neutralFrame = frame{"neutral", "Neutral seen", "m-6-10h12l6 10-6 10h-12l-6-10z"}
)

var frames = map[viewing.Relation]frame{
	viewing.Own:     friendFrame,
	viewing.Ally:    friendFrame,
	viewing.Neutral: neutralFrame,
	viewing.Enemy:   enemyFrame,
}

// oldestDescribed is the [viewing.Age] beyond which a sighting is labelled only with its date.
const oldestDescribed = 1

func opacityAt(age int) float64 { return 1 - 0.2*float64(min(age, viewing.OldestSighting)) }

// sightingSigns gives those of the sightings that still stand, the latest first.
func (a *artist) sightingSigns() (signs []*sign) {
	for _, news := range viewing.StandingSightings(a.View) {
		s := a.signOfWord(news.Sighting.Get("at"), news.Sighting.Get("side"), news.Dated)
		what, date := a.ask("drawing.sighting", news.Sighting).Text(), a.shortDate(news.Dated)
		s.label.forms = [][]string{{date}}
		if what != "" && !s.isOld {
			s.label.forms = [][]string{{english.Shorten(what, longestName), date}, {english.Shorten(what, longestName)}}
		}
		s.label.note += strings.TrimPrefix(what+", "+date, ", ")
		s.mark.Details = a.sightingDetails(news)
		signs = append(signs, s)
	}
	return signs
}

// friendSigns gives one for each side that a commander has word of in a place, however many parties it has there.
func (a *artist) friendSigns() (signs []*sign) {
	var order []presence
	parties := map[presence][]viewing.Party{} // the latest first
	for _, party := range viewing.Parties(a.View) {
		here := presence{party.At.Rank(), party.Side.Rank()}
		if parties[here] == nil {
			order = append(order, here)
		}
		parties[here] = append(parties[here], party)
	}
	for _, here := range order {
		signs = append(signs, a.friendSign(parties[here]))
	}
	return signs
}

func (a *artist) friendSign(parties []viewing.Party) *sign {
	latest := parties[0]
	s := a.signOfWord(latest.At, latest.Side, latest.Seen)
	var names, dated []string
	for _, party := range parties {
		names = append(names, namesIn(party)...)
		dated = append(dated, strings.Join(append(namesIn(party), a.shortDate(party.Seen)), ", "))
	}
	s.label.forms = [][]string{{a.shortDate(latest.Seen)}}
	if names != nil {
		first := english.Shorten(names[0], longestName) + plus(len(names)-1)
		s.label.forms = [][]string{{first, a.shortDate(latest.Seen)}, {first}}
	}
	s.label.isPartial = len(names) > 1
	s.label.note += strings.Join(dated, "; ")
	s.mark.Details = a.partyDetails(parties)
	return s
}

// namesIn lists who is known to be in a party, or else what was seen of it.
func namesIn(party viewing.Party) (names []string) {
	if party.IsHeadquarters {
		names = append(names, party.Commander)
	}
	for _, unit := range party.Units {
		names = append(names, unit.Get("name").Text())
	}
	if party.Sighted != "" {
		names = append(names, party.Sighted)
	}
	return names
}

// signOfWord returns the sign of a side that was seen in a place. Its label has no forms, and just the start of a note.
func (a *artist) signOfWord(at, side view.Value, seen view.Moment) *sign {
	const size = 26
	const grey = "#5f5648"
	f, l, age := frames[viewing.RelationTo(a.View, side)], a.livery(side), viewing.Age(a.View, seen)
	a.used[f.name] = true
	look := style{size: 11.5, italic: true, halo: true, colour: l.colour}
	if age > 0 {
		look.colour = grey
	}
	return &sign{
		place:  a.place(at),
		side:   side,
		width:  size,
		height: size,
		draw:   func(c *canvas, centre point) { drawSighting(c, centre, f, l, age) },
		label:  label{style: look, note: a.whoseAndWhere(side, at) + ": "},
		isOld:  age > oldestDescribed,
	}
}

// drawSighting draws an emblem or a question mark in a frame, which is dashed and fainter as it ages.
func drawSighting(c *canvas, at point, f frame, l livery, age int) {
	const toBaseline = 4.5i
	look := paint{fill: l.fill, stroke: l.colour, width: 2, opacity: opacityAt(age)}
	if age > 0 {
		look.dashes = "3 4"
	}
	c.stamp(at, f.shape, look)
	drawEmblem(c, at, l)
	if l.emblem == "" && f != friendFrame {
		c.text(at+toBaseline, "?", style{size: 13, bold: true, centred: true, colour: l.mark})
	}
}

// shortDate gives a moment for a label: "turn 3", "Oct 1712" or "1 May 15:20".
func (a *artist) shortDate(m view.Moment) string {
	m.Turn = max(m.Turn, 1) // the opening is dated as turn 1
	date := a.View.Date(m)
	if date.Get("year").IsNull() {
		return viewing.MomentInWords(a.View, m)
	}
	year, month := int(date.Get("year").Float()), time.Month(date.Get("month").Float())
	if date.Get("day").IsNull() {
		return time.Date(year, month, 1, 0, 0, 0, 0, time.UTC).Format("Jan 2006")
	}
	day := time.Date(year, month, int(date.Get("day").Float()), 0, 0, 0, 0, time.UTC)
	return strings.TrimSpace(day.Format("2 Jan") + " " + date.Get("clock").Text())
}
