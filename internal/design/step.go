package design

import (
	"maps"
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/naming"
)

// Step is what one Undo takes back.
type Step struct {
	// ID is of the sender's choosing. A step whose id has been seen is not taken again.
	ID string `json:"id"`
	// Label says what it does, as in "Paint woods".
	Label string `json:"label"`
	Edits []Edit `json:"edits"`
}

// Edit changes one thing, or renames some of one sort.
type Edit struct {
	Sort string `json:"sort"`
	ID   string `json:"id"`
	// Set adds the thing if there is none. A nil value takes an attribute away.
	Set Attributes `json:"set"`
	// Remove takes the thing away, with its links and each mention of it.
	Remove bool `json:"remove"`
	// Rename has new ids by the old ones, which all change at once. Whatever names the things follows.
	Rename map[string]string `json:"rename"`
}

// apply makes some edits in order. It raises a fault for one that makes no sense.
func (p *Plan) apply(edits []Edit, r *rules) {
	removed := map[string]map[string]string{} // by sort; their mentions are swept away together, which is quicker
	sweep := func() {
		for sort, ids := range removed {
			p.redirect(sort, ids, r)
		}
		clear(removed)
	}
	for _, edit := range edits {
		if !slices.Contains(sorts, edit.Sort) || slices.Contains(settings, edit.Sort) && edit.ID != "" {
			fault.Raise("A scenario has no %q.", english.Shorten(edit.Sort+" "+edit.ID, 60))
		}
		if edit.Sort == link {
			edit.ID = linkID(endsOf(edit.ID))
		}
		if !edit.Remove {
			sweep()
		}
		switch found := p.find(edit.Sort, edit.ID); {
		case edit.Rename != nil:
			p.rename(edit.Sort, edit.Rename, r)
		case !edit.Remove:
			p.set(edit)
		case found != nil:
			p.remove(found)
			if removed[edit.Sort] == nil {
				removed[edit.Sort] = map[string]string{}
			}
			removed[edit.Sort][edit.ID] = ""
		}
	}
	sweep()
	p.dropEmpty()
	p.checkIDs()
}

func (p *Plan) set(edit Edit) {
	t := p.need(edit.Sort, edit.ID)
	for name, value := range edit.Set {
		switch {
		case !hcltext.IsKeyName(name):
			fault.Raise("%q cannot be the name of an attribute.", english.Shorten(name, 60))
		case value == nil:
			delete(t.Attributes, name)
		default:
			t.Attributes[name] = value
		}
	}
}

// checkIDs raises a fault if a thing has been given an id that a scenario cannot have, or a link no two ends.
func (p *Plan) checkIDs() {
	for _, t := range p.all(namedSorts...) {
		if t.filedAs != t.ID || !t.isInFiles {
			fault.Check(naming.CheckID(t.ID))
		}
	}
	for _, t := range p.all(link) {
		a, b := endsOf(t.ID)
		if !t.isInFiles && (a == b || p.find(place, a) == nil || p.find(place, b) == nil) {
			fault.Raise("A link joins two places that are on the map.")
		}
	}
}

func (p *Plan) rename(sort string, ids map[string]string, r *rules) {
	if !slices.Contains(namedSorts, sort) {
		fault.Raise("Only a side, a commander, a place or a unit has an id to change.")
	}
	for _, id := range ids {
		fault.Check(naming.CheckID(id))
	}
	if sort == side { // a side that has no commander's block has a commander with its own id
		implied := maps.Clone(ids)
		maps.DeleteFunc(implied, func(old, _ string) bool { return p.find(commander, old) != nil })
		p.redirect(commander, implied, r)
	}
	p.rekey(sort, func(id string) string { return followed(ids, id) })
	p.redirect(sort, ids, r)
}

// followed gives the new id for an old one, which is "" for a thing that has gone.
func followed(ids map[string]string, id string) string {
	if changed, hasChanged := ids[id]; hasChanged {
		return changed
	}
	return id
}

// rekey gives each thing of a sort a new id, and removes it if that is "".
func (p *Plan) rekey(sort string, newID func(old string) string) {
	things := p.all(sort)
	for _, t := range things {
		p.remove(t)
	}
	for _, t := range things {
		t.ID = newID(t.ID)
		if p.byKey[t.key()] != nil {
			fault.Raise("Another %s has the id %s already. Choose another.", sort, t.ID)
		}
		if t.ID != "" {
			p.byKey[t.key()] = t
		}
	}
}

// redirect has all that names some things of a sort follow their new ids, or forget them.
func (p *Plan) redirect(sort string, ids map[string]string, r *rules) {
	for _, t := range p.all(side, commander, place, link, unit) {
		for name, value := range t.Attributes {
			if r.sortNamedBy(t.Sort, name) == sort {
				p.set(Edit{Sort: t.Sort, ID: t.ID, Set: Attributes{name: redirected(value, ids)}})
			}
		}
	}
	if sort != place {
		return
	}
	p.rekey(link, func(id string) string {
		a, b := endsOf(id)
		if followed(ids, a) == "" || followed(ids, b) == "" {
			return ""
		}
		return linkID(followed(ids, a), followed(ids, b))
	})
	p.redirectBackdrop(ids)
}

// redirected gives an id or a list of them as it now stands, or nil if nothing is left of it.
func redirected(value any, ids map[string]string) any {
	old := textsIn(value)
	var kept []string
	for _, id := range old {
		if now := followed(ids, id); now != "" {
			kept = append(kept, now)
		}
	}
	switch _, isList := value.([]any); {
	case slices.Equal(kept, old):
		return value
	case kept == nil:
		return nil
	case isList:
		return listOf(kept)
	}
	return kept[0]
}

// redirectBackdrop is redirect for the places that align the picture, and those by which scenery is named.
func (p *Plan) redirectBackdrop(ids map[string]string) {
	if scan := p.find(picture, ""); scan != nil {
		if marks, isAligned := scan.Attributes["align"].(Attributes); isAligned {
			moved := Attributes{}
			for id, pixels := range marks {
				moved[followed(ids, id)] = pixels
			}
			delete(moved, "")
			scan.Attributes["align"] = moved
		}
	}
	var kept []any
	for _, piece := range p.sceneryPieces() {
		if piece["beside"] != nil {
			piece = maps.Clone(piece)
			piece["beside"] = redirected(piece["beside"], ids)
			maps.DeleteFunc(piece, func(_ string, value any) bool { return value == nil })
		}
		if piece["beside"] != nil || piece["at"] != nil {
			kept = append(kept, piece)
		}
	}
	if all := p.find(scenery, ""); all != nil {
		all.Attributes["all"] = kept
	}
}

func (p *Plan) sceneryPieces() (pieces []Attributes) {
	if all := p.find(scenery, ""); all != nil {
		list, _ := all.Attributes["all"].([]any)
		for _, item := range list {
			if piece, isRecord := item.(Attributes); isRecord {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}
