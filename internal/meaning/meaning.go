// Package meaning lends the editor the engine's reading of a scenario that may be unfinished or wrong. It stands
// between the two so that this need not be among the engine's public names, each of which is promised for ever.
package meaning

import (
	"warden/engine/source"
	"warden/engine/view"
)

// Statement is a block of a scenario, or a row of one of its spreadsheets, as it is meant.
type Statement struct {
	Type string
	// Labels has the id of each thing that it names, wherever that can be told.
	Labels []string
	Where  source.Where
	Keys   []Key
	// Rows, of a sheet block, has one of the type "headings", whose labels are the attribute that each column gives,
	// or "" for one that is not read; and then each row, as the block that would say the same. It is empty if the
	// headings cannot be found.
	Rows []Statement
}

// Key has a value of its attribute's type or, if it is none, the value as it is written.
type Key struct {
	Name  string
	Where source.Where
	Value view.Value
}

// OfScenario gives a statement for each block of a scenario, in order. rules is an *engine.Rules that has loaded.
// It is an error if the files are not HCL, or if there is no telling which places they have.
//
// The package engine sets it, as the program starts.
var OfScenario func(rules any, files []*source.File) ([]Statement, error)
