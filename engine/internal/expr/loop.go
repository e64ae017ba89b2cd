package expr

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// loop is a compiled [for k, v in over : result if condition], or {for k, v in over : key => result if condition}.
type loop struct {
	over      code
	keySlot   int  // of k: the item's position in a list, or its name in a record
	itemSlot  int  // of v
	condition code // nil if there is none
	key       code // nil if the loop makes a list
	result    operand
}

func (s *scope) loop(e *hclsyntax.ForExpr) node {
	over := s.compile(e.CollExpr)
	if kind := over.typ.Kind; kind != value.List && kind != value.Record && kind != value.Any {
		fault.Raise("A for needs a list or a record, but this is of type %s.", over.typ)
	}
	if e.Group {
		fault.Raise("Warden does not read ... in a for. Remove it.")
	}
	varsBefore, slotsBefore := len(s.vars), s.slotsInUse
	loopsBefore := s.loops

	l := &loop{over: over.run}
	l.keySlot = s.declare(Var{Name: e.KeyVar, Type: world.Of(value.Any)})
	l.itemSlot = s.declare(Var{Name: e.ValVar, Type: over.typ.ItemType()})
	result := s.compile(e.ValExpr)
	l.result = result.operand()
	partsArePlain := over.isPlain(value.List) && result.plain
	if e.CondExpr != nil {
		condition := s.expect(e.CondExpr, world.Of(value.Flag))
		l.condition = condition.run
		partsArePlain = partsArePlain && condition.isPlain(value.Flag)
	}
	if e.KeyExpr != nil {
		l.key = s.compile(e.KeyExpr).run
	}

	hasInnerLoop := s.loops > loopsBefore
	s.loops++
	s.vars, s.slotsInUse = s.vars[:varsBefore], slotsBefore

	if l.key != nil {
		return newNode(world.Of(value.Record), l.record)
	}
	n := newNode(world.ListOf(result.typ), l.list)
	if partsArePlain && isSmall(result.typ) && !hasInnerLoop {
		n = newNode(n.typ, l.plainList).plainIf(true)
	}
	n.needsUnitsAt = over.needsUnitsAt
	return n
}

// gather runs the loop. It pushes each result on the stack, after its key if there is one.
// It returns where they begin, and the caller must take them off.
func (l *loop) gather(w *world.World, in *frame) (first int) {
	collection := l.over(w, in)
	first = w.Scratch.Top
	if collection.Kind() == value.Record {
		for _, field := range collection.Fields() {
			in[l.keySlot], in[l.itemSlot] = value.OfText(field.Name), field.Value
			l.gatherOne(w, in)
		}
		return first
	}
	for i, item := range collection.Items() {
		in[l.keySlot], in[l.itemSlot] = value.OfInt(i), item
		l.gatherOne(w, in)
	}
	return first
}

// gatherOne is one round of gather, for the item that is in the frame.
func (l *loop) gatherOne(w *world.World, in *frame) {
	Spend(w, 1)
	if l.condition != nil && !l.condition(w, in).Bool() {
		return
	}
	if l.key != nil {
		w.Scratch.Push(l.key(w, in))
	}
	w.Scratch.Push(Weigh(w, l.result.get(w, in)))
}

func (l *loop) list(w *world.World, in *frame) value.Value {
	s := &w.Scratch
	first := l.gather(w, in)
	items := s.Keep(s.Stack[first:s.Top]...)
	s.Top = first
	return value.OfList(items)
}

func (l *loop) record(w *world.World, in *frame) value.Value {
	s := &w.Scratch
	first := l.gather(w, in)
	pairs := s.Stack[first:s.Top]
	fields := make([]value.Field, len(pairs)/2)
	for i := range fields {
		fields[i] = value.Field{Name: pairs[2*i].Text(), Value: pairs[2*i+1]}
	}
	s.Top = first
	record := value.OfRecord(fields) // which sorts fields, and so brings any repeats together
	for i := 1; i < len(fields); i++ {
		if fields[i].Name == fields[i-1].Name {
			fault.Raise("This for gives the same key twice.")
		}
	}
	return record
}

// plainList is list for a plain loop, which must leave the stack alone. For as long as its results are the first items
// of the list that it runs over, as they often are, it shares that list. That is safe because lists never change.
func (l *loop) plainList(w *world.World, in *frame) value.Value {
	const headroom = 4
	items := l.over(w, in).Items()
	results := items[:0]
	sharing := true
	for i, item := range items {
		in[l.keySlot], in[l.itemSlot] = value.OfInt(i), item
		if l.condition != nil && !l.condition(w, in).Bool() {
			continue
		}
		v := l.result.get(w, in)
		switch {
		case !sharing:
			results = append(results, v)
		case value.Identical(v, items[len(results)]):
			results = items[:len(results)+1]
		default:
			own := w.Scratch.Make(len(results) + min(len(items)-i, headroom))[:0]
			own = append(own, results...)
			results = append(own, v)
			sharing = false
		}
	}
	if w.Scratch.Depth > 0 {
		// This is part of an expression that is not plain, which will check the limit when it next spends.
		w.Scratch.Work += len(items) + workPerItem*len(results)
	}
	return value.OfList(results)
}
