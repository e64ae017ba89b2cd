package reading_test

import (
	"strings"
	"testing"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/source"
)

const hussarsOnAPlain = `
side "allied" {}
side "french" {}
grid "hex" {
  legend = { "." = {} }
  rows   = ["......", "......", "......"]
}
place "0202" { name = "Pegau" }
place "0602" { name = "Bad Düben" }
unit "hus" {
  kind     = "light_cavalry"
  side     = "allied"
  at       = "0403"
  castings = 8
}
`

func hussarsView(t *testing.T) *belief.Belief {
	return beliefs(t, "napoleonic", &source.File{Name: "plain.hcl", Text: hussarsOnAPlain})[0]
}

// Each wording gives the order that it is listed under, with no note and no warning, and so does that order's receipt.
func TestPhrasesWithSynonymsAndPlaces(t *testing.T) {
	t.Parallel()
	v := hussarsView(t)
	for receipt, wordings := range map[string][]string{
		"Hold, avoid battle": {"avoid battle", "hold, avoiding battle", "stand fast, but evade", "do not engage"},
		"March to Pegau, avoid battle": {
			"march to Pegau avoiding contact with the enemy",
			"march to Pegau but don't engage the enemy",
			"avoid battle and march to Pegau",
			"march to Pegau.\nAvoid battle at all costs.",
			"march to Pegau; if the enemy is contacted, then avoid battle",
		},
		"Screen 0403, 0503, avoid battle": {
			"screen 0403, 0503, Do not engage",
			"avoiding battle, screen 0403 and 0503",
		},
		"Hold, fall back to Bad Düben if outnumbered": {
			"fall back to Bad Düben if outnumbered",
			"if outnumbered, fall back to Bad Dueben",
			"hold, but retire on 0602 if outnumbered",
			"hold.\nIf outnumbered then march to hex 602.",
			"hold position, falling back to Bad Düben (if attacked by superior numbers)",
		},
		"March to 0101, fall back to Pegau if outnumbered": {
			"march to 0101 and when outnumbered withdraw towards Pegau",
			"retire to 0101, retire to Pegau if outnumbered",
			"retire to 0101, if outnumbered fall back to Pegau",
		},
		"Screen 0403, avoid battle, fall back to Pegau if outnumbered": {
			"screen 0403, fall back to Pegau if outnumbered, and avoid contact",
		},
	} {
		for _, wording := range append(wordings, receipt) {
			sheet := reading.Read(v, "hus: "+wording)
			isClean := len(sheet.Orders) == 1 && len(sheet.Problems) == 0 && sheet.Orders[0].Note == ""
			if !isClean || belief.Words(v.Rules, v.World, sheet.Orders[0]) != receipt {
				t.Errorf("%q gives %s, and not %s", wording, summary(sheet), receipt)
			}
		}
	}
}

func TestWordsThatAreOnlyLikeAnIdiomAreNotActedOn(t *testing.T) {
	t.Parallel()
	v := hussarsView(t)
	for _, c := range []example{
		{"hold, do not avoid battle", "hus hold false none false [do not avoid battle]"},
		{"hold, note: retire to Pegau if outnumbered", "hus hold false none false [retire to Pegau if outnumbered]"},
		{"hold even if outnumbered", "error 1: Warden does not judge the condition"},
		{"hold, fall back to Pegau", "error 1: This gives hus two orders"},
		{"fall back to Pegua if outnumbered", `error 1: No place is called "Pegua"`},
		{"fall back to Pegau via 0303 if outnumbered", "error 1: To have it give way"},
		{"march to Pegau if outnumbered", "error 1: To have it give way"},
		{"hold, fall back if outnumbered", "error 1: To have it give way"},
	} {
		if got := summary(reading.Read(v, "hus: "+c.text)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q gives %s, and not %s", c.text, got, c.want)
		}
	}
}
