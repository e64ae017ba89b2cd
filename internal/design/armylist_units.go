package design

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/naming"
)

// This file turns the rows of an army list, once they have been read, into edits of the scenario's own units.

// listed is a row that describes a unit.
type listed struct {
	row        int    // its index among all the list's
	idInList   string // by which the attributes of other rows name it, as the engine has read them
	attributes Attributes

	id  string // in the scenario
	old *Thing // the unit that it brings up to date, or nil
}

func (u *listed) text(attribute string) string {
	text, _ := u.attributes[attribute].(string)
	return text
}

func (l *listReader) addUnits(all []*listed) {
	existing := map[[2]string][]*Thing{} // by side, and by the key of each word for them
	for _, t := range l.doc.plan.all(unit) {
		for _, word := range append(textsIn(t.Attributes["aliases"]), t.text("name"), t.ID) {
			if key := [2]string{t.text("side"), wordKey(word)}; !slices.Contains(existing[key], t) {
				existing[key] = append(existing[key], t)
			}
		}
	}
	taken := map[string]bool{}
	for _, u := range all {
		l.dropUnread(u)
		l.identify(u, existing[[2]string{u.text("side"), wordKey(l.cell(l.Rows[u.row], "name"))}], taken)
	}
	for _, u := range all {
		for _, name := range inOrder(u.attributes) {
			if l.rules.field(unit, name).Type == unit {
				l.findNamed(u, name, all, existing)
			}
		}
		l.Edits = append(l.Edits, Edit{Sort: unit, ID: u.id, Set: u.attributes})
	}
	l.handDown(all)
	l.addSidesAndCommanders()
}

// dropUnread takes away each value that is not of its attribute's type, and tells of it.
func (l *listReader) dropUnread(u *listed) {
	maps.DeleteFunc(u.attributes, func(_ string, value any) bool { return value == nil })
	for _, name := range inOrder(u.attributes) {
		written, isText := u.attributes[name].(string)
		wanted := l.rules.field(unit, name).Type
		if isText && slices.Contains([]string{"number", "whole number", "flag", "time"}, wanted) {
			delete(u.attributes, name)
			l.tell(u.row, "is brought in without its %s, since %q is no plain %s.",
				strings.ToLower(english.Spaced(name)), english.Shorten(written, 30),
				strings.Replace(wanted, "flag", "yes or no", 1))
		}
	}
}

// identify finds which of some namesakes of its side a row is about, or else gives it an id of its own.
func (l *listReader) identify(u *listed, namesakes []*Thing, taken map[string]bool) {
	row, plan, parent := l.Rows[u.row], l.doc.plan, l.rules.declared().Parent
	for _, t := range namesakes {
		above := wordKey(plan.nameOf(thingKey{unit, t.text(parent)}))
		isElsewhere := l.cell(row, parent) != "" && above != "" && above != wordKey(l.cell(row, parent))
		if !taken[t.ID] && !isElsewhere {
			u.id, u.old, taken[t.ID] = t.ID, t, true
			delete(u.attributes, "name")
			if l.cell(row, "kind") == "" {
				delete(u.attributes, "kind")
			}
			return
		}
	}
	u.id = u.idInList
	for n := 2; taken[u.id] || plan.find(unit, u.id) != nil || naming.CheckID(u.id) != nil; n++ {
		u.id = fmt.Sprintf("%s_%d", strings.TrimSuffix(english.Shorten(cmp.Or(u.idInList, unit), 30), "..."), n)
	}
	taken[u.id] = true
}

// findNamed has an attribute name a unit by its id in the scenario. One of the row's own side comes before any other.
func (l *listReader) findNamed(u *listed, attribute string, all []*listed, existing map[[2]string][]*Thing) {
	word := u.text(attribute)
	var inList *listed
	if i := slices.IndexFunc(all, func(other *listed) bool { return other.idInList == word }); i >= 0 {
		inList = all[i]
		word = l.cell(l.Rows[u.row], attribute)
	}
	switch own := existing[[2]string{u.text("side"), wordKey(word)}]; {
	case inList != nil && inList.text("side") == u.text("side"):
		u.attributes[attribute] = inList.id
	case len(own) == 1:
		u.attributes[attribute] = own[0].ID
	default:
		delete(u.attributes, attribute)
		l.tell(u.row, "is brought in without its %s, since %q is not the name of just one unit of its side.",
			strings.ToLower(english.Spaced(attribute)), english.Shorten(word, 30))
	}
}

// handDown gives each new unit whose row does not say the commander and the place of the nearest above it that has
// them.
func (l *listReader) handDown(all []*listed) {
	byID := map[string]Attributes{}
	for _, t := range l.doc.plan.all(unit) {
		byID[t.ID] = maps.Clone(t.Attributes)
	}
	for _, u := range all {
		if u.old == nil {
			byID[u.id] = u.attributes
		} else {
			maps.Copy(byID[u.id], u.attributes)
		}
	}
	parentOf := func(attributes Attributes) Attributes {
		id, _ := attributes[l.rules.declared().Parent].(string)
		return byID[id]
	}
	const deepest = 12 // since they may be under each other in a circle
	for _, u := range all {
		above := parentOf(u.attributes)
		for range deepest {
			for _, name := range []string{"commander", "at"} {
				if u.old == nil && u.attributes[name] == nil && above[name] != nil {
					u.attributes[name] = above[name]
				}
			}
			above = parentOf(above)
		}
	}
}

// addSidesAndCommanders gives each new commander the side of his first unit.
func (l *listReader) addSidesAndCommanders() {
	first := []Edit{}
	for _, edit := range l.Edits {
		for _, sort := range []string{side, commander} {
			id, _ := edit.Set[sort].(string)
			if name, isNew := l.added[thingKey{sort, id}]; isNew {
				delete(l.added, thingKey{sort, id})
				added := Edit{Sort: sort, ID: id, Set: Attributes{"name": english.Capital(name)}}
				if sort == commander {
					added.Set[side] = edit.Set[side]
				}
				first = append(first, added)
			}
		}
	}
	l.Edits = append(first, l.Edits...)
}
