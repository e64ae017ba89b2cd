package rules

import (
	"slices"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Doubts lists what is allowed but probably not meant: rules and phases that
// nothing sets off. inScripts tells whether a script holds a name as a text.
func (r *Ruleset) Doubts(inScripts func(name string) bool) (doubts fault.List) {
	used := map[*Rule]bool{}
	for _, phase := range r.Phases {
		for _, rule := range phase.Rules {
			used[rule] = true
		}
	}
	asked := map[string]bool{}
	for _, rule := range r.Rules {
		applies := rule.Applies
		asked[rule.Ask] = true
		for _, outcome := range rule.Outcomes {
			applies, asked[outcome.Ask] = slices.Concat(applies, outcome.Applies), true
		}
		for _, apply := range applies {
			used[apply.Rule] = true
		}
	}
	for _, b := range r.Root.All("rule") {
		if !used[r.Rules[b.Address()]] && b.Key("on") == nil && b.Key("after_answer") == nil && !inScripts(b.Name()) && r.Order(b.Name()) == nil {
			doubts.Add(b.Where, `Nothing sets off the rule %s. Give it during = "PHASE" or on = "EVENT", or apply it from another.`, b.Name())
		}
	}
	for _, b := range r.Root.All("question") {
		if !asked[b.Name()] && !inScripts(b.Name()) {
			doubts.Add(b.Where, `Nothing asks the question %s. Give a rule the line ask = %q.`, b.Name(), b.Name())
		}
	}
	for _, b := range r.Root.All("phase") {
		if !slices.ContainsFunc(r.Phases, func(p *Phase) bool { return p.Name == b.Name() }) {
			doubts.Add(b.Where, `The phase %s is not in the turn. Give it after = "PHASE", or list it in the turn's phases.`, b.Name())
		}
	}
	return doubts
}

// Misnamed warns of each comparison with a text that is meant for a thing of a world, and is not its id.
func (r *Ruleset) Misnamed(w *world.World) (warnings fault.List) {
	for _, m := range r.Compiler.Mentions {
		switch meant, err := w.Find(m.Class, m.ID); {
		case w.Lookup(m.Class, m.ID) != nil:
		case err == nil:
			warnings.Add(m.Where, "Rules know a %s by its id, so this never matches. Write %q in place of %q.", m.Class, meant.ID, m.ID)
		case m.Class != value.Unit && !slices.Contains(r.Layers[0].Files, m.Where.File): // a unit may be yet to come
			warnings.Add(m.Where, "In this scenario this never matches. %s", err)
		}
	}
	return warnings
}

// unreachable warns of each part of the map that has no link to the largest.
func (b *builder) unreachable() {
	w := b.world
	seen := make([]bool, len(b.things[value.Place]))
	var parts [][]int
	for start := range seen {
		if seen[start] {
			continue
		}
		part := []int{start}
		seen[start] = true
		for i := 0; i < len(part); i++ {
			for _, edge := range w.Board().Edges(part[i]) {
				if !seen[edge.To] {
					seen[edge.To], part = true, append(part, edge.To)
				}
			}
		}
		parts = append(parts, part)
	}
	slices.SortStableFunc(parts, func(x, y []int) int { return len(y) - len(x) })
	for _, part := range parts[min(1, len(parts)):] {
		const mostNamed = 6
		var names []string
		for _, place := range part[:min(len(part), mostNamed)] {
			names = append(names, w.Name(w.Ref(value.Place, place)))
		}
		if len(part) > mostNamed {
			names = append(names, "others")
		}
		b.doubts.Add(b.things[value.Place][part[0]].Where, "%s cannot be reached from the rest of the map. If that is not meant, add a link.", english.Series(names, "and"))
	}
}
