package report

import (
	"regexp"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
)

// Post is a letter that a commander has written or has had.
type Post struct {
	// From and To are its writer and its reader. The id is empty of one who is no longer known by that name.
	From, To Choice
	When     string // it was written and, if that differs, received
	Text     string
	// IsIntercepted is true of a letter that is not for him. Capture tells how he came by it, if the news does.
	IsIntercepted bool
	Capture       string
}

// News does not say that it is a letter, so a letter is known by the words that the rules put before its text. Its
// writer has no say in those: nothing in the text can come before them, and its later lines are set in.
var (
	letterUnderHeading = regexp.MustCompile(`(?s)^A letter from ([^\n]+):\n(.*)$`)
	letterInQuotes     = regexp.MustCompile(`(?s)^A letter from ([^\n]+?): "(.*)"$`)
)

const letterLead = "A letter from "

// postIn returns the letter that some news is or holds, and whether there is one.
func postIn(v *view.View, item view.News) (letter Post, found bool) {
	text := item.Text
	if !strings.HasPrefix(text, letterLead) {
		capture, rest, _ := strings.Cut(text, "\n"+letterLead)
		letter.Capture, text = capture, letterLead+rest
	}
	parts := letterInQuotes.FindStringSubmatch(text) // first, since a line of its text may end in a colon
	if parts == nil {
		parts = letterUnderHeading.FindStringSubmatch(text)
	}
	if parts == nil || !item.Sighting.IsNull() {
		return Post{}, false
	}
	letter.From, letter.To = partiesIn(v, parts[1])
	letter.IsIntercepted = letter.To.ID != v.Commander().Text()
	if letter.Capture != "" && !letter.IsIntercepted {
		return Post{}, false // his own letters are not captured, so these may be the words of one with another heading
	}
	letter.When, letter.Text = dated(v, item), english.Tidy(parts[2])
	return letter, true
}

// partiesIn reads "WRITER" or "WRITER to READER".
func partiesIn(v *view.View, names string) (from, to Choice) {
	own := Choice{ID: v.Commander().Text(), Name: v.Show(v.Commander())}
	if writer := commanderCalled(v, names); writer.ID != "" {
		return writer, own
	}
	if writer, isToHim := strings.CutSuffix(names, " to "+own.Name); isToHim {
		return commanderCalled(v, writer), own
	}
	if writer, reader, hasBoth := strings.Cut(names, " to "); hasBoth {
		return commanderCalled(v, writer), commanderCalled(v, reader)
	}
	return Choice{Name: names}, own
}

// commanderCalled gives a name with the id of the commander who has it, unless none has or several do.
func commanderCalled(v *view.View, name string) Choice {
	var ids []string
	for _, commander := range v.All(view.Commander) {
		if v.Show(commander) == name {
			ids = append(ids, commander.Text())
		}
	}
	if len(ids) != 1 {
		return Choice{Name: name}
	}
	return Choice{ID: ids[0], Name: name}
}

// LettersWritten lists the letters on a commander's stored sheet.
func LettersWritten(v *view.View) (all []Post) {
	sheet := v.Sheet()
	if sheet == nil {
		return nil
	}
	for _, letter := range sheet.Letters {
		to := letter.Get("to")
		all = append(all, Post{To: Choice{ID: to.Text(), Name: v.Show(to)}, Text: letter.Get("text").Text()})
	}
	return all
}

// MayHoldLetter reports whether the text of a report may have a letter in it, however its lines are wrapped.
func MayHoldLetter(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(text), " "), letterLead)
}
