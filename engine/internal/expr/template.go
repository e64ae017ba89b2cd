package expr

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// template compiles text in quotes, with any ${...} within it.
func (s *scope) template(pieces []hclsyntax.Expression) node {
	parts := s.compileEach(pieces)
	if len(parts) == 0 {
		return constant(value.OfText(""))
	}
	if len(parts) == 1 && parts[0].isConstant(value.Text) {
		return parts[0]
	}
	return newNode(world.Of(value.Text), func(w *world.World, in *frame) value.Value {
		texts := make([]string, 0, 12) // a fixed size, so that a short template allocates no list
		for i := range parts {
			texts = append(texts, words(w, parts[i].run(w, in)))
		}
		return joinText(w, texts, "")
	})
}

// templateLoop compiles %{for ...} within text.
func (s *scope) templateLoop(e *hclsyntax.TemplateJoinExpr) node {
	parts := s.compile(e.Tuple).run
	return newNode(world.Of(value.Text), func(w *world.World, in *frame) value.Value {
		return joinText(w, eachInWords(w, parts(w, in)), "")
	})
}

// words writes a value into a sentence: things by name, lists with "and", null as nothing.
func words(w *world.World, v value.Value) string {
	switch v.Kind() {
	case value.Nothing:
		return ""
	case value.Text:
		return v.Text()
	case value.List:
		return english.Series(eachInWords(w, v), "and")
	}
	return w.Show(v)
}

// eachInWords gives the words for each item of a list, less any that are empty.
func eachInWords(w *world.World, list value.Value) []string {
	var parts []string
	for _, item := range list.Items() {
		if text := words(w, item); text != "" {
			parts = append(parts, text)
		}
	}
	return parts
}

// joinText is strings.Join within the limits on work and on the length of a text.
func joinText(w *world.World, parts []string, between string) value.Value {
	length := 0
	for _, part := range parts {
		length += len(part) + len(between)
	}
	if length > longestText {
		fault.Raise("This makes a text of more than %d letters.", longestText)
	}
	Spend(w, length/bytesPerWork)
	return value.OfText(strings.Join(parts, between))
}
