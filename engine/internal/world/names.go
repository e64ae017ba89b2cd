package world

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// Names lists what a thing goes by: its id, its name and its aliases.
func (w *World) Names(ref *value.Ref) []string {
	return append([]string{ref.ID, w.Name(ref)}, w.Slot(ref, Aliases).Texts()...)
}

// Find returns the thing that a person means by text: an id, else a name or
// alias, else one of those spelt loosely. It is an error if none fits, or several. A removed unit is not found.
func (w *World) Find(class value.Kind, text string) (*value.Ref, error) {
	byID := w.Lookup(class, text)
	if w.HasRetired(byID) {
		return nil, fault.New("%s has left the campaign.", text)
	}
	if byID != nil && (class != value.Unit || w.Slot(byID, Exists).Bool()) {
		return byID, nil
	}
	if class == value.Link {
		if ref := w.linkNamed(text); ref != nil {
			return ref, nil
		}
	}
	if class == value.Place {
		if ref := w.placeNamed(text); ref != nil {
			return ref, nil
		}
	}
	found := w.Called(class, text)
	if found == nil {
		return nil, w.unknown(class, text)
	}
	return Only(found, text)
}

// Only returns the one thing that has been found to go by a name. If there are more, the error lists their ids.
func Only(found []value.Value, name string) (*value.Ref, error) {
	if len(found) > 1 {
		ids := english.Series(value.OfList(found).Texts(), "or")
		return nil, fault.New("More than one %s is called %q. Use %s.", found[0].Kind(), name, ids)
	}
	return found[0].Ref(), nil
}

// linkNamed returns the link that is written as two places, by their ids or names, with a hyphen between; or nil.
func (w *World) linkNamed(text string) *value.Ref {
	const mostParts = 12 // a name may have hyphens of its own
	parts := strings.SplitN(text, "-", mostParts)
	for i := 1; i < len(parts); i++ {
		from, noFrom := w.Find(value.Place, strings.Join(parts[:i], "-"))
		to, noTo := w.Find(value.Place, strings.Join(parts[i:], "-"))
		if noFrom != nil || noTo != nil {
			continue
		}
		if link := w.Lookup(value.Link, LinkID(from.ID, to.ID)); link != nil {
			return link
		}
	}
	return nil
}

// placeNamed returns the one place that has just this name or alias. It is nil if there are none or several.
func (w *World) placeNamed(name string) *value.Ref {
	if w.placesByName == nil || shortcuts.Off {
		w.placesByName = w.indexPlaceNames()
	}
	return w.placesByName[name]
}

func (w *World) indexPlaceNames() map[string]*value.Ref {
	index := map[string]*value.Ref{}
	for _, place := range w.atlas.refs[value.Place] {
		for _, name := range w.Names(place)[1:] { // all but the id
			if other, taken := index[name]; taken && other != place {
				index[name] = nil
			} else {
				index[name] = place
			}
		}
	}
	return index
}

// spellings are the ways in which names are made comparable, from the strictest to the loosest.
var spellings = []func(string) string{norm.NFC.String, strings.ToLower, naming.Fold, bareLetters}

// bareLetters folds a name, and puts one space for each run of anything but letters and digits.
func bareLetters(name string) string {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	return strings.Join(strings.FieldsFunc(naming.Fold(name), isBreak), " ")
}

// Called lists the things that go by a name, under the strictest spelling that any does. It is nil if none does.
func (w *World) Called(class value.Kind, text string) []value.Value {
	return w.CalledAmong(w.All(class).Items(), text)
}

// CalledAmong is [World.Called] for just some things. If one has the text as its id, that alone is listed.
func (w *World) CalledAmong(things []value.Value, text string) []value.Value {
	if i := slices.IndexFunc(things, func(thing value.Value) bool { return thing.Text() == text }); i >= 0 {
		return things[i : i+1 : i+1]
	}
	for _, spell := range spellings {
		wanted := spell(text)
		matches := func(name string) bool { return spell(name) == wanted }
		var found []value.Value
		for _, item := range things {
			if slices.ContainsFunc(w.Names(item.Ref()), matches) {
				found = append(found, item)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// unknown is the error for a name that nothing goes by. It suggests an id, unless only a name is near.
func (w *World) unknown(class value.Kind, text string) error {
	candidates := w.All(class).Texts()
	var names []string
	for _, item := range w.All(class).Items() {
		names = append(names, w.Names(item.Ref())...)
	}
	if english.Nearest(text, candidates) == "" && english.Nearest(text, names) != "" {
		candidates = names
	}
	return fault.New("No %s is called %q. %s", class, english.Shorten(text, 70), english.Suggest(text, candidates))
}

// IsNamesake reports whether a thing's name is also a name of another place, or
// of another unit of the same commander.
func (w *World) IsNamesake(ref *value.Ref) bool {
	mayHaveNamesakes := ref.Class == value.Unit || ref.Class == value.Place
	if !mayHaveNamesakes || !w.Knows(ref) {
		return false
	}
	if w.namesakes[ref.Class] == nil || shortcuts.Off {
		w.namesakes[ref.Class] = w.countNamesakes(ref.Class)
	}
	return w.namesakes[ref.Class][w.namesake(ref, w.Name(ref))] > 1
}

func (w *World) countNamesakes(class value.Kind) map[namesake]int {
	counts := map[namesake]int{}
	for _, item := range w.All(class).Items() {
		names := w.Names(item.Ref())
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			counts[w.namesake(item.Ref(), name)]++
		}
	}
	return counts
}

// namesake is what two things have in common if one could be taken for the other.
type namesake struct {
	commander *value.Ref // nil for a place
	name      string
}

func (w *World) namesake(ref *value.Ref, name string) namesake {
	if ref.Class == value.Unit {
		return namesake{w.Slot(ref, Commander).Ref(), name}
	}
	return namesake{nil, name}
}

// dropNameCaches forgets all that was worked out from the names of a class.
func (w *World) dropNameCaches(class value.Kind) {
	w.namesakes[class] = nil
	if class == value.Place {
		w.placesByName = nil
	}
}
