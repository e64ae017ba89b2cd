package engine

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// A rule is applied in two parts, so that all its expressions read the state from before it. This file decides: it
// works out the expressions and queues an act for each effect, and changes no attribute. act.go carries the acts out.
//
// Throughout, vars is what the rule's expressions take: its subject, whatever else it is given, its roll, and its lets.

// decide queues the acts of a rule whose condition holds. It returns the name of the outcome, or "" if none is chosen.
func (g *Game) decide(rule *rules.Rule, given []value.Value) (outcome string) {
	defer fault.Locate(&rule.Origin.Where)
	firstAct := len(g.acts)
	vars := slices.Clip(given)
	if rule.Roll != nil || rule.Lets != nil {
		vars = g.withRollAndLets(rule, given)
	}
	g.countForCaller(rule.CountsAs, given[0])
	g.queueEffects(rule.Origin, &rule.Effects, vars)
	for _, o := range rule.Outcomes {
		if o.When.Holds(g.world, vars...) {
			outcome = o.Name
			g.queueEffects(o.Origin, &o.Effects, vars)
			g.queueScript(rule, o.Script, given)
			break
		}
	}
	g.queueScript(rule, rule.Script, given)
	if len(g.acts) > firstAct {
		g.acts[firstAct].subject = given[0]
	}
	return outcome
}

// withRollAndLets makes a rule's roll and works out its lets, and returns them after what the rule is given.
func (g *Game) withRollAndLets(rule *rules.Rule, given []value.Value) (vars []value.Value) {
	w := g.world
	room := w.Scratch.Make(len(given) + 1 + len(rule.Lets))
	vars = append(room[:0], given...)
	if rule.Roll != nil {
		vars = append(vars, g.rollFor(rule, given))
	}
	for _, let := range rule.Lets {
		vars = append(vars, let.Eval(w, vars...))
	}
	return vars
}

// queueCall queues an act that is a plain function.
func (g *Game) queueCall(origin *source.Origin, do func()) {
	g.acts = append(g.acts, act{origin: origin, do: do})
}

// queueScript queues a call of the procedure that a rule or its outcome names, if it names one.
func (g *Game) queueScript(rule *rules.Rule, script string, given []value.Value) {
	if script != "" {
		g.queueCall(rule.Origin, func() { g.callScript(script, given[:len(rule.Given)]) })
	}
}

// queueEffects queues the effects of a rule or of an outcome. The order here is that in which they happen.
func (g *Game) queueEffects(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	if len(e.Sets) > 0 {
		g.queueAssignments(origin, e.Sets, vars)
	}
	if len(e.News) > 0 && g.keepsNews() {
		g.queueNews(origin, e, vars)
	}
	for i := range e.Sights {
		g.queueSightings(origin, &e.Sights[i], vars)
	}
	for i := range e.Shows {
		g.queueShowing(origin, &e.Shows[i], vars)
	}
	if g.keepsWorking() {
		g.queueWorking(origin, e, vars)
	}
	if e.Split != nil {
		g.queueSplit(origin, e, vars)
	}
	if e.Post != nil {
		g.queueSending(origin, e.Post, vars)
	}
	for i := range e.Applies {
		g.queueApplication(origin, &e.Applies[i], vars)
	}
	if e.Post != nil {
		g.queueRiding(origin, e.Post, vars)
	}
	if hasEndings(e) {
		g.queueEndings(origin, e, vars)
	}
	if e.Steers() {
		g.queueSteering(origin, &e.Steering, vars)
	}
	for i := range e.Schedules {
		g.queueSchedule(origin, &e.Schedules[i], vars)
	}
}

func (g *Game) queueAssignments(origin *source.Origin, sets []rules.Assignment, vars []value.Value) {
	w, subject := g.world, vars[0]
	for i := range sets {
		set := &sets[i]
		v := set.Value.Eval(w, vars...)
		thing := subject
		if set.Of != nil {
			thing = set.Of.Eval(w, vars...)
		} else if set.Sole && !shortcuts.Off {
			// A shortcut: nothing else in the rule can change a Sole attribute, so if it has the value already it
			// will still have it when the act is due. Null is not skipped, since to set that may be a fault.
			if !v.IsNull() && value.Identical(v, w.Slot(thing.Ref(), set.Attribute.Slot)) {
				continue
			}
		}
		g.acts = append(g.acts, act{origin: origin, set: set, thing: thing, value: v})
	}
}

