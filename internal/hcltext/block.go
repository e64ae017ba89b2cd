package hcltext

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
)

const indent = "  "

// Block is one of a file's, or a new one. Values are given to it as HCL.
type Block struct {
	before    string // what stands between the line of the block before and this one
	text      string // from its type to its closing brace
	after     string // the rest of its last line
	isRemoved bool
	followers []*Block // new ones, which go straight after it
}

// Key is a line of a block.
type Key struct{ Name, Value string }

// NewBlock makes a block, on one line if it has no more than one short key.
func NewBlock(blockType string, labels []string, keys ...Key) *Block {
	heading := blockType
	for _, label := range labels {
		heading += " " + Quoted(label)
	}
	lines := ""
	for _, key := range keys {
		lines += indent + key.Name + " = " + key.Value + "\n"
	}
	text := heading + " {\n" + lines + "}"
	switch {
	case len(keys) == 0:
		text = heading + " {}"
	case strings.Count(lines, "\n") == 1 && len(heading+lines) < longestLine:
		text = heading + " { " + strings.TrimSpace(lines) + " }"
	}
	return &Block{text: formatted(text), after: "\n"}
}

func formatted(text string) string { return string(hclwrite.Format([]byte(text))) }

// Follow puts a new block after this one, and after any that have been put there already.
func (b *Block) Follow(added *Block) { b.followers = append(b.followers, added) }

// Remove takes the block out of its file.
func (b *Block) Remove() { b.isRemoved = true }

func (b *Block) isOneLine() bool { return !strings.Contains(b.text, "\n") }

func (b *Block) parsed() *hclsyntax.Block { return bodyOf(b.text).Blocks[0] }

// splice replaces a part of the text. If the block was lined up in the usual way, it is lined up again.
func (b *Block) splice(start, end int, text string) {
	wasFormatted := b.text == formatted(b.text)
	b.text = b.text[:start] + text + b.text[end:]
	if wasFormatted {
		b.text = formatted(b.text)
	}
}

// replace is splice for a part that may have comments in it. They go above the line on which some key begins.
func (b *Block) replace(key *hclsyntax.Attribute, part hcl.Range, text string) {
	lineStart := startOfLine(b.text, key.Range().Start.Byte)
	comments := commentsIn(b.text[part.Start.Byte:part.End.Byte], indent)
	b.splice(lineStart, part.End.Byte, comments+b.text[lineStart:part.Start.Byte]+text)
}

// startOfLine gives the offset at which the spaces before an offset begin.
func startOfLine(text string, offset int) int { return len(strings.TrimRight(text[:offset], " \t")) }

// open gives a block that is written as { key = value } a line for its key, so that it can have another.
func (b *Block) open() {
	block := b.parsed()
	start, end := block.OpenBraceRange.End.Byte, block.CloseBraceRange.Start.Byte
	inside := strings.TrimSpace(b.text[start:end])
	hasLines := strings.HasSuffix(strings.TrimRight(b.text[start:end], " \t"), "\n")
	switch {
	case hasLines:
	case inside == "":
		b.splice(start, end, "\n")
	default:
		b.splice(start, end, "\n"+indent+inside+"\n")
	}
}

// Set gives a key a value. A new key goes last.
func (b *Block) Set(name, value string) {
	block := b.parsed()
	key := block.Body.Attributes[name]
	isHeredoc := strings.HasPrefix(value, "<<")
	switch {
	case key != nil && isHeredoc && !strings.HasPrefix(b.text[key.Expr.Range().Start.Byte:], "<<"):
		b.Unset(name) // nothing may follow such a value on its line
		b.Set(name, value)
	case key != nil && (!b.isOneLine() || !strings.Contains(value, "\n")):
		b.replace(key, key.Expr.Range(), value)
	case key != nil:
		b.open()
		b.Set(name, value)
	default:
		b.open()
		at := startOfLine(b.text, b.parsed().CloseBraceRange.Start.Byte)
		b.splice(at, at, indent+name+" = "+value+"\n")
	}
}

// Unset removes a key, if the block has it.
func (b *Block) Unset(name string) {
	if b.parsed().Body.Attributes[name] == nil {
		return
	}
	b.open()
	at := b.parsed().Body.Attributes[name].Range()
	start, end := startOfLine(b.text, at.Start.Byte), endOfLine(b.text, at.End.Byte)
	b.splice(start, end, commentsIn(b.text[start:end], indent))
	if heading, isEmpty := strings.CutSuffix(b.text, "{\n}"); isEmpty {
		b.text = heading + "{}"
	}
}

// Mentions reports whether some text stands in quotes anywhere in the block.
func (b *Block) Mentions(text string) bool { return strings.Contains(b.text, Quoted(text)) }

// Relabel changes a label, counting from 0.
func (b *Block) Relabel(index int, label string) {
	at := b.parsed().LabelRanges[index]
	b.splice(at.Start.Byte, at.End.Byte, Quoted(label))
}
