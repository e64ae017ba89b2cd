package tiling

import (
	"fmt"
	"slices"
	"testing"
)

func TestNeighboursOfEachPattern(t *testing.T) {
	printed := Numbering{FirstColumn: 1, FirstRow: 1, ColumnStep: 1, RowStep: 1, Digits: 2}.Name
	for want, g := range map[string]Grid{
		"[A1 A2 A3 B1 B3 C1 C2 C3]":       {Name: SquareName},
		"[0102 0103 0201 0203 0302 0303]": {Hex: true, Shifted: 1, Name: printed},
		"[0101 0102 0201 0203 0301 0302]": {Hex: true, Name: printed},
		"[0102 0201 0203 0301 0302 0303]": {Hex: true, Pointy: true, Shifted: 1, Name: printed},
		"[0101 0102 0103 0201 0203 0302]": {Hex: true, Pointy: true, Name: printed},
	} {
		var names []string
		for _, cell := range g.Around(Cell{1, 1}) {
			names = append(names, g.Name(cell))
		}
		if got := fmt.Sprint(slices.Sorted(slices.Values(names))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestHexesApartIsTheLengthOfTheShortestWalk(t *testing.T) {
	for pattern := range 4 {
		g := Grid{Hex: true, Pointy: pattern > 1, Shifted: pattern % 2}
		start := Cell{9, 10}
		steps := map[Cell]int{start: 0}
		for queue := []Cell{start}; steps[queue[0]] < 7; queue = queue[1:] {
			for _, next := range g.Around(queue[0]) {
				if _, seen := steps[next]; !seen {
					steps[next] = steps[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
		for cell, want := range steps {
			if got := g.Apart(start, cell); got != want {
				t.Fatalf("pattern %d: %v is %d away, want %d", pattern, cell, got, want)
			}
		}
	}
}

func TestNames(t *testing.T) {
	falling := Numbering{FirstColumn: 10, FirstRow: 30, ColumnStep: 1, RowStep: -1, RowFirst: true, Digits: 2}
	if got := SquareName(Cell{26, 9}) + " " + falling.Name(Cell{2, 3}); got != "AA10 2712" {
		t.Error(got)
	}
}
