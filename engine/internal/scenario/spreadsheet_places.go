package scenario

import (
	"cmp"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// placeIndex finds places by what a spreadsheet, a link or a route may call them, before there is a world to ask.
type placeIndex struct {
	ids   map[string][]string // the ids of the places that each of the spellings of a name fits
	names []string            // every name and alias, to suggest from
}

// placeCalled returns the id of the place that a text names. An id wins over a name, and an exact name over one that
// is spelt a little differently.
func (b *builder) placeCalled(text string) (string, error) {
	id, err := b.findPlace(text)
	if id == "" && err == nil {
		err = fault.New("No place is called %q. %s", english.Shorten(text, 60), b.suggestPlace(text))
	}
	return id, err
}

// findPlace is placeCalled, but gives "" and no error if nothing fits.
func (b *builder) findPlace(text string) (string, error) {
	id := text
	if b.grid != nil {
		id = b.grid.ID(text)
	}
	if place := b.findDraft(value.Place, id); place != nil {
		return place.id, nil
	}
	if b.places == nil {
		b.places = b.indexPlaces()
	}
	for _, spelling := range spellings(text) {
		switch ids := b.places.ids[spelling]; {
		case len(ids) == 1:
			return ids[0], nil
		case len(ids) > 1:
			return "", fault.New("%q fits more than one place. Write %s.", text, english.Series(ids, "or"))
		}
	}
	return "", nil
}

// suggestPlace says what to do about a name that fits no place.
func (b *builder) suggestPlace(text string) string {
	const mostSuggestions = 20 // Looking for a near name is slow, and so many are enough to go on with.
	nearest := ""
	if len(b.Faults) < mostSuggestions {
		nearest = english.Suggest(text, b.places.names)
	}
	if b.grid != nil {
		return cmp.Or(nearest, "Check its spelling, or write the id of its cell.")
	}
	return cmp.Or(nearest, "Check its spelling, or add it to the places.")
}

// spellings lists the keys under which a name is indexed, the strictest first: as written, in lower case, and folded.
// No cell holds a tab, so the leading tabs keep the three sorts of key apart.
func spellings(name string) []string {
	folded := cmp.Or(naming.IDFor(naming.Fold(name)), name)
	return []string{name, "\t" + strings.ToLower(name), "\t\t" + folded}
}

func (b *builder) indexPlaces() *placeIndex {
	index := &placeIndex{ids: map[string][]string{}}
	for _, place := range b.drafts[value.Place] {
		for _, name := range b.namesOf(place) {
			index.names = append(index.names, name)
			index.add(name, place.id)
		}
		index.add(place.id, place.id)
	}
	return index
}

// add indexes one name of a place. All the names of one place must be added together.
func (index *placeIndex) add(name, id string) {
	for _, spelling := range spellings(name) {
		ids := index.ids[spelling]
		if len(ids) == 0 || ids[len(ids)-1] != id {
			index.ids[spelling] = append(ids, id)
		}
	}
}

// namesOf lists the name of a draft, which is its id if it gives none, and then its aliases.
func (b *builder) namesOf(d *draft) []string {
	names := []string{cmp.Or(b.Text(&d.Block, "name"), d.id)}
	if key := d.Key("aliases"); key != nil && key.Cell != "" {
		return append(names, cellItems(b.Text(&d.Block, "aliases"))...)
	}
	return append(names, b.Texts(&d.Block, "aliases")...)
}
