// Package outline finds blocks and keys among the nodes of parsed HCL, and reads the constants in them.
//
// Whatever looks within a node takes a nil one as empty, so that calls can be chained.
package outline

import (
	"strings"

	"warden/engine"
)

// Key returns the key of a block that has a name, or nil.
func Key(block *engine.Node, name string) *engine.Node {
	if block == nil {
		return nil
	}
	for _, key := range block.Keys {
		if key.Name == name {
			return key
		}
	}
	return nil
}

// All lists the blocks of a type that are directly within a block, in order. The list is the caller's to change.
func All(block *engine.Node, blockType string) []*engine.Node {
	if block == nil {
		return nil
	}
	var found []*engine.Node
	for _, inner := range block.Blocks {
		if inner.Name == blockType {
			found = append(found, inner)
		}
	}
	return found
}

// One returns the first block of a type within a block, or nil.
func One(block *engine.Node, blockType string) *engine.Node {
	if all := All(block, blockType); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Find returns the first block within a block that has a type and a [Name], or nil.
func Find(block *engine.Node, blockType, name string) *engine.Node {
	for _, inner := range All(block, blockType) {
		if Name(inner) == name {
			return inner
		}
	}
	return nil
}

// Name returns a block's last label, or "" if it has none.
func Name(block *engine.Node) string {
	if block == nil || len(block.Labels) == 0 {
		return ""
	}
	return block.Labels[len(block.Labels)-1]
}

// Address gives a block's type and labels with dots between: order.advance. It is empty for nil.
func Address(block *engine.Node) string {
	if block == nil {
		return ""
	}
	return strings.Join(append([]string{block.Name}, block.Labels...), ".")
}

// Heading gives a block's type and labels as they are written: order "advance". It is empty for nil.
func Heading(block *engine.Node) string {
	if block == nil {
		return ""
	}
	heading := block.Name
	for _, label := range block.Labels {
		heading += ` "` + label + `"`
	}
	return heading
}
