package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// A built-in name that yields may be taken by a house rule which is older than it is. The rules beneath that may use
// the built-in one, so in their expressions the name keeps its meaning. Scripts have only the house rule's.

// yieldAttribute keeps a built-in attribute for the layers beneath the file that takes its name.
func (d *decoder) yieldAttribute(taker *source.File, class value.Kind, a *world.Attribute) {
	for _, file := range d.filesBeneath(taker) {
		d.Compiler.KeptAttributes[expr.NameInFile{File: file, Name: class.String() + "." + a.Name}] = a
	}
}

// yieldFunction is yieldAttribute for a function.
func (d *decoder) yieldFunction(taker *source.File, f *expr.Function) {
	for _, file := range d.filesBeneath(taker) {
		d.Compiler.KeptFunctions[expr.NameInFile{File: file, Name: f.Name}] = f
	}
}

// yieldOption is yieldAttribute for an option of the ruleset's, which now has another name.
func (d *decoder) yieldOption(taker *syntax.Block, renamed string) {
	for _, file := range d.filesBeneath(taker.Where.File) {
		d.Compiler.KeptOptions[expr.NameInFile{File: file, Name: taker.Name()}] = renamed
	}
}

// filesBeneath lists the files of the layers that come before that of a file.
func (d *decoder) filesBeneath(file *source.File) (files []*source.File) {
	for _, layer := range d.Layers {
		if slices.Contains(layer.Files, file) {
			break
		}
		files = append(files, layer.Files...)
	}
	return files
}
