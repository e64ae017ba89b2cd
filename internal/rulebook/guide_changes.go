package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
)

// This file tells a player how his campaign differs from its ruleset.

func (w guideWriter) changedOptions(rules *engine.Rules) (changed []Topic) {
	usual := fault.Must(rules.LoadScenario(nil, nil)).Map().Global("option")
	for _, block := range outline.All(w.root, "option") {
		name := outline.Name(block)
		if value := w.options.Get(name); !value.Equal(usual.Get(name)) || w.layerOf(block).House {
			heading := english.Spaced(name) + ": " + w.plainly(value)
			changed = append(changed, Topic{Heading: heading, Paragraphs: []string{w.words(block)}})
		}
	}
	return changed
}

func (w guideWriter) plainly(value view.Value) string {
	switch {
	case value.Kind() != view.Flag:
		return spaced(w.v.Show(value))
	case value.Bool():
		return "yes"
	}
	return "no"
}

// houseRules gives a topic for each house rule, with the words of all that it adds or changes. Its orders, its options
// and its parts of the guide are told in their own places.
func (w guideWriter) houseRules(book *Book) (topics []Topic) {
	for _, name := range book.Houses {
		topics = append(topics, Topic{Heading: english.Capital(spaced(strings.TrimSuffix(name, ".hcl")))})
	}
	for _, chapter := range book.Chapters {
		for _, e := range chapter.Entries {
			isHis := func(name string) bool { return strings.HasPrefix(e.Mark+",", mark(houseRule, name)+",") }
			at := slices.IndexFunc(book.Houses, isHis)
			if words := w.changeInWords(e); at >= 0 && words != "" {
				topics[at].Paragraphs = append(topics[at].Paragraphs, words)
			}
		}
	}
	return slices.DeleteFunc(topics, func(t Topic) bool { return t.Paragraphs == nil })
}

// changeInWords tells of one thing that a house rule does, with those of its values that are no formulas.
func (w guideWriter) changeInWords(e *Entry) string {
	words := e.Text
	if e.block == nil {
		return e.Subject() + ": " + cmp.Or(words, "This is settled by the club's own procedure.")
	}
	if slices.Contains([]string{"option", "guide"}, e.block.Name) || w.reader.Flag(e.block, "internal") {
		return ""
	}
	isAdded := func(part *Entry) bool { return part.Basis == houseRule && part.Text != "" }
	if at := slices.IndexFunc(e.Parts, isAdded); at >= 0 && w.hasOldDescription(e.block) {
		words = e.Parts[at].Subject() + ": " + e.Parts[at].Text
	}
	for _, key := range e.block.Keys {
		value, isConstant := valueOf(key)
		if lead := changeLeads[key.Name]; lead != "" && isConstant && w.layerOf(key).House {
			words += " " + lead + " " + value + "."
		}
	}
	return e.Subject() + ": " + cmp.Or(strings.TrimSpace(words), "See the rules in full.")
}

// changeLeads are the words before a plain value that a house rule has set, by its key.
var changeLeads = map[string]string{
	"base": "It is now", "becomes": "It becomes", "add": "It adds", "multiply": "It multiplies by", "dice": "It rolls",
}
