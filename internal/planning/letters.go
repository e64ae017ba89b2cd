package planning

import (
	"slices"
	"strings"
	"unicode/utf8"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/limits"
	"warden/internal/report"
)

// LetterOnto returns a commander's sheet with a letter added for the commander who has some id. The letter reads back
// word for word and line for line, with its spacing as [english.Tidy] leaves it. It changes no order, and is not
// changed by any that is added below it. A sheet that has that very letter already is returned as it is.
// An error is in words for the writer.
func LetterOnto(v *view.View, sheet, to, text string) (added string, err error) {
	defer fault.Catch(&err)
	reader, text := v.Lookup(view.Commander, to), english.Tidy(text)
	switch length := utf8.RuneCountInString(text); {
	case !slices.ContainsFunc(v.Global("correspondents").Items(), reader.Equal):
		return "", fault.New("Choose whom your letter is for, among those whom you can write to.")
	case length == 0:
		return "", fault.New("Your letter is empty. Write something in it.")
	case length > limits.LongestLetter:
		return "", fault.New("Your letter has %d characters, and can have %d. Shorten it, or send it as two.",
			length, limits.LongestLetter)
	}
	isIt := func(letter view.Value) bool {
		return letter.Get("to").Equal(reader) && letter.Get("text").Text() == text
	}
	before := fault.Must(v.Read(sheet))
	if slices.ContainsFunc(before.Letters, isIt) {
		return sheet, nil
	}

	// The foot of a sheet will not do if it is under a signature, a quoted mail, or a heading such as "Next turn:".
	letter := report.BarredLetter(v, reader, text) + "\n\n"
	atFoot := strings.TrimLeft(strings.TrimRight(sheet, "\r\n")+"\n\n", "\n") + letter
	for _, tried := range []string{atFoot, letter + sheet} {
		after := fault.Must(v.Read(tried))
		if at := slices.IndexFunc(after.Letters, isIt); at >= 0 {
			after.Letters = slices.Delete(after.Letters, at, at+1)
			if saysTheSame(before, after) {
				return tried, nil
			}
		}
	}
	return "", fault.New("This letter cannot be added to your orders as they are written. " +
		"Settle any line of them that is in doubt, and try again.")
}

// saysTheSame reports whether two sheets have the same orders and letters, and the same lines in error.
func saysTheSame(a, b *view.Sheet) bool {
	isSameOrder := func(x, y view.Order) bool {
		return x.Unit.Equal(y.Unit) && x.Name == y.Name && x.Args.Equal(y.Args) && x.Note == y.Note
	}
	inError := func(sheet *view.Sheet) (lines []string) {
		for _, remark := range sheet.Remarks {
			if remark.Severity == "error" {
				lines = append(lines, remark.Text, remark.Reading)
			}
		}
		return lines
	}
	return slices.EqualFunc(a.Orders, b.Orders, isSameOrder) &&
		slices.EqualFunc(a.Letters, b.Letters, view.Value.Equal) &&
		slices.Equal(inError(a), inError(b))
}
