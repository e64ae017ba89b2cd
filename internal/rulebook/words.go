package rulebook

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/outline"
)

// The bases of a rule, as [source.Origin] has them.
const (
	authorsRule = "source"
	ruling      = "ruling"
	houseRule   = "house rule"
)

var basisInWords = map[string]string{authorsRule: "the author's", ruling: "Warden's ruling", houseRule: "house rule"}

// mark says whose a rule is, with its citation if it has one.
func mark(basis, cite string) string {
	if cite == "" {
		return basisInWords[basis]
	}
	return basisInWords[basis] + ": " + cite
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

// heading names a block for a reader: "Unit: days marched (attribute)".
func heading(block *engine.Node) string {
	if len(block.Labels) == 0 {
		return english.Capital(spaced(block.Name))
	}
	name := english.Capital(spaced(strings.TrimPrefix(block.Labels[0], naming.RulesetsOwn)))
	if len(block.Labels) > 1 {
		name += ": " + spaced(outline.Name(block))
	}
	return name + " (" + block.Name + ")"
}

// readable gives the text that an expression writes, with dots for whatever is worked out in it.
// A long one may be written in pieces, as join(" ", ["...", "..."]).
func readable(written string) string {
	pieces := piecesJoined(written)
	if pieces == nil {
		return withDots(written)
	}
	for i, piece := range pieces {
		pieces[i] = withDots(piece)
	}
	return strings.Join(pieces, " ")
}

// withDots takes the quotes from a text, and puts dots for each ${...} in it.
func withDots(quoted string) string {
	var text strings.Builder
	written := strings.Trim(quoted, `"`)
	depth := 0 // of braces
	for i, letter := range written {
		switch {
		case strings.HasPrefix(written[i:], "${") && depth == 0:
			text.WriteString("...")
		case letter == '{':
			depth++
		case letter == '}':
			depth--
		case depth == 0:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

var joinWithSpaces = regexp.MustCompile(`^join\( ?" ", ?\[(.*)\],? ?\)$`)

// piecesJoined lists, in their quotes, the texts of join(" ", ["...", "..."]). It gives nil for anything else.
func piecesJoined(written string) (pieces []string) {
	match := joinWithSpaces.FindStringSubmatch(written)
	if match == nil {
		return nil
	}
	const between = ", "
	for rest := strings.TrimLeft(match[1], between); rest != ""; {
		length := quotedLength(rest)
		if length == 0 {
			return nil
		}
		pieces = append(pieces, rest[:length])
		rest = strings.TrimLeft(rest[length:], between)
	}
	return pieces
}

// quotedLength measures the text in quotes that some HCL begins with, and gives 0 if it begins with none.
func quotedLength(hcl string) int {
	if !strings.HasPrefix(hcl, `"`) {
		return 0
	}
	depth := 0 // of braces, within which a quote belongs to another text
	for i := 1; i < len(hcl); i++ {
		switch {
		case hcl[i] == '\\':
			i++
		case hcl[i] == '{':
			depth++
		case hcl[i] == '}':
			depth--
		case hcl[i] == '"' && depth == 0:
			return i + 1
		}
	}
	return 0
}

// commentAbove gives, as one line, the Lua comment that ends just above a line. Annotations for editors are left out.
func commentAbove(where source.Where) (text string) {
	above := strings.Split(where.File.Text, "\n")[:max(where.Line-1, 0)]
	for _, line := range slices.Backward(above) {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "--")
		if !isComment {
			break
		}
		comment = strings.TrimLeft(comment, "- ")
		if !strings.HasPrefix(comment, "@") {
			text = strings.TrimSpace(comment + " " + text)
		}
	}
	return text
}
