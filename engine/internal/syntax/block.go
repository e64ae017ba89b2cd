// Package syntax holds HCL as a tree of blocks and keys, before anything is known of their meaning.
//
// [Parse] reads files into a tree that keeps every position. [Merge] lays house rules over a ruleset, and gives
// one such tree. A [Shape] says what a tree may hold, and checks it. A [Reader] then reads the constants in it,
// and gathers what is wrong with them.
package syntax

import (
	"slices"
	"strings"

	"warden/engine/source"
)

// Block is a block of HCL. The root of a tree is a block with no type, which holds all that its files do.
type Block struct {
	// Type is the word that begins it, such as order.
	Type string
	// Labels are the names in quotes that follow the type.
	Labels []string
	// Where is its first line, in the last layer to add or change it.
	Where source.Where
	// Keys are its "name = value" lines, in the order written.
	Keys []*Key
	// Blocks are the blocks directly within it, in the order written.
	Blocks []*Block
	// Layer is the last layer to add or change it. Only [Merge] sets it.
	Layer *source.Layer
	// Was is the block as first written, if a house rule has changed or removed it since. Otherwise it is nil.
	Was *Block
	// Removed holds, for each block that was within this one, the house rule's block that removed it.
	Removed []*Block
	// YieldedTo is the later block that has taken its name, or nil. Its own name then has a prefix.
	YieldedTo *Block
	// Files is set on the root of a scenario, and holds the spreadsheets and pictures that its blocks may name.
	Files []*source.File
	// Broken is set by [Shape.Check] if this block, or one within it, is too far from its shape to be read.
	Broken bool

	written string // its text in the file that Where names
}

// Key returns the key with this name, or nil. A nil block has none.
func (b *Block) Key(name string) *Key {
	if b == nil {
		return nil
	}
	for _, key := range b.Keys {
		if key.Name == name {
			return key
		}
	}
	return nil
}

// All lists the blocks of a type that are directly within this one. A nil block has none.
// The caller may change the list.
func (b *Block) All(blockType string) []*Block {
	if b == nil {
		return nil
	}
	var found []*Block
	for _, inner := range b.Blocks {
		if inner.Type == blockType {
			found = append(found, inner)
		}
	}
	return found
}

// One returns the first of [Block.All], or nil if there is none.
func (b *Block) One(blockType string) *Block {
	if all := b.All(blockType); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Find returns the first of [Block.All] that has a name, or nil. The blocks of that type must have labels.
func (b *Block) Find(blockType, name string) *Block {
	for _, inner := range b.All(blockType) {
		if inner.Name() == name {
			return inner
		}
	}
	return nil
}

// Name returns the last label. The block must have one.
func (b *Block) Name() string { return b.Labels[len(b.Labels)-1] }

// Address joins the type and the labels with dots: order.advance.
func (b *Block) Address() string { return strings.Join(append([]string{b.Type}, b.Labels...), ".") }

// Heading gives the type and the labels as they are written: order "advance".
func (b *Block) Heading() string {
	text := b.Type
	for _, label := range b.Labels {
		text += ` "` + label + `"`
	}
	return text
}

// Written returns the block as it stands in its file. If house rules have changed it, the result is the block as
// first written, followed by the last change.
func (b *Block) Written() string {
	if b.Was != nil {
		return b.Was.Written() + "\n" + b.written
	}
	return b.written
}

// original returns the block as it was first written. Amending b does not change the keys of the result.
func (b *Block) original() *Block {
	if b.Was != nil {
		return b.Was
	}
	first := *b
	first.Keys = slices.Clone(b.Keys)
	first.Blocks = slices.Clone(b.Blocks)
	return &first
}
