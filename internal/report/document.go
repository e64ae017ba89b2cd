package report

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/viewing"
)

// Document is what the templates of a commander's report are filled in with.
// The names of its fields, and of theirs, are promised to those who write templates.
type Document struct {
	Title, Heading, When string
	Replaces             string // the reports that have been withdrawn, if any
	Result               string // empty until the campaign is over
	OrdersFor            string // the turn whose orders he owes, if he does
	Questions            []view.Question
	Battles              []string // the headings of those that wait for the table, of which he has a sheet
	Briefings            []string // his side's and his own, in his first reports only
	News                 []Dated
	Sightings            []Sighting
	Friends              []Friend
	Relations            []string // a line for each side; nil where there are just two enemies
	Fates                []Fate
	Forces               []Force
	MarksExplained       string        // what the marks of the forces mean, if they have any
	Summary              string        // the ruleset's, of his side
	Sketch               string        // of a grid, in letters
	Map                  template.HTML // in a page only
	Places               []string      // in the first turn's reports only
	Fingerprint          string        // of the seed, likewise
}

// Dated is the news of one moment.
type Dated struct {
	When  string
	Items []string
}

// Sighting is a sighting in words.
type Sighting struct{ Place, When, What string }

// Address is the line of a commander's report that says whose it is.
func Address(v *view.View) string { return "Report to " + v.Show(v.Commander()) }

// latestReport describes how things stand, with the news that came with a commander's last report.
func latestReport(v *view.View, withdrawn []string) *Document {
	news := slices.DeleteFunc(v.News(), func(n view.News) bool { return n.Report != v.Reports() })
	d := newDocument(v, Address(v), news)
	d.Replaces = english.Series(withdrawn, "and")
	if pending := v.Pending(); pending.OrdersOpen || pending.Over {
		d.Fates = fates(v)
		d.Sketch = commandersSketch(v, news)
	}
	if isOpening(v) {
		d.addOpening(v)
	}
	return d
}

// isOpening reports whether a commander's latest report is his first, or one of the first turn's.
func isOpening(v *view.View) bool { return v.Reports() == 1 || v.Pending().OrdersTurn <= 1 }

// addOpening adds what a commander needs to be told only once.
func (d *Document) addOpening(v *view.View) {
	for _, briefed := range []view.Value{ownSide(v), v.Commander()} {
		if briefing := viewing.TextOf(v, briefed, "briefing"); briefing != "" {
			d.Briefings = append(d.Briefings, briefing)
		}
	}
	d.Places = gazetteer(v)
	d.Fingerprint = v.Setup().Fingerprint
}

// position describes how things stand, with all the news that a commander still has.
func position(v *view.View) *Document { return newDocument(v, asHeKnowsIt(v), v.News()) }

func asHeKnowsIt(v *view.View) string { return "As " + v.Show(v.Commander()) + " knows it" }

func newDocument(v *view.View, heading string, news []view.News) *Document {
	pending := v.Pending()
	d := &Document{
		Title:     v.Setup().Scenario,
		Heading:   heading,
		When:      When(v),
		Questions: pending.Questions,
		Battles:   battlesWaiting(v),
		Forces:    Forces(v, viewing.OwnUnits(v)),
		Summary:   viewing.Wording(v, "report.summary", ownSide(v)),
		News:      textsByDate(v, news),
		Sightings: sightingsInWords(v, news),
		Friends:   friendsInWords(v),
		Relations: Relations(v),
	}
	if slices.ContainsFunc(d.Forces, func(f Force) bool { return f.Marks != "" }) {
		d.MarksExplained = viewing.MarksExplained(v)
	}
	if pending.Over {
		d.Result = Result(v, pending.Winner) + " Scores and places are given here as they truly stand."
	}
	if len(pending.Owing) > 0 {
		d.OrdersFor = Turn(v, pending.OrdersTurn)
	}
	return d
}

func ownSide(v *view.View) view.Value { return viewing.Get(v, v.Commander(), "side") }

// textsByDate gathers the texts among some news, with each run of the same date under one heading.
func textsByDate(v *view.View, news []view.News) (all []Dated) {
	for _, item := range news {
		if !item.Sighting.IsNull() {
			continue
		}
		if when := dated(v, item); len(all) == 0 || all[len(all)-1].When != when {
			all = append(all, Dated{When: when})
		}
		last := &all[len(all)-1]
		last.Items = append(last.Items, item.Text)
	}
	return all
}

// sightingsInWords describes the sightings among some news, by when they were made and then by place.
func sightingsInWords(v *view.View, news []view.News) (all []Sighting) {
	sightings := slices.DeleteFunc(slices.Clone(news), func(n view.News) bool { return n.Sighting.IsNull() })
	slices.SortStableFunc(sightings, func(a, b view.News) int {
		byPlace := a.Sighting.Get("at").Rank() - b.Sighting.Get("at").Rank()
		return cmp.Or(viewing.CompareMoments(a.Dated, b.Dated), byPlace)
	})
	for _, item := range sightings {
		all = append(all, Sighting{
			Place: viewing.PlaceInWords(v, item.Sighting.Get("at")),
			When:  dated(v, item),
			What:  viewing.WhatWasSeen(v, item),
		})
	}
	return all
}

// gazetteer lists the places by name, with the ways out of each.
// Of the cells of a grid it lists just those of which the ruleset has something to say.
func gazetteer(v *view.View) (lines []string) {
	places := v.All(view.Place)
	slices.SortStableFunc(places, func(a, b view.Value) int {
		return cmp.Compare(naming.Fold(v.Show(a)), naming.Fold(v.Show(b)))
	})
	for _, place := range places {
		description := viewing.Wording(v, "report.place", place)
		_, onGrid := viewing.Cell(v, place)
		switch {
		case !onGrid:
			lines = append(lines, v.Show(place)+english.Aside(description)+": to "+waysOut(v, place))
		case description != "":
			lines = append(lines, viewing.PlaceInWords(v, place)+": "+description)
		}
	}
	return lines
}

func waysOut(v *view.View, place view.Value) string {
	var ways []string
	for _, neighbour := range viewing.Get(v, place, "neighbours").Items() {
		ways = append(ways, wayTo(v, place, neighbour))
	}
	return cmp.Or(strings.Join(ways, ", "), "nowhere")
}
