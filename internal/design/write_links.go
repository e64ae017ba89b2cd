package design

import (
	"maps"
	"reflect"
	"slices"

	"warden/internal/tiling"
)

// looseLink is a link, and what no statement says of it yet.
type looseLink struct {
	*Thing
	unstated Attributes
	stated   *statement // a block or a row of its own, or nil
}

// writeLinks cuts a route where a link leaves it, and joins new links into routes where they run on from each other.
func (w *writer) writeLinks() {
	cuts := map[*statement]map[string]bool{} // the links that leave each route, by the ids that they are filed as
	filed := map[thingKey]bool{}
	for _, old := range w.doc.plan.all(link) {
		filed[old.key()] = true
	}
	for key, statements := range w.doc.about {
		for _, s := range statements {
			isBare := !filed[key] && w.areBothKept(key) // such as a route that only follows the grid
			if key.sort != link || isBare || !w.mustLeave(s, key) {
				continue
			}
			if cuts[s] == nil {
				cuts[s] = map[string]bool{}
			}
			cuts[s][key.id] = true
		}
	}
	for _, route := range w.doc.ofType("route") {
		w.writeRoute(route, cuts[route])
	}
	w.writeLinkStatements(cuts)
	var loose []looseLink
	for _, t := range w.wanted.all(link) {
		if l, isLoose := w.changeLink(t, cuts); isLoose {
			loose = append(loose, l)
		}
	}
	w.addLinks(loose)
}

// areBothKept reports whether the places at both ends of a link that the files have are still there, and still touch.
func (w *writer) areBothKept(key thingKey) bool {
	a, b := endsOf(key.id)
	shape := w.wanted.find(grid, "")
	isRegridded := shape == nil || len(w.changesTo(shape)) > 0
	return !isRegridded && w.heirs[thingKey{place, a}] != nil && w.heirs[thingKey{place, b}] != nil
}

// mustLeave reports whether a statement can no longer describe a link.
func (w *writer) mustLeave(s *statement, key thingKey) bool {
	heir := w.heirs[key]
	if heir == nil {
		return true
	}
	changes := w.changesTo(heir)
	if s.blockType != "route" {
		return w.wanted.hasGrid() && len(s.keys) > 0 && isEmptied(s, changes)
	}
	for name, value := range changes {
		if s.has(name) && !reflect.DeepEqual(s.keys[name], value) {
			return true
		}
	}
	return false
}

// placeNow gives the id of a place that the files have under some id, and whether they may call it anything else now.
func (w *writer) placeNow(filedAs string) (id string, isRenamed bool) {
	heir := w.heirs[thingKey{place, filedAs}]
	if heir == nil {
		return filedAs, false
	}
	changes := w.changesTo(heir)
	_, hasNewName := changes["name"]
	_, hasNewAliases := changes["aliases"]
	return heir.ID, heir.ID != filedAs || hasNewName || hasNewAliases
}

// writeRoute leaves the first piece of a route in its block, and gives each other piece a block after it.
func (w *writer) writeRoute(route *statement, cuts map[string]bool) {
	through := route.through()
	var pieces [][]string
	isChanged := len(cuts) > 0
	for i, filedAs := range through {
		id, isRenamed := w.placeNow(filedAs)
		isChanged = isChanged || id != filedAs || isRenamed && !w.texts.block(route).Mentions(filedAs)
		if i == 0 || cuts[linkID(through[i-1], filedAs)] {
			pieces = append(pieces, nil)
		}
		pieces[len(pieces)-1] = append(pieces[len(pieces)-1], id)
	}
	if !isChanged {
		return
	}
	pieces = slices.DeleteFunc(pieces, func(piece []string) bool { return len(piece) < 2 })
	if len(pieces) == 0 {
		w.remove(route)
		return
	}
	w.setKey(route, "through", listOf(pieces[0]))
	for _, piece := range pieces[1:] {
		keys := maps.Clone(route.keys)
		keys["through"] = listOf(piece)
		w.texts.block(route).Follow(newBlock("route", nil, keys))
	}
}

