// Package design is the editor of scenarios, less its pages.
//
// The files in the scenario's folder are the only copy of the work. They are read into a [Plan], which has each thing
// with the attributes that the files give it, wherever they do. A [Step] changes the plan, and the files are then
// changed in place until they read back as that: see rewrite.go. An [Editor] has one method for each thing that a
// referee does.
package design

import (
	"maps"
	"slices"
	"strings"
)

// The sorts of things in a plan. Those before side are its settings, of which it has at most one each, with no id.
const (
	header    = "scenario"
	options   = "options"
	grid      = "grid"    // with the keys of its block but the legend, its "shape", and how many "columns" and "rows"
	picture   = "picture" // with the keys of its block
	scenery   = "scenery" // whose attribute "all" has a record of the keys of each block
	side      = "side"
	commander = "commander"
	place     = "place"
	link      = "link" // whose id is as [linkID] gives it. On a grid, a plan has only those with attributes
	unit      = "unit"
)

var (
	settings = []string{header, options, grid, picture, scenery}
	sorts    = append(slices.Clone(settings), side, commander, place, link, unit)
	// namedSorts are those whose things have ids of their own, by which an attribute can name them.
	namedSorts = []string{side, commander, place, unit}
)

// Attributes is by name. Its values are as JSON reads them, with a thing as its id. None is nil, and none is ever
// changed in place.
type Attributes = map[string]any

// Thing is a side, a place, a unit or the like, or a setting.
type Thing struct {
	Sort       string     `json:"sort"`
	ID         string     `json:"id"`
	Attributes Attributes `json:"set"`

	filedAs   string // the id that the files have for it
	isInFiles bool
}

func (t *Thing) text(attribute string) string {
	text, _ := t.Attributes[attribute].(string)
	return text
}

// thingKey tells one thing from every other.
type thingKey struct{ sort, id string }

func (t *Thing) key() thingKey { return thingKey{t.Sort, t.ID} }

// Plan is all that a scenario's files say, however they say it. It may be unfinished or wrong.
type Plan struct {
	things []*Thing // in the order in which they were first named; with those that have been removed
	byKey  map[thingKey]*Thing
}

func newPlan() *Plan { return &Plan{byKey: map[thingKey]*Thing{}} }

// find gives nil if there is no such thing.
func (p *Plan) find(sort, id string) *Thing { return p.byKey[thingKey{sort, id}] }

// need returns a thing, which it adds if there is none.
func (p *Plan) need(sort, id string) *Thing {
	if found := p.find(sort, id); found != nil {
		return found
	}
	added := &Thing{Sort: sort, ID: id, Attributes: Attributes{}}
	p.things = append(p.things, added)
	p.byKey[added.key()] = added
	return added
}

func (p *Plan) remove(t *Thing) { delete(p.byKey, t.key()) }

// all lists the things of some sorts, in order.
func (p *Plan) all(wanted ...string) []*Thing {
	found := []*Thing{}
	for _, t := range p.things {
		if slices.Contains(wanted, t.Sort) && p.byKey[t.key()] == t {
			found = append(found, t)
		}
	}
	return found
}

func (p *Plan) hasGrid() bool { return p.find(grid, "") != nil }

func (p *Plan) clone() *Plan {
	copied := newPlan()
	for _, t := range p.all(sorts...) {
		own := copied.need(t.Sort, t.ID)
		*own = *t
		own.Attributes = maps.Clone(t.Attributes)
	}
	return copied
}

// markFiled notes that the files now have each thing under its own id.
func (p *Plan) markFiled(isInFiles func(*Thing) bool) {
	for _, t := range p.all(sorts...) {
		t.filedAs, t.isInFiles = t.ID, isInFiles(t)
	}
}

// dropEmpty removes the things that are as good as absent.
func (p *Plan) dropEmpty() {
	for _, t := range p.all(header, options, scenery, link) {
		if all, isList := t.Attributes["all"].([]any); t.Sort == scenery && isList && len(all) == 0 {
			delete(t.Attributes, "all")
		}
		if len(t.Attributes) == 0 && (t.Sort != link || p.hasGrid()) {
			p.remove(t)
		}
	}
}

// linkID joins the ids of two places, the lower first, with a tab.
func linkID(a, b string) string { return min(a, b) + "\t" + max(a, b) }

func endsOf(linkID string) (a, b string) {
	a, b, _ = strings.Cut(linkID, "\t")
	return a, b
}

// textsIn gives the texts in a value that is one, or a list of them.
func textsIn(value any) (texts []string) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		if text, isText := item.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

func listOf(texts []string) []any {
	list := make([]any, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}
