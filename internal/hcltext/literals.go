package hcltext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// longestLine is in bytes. What is written here keeps within it, where it can.
const longestLine = 110

// Quoted writes a text in quotes, so that nothing in it is worked out.
func Quoted(text string) string { return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()) }

// Prose writes a text as the value of a key: as it is, over several lines, if that gives the same text.
func Prose(text string) string {
	const end = "TEXT"
	isOdd := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) || r == '$' || r == '%' }
	if !strings.HasSuffix(text, "\n") || strings.HasPrefix(text, "\n") || strings.ContainsFunc(text, isOdd) {
		return Quoted(text)
	}
	lines := ""
	for line := range strings.Lines(text) {
		switch {
		case line == "\n":
			lines += line
		case line[0] == ' ' || strings.TrimSpace(line) == end:
			return Quoted(text)
		default:
			lines += indent + indent + line
		}
	}
	return "<<-" + end + "\n" + lines + indent + end
}

// Name writes what stands before the = of an entry in a record.
func Name(name string) string {
	if hclsyntax.ValidIdentifier(name) && !slices.Contains([]string{"for", "null", "true", "false"}, name) {
		return name
	}
	return Quoted(name)
}

// IsKeyName reports whether a block can have a key of some name.
func IsKeyName(name string) bool { return hclsyntax.ValidIdentifier(name) }

// List writes some items as the value of a key, on as few lines as hold them.
func List(items []string) string {
	const roomForName = 20
	if all := strings.Join(items, ", "); len(all) < longestLine-roomForName {
		return "[" + all + "]"
	}
	lines := []string{items[0]}
	for _, item := range items[1:] {
		if last := len(lines) - 1; len(lines[last])+len(item) < longestLine {
			lines[last] += ", " + item
		} else {
			lines = append(lines, item)
		}
	}
	return Lines("[", lines, ",", "]")
}

// Lines writes the value of a key as some lines between two brackets.
func Lines(opening string, lines []string, separator, closing string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(indent + indent + line + separator + "\n")
	}
	return opening + "\n" + text.String() + indent + closing
}