// queueNews words each item of news once for each of its readers.
func (g *Game) queueNews(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	w := g.world
	for _, news := range e.News {
		if news.UnlessAuto && g.run.Auto {
			continue
		}
		to := vars[0]
		if news.To != nil {
			to = news.To.Eval(w, vars...)
		}
		for _, r := range g.readers(to) {
			text := news.Text.Text(w, append(slices.Clip(vars), r.Commander.Value())...)
			g.queueCall(origin, func() { g.tellReader(r, vars[:1], text) })
		}
	}
}

// queueSightings queues a sighting for each other side that the subject sees, in each place where it looks.
func (g *Game) queueSightings(origin *source.Origin, sight *rules.Sight, vars []value.Value) {
	w, subject := g.world, vars[0]
	own := subject
	if subject.Kind() != value.Side {
		own = w.Slot(subject.Ref(), world.Side)
	}
	sightVars := append(make([]value.Value, 0, 8), vars...)
	sightVars = append(sightVars, value.Null(), value.Null()) // for the place and the enemy
	for _, place := range sight.Places.Eval(w, vars...).Items() {
		here := w.UnitsAt(place.Ref()).Items()
		// A shortcut: where all the units are of the subject's own side, the loop below would find no other.
		if allOfSide(w, here, own) && !shortcuts.Off {
			continue
		}
		for _, enemy := range w.All(value.Side).Items() {
			if enemy.Ref() == own.Ref() || !anyOfSide(w, here, enemy) {
				continue
			}
			sightVars[len(vars)] = place
			sightVars[len(vars)+1] = enemy
			if sight.When.Holds(w, sightVars...) {
				seen := whatIsSeen(w, sight, sightVars)
				g.acts = append(g.acts,
					act{origin: origin, sighted: enemy.Ref(), thing: place, value: seen, to: subject})
			}
		}
	}
}

// allOfSide reports whether all the units in a place are of one side, as they are if there are none.
func allOfSide(w *world.World, occupants []value.Value, side value.Value) bool {
	for _, unit := range occupants {
		if !value.Identical(w.Identity(unit)[world.Side], side) {
			return false
		}
	}
	return true
}

// anyOfSide reports whether any of the units in a place is of a side.
func anyOfSide(w *world.World, occupants []value.Value, side value.Value) bool {
	for _, unit := range occupants {
		if value.Identical(w.Identity(unit)[world.Side], side) {
			return true
		}
	}
	return false
}

// whatIsSeen works out the record of a sighting, and leaves out the fields that are null.
func whatIsSeen(w *world.World, sight *rules.Sight, sightVars []value.Value) value.Value {
	var fields []value.Field
	for _, field := range sight.Fields {
		v := field.Expr.Eval(w, sightVars...)
		if v.IsNull() {
			continue
		}
		if fields == nil {
			fields = make([]value.Field, 0, len(sight.Fields))
		}
		fields = append(fields, value.Field{Name: field.Name, Value: v})
	}
	return value.OfRecord(fields)
}

func (g *Game) queueShowing(origin *source.Origin, show *rules.Show, vars []value.Value) {
	to := show.To.Eval(g.world, vars...)
	thing := show.Of.Eval(g.world, vars...)
	if !thing.IsNull() {
		g.acts = append(g.acts, act{origin: origin, show: show, thing: thing, to: to})
	}
}

// queueWorking writes a rule's own line of working at once, beside its sums, and queues its line for the referee.
func (g *Game) queueWorking(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	about := vars[:1]
	if e.Working != nil {
		g.noteFrom(origin, about, "%s", e.Working.Text(g.world, vars...))
	}
	if text := e.Referee.Text(g.world, vars...); text != "" {
		g.queueCall(origin, func() { g.noteForReport(about, "%s", text) })
	}
}

