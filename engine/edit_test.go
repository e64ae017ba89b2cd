package engine_test

import (
	"slices"
	"strings"
	"testing"

	"warden/engine"
)

const (
	leaders = `
kind "cart" {}
attribute "unit" "leader" { type = "unit" }
attribute "unit" "load" {
  type = "whole number"
  max  = unit.kind == "cart" ? 9 : 2
}
attribute "cart" "wheels" { type = "whole number" }
attribute "link" "paved" { type = "flag" }
require "leader" {
  each      = "unit"
  condition = unit.leader == null || unit.leader.side == unit.side && unit.leader.leader != unit
  message   = "${unit} cannot follow ${unit.leader}."
}
require "few" {
  each      = "side"
  condition = turn < 2 || count(side.units) < 2
  message   = "${side} has too many."
}
`
	wagons = `
place "tower" { name = "St. Mary's Tower" }
link "tower" "keep" {}
unit "wain" {
  name = "Baggage"
  kind = "cart"
  side = "north"
  at   = "crag"
  load = 5
}
unit "dray" {
  name   = "Baggage"
  kind   = "cart"
  side   = "south"
  at     = "keep"
  leader = "musgraves"
}
`
)

func editOf(settings ...string) engine.Input {
	in := &engine.Edit{Why: "test"}
	for _, setting := range settings {
		path, text, _ := strings.Cut(setting, "=")
		in.Set = append(in.Set, engine.Setting{Name: path, Value: text})
	}
	return engine.Input{Edit: in}
}

// inEachOrder gives some settings forwards and backwards, starting from each.
func inEachOrder(settings []string) (orders [][]string) {
	for i := range settings {
		turned := slices.Concat(settings[i:], settings[:i])
		backwards := slices.Clone(turned)
		slices.Reverse(backwards)
		orders = append(orders, turned, backwards)
	}
	return orders
}

func TestAnEditThatMakesNoSenseIsRefused(t *testing.T) {
	g, _ := towersWith(leaders, wagons)
	before := stateOf(g)
	for settings, want := range map[string]string{
		"units.wain.side=south units.wain.commander=north":                             "commander of its own side",
		"units.x.kind=cart units.x.at=crag units.x.side=south units.x.commander=north": "commander of its own side",
		"units.x.kind=cart units.x.at=none units.x.side=south":                         "must stand somewhere",
		"units.wain.at=ford units.wain.at=keep":                                        "Keep only one",
		"units.Baggage.kind=cart units.Baggage.at=crag units.Baggage.side=north":       "Use wain or dray",
	} {
		for _, order := range inEachOrder(strings.Fields(settings)) {
			_, err := g.Apply(editOf(order...))
			wantError(t, err, want)
		}
	}
	if stateOf(g) != before {
		t.Error("a refused edit changed the game")
	}
}

func TestAnEditThatBreaksARuleIsMadeWithAWarning(t *testing.T) {
	for settings, want := range map[string]string{
		"units.wain.leader=musgraves":                         "cannot follow musgraves",
		"units.musgraves.side=north":                          "cannot follow musgraves",
		"units.wain.leader=elliots units.elliots.leader=wain": "cannot follow",
		"units.wain.kind=band":                                "most allowed is 2",
	} {
		g, _ := towersWith(leaders, wagons)
		before := stateOf(g)
		warnings := apply(t, g, editOf(strings.Fields(settings)...)).Warnings
		if stateOf(g) == before || !strings.Contains(strings.Join(warnings, "\n"), want) {
			t.Errorf("%s warns %q, and should be made with a warning of %q", settings, warnings, want)
		}
	}
}

func TestAnEditDoesTheSameInAnyOrder(t *testing.T) {
	for _, settings := range [][]string{
		{"units.elliots.wheels=4", "units.elliots.kind=cart", "units.elliots.load=9"},
		{"units.dray.side=north", "units.musgraves.commander=north", "units.dray.commander=north"},
		{"units.wain.leader=x", "units.x.kind=band", "units.x.side=north", "units.x.at=St Marys Tower"},
		{"places.St. Mary's Tower.name=Pele", "places.St. Mary's Tower.treasure=2", "units.wain.at=Pele"},
		{"links.Keep-st. mary's tower.paved=true", "units.wain=none", "units.wain.load=1"},
	} {
		var states []string
		for _, order := range inEachOrder(settings) {
			g, _ := towersWith(leaders, wagons)
			apply(t, g, editOf(order...))
			states = append(states, stateOf(g))
		}
		if len(slices.Compact(states)) != 1 {
			t.Errorf("the order of %v matters", settings)
		}
	}
}

func TestWhatPlayHasBroughtAboutDoesNotStopAnEdit(t *testing.T) {
	g, _ := towersWith(leaders, wagons)
	apply(t, g, forcedRun, forcedRun)
	outcome := apply(t, g, editOf("units.wain.load=1"))
	if !slices.Contains(outcome.Warnings, "north has too many.") {
		t.Errorf("the warnings are %q", outcome.Warnings)
	}
}

func TestAnEditTellsWhatEachValueWasBeforeIt(t *testing.T) {
	g, _ := towersWith(leaders, wagons)
	outcome := apply(t, g, editOf("units.wain.commander=south", "units.wain.side=south",
		"units.x.kind=band", "units.x.side=north", "units.x.at=ford"))
	var lines []string
	for _, entry := range outcome.Entries {
		lines = append(lines, entry.Text)
	}
	for _, want := range []string{
		"Baggage (wain): commander is now south (was north)",
		"Baggage (wain): side is now south (was north)",
		"x: at is ford",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("%q is not in %q", want, lines)
		}
	}
}
