package rules

import (
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

// Shape says what a type of block may hold. Loaders check blocks against
// shapes, and the reference pages are written from them.
type Shape struct {
	Type        string
	Labels      []string // what each names; one in [brackets] may be left out
	Description string
	Keys        []Term
	Blocks      []*Shape
	Open        bool // any other key is allowed too
	Repeats     bool // several may have the same labels
}

// Term is a key of a [Shape].
type Term struct {
	Name, Description string
	Required          bool
}

func may(name, description string) Term  { return Term{name, description, false} }
func must(name, description string) Term { return Term{name, description, true} }

func (s *Shape) inner(blockType string) *Shape {
	for _, inner := range s.Blocks {
		if inner.Type == blockType {
			return inner
		}
	}
	return nil
}

func (s *Shape) example() string {
	text := s.Type
	for _, label := range s.Labels {
		if !strings.HasPrefix(label, "[") {
			text += ` "` + strings.ToUpper(label) + `"`
		}
	}
	return text + " { ... }"
}

// Check reports all that a block holds and should not, or lacks and should hold.
func (s *Shape) Check(b *Block, faults *fault.List) {
	var keys, blocks []string
	for _, term := range s.Keys {
		keys = append(keys, term.Name)
	}
	for _, inner := range s.Blocks {
		blocks = append(blocks, inner.Type)
	}
	var misspelt []string
	for _, key := range b.Keys {
		switch {
		case s.Open || slices.Contains(keys, key.Name):
		case s.inner(key.Name) != nil:
			faults.Add(key.Where, "%s is a block. Write it without the =, as %s.", key.Name, s.inner(key.Name).example())
		case s.Type == "":
			faults.Add(key.Where, "%s stands outside any block. Move it between the { and } that it belongs to.", key.Name)
		case s.inner("traits") != nil && english.Nearest(key.Name, keys) == "":
			faults.Add(key.Where, "%s has no setting %q. If it is a trait, write it within traits { ... }.", b.Heading(), key.Name)
		default:
			faults.Add(key.Where, "%s has no setting %q. %s", b.Heading(), key.Name, english.Suggest(key.Name, keys))
			misspelt = append(misspelt, english.Nearest(key.Name, keys))
		}
	}
	for _, term := range s.Keys {
		if term.Required && b.Key(term.Name) == nil {
			if b.broken = true; !slices.Contains(misspelt, term.Name) {
				faults.Add(b.Where, "%s has no %s. Add the line %s = ... (%s)", b.Heading(), term.Name, term.Name, term.Description)
			}
		}
	}
	seen := map[string]*Block{}
	for _, inner := range b.Blocks {
		shape := s.inner(inner.Type)
		inner.broken = true
		switch {
		case shape == nil && slices.Contains(keys, inner.Type):
			faults.Add(inner.Where, "%s is a setting. Write it as %s = ...", inner.Type, inner.Type)
		case shape == nil:
			faults.Add(inner.Where, "A block called %q does not belong here. %s", inner.Type, english.Suggest(inner.Type, blocks))
		case !shape.takesLabels(len(inner.Labels)):
			faults.Add(inner.Where, "This block has the wrong number of names. Write it as %s.", shape.example())
		case !shape.Repeats && seen[inner.Address()] != nil:
			faults.Add(inner.Where, "There is already a %s, at %s. Rename or remove one of them.", inner.Heading(), seen[inner.Address()].Where)
		default:
			seen[inner.Address()], inner.broken = inner, false
			shape.Check(inner, faults)
		}
		b.broken = b.broken || inner.broken
	}
}

func (s *Shape) takesLabels(count int) bool {
	needed := slices.IndexFunc(s.Labels, func(label string) bool { return strings.HasPrefix(label, "[") })
	return count == len(s.Labels) || count == needed
}
