package engine

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file reads the settings of an edit, and puts them in an order that does not depend on how they were typed.

// change is one setting of an edit, with its path read.
type change struct {
	Setting
	position  int // among the edit's settings
	stage     editStage
	class     value.Kind
	thing     string // as it was typed
	attribute string // or the name of an option
}

// editStage says when a change is made. Each comes after those that it may depend on.
type editStage int

const (
	setsCommandersSide editStage = iota // which may add him
	setsOption
	setsLength
	setsName // by which a value may name the thing
	addsUnit
	setsKind // which decides what other attributes a unit has
	setsSide // which may give a unit another commander
	setsOther
	removesUnit
)

var stagesByAttribute = map[string]editStage{"name": setsName, "aliases": setsName, "kind": setsKind, "side": setsSide}

// sections gives the class of the things in each section of the status, by which the paths of an edit begin.
var sections = map[string]value.Kind{
	"units":      value.Unit,
	"places":     value.Place,
	"links":      value.Link,
	"sides":      value.Side,
	"commanders": value.Commander,
}

// try does something for a change, and begins any fault with its setting.
func (c change) try(do func()) {
	if err := fault.Try(do); err != nil {
		fault.Raise("%s=%s: %s", c.Name, c.Value, err)
	}
}

// thingPath is the path of a change, less its attribute.
func (c change) thingPath() string { return c.class.String() + "." + c.thing }

// readSettings gives a change for each setting, as they were typed.
func (e *editor) readSettings() (changes []change) {
	for i, setting := range e.in.Set {
		c := change{Setting: setting, position: i}
		c.try(func() { e.readPath(&c) })
		changes = append(changes, c)
	}
	return changes
}

// inOrder lists the changes that are left to make once the commanders have their sides, in order.
// A unit that is not found is added, if the edit gives it a kind.
func (e *editor) inOrder(typed []change) []change {
	var changes []change
	var added []string
	for _, c := range typed {
		if c.stage == setsCommandersSide {
			continue
		}
		changes = append(changes, c)
		if c.thing == "" {
			continue
		}
		thing, err := e.world.Find(c.class, c.thing)
		e.named[c.thingPath()] = thing
		isNew := err != nil && c.stage == setsKind && e.world.Called(c.class, c.thing) == nil
		if isNew && c.class == value.Unit && !slices.Contains(added, c.thing) {
			added = append(added, c.thing)
			c.stage = addsUnit
			changes = append(changes, c)
		}
	}
	for i, c := range changes {
		if c.stage == setsName && c.class == value.Unit && slices.Contains(added, c.thing) {
			changes[i].stage = setsOther // it cannot be named before it is added
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.stage, b.stage) })
	return changes
}

// readPath fills in a change from its path. The name of a thing may have dots in it, as "St. Amand" has.
func (e *editor) readPath(c *change) {
	section, rest, _ := strings.Cut(c.Name, ".")
	class, isSection := sections[section]
	lastDot := strings.LastIndex(rest, ".")
	isNothing := c.Value == "null" || c.Value == "none"
	c.class = class
	switch {
	case c.Name == "turns":
		c.stage = setsLength
	case section == "options" && rest != "":
		c.stage, c.attribute = setsOption, rest
	case section == "campaign" && rest != "":
		c.stage, c.class, c.attribute = setsOther, value.Campaign, rest
	case class == value.Unit && isNothing && rest != "" && (lastDot < 0 || e.isWholeName(rest)):
		c.stage, c.thing = removesUnit, rest
	case isSection && lastDot > 0:
		c.thing, c.attribute = rest[:lastDot], rest[lastDot+1:]
		c.stage = cmp.Or(stagesByAttribute[c.attribute], setsOther)
		if class == value.Commander && c.stage == setsSide {
			c.stage = setsCommandersSide
		}
	default:
		fault.Raise("This is not something that can be edited. Write units.ID.ATTRIBUTE, or the same with places, " +
			"links, sides or commanders; campaign.ATTRIBUTE; options.NAME; or turns.")
	}
}

// isWholeName reports whether a text with a dot in it is a unit's name, and does not end in an attribute.
func (e *editor) isWholeName(text string) bool {
	last := text[strings.LastIndex(text, ".")+1:]
	return e.world.Schema.Class(value.Unit).Attribute(last) == nil && e.world.Called(value.Unit, text) != nil
}

// thingOf returns the thing that a change is to, and raises a fault if there is none.
func (e *editor) thingOf(c change) *value.Ref {
	if c.class == value.Campaign {
		return e.world.Campaign()
	}
	if thing := e.named[c.thingPath()]; thing != nil {
		return thing
	}
	w := e.world
	thing, err := w.Find(c.class, c.thing)
	outOfPlay := w.Lookup(c.class, c.thing)
	switch {
	case w.Called(c.class, c.thing) != nil:
	case c.class == value.Unit && c.attribute == "commander" && outOfPlay != nil:
		return outOfPlay // such as a reinforcement, which can be promised to another
	case c.class == value.Unit && c.stage != removesUnit:
		fault.Raise("%s To add a unit, give its kind, side and at.", err)
	case c.class == value.Commander && outOfPlay == nil:
		fault.Raise("%s To add a commander, give his side.", err)
	}
	return fault.Must(thing, err)
}
