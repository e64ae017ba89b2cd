// Package source describes the files that rules and scenarios are written in, and what is wrong with them.
package source

import "fmt"

// File is a text that a person wrote, in UTF-8 with "\n" line ends. The engine never changes one.
type File struct {
	// Name is how messages refer to the file. Its extension tells HCL from Lua.
	Name string `json:"name"`
	Text string `json:"text"`
	// Included is empty except for a spreadsheet or a picture that a scenario names, where it is
	// "BLOCK:FILE:TAB", as in "sheet.units:army.csv:". The Text of a spreadsheet has a line for each
	// row, with tabs between the cells.
	Included string `json:"included,omitempty"`
}

// Layer is a ruleset, or one house rule over it.
type Layer struct {
	Name string `json:"name"`
	// House is true of every layer but the first.
	House bool `json:"house"`
	// Fork is true of a ruleset that extends another. It is a house rule that later ones may overrule.
	Fork bool `json:"fork,omitempty"`
	// Files is its HCL, Lua and templates, in order of name.
	Files []*File `json:"files"`
}

// Where is a line of a file. The zero value is nowhere in particular.
type Where struct {
	File *File
	Line int // from 1, or 0 for the file as a whole
}

// String gives "file:line", or as much of that as is known.
func (w Where) String() string {
	switch {
	case w.File == nil:
		return ""
	case w.Line == 0:
		return w.File.Name
	}
	return fmt.Sprintf("%s:%d", w.File.Name, w.Line)
}

// Origin says where a rule comes from.
type Origin struct {
	// Address is the type and the labels of its block, after those of any block around it: "order.march.require.fresh".
	Address string
	Where   Where
	// Basis is whose rule it is: "source" for its author's, "ruling", "house rule", "script" or "referee's edit".
	Basis string
	// Cite is the heading in the rule text, the ruling's number, the house rule's name or the reason for the edit.
	Cite string
	// Text is the rule in words. It may be empty.
	Text string
}
