package scenario

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/tiling"
)

// draft is a thing as the files describe it, before there is a world.
type draft struct {
	// The Block has only where the thing is first named, and the keys of every block that describes it.
	syntax.Block

	id  string
	ref *value.Ref // the thing itself, once the world is made

	ends       [2]string     // of a link: the ids of its places, the lower first
	cell       *tiling.Cell  // of a place on the grid; otherwise nil
	fromLegend []*syntax.Key // of a place on the grid: what the legend says of its letter
}

// findDraft returns the thing with an id, in any letter case, or nil.
func (b *builder) findDraft(class value.Kind, id string) *draft {
	return b.byID[class][strings.ToLower(id)]
}

// draft returns the thing with an id, and starts it if it is new. where is the line that names it.
func (b *builder) draft(class value.Kind, id string, where source.Where) *draft {
	if d := b.findDraft(class, id); d != nil {
		if d.id != id {
			b.Faults.Add(where,
				"The ids %q and %q (at %s) differ only in letter case. Spell them alike, or rename one.",
				id, d.id, d.Where)
		}
		return d
	}
	b.checkID(class, id, where)
	d := &draft{Block: syntax.Block{Where: where}, id: id}
	if b.byID[class] == nil {
		b.byID[class] = map[string]*draft{}
	}
	b.byID[class][strings.ToLower(id)] = d
	b.drafts[class] = append(b.drafts[class], d)
	return d
}

func (b *builder) checkID(class value.Kind, id string, where source.Where) {
	if class != value.Link { // The id of a link is made from those of its places.
		b.Note(where, naming.CheckID(id))
	}
	if class == value.Commander && naming.IsDevice(id) {
		b.Faults.Add(where, "A commander's reports go in a folder named after him, "+
			"and Windows allows none called %q. Choose another id.", id)
	}
}

// ids lists the ids of the drafts of a class, in order.
func (b *builder) ids(class value.Kind) []string {
	ids := make([]string, len(b.drafts[class]))
	for i, d := range b.drafts[class] {
		ids[i] = d.id
	}
	return ids
}

// addKeys adds to a block the keys that it lacks. One that it has with a different value is refused.
func (b *builder) addKeys(block *syntax.Block, keys []*syntax.Key) {
	anything := world.Of(value.Any)
	for _, key := range keys {
		earlier := block.Key(key.Name)
		if earlier == nil {
			block.Keys = append(block.Keys, key)
			continue
		}
		earlierValue := b.Value(earlier, anything)
		newValue := b.Value(key, anything)
		if !value.Equal(earlierValue, newValue) {
			b.Faults.Add(key.Where, "%s was given another value at %s. Keep only one.", key.Name, earlier.Where)
		}
	}
}

// draftThings drafts every thing but the links.
func (b *builder) draftThings() {
	for _, class := range []value.Kind{value.Place, value.Side, value.Commander, value.Unit} {
		for _, block := range b.root.All(class.String()) {
			b.draftBlock(class, block)
		}
	}
	b.draft(value.Campaign, "campaign", b.root.Where)
	if len(b.drafts[value.Side]) == 0 && !b.mapOnly {
		b.Faults.Add(b.root.Where,
			`The scenario has no sides. Add a block such as side "blue" { name = "Blue" } for each. `+
				`If this is meant as a house rule, change an option with amend "option" "NAME" { default = VALUE }.`)
	}
	for _, side := range b.drafts[value.Side] {
		if !b.hasCommander(side) {
			b.draftCommanderFor(side)
		}
	}
}

