package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/cases"
	"warden/engine/internal/syntax"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// Node is a block or a key of an HCL file, as it is written. It is for tools that
// show or rewrite files, and need their form rather than their meaning.
type Node struct {
	// Name is the type of a block, or the name of a key.
	Name   string
	Labels []string
	// Where is its first line, in the file of the last layer to change it.
	Where source.Where
	// Text is a block as it stands in its file, after how it was first written
	// if a house rule has changed it. Of a key it is the value, on one line.
	Text string
	// Keys is those of a block or, of a key whose value is written as { name = value, ... }, the entries; else nil.
	Keys []*Node
	// Blocks is those within a block, and Removed each remove by which a house rule has taken one away.
	Blocks, Removed []*Node
	// Was is what a house rule has changed: a block as it was first written, or the key that this one replaced.
	Was *Node

	// One of these is set, except in a Node that the caller has made.
	block *syntax.Block
	key   *syntax.Key
}

// Parse reads HCL files into one nameless Node that holds all their blocks. With an error it still
// gives those of the files that are sound. Files of rule cases, whose names end in .test.hcl, are
// checked against docs/cases.md. Nothing else is checked but that it is HCL.
func Parse(files []*source.File) (*Node, error) {
	var faults fault.List
	isIncluded := func(f *source.File) bool { return f.Included != "" }
	root := syntax.Parse(slices.DeleteFunc(slices.Clone(files), isIncluded), &faults)
	isOther := func(f *source.File) bool { return !strings.HasSuffix(strings.ToLower(f.Name), ".test.hcl") }
	if len(faults) == 0 && !slices.ContainsFunc(files, isOther) {
		cases.Shape().Check(root, &faults)
	}
	return nodeOfBlock(root), faults.Err()
}

// Value works out the value of a key. It is an error if that refers to anything, such as a unit or a formula.
func (n *Node) Value() (view.Value, error) {
	if n.key == nil {
		return view.Value{}, fault.At(n.Where, "%s is a block, and has no value.", n.Name)
	}
	v, err := n.key.Constant()
	return view.Value(v), err
}

func nodeOfBlock(b *syntax.Block) *Node {
	if b == nil {
		return nil
	}
	n := &Node{
		Name:   b.Type,
		Labels: slices.Clone(b.Labels),
		Where:  b.Where,
		Text:   b.Written(),
		Was:    nodeOfBlock(b.Was),
		block:  b,
	}
	for _, key := range b.Keys {
		n.Keys = append(n.Keys, nodeOfKey(key))
	}
	for _, inner := range b.Blocks {
		n.Blocks = append(n.Blocks, nodeOfBlock(inner))
	}
	for _, removal := range b.Removed {
		n.Removed = append(n.Removed, nodeOfBlock(removal))
	}
	return n
}

func nodeOfKey(key *syntax.Key) *Node {
	if key == nil {
		return nil
	}
	n := &Node{Name: key.Name, Where: key.Where, Text: key.Written(), Was: nodeOfKey(key.Was), key: key}
	if entries, err := key.Entries(); err == nil {
		n.Keys = make([]*Node, len(entries))
		for i, entry := range entries {
			n.Keys[i] = nodeOfKey(entry)
		}
	}
	return n
}
