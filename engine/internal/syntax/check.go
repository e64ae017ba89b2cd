package syntax

import (
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
)

// Check adds a fault for all that a block holds and should not, or lacks and should hold, at any depth.
// It marks as [Block.Broken] each block that cannot be read, and the blocks around it.
func (s *Shape) Check(b *Block, faults *fault.List) {
	misspelt := s.checkKnownKeys(b, faults)
	s.checkRequiredKeys(b, misspelt, faults)
	s.checkBlocks(b, faults)
}

// checkKnownKeys refuses the keys that the shape does not have. It returns the names that they seem to be meant for.
func (s *Shape) checkKnownKeys(b *Block, faults *fault.List) (misspelt []string) {
	if s.Open {
		return nil
	}
	known := s.keyNames()
	for _, key := range b.Keys {
		if slices.Contains(known, key.Name) {
			continue
		}
		nearest := english.Nearest(key.Name, known)
		switch inner := s.inner(key.Name); {
		case inner != nil:
			faults.Add(key.Where, "%s is a block. Write it without the =, as %s.", key.Name, inner.example())
		case s.isRoot():
			faults.Add(key.Where, "%s stands outside any block. Move it between the { and } that it belongs to.",
				key.Name)
		case s.inner("traits") != nil && nearest == "":
			faults.Add(key.Where, "%s has no setting %q. If it is a trait, write it within traits { ... }.",
				b.Heading(), key.Name)
		default:
			faults.Add(key.Where, "%s has no setting %q. %s", b.Heading(), key.Name, english.Suggest(key.Name, known))
			misspelt = append(misspelt, nearest)
		}
	}
	return misspelt
}

// checkRequiredKeys adds no fault for a key that is missing because it is misspelt, since that has one already.
func (s *Shape) checkRequiredKeys(b *Block, misspelt []string, faults *fault.List) {
	for _, term := range s.Keys {
		if !term.Required || b.Key(term.Name) != nil {
			continue
		}
		b.Broken = true
		if !slices.Contains(misspelt, term.Name) {
			faults.Add(b.Where, "%s has no %s. Add the line %s = ... (%s)",
				b.Heading(), term.Name, term.Name, term.Description)
		}
	}
}

func (s *Shape) checkBlocks(b *Block, faults *fault.List) {
	seen := map[string]*Block{} // by address
	for _, inner := range b.Blocks {
		belongs := s.checkHeading(inner, seen[inner.Address()], faults)
		inner.Broken = !belongs
		if belongs {
			seen[inner.Address()] = inner
			s.inner(inner.Type).Check(inner, faults)
		}
		if inner.Broken {
			b.Broken = true
		}
	}
}

// checkHeading reports whether a block with this type and these labels may stand within one of this shape, and
// adds a fault if not. namesake is an earlier block with the same address, or nil.
func (s *Shape) checkHeading(b, namesake *Block, faults *fault.List) bool {
	switch shape := s.inner(b.Type); {
	case shape == nil && slices.Contains(s.keyNames(), b.Type):
		faults.Add(b.Where, "%s is a setting. Write it as %s = ...", b.Type, b.Type)
	case shape == nil:
		faults.Add(b.Where, "A block called %q does not belong here. %s",
			b.Type, english.Suggest(b.Type, s.blockTypes()))
	case !shape.takesLabels(len(b.Labels)):
		faults.Add(b.Where, "This block has the wrong number of names. Write it as %s.", shape.example())
	case !shape.Repeats && namesake != nil:
		faults.Add(b.Where, "There is already a %s, at %s. Rename or remove one of them.", b.Heading(), namesake.Where)
	default:
		return true
	}
	return false
}
