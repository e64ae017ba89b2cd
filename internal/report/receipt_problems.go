package report

import (
	"crypto/sha256"
	"fmt"

	"warden/engine/view"
	"warden/internal/viewing"
)

// This file writes the part of a receipt that tells of lines refused, in doubt or to be checked.

// Doubt is a reading that waits to be confirmed.
type Doubt struct {
	view.Remark
	// Where names its line in words, and Key is what [KeyOf] gives for its reading.
	Where, Key string
}

// KeyOf gives a short word that stands for just one reading, for a form to send back.
func KeyOf(reading string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(reading))) }

func doubtsAmong(problems []view.Remark) (doubts []Doubt) {
	for _, problem := range problems {
		if viewing.IsDoubt(problem) {
			doubts = append(doubts, Doubt{Remark: problem, Where: whereOf(problem), Key: KeyOf(problem.Reading)})
		}
	}
	return doubts
}

func whereOf(problem view.Remark) string {
	if problem.Line == 0 {
		return "From the earlier sheet"
	}
	return fmt.Sprintf("Line %d", problem.Line)
}

// writeDoubts writes each reading under its line and its reason. A shared order has one for each of its units.
func writeDoubts(p *Page, doubts []Doubt) {
	for i, doubt := range doubts {
		if i == 0 || !readTheSame(doubts[i-1].Remark, doubt.Remark) {
			writeProblem(p, doubt.Remark)
		}
		p.Write(4, "Reading: %s", doubt.Reading)
	}
	if doubts != nil {
		p.Write(2, "Nothing in doubt is carried out. Confirm the reading, or write the line again.")
	}
}

// writeProblems writes those of one severity, less the doubts that are still open,
// and less repeats, such as a shared order has for each of its units.
func writeProblems(p *Page, problems []view.Remark, severity string) {
	var previous view.Remark
	for _, problem := range problems {
		if problem.Severity != severity || viewing.IsDoubt(problem) {
			continue
		}
		if !readTheSame(previous, problem) {
			writeProblem(p, problem)
		}
		if problem.Reading != "" {
			p.Write(4, "Confirmed as: %s", problem.Reading)
		}
		previous = problem
	}
}

func writeProblem(p *Page, problem view.Remark) {
	p.Write(2, "%s: %s", whereOf(problem), problem.Text)
	p.Write(4, "%s", problem.Message)
}

func readTheSame(a, b view.Remark) bool {
	return a.Line == b.Line && a.Text == b.Text && a.Message == b.Message
}
