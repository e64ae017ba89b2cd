package syntax

import (
	"slices"
	"strings"
)

// Shape says what a type of block may hold. Loaders check blocks against shapes, and the reference pages are
// written from them.
type Shape struct {
	// Type is the word that begins such a block. It is empty in the shape of a root.
	Type string
	// Labels says what each of the block's labels names. One in [brackets] may be left out.
	Labels []string
	// Description says what the block is for, in Markdown.
	Description string
	// Keys are the keys that it may have.
	Keys []Term
	// Blocks are the shapes of the blocks that it may hold.
	Blocks []*Shape
	// Open is true if any other key is allowed too.
	Open bool
	// Repeats is true if several such blocks may have the same labels.
	Repeats bool
	// AmendedByRow is true if a house rule changes the entries of its key rows one by one, and adds to them with
	// new_rows.
	AmendedByRow bool
	// Declares is true if its keys bring new names into being. A misspelling in a house rule would then pass
	// unseen, so a new key that is very like an old one is refused.
	Declares bool
}

// Term is a key of a [Shape].
type Term struct {
	// Name is what stands before the =.
	Name string
	// Description says what the value means, in Markdown.
	Description string
	// Required is true if a block cannot be read without it.
	Required bool
}

// May makes the term for a key that may be left out.
func May(name, description string) Term { return Term{Name: name, Description: description} }

// Must makes the term for a key that is required.
func Must(name, description string) Term {
	return Term{Name: name, Description: description, Required: true}
}

// isRoot reports whether this is the shape of a whole tree, and not of a block within one.
func (s *Shape) isRoot() bool { return s.Type == "" }

// inner returns the shape of a type of block within this one, or nil if it may hold none.
func (s *Shape) inner(blockType string) *Shape {
	for _, inner := range s.Blocks {
		if inner.Type == blockType {
			return inner
		}
	}
	return nil
}

func (s *Shape) keyNames() []string {
	names := make([]string, len(s.Keys))
	for i, term := range s.Keys {
		names[i] = term.Name
	}
	return names
}

func (s *Shape) blockTypes() []string {
	types := make([]string, len(s.Blocks))
	for i, inner := range s.Blocks {
		types[i] = inner.Type
	}
	return types
}

// takesLabels reports whether a block may have so many labels: all of them, or all before the optional ones.
func (s *Shape) takesLabels(count int) bool {
	return count == len(s.Labels) || count == slices.IndexFunc(s.Labels, isOptionalLabel)
}

func isOptionalLabel(label string) bool { return strings.HasPrefix(label, "[") }

// example shows how such a block is written: order "NAME" { ... }.
func (s *Shape) example() string {
	text := s.Type
	for _, label := range s.Labels {
		if !isOptionalLabel(label) {
			text += ` "` + strings.ToUpper(label) + `"`
		}
	}
	return text + " { ... }"
}
