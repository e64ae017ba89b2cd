package scenario

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/naming"
)

// mostAbove is how many units up from a namesake its id may reach, to tell it from the others.
const mostAbove = 8

// listed is a unit as a block or a row gives it, before there is a world to ask.
type listed struct {
	block *syntax.Block // a row that gives no id has no labels until [builder.nameRows]

	side, commander string  // each by its id, if the scenario has it
	above           *listed // the unit that it names in its first key that is for one; or nil
	hasBelow        bool    // whether any unit so far has this one above it
	// distinction tells it from the others of its name, if that was needed to give it an id.
	distinction string
}

// unitList has all the units of a scenario, to tell apart those that have one name.
type unitList struct {
	all    []*listed            // in the order of the files
	byName map[string][]*listed // by the id that would be made of each of their names
	// meant has the unit that a key names, where its side, its commander or its row is needed to tell which.
	meant map[*syntax.Key]*listed
}

// listUnits works out which unit each key means that names one, and gives an id to each row that has none.
func (b *builder) listUnits() {
	b.units = unitList{byName: map[string][]*listed{}, meant: map[*syntax.Key]*listed{}}
	sides, commanders := b.idsByName("side"), b.idsByName("commander")
	for _, block := range b.root.All("unit") {
		unit := &listed{
			block:     block,
			side:      sides[naming.IDFor(textOf(block, "side"))],
			commander: commanders[naming.IDFor(textOf(block, "commander"))],
		}
		b.units.all = append(b.units.all, unit)
		for _, name := range namesIn(block) {
			b.units.byName[name] = append(b.units.byName[name], unit)
		}
	}
	var before *listed
	for _, unit := range b.units.all {
		b.findUnitsNamedBy(unit, value.Unit, before)
		before = unit
	}
	for _, block := range b.root.All("commander") {
		his := &listed{block: block, side: sides[naming.IDFor(textOf(block, "side"))], commander: block.Name()}
		b.findUnitsNamedBy(his, value.Commander, nil)
	}
	b.nameRows()
}

// textOf returns the text that a block has for a key, or "". A key that is wrong is reported when it is set.
func textOf(block *syntax.Block, name string) string {
	if texts := textsOf(block, name); len(texts) == 1 {
		return texts[0]
	}
	return ""
}

// textsOf is [textOf] for a key that may have a list of texts.
func textsOf(block *syntax.Block, name string) (texts []string) {
	key := block.Key(name)
	if key == nil {
		return nil
	}
	v, _ := key.Constant()
	for _, item := range v.Several() {
		if item.Kind() == value.Text {
			texts = append(texts, item.Text())
		}
	}
	return texts
}