func (g *Game) queueSplit(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	attributes := recordOf(g.world, e.Split, vars...)
	parent := vars[0].Ref()
	g.queueCall(origin, func() { g.split(parent, attributes) })
}

// recordOf works out some named expressions, as the fields of a record.
func recordOf(w *world.World, fields []rules.NamedExpr, vars ...value.Value) value.Value {
	record := value.OfRecord(nil)
	for _, field := range fields {
		record = record.With(field.Name, field.Expr.Eval(w, vars...))
	}
	return record
}

// queueApplication queues another rule: once, or once for each item of its first argument.
func (g *Game) queueApplication(origin *source.Origin, apply *rules.Application, vars []value.Value) {
	g.eachApplication(apply, vars, func(given []value.Value) {
		g.acts = append(g.acts, act{origin: origin, apply: apply.Rule, value: value.OfList(given)})
	})
}

// queueSchedule is queueApplication for a rule that is to have tasks of its own.
func (g *Game) queueSchedule(origin *source.Origin, apply *rules.Application, vars []value.Value) {
	at := g.world.Time
	if apply.Time != nil {
		at = apply.Time.Number(g.world, vars...)
	}
	g.eachApplication(apply, vars, func(given []value.Value) {
		g.queueCall(origin, func() { g.scheduleRule(at, apply.Name, given) })
	})
}

// eachApplication works out what another rule is to be given, and visits that for each of its subjects.
func (g *Game) eachApplication(apply *rules.Application, vars []value.Value, visit func(given []value.Value)) {
	args := g.world.Scratch.Make(len(apply.Args))
	for i, arg := range apply.Args {
		args[i] = arg.Eval(g.world, vars...)
	}
	if !apply.ToEach {
		visit(args)
		return
	}
	for _, subject := range args[0].Items() {
		given := g.world.Scratch.Keep(args...)
		given[0] = subject
		visit(given)
	}
}

// queueSteering queues the effects on a unit's march. They follow those that end its order, which would undo them.
func (g *Game) queueSteering(origin *source.Origin, s *rules.Steering, vars []value.Value) {
	w, unit := g.world, vars[0].Ref()
	if s.March != nil {
		route := expr.Fit(w, g.unitAttributes()[world.Route].Type, s.March.Eval(w, vars...))
		g.queueCall(origin, func() { g.march(unit, value.OfList(route.Items())) })
	}
	if s.Delay != nil {
		until := s.Delay.Number(w, vars...)
		g.queueCall(origin, func() { g.delay(unit, until) })
	}
	if s.Halt {
		g.queueCall(origin, func() { g.halt(unit) })
	}
}

// hasEndings reports whether there is anything for queueEndings to do. Few rules have, and the call is not free.
func hasEndings(e *rules.Effects) bool {
	endsUnit := e.Merge != nil || e.Remove
	endsStepOrOrder := e.Stop != nil || e.Cancel != nil || e.Done != nil
	return endsUnit || endsStepOrOrder || e.Ask != ""
}

// queueEndings queues the effects that come last: those that end a unit, its step or its order, and a question.
func (g *Game) queueEndings(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	w, subject := g.world, vars[0]
	if e.Merge != nil {
		if into := e.Merge.Eval(w, vars...); !into.IsNull() {
			g.queueCall(origin, func() { g.merge(subject.Ref(), into.Ref()) })
		}
	}
	if e.Stop != nil {
		reason := e.Stop.Text(w, vars...)
		g.queueCall(origin, func() { g.stopStep(reason) })
	}
	if e.Cancel != nil {
		reason := e.Cancel.Text(w, vars...)
		g.queueCall(origin, func() { g.cancelOrder(subject.Ref(), reason) })
	}
	if e.Done != nil {
		fate := value.OfText(e.Done.Text(w, vars...))
		g.queueCall(origin, func() { g.finishOrder(subject.Ref(), fate) })
	}
	if e.Ask != "" {
		g.queueCall(origin, func() { g.ask(e.Ask, subject, value.Null()) })
	}
	if e.Remove {
		g.queueCall(origin, func() { g.removeUnit(subject.Ref()) })
	}
}
