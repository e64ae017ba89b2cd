package world

import (
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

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
	Unpooled Pooling = iota // neither added nor shared out
	Sum                     // added in a merger, and shared out in a split
	Most                    // the greater is kept in a merger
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
	// Yields is true of a built-in attribute whose name a ruleset may take for one of its own. The built-in one then
	// keeps its slot, under a reserved name. Each that is added must yield, or it would break such rulesets.
	Yields bool
	// Slot is where the value is stored, or -1 if it is derived. [Class.Declare] sets it.
	Slot int
	// Inverse, if set, lists in each thing that this attribute names all those that name it. [Class.Invert] sets it.
	Inverse *Attribute
	// Derive, if set, works out the value each time that it is read.
	Derive func(w *World, self *value.Ref) value.Value
}

// Reserved begins the names of the engine's own attributes. Rules can neither declare nor read them.
const Reserved = "warden_"

// IsEngines reports whether a name is [Reserved], and is not [naming.RulesetsOwn].
func IsEngines(name string) bool {
	return strings.HasPrefix(name, Reserved) && !strings.HasPrefix(name, naming.RulesetsOwn)
}

// Class is the attributes that the things of one class have. Only Declare changes it.
type Class struct {
	// Attributes lists those that rules can name, in the order of their declaration.
	Attributes []*Attribute
	// Private lists the slots that a thing's owner is sent, and Public those that everyone is.
	Private, Public []int
	// PublicParts is the parts of a world that hold the Public slots.
	PublicParts Reads

	kind   value.Kind
	byName map[string]*Attribute // with the reserved ones too
	stored []*Attribute          // by slot
	zeros  []value.Value         // by slot: what a new thing has

	inverted []*Attribute // those that have an Inverse
}

// Attribute returns the attribute of this name, or nil.
func (c *Class) Attribute(name string) *Attribute { return c.byName[name] }

// Stores reports whether an attribute of this name has a slot.
func (c *Class) Stores(name string) bool {
	return c.byName[name] != nil && c.byName[name].Derive == nil
}

// Stored lists the attributes that have slots, by slot. The caller must not change the result.
func (c *Class) Stored() []*Attribute { return c.stored }

// Declare adds an attribute, and gives it a slot unless it is derived. Any that has its name already must yield.
func (c *Class) Declare(a *Attribute) {
	if old := c.byName[a.Name]; old != nil {
		c.Attributes = slices.DeleteFunc(c.Attributes, func(other *Attribute) bool { return other == old })
		old.Name = Reserved + old.Name
		c.byName[old.Name] = old
	}
	a.Slot = -1
	if a.Derive == nil {
		a.Slot = len(c.stored)
		c.stored = append(c.stored, a)
		c.zeros = append(c.zeros, a.Type.Zero())
		if a.KnownTo != Referee {
			c.Private = append(c.Private, a.Slot)
		}
		if a.KnownTo == Everyone {
			c.Public = append(c.Public, a.Slot)
			c.PublicParts |= PartOf(c.kind, a.Slot)
		}
	}
	if !IsEngines(a.Name) {
		c.Attributes = append(c.Attributes, a)
	}
	c.byName[a.Name] = a
}

// Schema is the attributes of every class. It is complete before any world is made.
type Schema struct {
	classes [value.Any]*Class
}

// Class returns the attributes of a class of things.
func (s *Schema) Class(kind value.Kind) *Class { return s.classes[kind] }

// Find returns an attribute that rules can name, or an error that suggests one.
func (s *Schema) Find(kind value.Kind, name string) (*Attribute, error) {
	class := s.classes[kind]
	if a := class.byName[name]; a != nil && !IsEngines(name) {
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
