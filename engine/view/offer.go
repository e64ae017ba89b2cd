package view

import (
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// questionPart works out how a question is put on a page. The key is what follows "question." in an address of
// [View.Evaluate], and given is the subject, the facts and the answer so far.
func (v *View) questionPart(key string, given []value.Value) (result Value, declared bool) {
	name, part, _ := strings.Cut(key, ".")
	q := v.belief().Rules.Questions[name]
	if q == nil {
		return Value{}, false
	}
	switch part {
	case "offers":
		return v.offers(q, given[0], given[1]), len(q.Offers) > 0
	case "confirm":
		return Of(q.Confirm.Text(v.world(), given...)), q.Confirm != nil
	}
	for _, f := range q.Fields {
		if part == "field."+f.Name {
			return record(map[string]any{
				"label":  f.Layout.Label.Text(v.world(), given...),
				"labels": v.optional(f.Layout.Labels, given...),
				"folded": v.optional(f.Layout.Folded, given...),
				"pad":    v.optional(f.Layout.Pad, given...),
				"boxes":  v.optional(f.Layout.Boxes, given...),
			}), true
		}
	}
	return Value{}, false
}

func (v *View) offers(q *rules.Question, subject, facts value.Value) Value {
	w := v.world()
	var all []Value
	for _, offer := range q.Offers {
		heading := offer.Heading.Text(w, subject, facts)
		for _, answer := range offer.Answers.Eval(w, subject, facts).Items() {
			label := offer.Label.Text(w, subject, facts, answer)
			all = append(all, record(map[string]any{"heading": heading, "label": label, "answer": Value(answer)}))
		}
	}
	return Of(all)
}
