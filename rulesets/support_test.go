package rulesets_test

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"warden/engine/view"
	"warden/internal/setup"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // these tests keep little and make much garbage
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// oncePerRuleset returns a function that gives what load does for a bundled ruleset, and calls it only once for each.
func oncePerRuleset[T any](load func(ruleset string) T) func(ruleset string) T {
	loaders := map[string]func() T{}
	for _, name := range setup.BundledNames() {
		loaders[name] = sync.OnceValue(func() T { return load(name) })
	}
	return func(ruleset string) T { return loaders[ruleset]() }
}

// bundled returns a ruleset with its own scenario. All tests share it, so none may change it.
var bundled = oncePerRuleset(func(ruleset string) *setup.Loaded {
	loaded, _, err := setup.Gather(setup.Request{Ruleset: ruleset})
	return must(loaded, err)
})

// takesOrders is false of a ruleset for table games.
func takesOrders(ruleset string) bool { return bundled(ruleset).Scenario.Map().Setup().TakesOrders }

// chance returns random numbers that depend only on some words, so that twin
// campaigns make the same choice wherever they face the same one.
func chance(words ...any) *rand.Rand {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, words...)
	return rand.New(rand.NewPCG(h.Sum64(), 0))
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func shuffled[T any](r *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// everyFall lists each way in which some dice can fall, given how many sides each has.
func everyFall(sides ...int) (falls [][]int) {
	if len(sides) == 0 {
		return [][]int{nil}
	}
	for _, rest := range everyFall(sides[1:]...) {
		for face := 1; face <= sides[0]; face++ {
			falls = append(falls, append([]int{face}, rest...))
		}
	}
	return falls
}

// roll writes real dice as the referee enters them.
func roll(labelAndSubject string, total int) string { return fmt.Sprint(labelAndSubject, "=", total) }

// block writes a block of HCL, with a line for each key.
func block(heading string, keys ...string) string {
	return heading + " {\n" + strings.Join(keys, "\n") + "\n}"
}

// key writes a key of HCL whose value is a text, a whole number or a flag.
func key(name string, value any) string { return fmt.Sprintf("%s = %#v", name, value) }

// quoted writes a list of texts in HCL.
func quoted(texts ...string) string {
	var items []string
	for _, text := range texts {
		items = append(items, fmt.Sprintf("%q", text))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// tableUnit writes a unit of a table game, which stands in no place.
func tableUnit(id, kind, side string, more ...string) string {
	keys := append([]string{key("kind", kind), key("side", side)}, more...)
	return block(fmt.Sprintf("unit %q", id), keys...)
}

func unitBlock(id, kind, side, at string, more ...string) string {
	return tableUnit(id, kind, side, append([]string{key("at", at)}, more...)...)
}

// noOrders is the order that has a unit do nothing.
func noOrders(unit view.Value) view.Order { return view.Order{Unit: unit, Name: "none"} }

// withArgument returns an order that has a value for one more argument.
func withArgument(o view.Order, name string, value any) view.Order {
	args := maps.Collect(o.Args.Fields())
	args[name] = view.Of(value)
	o.Args = view.Of(args)
	return o
}

// formOf returns the form of an order. It is zero for the order none.
func formOf(v *view.View, o view.Order) view.OrderForm {
	for _, form := range v.OrdersFor(o.Unit) {
		if form.Name == o.Name {
			return form
		}
	}
	return view.OrderForm{}
}

func hasArgument(form view.OrderForm, name string) bool {
	return slices.ContainsFunc(form.Arguments, func(f view.Field) bool { return f.Name == name })
}
