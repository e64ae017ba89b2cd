package expr

import (
	"github.com/hashicorp/hcl/v2"

	"warden/engine/source"
)

// Let is an expression that may use one more name. It compiles as any parsed expression does.
type Let struct {
	hcl.Expression // which may use the name

	Name  string
	Means hcl.Expression
	File  *source.File // that Means is written in, which a house rule may make another than that of Expression
}

// let compiles a Let. The value is worked out once, and first, whether or not it is used.
func (s *scope) let(e *Let) node {
	outer := s.file
	s.file = e.File
	named := s.compile(e.Means)
	s.file = outer

	varsBefore, slotsBefore := len(s.vars), s.slotsInUse
	slot := s.declare(Var{Name: e.Name, Type: named.typ})
	body := s.compile(e.Expression)
	s.vars, s.slotsInUse = s.vars[:varsBefore], slotsBefore
	return withArgument(body, slot, named)
}
