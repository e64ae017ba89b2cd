package drawing

import (
	"slices"
	"strings"
	"time"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// The age of a sighting is counted in turns before the last, so that one from this turn or the last has the age 0.
const (
	oldestShown     = 3
	oldestDescribed = 1 // those that are older are labelled only with their dates
)

func opacityAt(age int) float64 { return 1 - 0.2*float64(age) }

// drawSightings shows the latest of each side in each place, until it is too old, and returns their labels.
func (a *artist) drawSightings() (labels []label) {
	const size = 26
	sightings := viewing.Sightings(a.View)
	slices.SortStableFunc(sightings, func(x, y view.News) int { return viewing.CompareMoments(y.Dated, x.Dated) })
	shown := map[presence]bool{}
	for _, news := range sightings {
		at, side := news.Sighting.Get("at"), news.Sighting.Get("side")
		here := presence{at.Rank(), side.Rank()}
		age := max(0, a.View.Now().Turn-news.Dated.Turn-1)
		if age > oldestShown || shown[here] {
			continue
		}
		shown[here] = true
		a.used["sighting"] = true
		l := a.livery(side)
		b := a.stand(a.place(at), size, size, l.colour)
		drawSighting(&a.signs, b.centre(), l, age)
		labels = append(labels, a.sightingLabel(news, b, l, age))
	}
	return labels
}

func (a *artist) sightingLabel(news view.News, anchor rect, l livery, age int) label {
	const grey = "#6f6557"
	var lines []string
	if what := a.ask("drawing.sighting", news.Sighting).Text(); what != "" && age <= oldestDescribed {
		lines = append(lines, english.Shorten(what, longestName))
	}
	lines = append(lines, a.shortDate(news.Dated))
	look := style{size: 11, italic: true, colour: l.colour}
	if age > 0 {
		look.colour = grey
	}
	return label{anchor: anchor, lines: lines, card: opacityAt(age) - 0.1, style: look}
}

// drawSighting draws a question mark in a diamond, which is dashed and fainter as it ages.
func drawSighting(c *canvas, at point, l livery, age int) {
	const diamond shape = "m0-12l12 12-12 12-12-12z"
	const toBaseline = 4.5i
	look := paint{fill: l.fill, stroke: l.colour, width: 2, opacity: opacityAt(age)}
	if age > 0 {
		look.dashes = "3 4"
	}
	c.stamp(at, diamond, look)
	c.text(at+toBaseline, "?", style{size: 13, bold: true, centred: true, colour: l.mark})
}

// shortDate gives a moment for a label: "turn 3", "Oct 1712" or "1 May 15:20".
func (a *artist) shortDate(m view.Moment) string {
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
