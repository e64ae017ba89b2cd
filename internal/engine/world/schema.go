package world

import (
	"slices"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// Type is what a value must be.
type Type struct {
	Kind    value.Kind
	Whole   bool     // of a number: no fractions
	Clock   bool     // of a number: hours, written as 15:20
	Choices []string // of text: the only values allowed, if any are listed
	Item    *Type    // of a list
}

// Of returns the plain type of a kind.
func Of(kind value.Kind) Type { return Type{Kind: kind} }

// ListOf returns the type of a list of items.
func ListOf(item Type) Type { return Type{Kind: value.List, Item: &item} }

// ItemType returns the type of a list's items.
func (t Type) ItemType() Type {
	if t.Item == nil {
		return Of(value.Any)
	}
	return *t.Item
}

// String gives the type as a ruleset writes it.
func (t Type) String() string {
	switch {
	case t.Clock:
		return "time"
	case t.Whole:
		return "whole number"
	case t.Item != nil:
		return "list of " + t.Item.String()
	}
	return t.Kind.String()
}

// Typed writes a value as [World.Parse] reads it.
func (t Type) Typed(v value.Value) string {
	if t.Clock && !v.IsNull() {
		return Clock(v.Number())
	}
	var items []string
	for _, item := range v.Several() {
		items = append(items, item.String())
	}
	return strings.Join(items, ",")
}

// Zero is the value of an attribute that has no default.
func (t Type) Zero() value.Value {
	switch t.Kind {
	case value.Flag:
		return value.OfBool(false)
	case value.Numeric:
		return value.OfInt(0)
	case value.List:
		return value.OfList(nil)
	}
	return value.Null()
}

// Audience says who is sent an attribute without a rule having to show it.
type Audience uint8

// The audiences. The map as it stood at the start is known to everyone, except
// for what is known to the referee alone.
const (
	Owner Audience = iota
	Referee
	Everyone
)

// Pooling says what becomes of an attribute when units split and merge.
type Pooling uint8

// The ways of pooling.
const (
	Unpooled Pooling = iota
	Sum              // added in a merger, and shared out in a split
	Most             // the greater is kept in a merger
)

// Attribute is one property of a class of things.
type Attribute struct {
	Name        string
	Description string
	Type        Type
	Kinds       []string // the kinds of unit that have it; nil for all
	KnownTo     Audience
	Pooled      Pooling
	Internal    bool // bookkeeping: not in the status, and not set by a scenario
	Fixed       bool // only the engine sets it
	// Slot is where the value is stored, unless Derive works it out.
	Slot   int
	Derive func(w *World, self *value.Ref) value.Value
}

// Reserved begins the names of the engine's own attributes. Rules can neither declare nor read them.
const Reserved = "warden_"

// Class is the attributes of one kind of thing.
type Class struct {
	Attributes []*Attribute
	byName     map[string]*Attribute
	stored     []*Attribute // by slot
	zeros      []value.Value
	// Private lists the slots that a thing's owner is sent, and Public those that everyone is, which are in PublicParts.
	Private, Public []int
	PublicParts     Reads
	kind            value.Kind
}

// Attribute returns the attribute of this name, or nil.
func (c *Class) Attribute(name string) *Attribute { return c.byName[name] }

// Stores reports whether an attribute of this name has a slot.
func (c *Class) Stores(name string) bool {
	return c.byName[name] != nil && c.byName[name].Derive == nil
}

// Stored lists the attributes that have slots, by slot.
func (c *Class) Stored() []*Attribute { return c.stored }

// Declare adds an attribute, and gives it a slot unless it is derived.
func (c *Class) Declare(a *Attribute) {
	a.Slot = -1
	if a.Derive == nil {
		a.Slot = len(c.stored)
		c.stored = append(c.stored, a)
		c.zeros = append(c.zeros, a.Type.Zero())
		if a.KnownTo != Referee {
			c.Private = append(c.Private, a.Slot)
		}
		if a.KnownTo == Everyone {
			c.Public, c.PublicParts = append(c.Public, a.Slot), c.PublicParts|PartOf(c.kind, a.Slot)
		}
	}
	if !strings.HasPrefix(a.Name, Reserved) {
		c.Attributes = append(c.Attributes, a)
	}
	c.byName[a.Name] = a
}

// Schema is the attributes of every class. It is complete before any world is made.
type Schema struct {
	classes [value.Any]*Class
}

// Class returns the attributes of a kind of thing.
func (s *Schema) Class(kind value.Kind) *Class { return s.classes[kind] }

// Find returns an attribute, or an error that suggests one.
func (s *Schema) Find(kind value.Kind, name string) (*Attribute, error) {
	class := s.classes[kind]
	if a := class.byName[name]; a != nil && !strings.HasPrefix(name, Reserved) {
		return a, nil
	}
	var all, usual []string
	for _, a := range class.Attributes {
		all = append(all, a.Name)
		if !a.Internal {
			usual = append(usual, a.Name)
		}
	}
	if english.Nearest(name, all) != "" {
		usual = all
	}
	return nil, fault.New("A %s has no attribute %q. %s", kind, name, english.Suggest(name, usual))
}

// Has reports whether a thing has an attribute: some belong to certain kinds of unit.
func (w *World) Has(thing *value.Ref, a *Attribute) bool {
	return a.Kinds == nil || slices.Contains(a.Kinds, w.Slot(thing, Kind).Text())
}