// writeLinkStatements removes the blocks and rows that their links have left, and has the rest follow their places.
func (w *writer) writeLinkStatements(cuts map[*statement]map[string]bool) {
	statements := w.doc.ofType(link)
	for _, s := range w.doc.sheets {
		if s.sort == link {
			statements = append(statements, s.rows...)
		}
	}
	for _, s := range statements {
		if cuts[s] != nil {
			w.remove(s)
			continue
		}
		for end, filedAs := range s.labels[:min(len(s.labels), len(linkEnds))] {
			if s.sheet != nil {
				w.followPlace(s, linkEnds[end], filedAs)
			} else if id, isRenamed := w.placeNow(filedAs); isRenamed {
				w.texts.block(s).Relabel(end, id)
			}
		}
	}
}

// linkEnds names the columns of a sheet that give a link's places.
var linkEnds = []string{"from", "to"}

// changeLink changes what a link's own statements say, and reports whether it needs more to be said.
func (w *writer) changeLink(t *Thing, cuts map[*statement]map[string]bool) (l looseLink, isLoose bool) {
	changes := w.changesTo(t)
	stated := Attributes{}
	isMentioned := false
	l.Thing = t
	for _, s := range w.statementsOf(t) {
		if cuts[s][t.filedAs] {
			continue
		}
		isMentioned = true
		maps.Copy(stated, s.attributes())
		if s.blockType == "route" {
			continue
		}
		l.stated = s
		for _, name := range inOrder(changes) {
			if s.has(name) {
				w.setKey(s, name, changes[name])
				stated[name] = changes[name]
			}
		}
	}
	l.unstated = changesBetween(stated, t.Attributes)
	maps.DeleteFunc(l.unstated, func(_ string, value any) bool { return value == nil })
	return l, len(l.unstated) > 0 || !isMentioned
}

func (w *writer) addLinks(loose []looseLink) {
	bends := w.sharpBends()
	for len(loose) > 0 {
		through, length := chainOf(loose, bends)
		first := loose[0]
		kept := w.linkSheetFor(first.unstated)
		switch a, b := endsOf(first.ID); {
		case length > 1 && kept == nil && !slices.ContainsFunc(loose[:length], looseLink.isOverruled):
			keys := maps.Clone(first.unstated)
			keys["through"] = listOf(through)
			w.addBlock("route", newBlock("route", nil, keys))
			loose = loose[length:]
			continue
		case first.stated != nil:
			for _, name := range inOrder(first.unstated) {
				w.setKey(first.stated, name, first.unstated[name])
			}
		case kept != nil:
			w.addRow(kept, first.Thing, first.unstated)
		default:
			w.addBlock(link, newBlock(link, []string{a, b}, first.unstated))
		}
		loose = loose[1:]
	}
}

// isOverruled reports whether a link's own statement would overrule what a route said of it.
func (l looseLink) isOverruled() bool {
	return l.stated != nil && slices.ContainsFunc(inOrder(l.unstated), l.stated.has)
}

// chainOf moves to the front of some links those that run on from the first and want the same said of them. It gives
// the places along them, and how many they are.
func chainOf(loose []looseLink, bends func(a, c string) bool) (through []string, length int) {
	const furthestSought = 500 // down the list, so that the work does not grow with its square
	a, b := endsOf(loose[0].ID)
	through, length = []string{a, b}, 1
	for range 2 { // at one end, and then at the other
		slices.Reverse(through)
		for i := length; i < min(len(loose), length+furthestSought); i++ {
			next, onward := endsOf(loose[i].ID)
			if next != through[len(through)-1] {
				next, onward = onward, next
			}
			runsOn := next == through[len(through)-1] && !bends(through[len(through)-2], onward)
			if runsOn && reflect.DeepEqual(loose[i].unstated, loose[0].unstated) {
				found := loose[i]
				copy(loose[length+1:i+1], loose[length:i])
				loose[length] = found
				through = append(through, onward)
				i = length
				length++
			}
		}
	}
	return through, length
}

// sharpBends returns what tells whether two cells touch, so that a way from one to the other through a third would
// be a hairpin. The sides along which a line is drawn meet so, and make no route that a person could read.
func (w *writer) sharpBends() func(a, c string) bool {
	shape := w.wanted.find(grid, "")
	if shape == nil {
		return func(_, _ string) bool { return false }
	}
	geometry, columns, rows := geometryOf(shape)
	cellOf := map[string]tiling.Cell{}
	for i := range columns * rows {
		cell := tiling.Cell{Column: i % columns, Row: i / columns}
		cellOf[geometry.Name(cell)] = cell
	}
	return func(a, c string) bool { return geometry.Apart(cellOf[a], cellOf[c]) < 2 }
}
