package report

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/viewing"
)

// This file writes the part of a receipt that tells of lines refused, in doubt or to be checked.

// Doubt is a reading that waits to be confirmed.
type Doubt struct {
	view.Remark
	// Where names its line in words, and Key is what [KeyOf] gives for its reading.
	Where, Key string
	// BeginsLine is true of the first reading of a line, and NewReason of each whose message is not that of the last.
	BeginsLine, NewReason bool
	// GivesNoOrder is true of a reading that only sets the words aside.
	GivesNoOrder bool
}

// KeyOf gives a short word that stands for just one reading, for a form to send back.
func KeyOf(reading string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(reading))) }

func doubtsAmong(problems []view.Remark) (doubts []Doubt) {
	var previous view.Remark
	for _, problem := range problems {
		if !viewing.IsDoubt(problem) {
			continue
		}
		doubts = append(doubts, Doubt{
			Remark:       problem,
			Where:        whereOf(problem),
			Key:          KeyOf(problem.Reading),
			BeginsLine:   !areOfOneLine(previous, problem),
			NewReason:    !areOfOneLine(previous, problem) || previous.Message != problem.Message,
			GivesNoOrder: viewing.ReadsAsNote(problem),
		})
		previous = problem
	}
	return doubts
}

func whereOf(problem view.Remark) string {
	if problem.Line == 0 {
		return "From the earlier sheet"
	}
	return fmt.Sprintf("Line %d", problem.Line)
}

// writeDoubts writes each line once, and under it each reason with its readings. A shared order has one for each unit.
func writeDoubts(p *Page, doubts []Doubt) {
	for _, doubt := range doubts {
		if doubt.BeginsLine {
			writeLine(p, doubt.Remark)
		}
		if doubt.NewReason {
			p.Write(4, "%s", doubt.Message)
		}
		p.Write(4, "Reading: %s", doubt.Reading)
		if doubt.GivesNoOrder {
			p.Write(4, "Confirming this gives NO order: the words are ignored.")
		}
	}
	if doubts != nil {
		p.Write(2, "Nothing in doubt is carried out. Confirm the reading, or write the line again.")
	}
}

// writeProblems writes those of one severity, less the doubts that are still open, and less repeats, such as a shared
// order has for each of its units. Of a doubt that is settled it gives the answer, and does not ask again.
func writeProblems(p *Page, problems []view.Remark, severity string) {
	var previous view.Remark
	for _, problem := range problems {
		if problem.Severity != severity || viewing.IsDoubt(problem) {
			continue
		}
		beginsLine := !areOfOneLine(previous, problem)
		if beginsLine {
			writeLine(p, problem)
		}
		switch {
		case viewing.ReadsAsNote(problem):
			p.Write(4, "Confirmed as giving no order: %s", strings.TrimPrefix(problem.Reading, viewing.NotePrefix))
		case problem.Reading != "":
			p.Write(4, "Confirmed as: %s", problem.Reading)
		case beginsLine || problem.Message != previous.Message || previous.Reading != "":
			p.Write(4, "%s", problem.Message)
		}
		previous = problem
	}
}

// writeLine quotes a line, less the mark that is put before a warning of something in a file.
func writeLine(p *Page, problem view.Remark) {
	p.Write(2, "%s: %s", whereOf(problem), strings.TrimPrefix(problem.Text, "#! "))
}

func areOfOneLine(a, b view.Remark) bool { return a.Line == b.Line && a.Text == b.Text }
