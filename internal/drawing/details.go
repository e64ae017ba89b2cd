package drawing

import (
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// This file puts into words all that a commander knows of a sign. The first line says whose it is, and where.

func (a *artist) sightingDetails(news view.News) []string {
	at, side := news.Sighting.Get("at"), news.Sighting.Get("side")
	what := viewing.Wording(a.View, "report.sighting", news.Sighting)
	if what == "" {
		what = news.Text
	}
	lines := []string{a.whoseAndWhere(side, at)}
	if what != "" {
		lines = append(lines, english.Capital(what))
	}
	seen, received := viewing.MomentInWords(a.View, news.Dated), viewing.MomentInWords(a.View, news.Received)
	lines = append(lines, "Seen: "+seen)
	if received != seen {
		lines = append(lines, "Received: "+received)
	}
	return lines
}

// partyDetails tells of some parties of one side in one place.
func (a *artist) partyDetails(parties []viewing.Party) []string {
	lines := []string{a.whoseAndWhere(parties[0].Side, parties[0].At)}
	for _, party := range parties {
		lines = append(lines, english.Capital(viewing.PartyInWords(a.View, party)))
		lines = append(lines, "Seen: "+viewing.MomentInWords(a.View, party.Seen))
	}
	return lines
}

func (a *artist) whoseAndWhere(side, at view.Value) string {
	return viewing.NameWithRelation(a.View, side) + " at " + viewing.PlaceInWords(a.View, at)
}
