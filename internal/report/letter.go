package report

import (
	"cmp"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// Letter writes a letter as an order sheet has it, so that it reads back the same: on one line, if that will do.
func Letter(v *view.View, to view.Value, text string) string {
	line := letterOpening(v, to) + " " + text
	below := "" // as on a receipt. A letter that breaks off would run on into it.
	if units := viewing.OwnUnits(v); len(units) > 0 {
		below = "\nNo orders: " + v.Spelling(units[0])
	}
	read, err := v.Read(line + below)
	if err == nil && len(read.Letters) == 1 && read.Letters[0].Get("text").Text() == text {
		return line
	}
	return BarredLetter(v, to, text)
}

// BarredLetter writes a letter in the form that is sent word for word, whatever it holds and whatever follows it.
func BarredLetter(v *view.View, to view.Value, text string) string {
	lines := []string{letterOpening(v, to)}
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, english.Barred(line))
	}
	return strings.Join(lines, "\n")
}

func letterOpening(v *view.View, to view.Value) string {
	return english.Capital(cmp.Or(v.Setup().Letter, "letter")) + " to " + v.Spelling(to) + ":"
}
