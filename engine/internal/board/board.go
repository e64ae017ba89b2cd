// Package board is the fixed shape of a map, and the one search that runs over it.
//
// Places and links are numbered. All that can change, or that belongs to a
// game, is kept elsewhere under those numbers.
package board

import "slices"

// Edge is a link as seen from one of its ends.
type Edge struct {
	To   int // the place at its other end
	Link int
}

// Board is an undirected graph. It never changes, so every world of a scenario shares one.
type Board struct {
	ends  [][2]int // by link
	edges [][]Edge // by place
}

// New makes a board of so many places. Link i joins the places in links[i].
func New(places int, links [][2]int) *Board {
	b := &Board{ends: links, edges: make([][]Edge, places)}
	for link, ends := range links {
		b.edges[ends[0]] = append(b.edges[ends[0]], Edge{To: ends[1], Link: link})
		b.edges[ends[1]] = append(b.edges[ends[1]], Edge{To: ends[0], Link: link})
	}
	for _, edges := range b.edges {
		slices.SortFunc(edges, func(x, y Edge) int { return x.To - y.To })
	}
	return b
}

// Edges lists the ways out of a place, in order of the places they lead to. The caller must not change them.
func (b *Board) Edges(place int) []Edge { return b.edges[place] }

// Ends returns the two places that a link joins.
func (b *Board) Ends(link int) [2]int { return b.ends[link] }

// Between returns the link that joins two places, and whether there is one.
func (b *Board) Between(from, to int) (int, bool) {
	for _, edge := range b.edges[from] {
		if edge.To == to {
			return edge.Link, true
		}
	}
	return 0, false
}
