package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/store"
	"warden/internal/viewing"
)

// This file shows the answers that have been given. Each is read from its entry in the journal.

// GivenAnswer is an answer in words, with its question.
type GivenAnswer struct {
	// QuestionForm is filled in with it, unless another answer has been begun.
	QuestionForm
	// Said is its fields. It is nil if it is left to the rules, or is not for the reader to see.
	Said          []Said
	IsLeftToRules bool
	// IsBegun tells whether its form has another answer on it.
	IsBegun bool
	// Step picks it out for [Campaign.UndoToAnswer].
	Step int
}

// Digest tells it from any other answer to its question, and tells nothing else.
func (a GivenAnswer) Digest() string {
	return fmt.Sprintf("%.16s", store.KeyOf([]byte(InWords(a.Said))))
}

// Said is one field of an answer, with names in place of ids.
type Said struct{ Label, Words string }

// InWords gives some fields in one line.
func InWords(fields []Said) string {
	var parts []string
	for _, said := range fields {
		parts = append(parts, said.Label+": "+said.Words)
	}
	return strings.Join(parts, "; ")
}

// answerEntryOf returns the last of some entries that answers a question, or nil.
func answerEntryOf(entries []*journalEntry, q view.Question) *journalEntry {
	for _, e := range slices.Backward(entries) {
		if e.kind == answerEntry && e.input.Question == q.Stamp {
			return e
		}
	}
	return nil
}

// givenAnswer words the answer in an entry with the names that a view has. The game must still have its question.
func givenAnswer(g *engine.Game, v *view.View, q view.Question, e *journalEntry, begun PartAnswer) GivenAnswer {
	answer := e.input.Answer
	given := GivenAnswer{IsLeftToRules: answer.Auto, IsBegun: begun.Stamp == q.Stamp, Step: e.id}
	typed := map[string]string{}
	if !answer.Auto {
		typed = withIDs(g, v, q, answer.Fields)
		given.Said = saidOf(g, v, q, typed)
	}
	if !given.IsBegun {
		begun = PartAnswer{Stamp: q.Stamp, Fields: typed}
	}
	given.QuestionForm = formIn(g, v, q, begun)
	return given
}

// withIDs gives the fields of an answer as a form would have sent them, though they may have been typed with names.
func withIDs(g *engine.Game, v *view.View, q view.Question, typed map[string]string) map[string]string {
	fields := map[string]string{}
	for _, field := range fault.Must(g.AnswerFields(q.ID, typed)) {
		fields[field.Name] = field.Default
		if field.Choices == nil {
			continue
		}
		var ids []string
		for _, item := range itemsOf(field) {
			ids = append(ids, choiceMeant(v, field, item))
		}
		fields[field.Name] = strings.Join(ids, ",")
	}
	return fields
}

// itemsOf gives what a field holds: the items of a list, or else just its text.
func itemsOf(field view.Field) []string {
	if strings.HasPrefix(field.Type, "list of ") {
		return ticked(field.Default)
	}
	return []string{field.Default}
}

// choiceMeant gives back a text that is none of a field's choices.
func choiceMeant(v *view.View, field view.Field, typed string) string {
	typed = strings.TrimSpace(typed)
	meant := []string{typed, strings.ToLower(typed), strings.ReplaceAll(strings.ToLower(typed), " ", "_")}
	if class, isClass := viewing.ClassNamed(strings.TrimPrefix(field.Type, "list of ")); isClass {
		found, _ := v.Find(class, typed) // it lists them all if several have that name
		meant = append(meant, viewing.IDs(viewing.Several(found))...)
	}
	if field.Type == "flag" {
		meant = append(meant, map[string]string{"yes": "true", "no": "false"}[strings.ToLower(typed)])
	}
	i := slices.IndexFunc(meant, func(id string) bool { return slices.Contains(field.Choices, id) })
	if i < 0 {
		return typed
	}
	return meant[i]
}

