package drawing

import (
	"slices"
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

// drawSightings shows the latest of each side in each place, until it is too old, and returns their labels.
func (a *artist) drawSightings() (labels []label) {
	sightings := viewing.Sightings(a.View)
	slices.SortStableFunc(sightings, func(x, y view.News) int { return viewing.CompareMoments(y.Dated, x.Dated) })
	shown := map[presence]bool{}
	for _, news := range sightings {
		at, side := news.Sighting.Get("at"), news.Sighting.Get("side")
		here := presence{at.Rank(), side.Rank()}
		age := viewing.Age(a.View, news.Dated)
		if age > viewing.OldestSighting || shown[here] {
			continue
		}
		shown[here] = true
		var lines []string
		if what := a.ask("drawing.sighting", news.Sighting).Text(); what != "" && age <= oldestDescribed {
			lines = append(lines, what)
		}
		l := a.drawWord(at, side, news.Dated, lines)
		l.mark.Details = a.sightingDetails(news)
		labels = append(labels, l)
	}
	return labels
}

// drawFriends shows the friends and neutrals of whom a commander has word, and returns their labels.
func (a *artist) drawFriends() (labels []label) {
	const mostLines = 3
	for _, party := range viewing.Parties(a.View) {
		var lines []string
		if party.IsHeadquarters {
			lines = append(lines, party.Commander)
		}
		for _, unit := range party.Units {
			lines = append(lines, unit.Get("name").Text())
		}
		if party.Sighted != "" {
			lines = append(lines, party.Sighted)
		}
		l := a.drawWord(party.At, party.Side, party.Seen, cutTo(mostLines, lines))
		l.mark.Details = a.partyDetails(party)
		labels = append(labels, l)
	}
	return labels
}

// drawWord draws the sign of a side that was seen in a place, and returns a label of some lines and the date.
func (a *artist) drawWord(at, side view.Value, seen view.Moment, lines []string) label {
	const size = 26
	const grey = "#6f6557"
	f, l, age := frames[viewing.RelationTo(a.View, side)], a.livery(side), viewing.Age(a.View, seen)
	a.used[f.name] = true
	b := a.stand(a.place(at), size, size, l.colour)
	drawSighting(&a.signs, b.centre(), f, l, age)

	look := style{size: 11, italic: true, colour: l.colour}
	if age > 0 {
		look.colour = grey
	}
	for i, line := range lines {
		lines[i] = english.Shorten(line, longestName)
	}
	return label{anchor: b, mark: a.mark(b, a.place(at)), lines: append(lines, a.shortDate(seen)), card: opacityAt(age) - 0.1, style: look}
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
	if l.emblem == "" {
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