// draftBlock adds what a block says to the thing that it names.
func (b *builder) draftBlock(class value.Kind, block *syntax.Block) {
	id := block.Name()
	earlier := b.findDraft(class, id)
	if earlier == nil && class == value.Place && b.grid != nil {
		b.Faults.Add(block.Where,
			`The grid has no place %q. Use the id of one of its cells, and give the name as name = "...".`, id)
	}
	// Several blocks may describe one place, but two units with one id are a slip, as are two rows of one spreadsheet.
	if earlier != nil && (class == value.Unit || inOneSpreadsheet(earlier.Where, block.Where)) {
		b.Faults.Add(block.Where, "The %s at %s has the id %s too. Give each an id, or a name, of its own.",
			class, earlier.Where, earlier.id)
		return
	}
	d := b.draft(class, id, block.Where)
	b.addKeys(&d.Block, block.Keys)
}

func inOneSpreadsheet(a, b source.Where) bool { return a.File.Included != "" && a.File == b.File }

// hasCommander reports whether any commander block names a side.
func (b *builder) hasCommander(side *draft) bool {
	return slices.ContainsFunc(b.drafts[value.Commander], func(commander *draft) bool {
		return b.Text(&commander.Block, "side") == side.id
	})
}

// draftCommanderFor gives a side a commander with its own id and name.
func (b *builder) draftCommanderFor(side *draft) {
	if other := b.findDraft(value.Commander, side.id); other != nil {
		b.Faults.Add(other.Where, "The side %s has no commander block, so its commander takes this id. Choose another.",
			side.id)
	}
	commander := b.draft(value.Commander, side.id, side.Where)
	if name := side.Key("name"); name != nil {
		commander.Keys = append(commander.Keys, name)
	}
}

// draftLinks drafts the links of route and link blocks. What a link block says overrules a route, but two blocks of
// one type must agree.
func (b *builder) draftLinks() {
	for _, route := range b.root.All("route") {
		b.draftRoute(route)
	}
	fromLinkBlocks := map[*draft]*syntax.Block{} // holds the keys that link blocks have given each so far
	for _, block := range b.root.All("link") {
		d := b.draftLink(block.Labels[0], block.Labels[1], block.Where)
		if fromLinkBlocks[d] == nil {
			fromLinkBlocks[d] = &syntax.Block{}
		}
		b.addKeys(fromLinkBlocks[d], block.Keys)
		d.Keys = slices.DeleteFunc(d.Keys, func(key *syntax.Key) bool { return block.Key(key.Name) != nil })
		d.Keys = append(d.Keys, block.Keys...)
	}
}

func (b *builder) draftRoute(route *syntax.Block) {
	through := b.Texts(route, "through")
	if len(through) < 2 {
		b.Faults.Add(route.Where, "A route goes through at least two places.")
	}
	attributes := slices.DeleteFunc(slices.Clone(route.Keys), func(k *syntax.Key) bool { return k.Name == "through" })
	for i := 1; i < len(through); i++ {
		d := b.draftLink(through[i-1], through[i], route.Key("through").Where)
		b.addKeys(&d.Block, attributes)
	}
}

// draftLink returns the link between two places, by their ids or names, and starts it if it is new.
func (b *builder) draftLink(fromName, toName string, where source.Where) *draft {
	from, to := b.linkEnd(fromName, where), b.linkEnd(toName, where)
	b.checkTouching(b.findDraft(value.Place, from), b.findDraft(value.Place, to), where)
	if from == to {
		b.Faults.Add(where, "This links %s to itself. Name two places.", from)
	}
	d := b.draft(value.Link, world.LinkID(from, to), where)
	d.ends = [2]string{min(from, to), max(from, to)}
	return d
}

// linkEnd returns the id of the place at the end of a link. If it cannot, it adds a fault and returns the name.
func (b *builder) linkEnd(name string, where source.Where) string {
	if place := b.findDraft(value.Place, name); place != nil {
		return place.id
	}
	id, err := b.findPlace(name)
	b.Note(where, err)
	if id == "" && err == nil {
		cure := b.suggestPlace(name)
		if near := english.Nearest(name, b.ids(value.Place)); near != "" {
			cure = "Did you mean " + near + "?"
		}
		b.Faults.Add(where, "No place has the id or the name %q. %s", name, cure)
	}
	return cmp.Or(id, name)
}
