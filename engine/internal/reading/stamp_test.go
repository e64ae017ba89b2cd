package reading_test

import (
	"strings"
	"testing"

	"warden/engine/internal/reading"
	"warden/engine/view"
	"warden/internal/intake"
	"warden/internal/report"
)

func TestASheetHeadedAsTheEnemysIsRefused(t *testing.T) {
	v := westernView(t)
	isRefused := map[string]bool{
		"East Orders - July 1757\nd1 scout":         true,
		"Hi Sam,\n\nOrders for the east:\nd1 scout": true,
		"# East's orders\nd1 scout":                 true,
		"July 1757 - East orders\nd1 scout":         true,
		"East, turn 1\nd1 scout":                    true,
		"Army of the West Orders\nd1 scout":         false,
		"Orders against the east\nd1 scout":         false,
		"d1 scout\nEast orders must be dull":        false,
		"> East orders\nd1 scout":                   false,
		"Orders for the East flank\nd1 scout":       false,
		"East orders are in, I hear?\nd1 scout":     false,
	}
	for text, refused := range isRefused {
		if err := reading.CheckStamp(v, text); refused != (err != nil) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestThePrefilledSheetAlwaysReads(t *testing.T) {
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		for _, v := range beliefs(t, ruleset) {
			blank, _ := report.OrderSheet((*view.View)(v.Window()))
			want := len(reading.Read(v, blank).Orders)
			for name, data := range asReturned(blank) {
				text, err := intake.Orders(name, []byte(data))
				s := reading.Read(v, text)
				readsWhole := want > 0 && len(s.Orders) == want && len(s.Problems) == 0
				if err != nil || !readsWhole || reading.CheckStamp(v, text) != nil {
					t.Errorf("%s, %s: %v, %d orders of %d, %v",
						v.Commander.ID, name, err, len(s.Orders), want, s.Problems)
				}
			}
		}
	}
}

// asReturned gives, by their names, the files that a sheet may come back as after passing through other programs.
func asReturned(sheet string) map[string]string {
	var rows [][]string
	for line := range strings.SplitSeq(sheet, "\n") {
		rows = append(rows, strings.Split(line, ","))
	}
	workbook, _ := intake.WriteRows(rows, "orders", "xlsx")
	return map[string]string{
		"same.txt":   sheet,
		"same.csv":   sheet,
		"split.xlsx": string(workbook),
		"page.html":  strings.ReplaceAll(sheet, "\n", "<br>"),
		"64.txt":     wrapped(sheet, 64),
		"72.txt":     wrapped(sheet, 72),
		"76.txt":     wrapped(sheet, 76),
		"quotes.txt": `"` + strings.ReplaceAll(strings.TrimSpace(sheet), "\n", "\"\n\"") + `"`,
	}
}

// wrapped breaks each long line once, as a mail program would.
func wrapped(text string, width int) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if letters := []rune(line); len(letters) > width {
			at := strings.LastIndex(string(letters[:width+1]), " ")
			line = line[:at] + "\n" + line[at+1:]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
