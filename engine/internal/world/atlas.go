package world

import (
	"warden/engine/internal/board"
	"warden/engine/internal/value"
	"warden/internal/tiling"
)

// Layout lists the things of a scenario other than its units, by id.
type Layout struct {
	Places     []string // sorted
	Links      [][2]int // indexes in Places, the lower first
	Sides      []string
	Commanders []string
	Grid       *tiling.Grid   // nil if there is none
	Cells      []*tiling.Cell // for each place; nil off the grid
}

// LinkID returns the id of the link between two places, which is the same either way round.
func LinkID(a, b string) string { return min(a, b) + "-" + max(a, b) }

// atlas is what the worlds of a scenario share and none changes. It has nothing for units, which come and go.
// When a commander joins or retires, the worlds of that game go on with a copy.
type atlas struct {
	board      *board.Board
	refs       [value.Any][]*value.Ref          // by class and index
	lists      [value.Any]value.Value           // by class: the same, as a list for rules
	byID       [value.Any]map[string]*value.Ref // by class and id
	neighbours []value.Value                    // by place: the list of those one link away
	around     []value.Value                    // by place: the same, with any squares that touch it at a corner
	grid       *tiling.Grid                     // nil if there is none
	cells      []*tiling.Cell                   // by place; nil off the grid
	retired    []*value.Ref                     // the commanders who are left out of lists
}

func newAtlas(layout Layout) *atlas {
	a := &atlas{board: board.New(len(layout.Places), layout.Links)}
	links := make([]string, len(layout.Links))
	for i, ends := range layout.Links {
		links[i] = LinkID(layout.Places[ends[0]], layout.Places[ends[1]])
	}
	a.addClass(value.Place, layout.Places)
	a.addClass(value.Link, links)
	a.addClass(value.Side, layout.Sides)
	a.addClass(value.Commander, layout.Commanders)
	a.addClass(value.Campaign, []string{"campaign"})
	for place := range layout.Places {
		var neighbours []value.Value
		for _, edge := range a.board.Edges(place) {
			neighbours = append(neighbours, a.refs[value.Place][edge.To].Value())
		}
		a.neighbours = append(a.neighbours, value.OfList(neighbours))
	}
	a.layGrid(layout)
	return a
}

// addClass makes the one Ref of each thing of a class.
func (a *atlas) addClass(class value.Kind, ids []string) {
	a.byID[class] = make(map[string]*value.Ref, len(ids))
	list := make([]value.Value, len(ids))
	for i, id := range ids {
		ref := &value.Ref{Class: class, Index: i, ID: id}
		a.refs[class] = append(a.refs[class], ref)
		a.byID[class][id] = ref
		list[i] = ref.Value()
	}
	a.lists[class] = value.OfList(list)
}

// Board returns the shape of the map.
func (w *World) Board() *board.Board { return w.atlas.board }

// Ref returns a thing other than a unit by its rank, which must be in range.
func (w *World) Ref(class value.Kind, index int) *value.Ref { return w.atlas.refs[class][index] }

// ListOfOne returns a list of just one thing other than a unit, which the caller must not change.
func (w *World) ListOfOne(ref *value.Ref) []*value.Ref {
	return w.atlas.refs[ref.Class][ref.Index : ref.Index+1 : ref.Index+1]
}

// Campaign returns the thing that holds attributes of the campaign as a whole.
func (w *World) Campaign() *value.Ref { return w.Ref(value.Campaign, 0) }

// Link returns the link between two places. It is nil if there is none, or if either place is nil.
func (w *World) Link(a, b *value.Ref) *value.Ref {
	if a == nil || b == nil {
		return nil
	}
	if link, ok := w.atlas.board.Between(a.Index, b.Index); ok {
		return w.Ref(value.Link, link)
	}
	return nil
}