// namesIn lists the id, the name and the aliases that a block gives, once each, as ids.
func namesIn(block *syntax.Block) []string {
	aliases := textsOf(block, "aliases")
	if key := block.Key("aliases"); key != nil && key.Cell != "" {
		aliases = cellItems(aliases[0])
	}
	names := slices.Concat(textsOf(block, "name"), block.Labels, aliases)
	for i, name := range names {
		names[i] = naming.IDFor(name)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// idsByName finds the blocks of a type by any of their names.
func (b *builder) idsByName(blockType string) map[string]string {
	ids := map[string]string{}
	for _, block := range b.root.All(blockType) {
		for _, name := range namesIn(block) {
			ids[name] = block.Name()
		}
	}
	return ids
}

// findUnitsNamedBy notes what is meant by each key of a block that names a unit. before is the unit listed before it.
func (b *builder) findUnitsNamedBy(asker *listed, class value.Kind, before *listed) {
	for _, key := range asker.block.Keys {
		a := b.rules.Schema.Class(class).Attribute(key.Name)
		if a == nil || a.Type.Kind != value.Unit {
			continue
		}
		meant := meantBy(asker, b.units.byName[naming.IDFor(textOf(asker.block, key.Name))], before)
		if meant == nil {
			continue
		}
		b.units.meant[key] = meant
		if asker.above == nil && class == value.Unit && a.KnownTo != world.Referee {
			asker.above, meant.hasBelow = meant, true
		}
	}
}

// meantBy returns the one that is meant of the units with some name, or nil if that cannot be told. It is the only one
// of the asker's side or of his commander, or else the one that he is listed under.
func meantBy(asker *listed, named []*listed, before *listed) *listed {
	const mostCompared = 1000 // so that the work does not grow with the square of a vast list
	if len(named) > mostCompared {
		return nil
	}
	own := slices.DeleteFunc(slices.Clone(named), func(u *listed) bool { return u == asker || u.side != asker.side })
	his := slices.DeleteFunc(slices.Clone(own), func(u *listed) bool { return u.commander != asker.commander })
	if len(his) > 0 {
		own = his
	}
	if len(own) == 1 {
		return own[0]
	}
	for _, head := range before.andAbove() {
		// If the namesake before has nothing under it, the list is sorted in some other way, such as by kind.
		if i := slices.Index(own, head); i == 0 || i > 0 && own[i-1].hasBelow {
			return head
		}
	}
	return nil
}

// andAbove lists a unit, the one above it, and so on. It is empty for nil.
func (u *listed) andAbove() (line []*listed) {
	for ; u != nil && len(line) <= mostAbove; u = u.above {
		line = append(line, u)
	}
	return line
}

// nameRows makes an id for each row that has none, from its side and its name. Rows that would then have one id take
// in as much more as tells them apart, so that no id depends on the order of the rows. Those that nothing tells apart
// are left with one id, to be refused.
func (b *builder) nameRows() {
	taken := map[string]int{} // how many units want each id
	var waiting []*listed
	for _, unit := range b.units.all {
		if len(unit.block.Labels) == 0 {
			waiting = append(waiting, unit)
		} else {
			taken[strings.ToLower(unit.block.Name())]++
		}
	}
	for _, distinguish := range b.distinctions() {
		wanted := map[string]int{}
		for _, unit := range waiting {
			unit.distinction = distinguish(unit)
			unit.block.Labels = []string{unit.id()}
			wanted[unit.block.Name()]++
		}
		waiting = slices.DeleteFunc(waiting, func(unit *listed) bool {
			id := unit.block.Name()
			isFree := wanted[id] == 1 && taken[id] == 0
			if isFree {
				taken[id]++
			}
			return isFree
		})
	}
	for _, unit := range waiting {
		unit.distinction = unit.namesAbove(1)
		unit.block.Labels = []string{unit.id()}
	}
}

// distinctions lists what may tell units of one name and side apart, in the order in which it is tried: nothing, the
// units above them, their commanders, and each attribute that is a free text. What only the referee knows is never
// used, since it would show in a name.
func (b *builder) distinctions() (all []func(*listed) string) {
	for levels := range mostAbove + 1 {
		all = append(all, func(u *listed) string { return u.namesAbove(levels) })
	}
	attributes := []string{"commander"}
	for _, a := range b.rules.Schema.Class(value.Unit).Stored() {
		if b.rules.Attributes[a] != nil && isFreeText(a.Type) && a.KnownTo != world.Referee {
			attributes = append(attributes, a.Name)
		}
	}
	for _, name := range attributes {
		all = append(all, func(u *listed) string {
			return strings.Trim(textOf(u.block, name)+", "+u.namesAbove(1), ", ")
		})
	}
	return all
}

// namesAbove names some levels of the units above this one, from the highest down.
func (u *listed) namesAbove(levels int) string {
	line := u.above.andAbove()
	var names []string
	for _, above := range slices.Backward(line[:min(levels, len(line))]) {
		names = append(names, cmp.Or(textOf(above.block, "name"), above.block.Name()))
	}
	return strings.Join(names, ", ")
}

func (u *listed) id() string {
	return fittedID(naming.IDFor(textOf(u.block, "side") + " " + u.distinction + " " + textOf(u.block, "name")))
}

// fittedID cuts short an id that is too long, and ends it with a few figures that stand for the whole.
func fittedID(id string) string {
	const kept = 56 // bytes
	if len(id) <= kept || naming.CheckID(id) == nil {
		return id
	}
	digest := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%s_%x", strings.ToValidUTF8(id[:kept], ""), digest[:3])
}

// unitMeant returns the unit that a key names, if only [builder.listUnits] can tell which.
func (b *builder) unitMeant(key *syntax.Key) (unit value.Value, found bool) {
	meant := b.units.meant[key]
	if meant == nil {
		return value.Null(), false
	}
	return b.findDraft(value.Unit, meant.block.Name()).ref.Value(), true
}

// distinguishNames calls each unit that needed a distinction by it, as in "Escort (1st Column)", so that its reader can
// tell it from the others. Its aliases are "Escort of 1st Column", and its bare name, which an order is then told is
// not enough.
func (b *builder) distinguishNames() {
	w := b.world
	for _, unit := range b.units.all {
		if unit.distinction == "" {
			continue
		}
		ref := b.findDraft(value.Unit, unit.block.Name()).ref
		name := w.Name(ref)
		aliases := append(slices.Clone(w.Slot(ref, world.Aliases).Items()),
			value.OfText(name), value.OfText(name+" of "+unit.distinction))
		w.SetSlot(ref, world.Aliases, value.OfList(aliases))
		w.SetSlot(ref, world.Name, value.OfText(name+" ("+unit.distinction+")"))
	}
}
