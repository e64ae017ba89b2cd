package report

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/viewing"
)

// This file says who is where on the sketch of a grid.

// sideMarks has a letter for each side, by its rank.
const sideMarks = "123456789XYZ"

const (
	ownMark     = "*"
	enemyMark   = "!"
	friendMark  = "+"
	crowdedMark = "&"
)

// marks is the letters to put beside places. A cell has room for one, so a place with several is listed below.
type marks struct {
	byPlace map[string][]string // by the place's id
	key     string
}

func (m *marks) add(place view.Value, mark string) {
	if m.byPlace == nil {
		m.byPlace = map[string][]string{}
	}
	if here := m.byPlace[place.Text()]; !slices.Contains(here, mark) {
		m.byPlace[place.Text()] = append(here, mark)
	}
}

// of gives the letter for the cell of a place, or "".
func (m *marks) of(place view.Value) string {
	here := m.byPlace[place.Text()]
	switch {
	case slices.Contains(here, ownMark):
		return ownMark
	case len(here) > 1:
		return crowdedMark
	}
	return strings.Join(here, "")
}

// explain writes the key, and all the marks of each place that has several.
func (m *marks) explain(p *Page, v *view.View) {
	p.Write(2, "%s", m.key)
	var crowded []string
	for _, place := range v.All(view.Place) {
		if here := m.byPlace[place.Text()]; len(here) > 1 {
			crowded = append(crowded, strings.Join(slices.Sorted(slices.Values(here)), "")+" at "+place.Text())
		}
	}
	if crowded != nil {
		p.Write(2, "Together (%s): %s.", crowdedMark, strings.Join(crowded, ", "))
	}
}

func markOf(side view.Value) string { return string(sideMarks[side.Rank()%len(sideMarks)]) }

// keyOfSides tells which side each letter stands for: "1 Blue, 2 Red".
func keyOfSides(v *view.View) string {
	var entries []string
	for _, side := range v.All(view.Side) {
		entries = append(entries, markOf(side)+" "+v.Show(side))
	}
	return strings.Join(entries, ", ")
}

// TrueSketch draws a grid in letters, with every side's forces. It draws nothing for a map that is no grid, and raises
// a fault if it cannot.
func TrueSketch(p *Page, truth *view.View) {
	m := &marks{key: "Forces: " + keyOfSides(truth) + "."}
	for _, unit := range truth.All(view.Unit) {
		m.add(viewing.Get(truth, unit, "at"), markOf(viewing.Get(truth, unit, "side")))
	}
	sketch(p, truth, m, truth.Now().Turn <= 1)
}

// commandersSketch marks a commander's forces, his friends, and the sightings among some news.
// It is empty if there is no grid.
func commandersSketch(v *view.View, news []view.News) string {
	if viewing.Grid(v) == nil {
		return ""
	}
	m := &marks{key: ownMark + " marks your own forces, and " + enemyMark + " the enemy's as newly seen."}
	parties := viewing.Parties(v)
	markFor := markOf
	if viewing.IsDuel(v) {
		markFor = func(side view.Value) string { return duelMarks[viewing.RelationTo(v, side)] }
		if parties != nil {
			m.key += " " + friendMark + " marks friends, where last heard of."
		}
	} else {
		m.key = ownMark + " marks your own forces. Others, as newly seen or last heard of: " + keyOfSides(v) + "."
	}
	for _, unit := range viewing.OwnUnits(v) {
		m.add(viewing.Get(v, unit, "at"), ownMark)
	}
	for _, item := range news {
		if !item.Sighting.IsNull() && !item.Sighting.Get("found_empty").Bool() {
			m.add(item.Sighting.Get("at"), markFor(item.Sighting.Get("side")))
		}
	}
	for _, party := range parties {
		m.add(party.At, markFor(party.Side))
	}
	var p Page
	sketch(&p, v, m, isOpening(v))
	return p.String()
}

// duelMarks takes the place of sideMarks for a commander who has only one other side to think of.
var duelMarks = map[viewing.Relation]string{viewing.Own: friendMark, viewing.Enemy: enemyMark}
