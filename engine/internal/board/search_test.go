package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"warden/engine/internal/value"
)

func TestSearchAgreesWithRelaxingEveryLink(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var searcher Searcher
	const places, far = 90, 1 << 30
	for range 100 {
		var links [][2]int
		var costs []int
		for a := range places {
			for b := range a {
				if r.IntN(25) == 0 {
					links = append(links, [2]int{b, a})
					costs = append(costs, r.IntN(5))
				}
			}
		}
		blocked := func(place int) bool { return place%7 == 3 }
		want := slices.Repeat([]int{far}, places)
		want[0], want[1] = 0, 0
		for range places {
			for i, ends := range links {
				for _, way := range [][2]int{ends, {ends[1], ends[0]}} {
					if !blocked(way[0]) && costs[i] < 4 {
						want[way[1]] = min(want[way[1]], want[way[0]]+costs[i])
					}
				}
			}
		}
		b := New(places, links)
		reach := searcher.Search(b, &Query{From: []int{0, 1}, Blocked: blocked,
			Cost: func(_ int, e Edge) (value.Number, bool) { return value.Whole(costs[e.Link]), costs[e.Link] < 4 }})
		for place, cost := range want {
			got, reached := reach.Cost(place)
			path := reach.Path(place)
			paid := 0
			for i := 1; i < len(path); i++ {
				link, _ := b.Between(path[i-1], path[i])
				paid += costs[link]
			}
			if reached != (cost < far) || reached && (got.Int() != cost || paid != cost) {
				t.Fatalf("place %d costs %s by %v, want %d", place, got, path, cost)
			}
		}
	}
}

func TestTiesLimitsAndGoals(t *testing.T) {
	square := New(5, [][2]int{{2, 3}, {0, 2}, {1, 3}, {0, 1}, {3, 4}})
	one := func(int, Edge) (value.Number, bool) { return value.Whole(1), true }
	var s Searcher
	reach := s.Search(square, &Query{From: []int{0}, Cost: one, Goal: func(p int) bool { return p == 3 }})
	if path := reach.Path(3); !reach.Found || !slices.Equal(path, []int{0, 1, 3}) || reach.Path(4) != nil {
		t.Errorf("path %v, want the one through the lower place and no search beyond", path)
	}
	limit := value.Whole(1)
	got := s.Search(square, &Query{From: []int{0}, Cost: one, Limit: limit, Limited: true}).Places
	if len(got) != 3 {
		t.Errorf("within 1: %v", got)
	}
}

func TestRingsAgreeWithCostsOfOne(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	const places = 120
	var searcher Searcher
	for limit := range 12 {
		var links [][2]int
		for a := range places {
			for b := range a {
				if r.IntN(25) == 0 {
					links = append(links, [2]int{b, a})
				}
			}
		}
		b := New(places, links)
		q := Query{
			From:    []int{5, 0, 5},
			Blocked: func(place int) bool { return place%7 == 3 },
			Limit:   value.Whole(limit),
			Limited: limit < 6,
		}
		byRings := searcher.Search(b, &q).Places
		q.Cost = func(int, Edge) (value.Number, bool) { return value.Whole(1), true }
		if byCost := searcher.Search(b, &q).Places; !slices.Equal(byRings, byCost) {
			t.Fatalf("by rings %v, but by cost %v", byRings, byCost)
		}
	}
}
