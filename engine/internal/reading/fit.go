package reading

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file begins the stage that fits a statement to orders, for one unit. The statement is cut into steps
// (fit_plan.go). Each step (fit_step.go) chooses one of the ruleset's orders (fit_choice.go), gives it arguments
// (fit_arguments.go), and accounts for every term that is left over (fit_account.go, fit_note.go).

// fitting is what a statement comes to for one unit. Its orders have yet to be checked against the rules.
type fitting struct {
	orders   []belief.Order // one, unless the others are of the sort that a unit may have besides
	doubts   []string
	warnings []string
	err      error
}

// fit reads a statement for one unit. isDenied is true if it is said of nobody.
func (r *reader) fit(st *statement, unit *value.Ref, isDenied bool) fitting {
	ts := st.terms
	if isDenied {
		ts = ts.denied()
	}
	isOfAll := len(st.subject) > 1 || st.subject[0].extent != justOne
	blank := &step{reader: r, unit: unit, isPlain: st.isPlain, isOfAll: isOfAll, at: r.placeOf(unit)}
	var f fitting
	f.err = f.readSteps(blank.with(ts))
	return f
}

// readSteps cuts one step after another from the front of rest, and adds what they come to. It stops at an error.
func (f *fitting) readSteps(rest *step) error {
	var plan []belief.Order
	for {
		cut := rest.findCut()
		current := rest.with(rest.ts[:cut.at])
		order, err := current.read()
		f.doubts = append(f.doubts, current.doubts...)
		f.warnings = append(f.warnings, current.warnings...)
		if err != nil && (plan != nil || cut.isSequel) {
			return belief.AboutStep(len(plan), err)
		}
		if err := cmp.Or(err, cut.err); err != nil {
			return err
		}
		plan = append(plan, order)
		switch {
		case cut.at == len(rest.ts):
			f.orders = append(f.orders, planOf(plan))
			return nil
		case cut.isSequel:
			if err := rest.CheckSteps(len(plan) + 1); err != nil {
				return err
			}
			rest = current.followedBy(rest.ts[cut.at:])
		default:
			f.orders, plan = append(f.orders, planOf(plan)), nil
			why := "This is taken as two orders to " + rest.unitName() + ". Give each a line of its own."
			f.doubts = append(f.doubts, why)
			rest = rest.with(rest.ts[cut.at:])
		}
	}
}

// denied returns a clause whose subject is "nobody" as if it were "everybody does not".
func (ts terms) denied() terms {
	copied := slices.Clone(ts)
	from := max(ts.firstSubject(), 0) // after a correction it has none
	to := ts.find(from, joint|stop)
	for i := from; i < to; i++ {
		t := *ts[i]
		t.mood = denied
		copied[i] = &t
	}
	return copied
}

// planOf makes one order of some steps, with all their notes.
func planOf(steps []belief.Order) belief.Order {
	var notes []string
	for _, order := range steps {
		if order.Note != "" {
			notes = append(notes, order.Note)
		}
	}
	plan := belief.PlanOf(steps)
	plan.Note = english.Shorten(strings.Join(notes, " ... "), longestNote)
	return plan
}