// saidOf words the fields of an answer, with the defaults of those that were left out.
// Of those that are given for each of several things, it has only the ones that are not nothing.
func saidOf(g *engine.Game, v *view.View, q view.Question, typed map[string]string) (all []Said) {
	form := report.NewForm(v, fault.Must(g.AnswerFields(q.ID, typed)))
	for _, blank := range form.Blanks {
		all = append(all, Said{blank.Label, blankInWords(v, blank)})
	}
	isAnyLeftOut := false
	for _, row := range form.Rows {
		var parts []string
		for _, blank := range row.Blanks {
			if blank != nil && !slices.Contains([]string{"", "0", "none", "false"}, blank.Default) {
				parts = append(parts, strings.ToLower(blank.Label)+" "+blankInWords(v, blank))
			}
		}
		if parts == nil {
			isAnyLeftOut = true
		} else {
			all = append(all, Said{row.Name, strings.Join(parts, ", ")})
		}
	}
	if isAnyLeftOut {
		all = append(all, Said{"For any not named", "nothing"})
	}
	return all
}

// FieldInWords gives what a field holds, with the names that a view has for things.
func FieldInWords(v *view.View, field view.Field) string {
	return blankInWords(v, report.NewForm(v, []view.Field{field}).Blanks[0])
}

func blankInWords(v *view.View, blank *report.Blank) string {
	class, isClass := viewing.ClassNamed(strings.TrimPrefix(blank.Type, "list of "))
	var words []string
	for _, item := range itemsOf(blank.Field) {
		i := slices.IndexFunc(blank.Choices, func(choice report.Choice) bool { return choice.ID == item })
		switch {
		case i >= 0:
			item = blank.Choices[i].Name
		case isClass && !v.Lookup(class, item).IsNull():
			item = v.Show(v.Lookup(class, item))
		}
		words = append(words, item)
	}
	return cmp.Or(english.Series(words, "and"), "none")
}

// StoredAnswers lists for the referee those that the next run will use.
func (c *Campaign) StoredAnswers() (all []GivenAnswer, err error) {
	defer fault.Catch(&err)
	return c.storedAnswers(PartAnswer{}), nil
}

func (c *Campaign) storedAnswers(begun PartAnswer) (all []GivenAnswer) {
	for _, q := range c.game.Pending().Answered {
		if e := answerEntryOf(c.standing(), q); e != nil {
			given := givenAnswer(c.game, c.game.Truth(), q, e, begun)
			c.addRefereesParts(&given.QuestionForm)
			all = append(all, given)
		}
	}
	return all
}

// storedAnswersOf lists a commander's answers as they stood at his last report, or at his last answer if that is later.
// Were they taken from the game as it is now, he could tell when a run had used them and stopped short of his report.
func (c *Campaign) storedAnswersOf(v *view.View, begun PartAnswer) (all []GivenAnswer) {
	last, found := lastPage(c.Files(idOf(v)), reportName)
	if !found {
		return nil
	}
	asOf := c.entry(last.entry)
	answers := slices.DeleteFunc(c.standing(), func(e *journalEntry) bool {
		return e.kind != answerEntry || e.turn < asOf.turn
	})
	if len(answers) == 0 {
		return nil
	}
	g := c.gameAfter(asOf)
	isAnothers := func(q view.Question) bool { return q.For != idOf(v) }
	for _, q := range slices.DeleteFunc(slices.Concat(g.Pending().Questions, g.Pending().Answered), isAnothers) {
		if e := answerEntryOf(answers, q); e != nil && e.id > asOf.id {
			asOf = e
		}
	}
	if asOf.id != last.entry {
		g = c.gameAfter(asOf)
	}
	then := fault.Must(g.View(idOf(v)))
	for _, q := range slices.DeleteFunc(g.Pending().Answered, isAnothers) {
		isThis := func(now view.Question) bool { return now.ID == q.ID }
		isAskedAgain := slices.ContainsFunc(v.Pending().Questions, isThis)
		e := answerEntryOf(answers, q)
		if e == nil || isAskedAgain {
			continue
		}
		// The referee may have answered for him, and named what he does not know.
		if unknown := fault.Try(func() { checkUnitsAreKnown(g, then, q, e.input.Answer.Fields) }); unknown != nil {
			all = append(all, GivenAnswer{QuestionForm: formIn(g, then, q, begun)})
		} else {
			all = append(all, givenAnswer(g, then, q, e, begun))
		}
	}
	return all
}
