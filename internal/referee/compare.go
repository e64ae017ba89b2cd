package referee

import (
	"cmp"
	"fmt"
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/viewing"
)

// Difference is one thing that is otherwise in a second game.
type Difference struct {
	Path string `json:"path"` // as in the status
	// Was and WouldBe are as the status has them. If the path is of a whole thing, they tell whether it is in play.
	Was     any    `json:"was"`
	WouldBe any    `json:"would_be"`
	Text    string `json:"text"` // all of it in a sentence
}

// Compare lists how a game of the same scenario, perhaps under other rules, differs from one that was played.
// If they are alike the list is empty, and not nil.
func Compare(was, would *engine.Game, wasRules, wouldRules *engine.Rules) (all []Difference, err error) {
	defer fault.Catch(&err)
	all = []Difference{}
	for class := view.Unit; class <= view.Campaign; class++ {
		c := comparison{
			class:         class,
			was:           was.Truth(),
			would:         would.Truth(),
			wasDeclared:   wasRules.Declared(class.String()),
			wouldDeclared: wouldRules.Declared(class.String()),
		}
		for _, id := range c.ids() {
			all = append(all, c.compareThing(id)...)
		}
	}
	return append(all, compareVictors(was.Truth(), would.Truth())...), nil
}

// compareVictors tells if the winner differs, or else if those who share his victory do.
func compareVictors(was, would *view.View) []Difference {
	if before, after := was.Pending().Winner, would.Pending().Winner; before != after {
		text := fmt.Sprintf("The winner would be %s, not %s.", cmp.Or(after, "nobody"), cmp.Or(before, "nobody"))
		return []Difference{{Path: "winner", Was: before, WouldBe: after, Text: text}}
	}
	if before, after := was.Global("winners"), would.Global("winners"); before.String() != after.String() {
		text := fmt.Sprintf("The victory would go to %s, not to %s.", would.Show(after), was.Show(before))
		return []Difference{{Path: "winners", Was: viewing.Plain(before), WouldBe: viewing.Plain(after), Text: text}}
	}
	return nil
}

// comparison is of the things of one class in two games.
type comparison struct {
	class                      view.Kind
	was, would                 *view.View
	wasDeclared, wouldDeclared []view.Field // the attributes of the class
}

// ids lists the things that are in play in either game, once each.
func (c comparison) ids() (ids []string) {
	listed := map[string]bool{}
	for _, id := range viewing.IDs(slices.Concat(c.was.All(c.class), c.would.All(c.class))) {
		if !listed[id] {
			listed[id] = true
			ids = append(ids, id)
		}
	}
	return ids
}

func (c comparison) compareThing(id string) []Difference {
	path := sectionOf(c.class) + "." + id
	if c.class == view.Campaign {
		path = id
	}
	before, after := c.was.Lookup(c.class, id), c.would.Lookup(c.class, id)
	switch {
	case !isInPlay(c.would, after):
		text := fmt.Sprintf("%s (%s) would not be in play.", c.was.Show(before), id)
		return []Difference{{Path: path, Was: true, WouldBe: false, Text: text}}
	case !isInPlay(c.was, before):
		text := fmt.Sprintf("%s (%s) would be in play.", c.would.Show(after), id)
		return []Difference{{Path: path, Was: false, WouldBe: true, Text: text}}
	}
	return c.compareAttributes(path, before, after)
}

// compareAttributes goes through those that the second game's status shows, in the order of their declaration.
func (c comparison) compareAttributes(path string, wasThing, wouldThing view.Value) (all []Difference) {
	name := c.would.Show(wouldThing)
	if id := wouldThing.Text(); name != id {
		name += " (" + id + ")"
	}
	shown := viewing.FieldsOf(fault.Must(c.would.Attributes(wouldThing)))
	for _, attribute := range c.wouldDeclared {
		after, isShown := shown[attribute.Name]
		isNew := !slices.ContainsFunc(c.wasDeclared, func(old view.Field) bool { return old.Name == attribute.Name })
		isNewlyDerived := isNew && attribute.Access == "read-only"
		if !isShown || isNewlyDerived {
			continue
		}
		before := outline.Zero(attribute.Type)
		if !isNew {
			before = viewing.Get(c.was, wasThing, attribute.Name)
		}
		if before.String() == after.String() { // Equal would not do, since each game has units of its own
			continue
		}
		text := fmt.Sprintf("%s: %s would be %s", name, attribute.Name, c.would.Show(after))
		if !isNew {
			text += ", not " + c.was.Show(before)
		}
		all = append(all, Difference{
			Path:    path + "." + attribute.Name,
			Was:     viewing.Plain(before),
			WouldBe: viewing.Plain(after),
			Text:    text + ".",
		})
	}
	return all
}

// sectionOf gives the part of a status that has the things of a class, such as "units".
func sectionOf(class view.Kind) string { return class.String() + "s" }

func isInPlay(v *view.View, thing view.Value) bool {
	if thing.Kind() == view.Unit {
		return viewing.Get(v, thing, "exists").Bool()
	}
	return !thing.IsNull()
}
