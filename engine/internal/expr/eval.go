package expr

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// frame holds the variables of a running expression, by slot. It is a part of the world's scratch memory.
// An expression owns only the first frameSize slots. The length is fixed so that a frame can be passed as one pointer.
type frame [mostSlots]value.Value

// topFrame returns the frame that begins at the top of the stack. If the stack later grows and moves, the frame stays
// where it was, which does no harm: its variables are reached only through this pointer.
func topFrame(s *world.Scratch) *frame { return (*frame)(s.Above(mostSlots)) }

// plainFrame returns the frame that all plain expressions use. One is enough, since none of them sets off another.
func plainFrame(s *world.Scratch) *frame { return (*frame)(&s.PlainFrame) }

// fill puts the values that an expression is given in a frame, and returns it.
func (e *Expr) fill(in *frame, given []value.Value) *frame {
	if e.needed == 1 { // as most are, and then the loop would cost more than the copy
		in[0] = given[0]
		return in
	}
	for i, v := range given[:e.needed] { //nolint:staticcheck // quicker than copy, for a few
		in[i] = v
	}
	return in
}

// Eval works out the expression. given holds a value for each variable that it
// was compiled with, and may hold more. It raises a fault if it cannot.
func (e *Expr) Eval(w *world.World, given ...value.Value) value.Value {
	if e.constant != nil {
		return *e.constant
	}
	if e.isVariable {
		return given[e.slot]
	}
	if e.plain {
		return e.run(w, e.fill(plainFrame(&w.Scratch), given))
	}
	in := e.fill(topFrame(&w.Scratch), given)
	if w.Scratch.Depth == 0 {
		return e.runOutermost(w, in)
	}
	return e.runNested(w, in)
}

// runOutermost runs an expression that is not plain, while no other is running. It starts the count of work.
// It alone clears up after a fault, so that those within it need no defer.
func (e *Expr) runOutermost(w *world.World, in *frame) value.Value {
	s := &w.Scratch
	top := s.Top
	s.Top += e.frameSize
	s.Work = 0
	s.Depth = 1
	s.Where = &e.Where
	defer func() {
		if s.Depth == 0 {
			return // it ran to its end
		}
		s.Depth = 0
		s.Top = top
		raised := recover()
		if f, isFault := raised.(*source.Fault); isFault && f.Where.File == nil {
			f.Where = *s.Where // of the innermost expression that was running
		}
		panic(raised)
	}()
	result := e.run(w, in)
	s.Depth = 0
	s.Top = top
	return result
}

// runNested runs an expression that is not plain, on behalf of another.
func (e *Expr) runNested(w *world.World, in *frame) value.Value {
	s := &w.Scratch
	top, outer := s.Top, s.Where
	s.Top += e.frameSize
	s.Where = &e.Where
	s.Depth++
	if s.Depth > mostDepth {
		fault.Raise("This formula depends on itself. Break the circle.")
	}
	Spend(w, 1)
	result := e.run(w, in)
	s.Depth--
	s.Top, s.Where = top, outer
	return result
}

// Holds works out a condition, in which null counts as false. A nil one holds.
// It raises a fault if the result is of another kind.
func (e *Expr) Holds(w *world.World, given ...value.Value) bool {
	if e == nil {
		return true
	}
	var v value.Value
	if e.plain { // as Eval would, with one call fewer
		v = e.run(w, e.fill(plainFrame(&w.Scratch), given))
	} else {
		v = e.Eval(w, given...)
	}
	if v.Kind() > value.Flag { // neither null nor a flag
		panic(fault.At(e.Where, "This needs true or false, but got %s.", v.Describe()))
	}
	return v.Bool()
}

// Select returns the subjects for which a condition holds, given each alone. A nil one holds for all.
// The caller must not change the result.
func (e *Expr) Select(w *world.World, subjects []value.Value) []value.Value {
	if e == nil {
		return subjects
	}
	needsUnits := e.NeedsUnitsAt(0)
	// Nothing disturbs the frame of a plain condition, so one will do for all the subjects.
	sharesFrame := e.plain && e.Type.Kind == value.Flag
	in := plainFrame(&w.Scratch)
	selected := make([]value.Value, 0, 16)
	for _, subject := range subjects {
		if needsUnits && w.IsVacant(subject.Index()) {
			continue
		}
		var holds bool
		if sharesFrame {
			in[0] = subject
			holds = e.run(w, in).Bool()
		} else {
			holds = e.Holds(w, subject)
		}
		if holds {
			selected = append(selected, subject)
		}
	}
	if len(selected) == len(subjects) {
		return subjects
	}
	return w.Scratch.Keep(selected...)
}

// Number works out a number. It raises a fault if the result is of another kind, or null.
func (e *Expr) Number(w *world.World, given ...value.Value) value.Number {
	v := e.Eval(w, given...)
	if v.Kind() != value.Numeric {
		panic(fault.At(e.Where, "This needs a number, but got %s.", v.Describe()))
	}
	return v.Number()
}

// Text works out words for a reader. A nil expression, or null, gives none.
func (e *Expr) Text(w *world.World, given ...value.Value) string {
	if e == nil {
		return ""
	}
	return words(w, e.Eval(w, given...))
}
