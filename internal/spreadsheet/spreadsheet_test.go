package spreadsheet

import (
	"strings"
	"testing"
)

func TestYesOrNo(t *testing.T) {
	for text, want := range map[string]struct{ yes, known bool }{
		"X":      {yes: true, known: true},
		"WAHR":   {yes: true, known: true},
		"No":     {known: true},
		"-":      {known: true},
		"":       {},
		"hardly": {},
	} {
		if yes, known := YesOrNo(text); yes != want.yes || known != want.known {
			t.Errorf("%q gives %v, %v", text, yes, known)
		}
	}
}

func TestPlainNumber(t *testing.T) {
	for text, want := range map[string]string{
		"1500":      "1500",
		"+2,5":      "2.5",
		"−1 500":    "-1500",
		"1'500":     "1500",
		"1,500,000": "1500000",
		"1.500,25":  "1500.25",
		"1,500.25":  "1500.25",
		"0,125":     "0.125",
		"1.500.25":  "1.500.25",
		"many":      "many",
	} {
		if got, err := PlainNumber(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestANumberThatReadsTwoWaysIsRefused(t *testing.T) {
	for _, text := range []string{"1,500", "1.500"} {
		if _, err := PlainNumber(text); err == nil || !strings.HasSuffix(err.Error(), "Write 1500, or 1.5000.") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestWhatAHashBegins(t *testing.T) {
	for text, want := range map[string]struct{ comment, failedFormula bool }{
		"# reserves":  {comment: true},
		"#NOTE":       {comment: true},
		"#1 Division": {},
		"Guards #2":   {},
		"#REF!":       {failedFormula: true},
		"#¡REF!":      {failedFormula: true},
		"#¿NOMBRE?":   {failedFormula: true},
		"#N/A\twest":  {failedFormula: true},
	} {
		if IsComment(text) != want.comment || IsFailedFormula(text) != want.failedFormula {
			t.Errorf("%q is not taken for %+v", text, want)
		}
	}
}

func TestCellName(t *testing.T) {
	if got := CellName(0, 1) + " " + CellName(26, 10); got != "A1 AA10" {
		t.Error(got)
	}
}
