// Package hcltext changes the blocks of an HCL file in place. All that a change does not touch keeps its text, and no
// comment is ever lost: one that stood in what is removed is left in its place.
//
// It is given only text that parses, and its callers give it only values that do.
package hcltext

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// File is a text of HCL, cut into its blocks.
type File struct {
	// Blocks is those that it was parsed with, in order. It does not change.
	Blocks []*Block

	appended []*Block
	end      string // what follows the line on which its last block ends
}

// Parse cuts a text into its blocks.
func Parse(text string) *File {
	f := &File{}
	done := 0
	for _, block := range bodyOf(text).Blocks {
		start, end := block.Range().Start.Byte, block.Range().End.Byte
		lineEnd := endOfLine(text, end)
		f.Blocks = append(f.Blocks, &Block{before: text[done:start], text: text[start:end], after: text[end:lineEnd]})
		done = lineEnd
	}
	f.end = text[done:]
	return f
}

func bodyOf(text string) *hclsyntax.Body {
	parsed, _ := hclsyntax.ParseConfig([]byte(text), "", hcl.InitialPos)
	return parsed.Body.(*hclsyntax.Body)
}

// endOfLine gives the offset just past the line end that follows an offset. It passes over any comment in /* and */,
// and must be given a point with only comments and commas between it and that line end.
func endOfLine(text string, offset int) int {
	for offset < len(text) {
		switch rest := text[offset:]; {
		case strings.HasPrefix(rest, "/*"):
			offset += strings.Index(rest[2:], "*/") + len("/**/")
		case rest[0] == '\n', rest[0] == '#', strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			return min(offset+len(line)+1, len(text))
		default:
			offset++
		}
	}
	return offset
}

// Append adds a block at the end of the file.
func (f *File) Append(block *Block) { f.appended = append(f.appended, block) }

// String gives the file as it now is.
func (f *File) String() string {
	var out writer
	for _, block := range f.Blocks {
		out.writeParsed(block)
	}
	out.writeBetween(f.end)
	out.lastIsOneLine = out.lastIsOneLine && strings.TrimSpace(f.end) == ""
	for _, block := range f.appended {
		out.writeAdded(block)
	}
	return string(out.text)
}

// writer joins blocks, with an empty line around each new one unless it is in a run of blocks of one line.
type writer struct {
	text          []byte
	lastIsOneLine bool
	lastIsRemoved bool
}

func (w *writer) endsIn(suffix string) bool {
	return strings.HasSuffix(string(w.text[max(0, len(w.text)-len(suffix)):]), suffix)
}

// writeBetween writes what stands between blocks. Where one has gone, it leaves no more than one empty line.
func (w *writer) writeBetween(text string) {
	if w.lastIsRemoved && (len(w.text) == 0 || w.endsIn("\n\n")) {
		text = strings.TrimLeft(text, "\n")
	}
	w.text = append(w.text, text...)
}

func (w *writer) writeParsed(block *Block) {
	w.writeBetween(block.before)
	w.lastIsRemoved = block.isRemoved
	if block.isRemoved {
		w.text = append(w.text, commentsIn(block.text+block.after, "")...)
	} else {
		w.text = append(w.text, block.text+block.after...)
		w.lastIsOneLine = block.isOneLine()
	}
	for _, added := range block.followers {
		w.writeAdded(added)
	}
}

func (w *writer) writeAdded(block *Block) {
	isInRun := w.lastIsOneLine && block.isOneLine()
	for len(w.text) > 0 && (!w.endsIn("\n") || !isInRun && !w.endsIn("\n\n")) {
		w.text = append(w.text, '\n')
	}
	w.writeParsed(block)
}

// commentsIn gives each comment of some whole tokens on a line of its own.
func commentsIn(text, indent string) (lines string) {
	tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
	for _, token := range slices.DeleteFunc(tokens, isNoComment) {
		lines += indent + strings.TrimRight(string(token.Bytes), "\n") + "\n"
	}
	return lines
}

func isNoComment(token hclsyntax.Token) bool { return token.Type != hclsyntax.TokenComment }
