package referee

import (
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/report"
)

func TestALongPassageThatSheetsShareIsWrittenOnce(t *testing.T) {
	sheet := "Red:\nOne band.\n\nHow to play:\n" + strings.Repeat("Take turns. ", 30) + "Finish."
	var p report.Page
	Waiting(&p, []view.Question{{Key: "a", Sheet: sheet}, {Key: "b", Sheet: sheet}})
	for part, want := range map[string]int{"One band.": 2, "Finish.": 1, "How to play: as above.": 1} {
		if got := strings.Count(p.String(), part); got != want {
			t.Errorf("%q is there %d times, and should be %d:\n%s", part, got, want, &p)
		}
	}
}
