package engine

import (
	"maps"
	"slices"

	"warden/internal/fault"
)

// Input is one thing done to a game. At most one field is set, and with none it does nothing.
// Its JSON is a stored format, so a journal of inputs can be kept and played again.
type Input struct {
	Orders *Orders `json:"orders,omitempty"`
	Run    *Run    `json:"run,omitempty"`
	Answer *Answer `json:"answer,omitempty"`
	Edit   *Edit   `json:"edit,omitempty"`
}

// Orders stores a commander's sheet. A line that is refused or in doubt is no error
// of Apply: his view's Sheet says why, and he still owes orders. An empty text is a sheet with no orders.
type Orders struct {
	Commander string `json:"commander"` // as for [Game.View]
	Text      string `json:"text"`      // in plain words, as docs/orders.md describes
	// Add adds to the sheet that is stored, where otherwise it is replaced.
	Add bool `json:"add,omitempty"`
	// Confirm is the readings that he accepts, each just as a [view.Remark] has offered it. One that is not on offer
	// does nothing. With Add and no Text, they are confirmed on the sheet that is stored.
	Confirm []string `json:"confirm,omitempty"`
}

// Run plays on, until the game next arrives at its orders or meets a question.
// While orders are owed, or once the game is over, it does not move, and that is no error.
type Run struct {
	// Force goes on although orders are missing or in error.
	Force bool `json:"force,omitempty"`
	// Auto has deputies write all missing orders, and the ruleset settle every question.
	Auto bool `json:"auto,omitempty"`
	// Deputies does the same for some commanders only.
	Deputies []string `json:"deputies,omitempty"`
	// Random has deputies pick among the legal orders by chance.
	Random bool `json:"random,omitempty"`
	// Rolls are real dice, each as "LABEL/SUBJECT[@PLACE]=TOTAL[,TOTAL...]".
	Rolls []string `json:"rolls,omitempty"`
	// ToTurnEnd also stops between one turn and the next, where any rule can be changed. Nothing is then awaited.
	ToTurnEnd bool `json:"to_turn_end,omitempty"`
}

// Answer answers a question, in place of any earlier answer. The next run
// uses it. Where the ruleset takes no orders, that run comes at once. It is
// for the caller to see that it comes from whomever the question is for.
type Answer struct {
	Key    string            `json:"key"`              // or the question's id
	Fields map[string]string `json:"fields,omitempty"` // by name, as a person types them
	// Words gives fields without their names: a flag or a choice by itself, and others in their order.
	Words []string `json:"words,omitempty"`
	// Auto has the ruleset settle it, and then the fields are not read.
	Auto bool `json:"auto,omitempty"`
}

// Edit is how the referee changes a game, outside the rules.
type Edit struct {
	// Set holds paths of the status, such as "units.b1.at". Giving a kind for an unknown unit adds it,
	// and giving a side for an unknown commander adds him.
	Set    []Setting `json:"set,omitempty"`
	Remove []string  `json:"remove,omitempty"` // units
	Tell   []Setting `json:"tell,omitempty"`   // a text for each commander or side named, or for "all"
	Why    string    `json:"why"`              // for the working; no commander sees it
	// Retire names the commanders who leave. Set must hand their units to others, or Remove take them out of play.
	Retire []string `json:"retire,omitempty"`
	// Orders replace those that units are under, with no messenger. Each is written as "UNIT: ORDER".
	Orders []string `json:"orders,omitempty"`
}

// Setting is a name, and a value for it as a person types it.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// clone returns a copy that shares nothing which the caller could change. It refuses an input with several parts.
func (in Input) clone() (Input, error) {
	parts := 0
	if in.Orders != nil {
		parts++
		orders := *in.Orders
		orders.Text = asSaved(orders.Text)
		orders.Confirm = slices.Clone(orders.Confirm)
		in.Orders = &orders
	}
	if in.Run != nil {
		parts++
		run := *in.Run
		run.Deputies = slices.Clone(run.Deputies)
		run.Rolls = slices.Clone(run.Rolls)
		in.Run = &run
	}
	if in.Answer != nil {
		parts++
		answer := *in.Answer
		answer.Fields = maps.Clone(answer.Fields)
		answer.Words = slices.Clone(answer.Words)
		in.Answer = &answer
	}
	if in.Edit != nil {
		parts++
		edit := *in.Edit
		edit.Set = slices.Clone(edit.Set)
		edit.Remove = slices.Clone(edit.Remove)
		edit.Tell = slices.Clone(edit.Tell)
		edit.Retire = slices.Clone(edit.Retire)
		edit.Orders = slices.Clone(edit.Orders)
		in.Edit = &edit
	}
	if parts > 1 {
		return Input{}, fault.New("An input is orders, a run, an answer or an edit. Give them one at a time.")
	}
	return in, nil
}
