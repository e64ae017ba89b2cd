package referee

import (
	"cmp"
	"fmt"
	"slices"

	"warden/internal/engine"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Difference is one thing that is otherwise in a second game.
type Difference struct {
	Path    string `json:"path"` // as in the status
	Was     any    `json:"was"`
	WouldBe any    `json:"would_be"`
	Text    string `json:"text"`
}

// Compare lists how a game of the same scenario, perhaps under other rules, differs from one that was played.
func Compare(was, would *engine.Game) []Difference {
	all := []Difference{}
	for _, class := range value.Classes() {
		ids := slices.Concat(was.World.All(class).Texts(), would.World.All(class).Texts())
		seen := map[string]bool{}
		for _, id := range ids {
			if !seen[id] {
				seen[id], all = true, append(all, compareThing(was.World, would.World, class, id)...)
			}
		}
	}
	if was.Winner != would.Winner {
		all = append(all, Difference{"winner", was.Winner, would.Winner,
			fmt.Sprintf("The winner would be %s, not %s.", cmp.Or(would.Winner, "nobody"), cmp.Or(was.Winner, "nobody"))})
	}
	return all
}

func compareThing(was, would *world.World, class value.Kind, id string) (all []Difference) {
	path := class.String() + "s." + id
	if class == value.Campaign {
		path = id
	}
	old, now := was.Lookup(class, id), would.Lookup(class, id)
	inPlay := func(w *world.World, ref *value.Ref) bool {
		return ref != nil && (class != value.Unit || w.Slot(ref, world.Exists).Bool())
	}
	switch {
	case !inPlay(would, now):
		return []Difference{{path, true, false, fmt.Sprintf("%s (%s) would not be in play.", was.Name(old), id)}}
	case !inPlay(was, old):
		return []Difference{{path, false, true, fmt.Sprintf("%s (%s) would be in play.", would.Name(now), id)}}
	}
	for _, a := range would.Schema.Class(class).Attributes {
		if a.Internal || !would.Has(now, a) {
			continue
		}
		before, after, not := a.Type.Zero(), would.Get(now, a), ""
		if earlier := was.Schema.Class(class).Attribute(a.Name); earlier != nil {
			before = was.Get(old, earlier)
			not = ", not " + was.Show(before)
		} else if a.Derive != nil {
			continue
		}
		if before.String() != after.String() { // the two worlds have units of their own
			name := would.Name(now)
			if name != id {
				name += " (" + id + ")"
			}
			all = append(all, Difference{path + "." + a.Name, before.Plain(), after.Plain(),
				fmt.Sprintf("%s: %s would be %s%s.", name, a.Name, would.Show(after), not)})
		}
	}
	return all
}
