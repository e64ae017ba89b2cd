package design

import (
	"maps"

	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/viewing"
)

// mostLooks is how many can be asked for at once.
const mostLooks = 2000

// Look is how the ruleset's drawing block has a place or a link drawn, by the keys of that block. A key that the block
// lacks is absent, and one that gives null has an empty list.
type Look map[string][]string

var drawingKeys = map[string][]string{place: {"ground", "town", "holder", "area"}, link: {"way", "border"}}

// Looks tells how places and links with some attributes are drawn. One that the rules refuse has an empty Look.
func (e *Editor) Looks(things []Thing) (looks []Look, err error) {
	defer fault.Catch(&err)
	if len(things) > mostLooks {
		fault.Raise("Ask for no more than %d at once.", mostLooks)
	}
	r := e.currentRules()
	looks = make([]Look, len(things))
	for i, t := range things {
		looks[i] = Look{}
		_ = fault.Try(func() { looks[i] = r.lookOf(t) })
	}
	return looks, nil
}

// lookOf asks the rules about the thing in a scenario that has little else, so the answer does not wait on the
// referee's own being finished.
func (r *rules) lookOf(t Thing) Look {
	attributes := maps.Clone(t.Attributes)
	sides := map[string]bool{}
	for name, value := range t.Attributes {
		switch named := r.sortNamedBy(t.Sort, name); {
		case named == side:
			for _, id := range textsIn(value) {
				sides[id] = true
			}
		case named != "" || r.field(t.Sort, name).Name == "":
			delete(attributes, name)
		}
	}
	if len(sides) == 0 {
		sides["a"] = true
	}
	file := hcltext.Parse("scenario { turns = 1 }\nplace \"b\" {}\n")
	for id := range sides {
		file.Append(newBlock(side, []string{id}, nil))
	}
	class := view.Place
	if t.Sort == link {
		class = view.Link
		file.Append(newBlock(place, []string{"a"}, nil))
		file.Append(newBlock(link, []string{"a", "b"}, attributes))
	} else {
		file.Append(newBlock(place, []string{"a"}, attributes))
	}
	_, game := r.unstarted([]*source.File{{Name: mainFile, Text: file.String()}})
	truth := game.Truth()
	look := Look{}
	for _, key := range drawingKeys[t.Sort] {
		if answer, isDeclared := viewing.Evaluate(truth, "drawing."+key, truth.All(class)[0]); isDeclared {
			look[key] = append([]string{}, viewing.IDs(viewing.Several(answer))...)
		}
	}
	return look
}
