package reading_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/engine/internal/reading"
)

func TestTheThingsOfASentenceMayComeInAnyOrder(t *testing.T) {
	v := westernView(t)
	for want, texts := range map[string][]string{
		"d1 advance minden": {
			"d1 to Minden", "1st: Minden", "Send the 1st Division to Minden.", "Minden: the First", "1 -> Minden",
			"To Minden, the 1st Division!", "Minden is to be occupied by the 1st.", "I Div. marches on Minden",
			"The 1st is being sent from Herford to Minden.", "Div 1: Herford > Minden",
			"No. 1 Division leaves for Minden",
			"Could you please push my first up to Minden? Thanks!", "Hi Sam, for turn 1 I'd like the 1st in Minden",
			"Please send\nthe 1st Division to\nMinden.", "To Minden:\n- 1st Division",
			"Send the 1st, not the 2nd, to Minden",
			"1st Division marches toward Münden as far as Minden", "1st: march towards Münden but stop at Minden",
			"d1 to Münden, no wait, Minden", "d1 to Münden. Sorry, I mean Minden.", "d1 scout. Actually, go to Minden.",
			"d1 to Münden\nCorrection: d1 to Minden", "d2 scout. Scratch that. d1 to Minden.", "d1 to Minden in July",
		},
		"d3 advance essen": {"Estrées to Essen", "d'Estrées' men go to Bad Essen"},
		"d1 advance anna":  {"the 1st to Saint Anna"},
		"d1 scout; d2 muster": {
			"The 1st scouts while the 2nd recruits", "1st scout 2nd muster", "Scout with the 1st, muster the 2nd",
		},
		"d1 scout; d2 scout": {
			"Divisions 1 and 2 scout", "1 and 2 both scout", "1st Division and\n2nd Division: scout",
			"1st,\n2nd: scout", "1st-2nd Divisions: scout", "d1 scout, 2nd Division likewise", "d1 scout\nd2: ditto",
			"All divisions except d'Estrées scout", "Everyone but d3 scouts", "both the 1st and the 2nd are scouting",
		},
		"d1 advance minden; d2 advance munden": {
			"Have the 1st march to Minden and the 2nd to Münden", "1st and 2nd to Minden and Münden respectively",
			"Minden for the 1st, Münden for the 2nd", "a) 1st Minden b) 2nd Münden",
		},
		"d1 scout; d2 fortify; d3 fortify": {
			"d1 scout\nThe rest dig in", "Everyone else fortifies.\nd1 scout",
			"All fortify except the 1st, which scouts",
		},
		"d1 none": {
			"Leave the 1st where it is", "Don't move the 1st", "The 1st is not to leave Herford", "Keep d1 at Herford",
		},
		"d1 none; d2 none; d3 none": {"Nobody moves", "No moves this turn, thanks.", "Everything at Herford stays put"},
	} {
		for _, text := range texts {
			sheet := reading.Read(v, text)
			for i := range sheet.Orders {
				sheet.Orders[i].Note = ""
			}
			got, _, _ := strings.Cut(summary(sheet), "; warning")
			if strings.Split(got, "; skip")[0] != want || sheet.Errors() > 0 {
				t.Errorf("%q\n got: %s\nwant: %s", text, summary(sheet), want)
			}
		}
	}
}

// Each text gives no order until it is confirmed, and then gives its reading.
func TestWhatIsInDoubt(t *testing.T) {
	v := westernView(t)
	for want, texts := range map[string][]string{
		"1st Division: Advance to Minden": {
			"d1 advance to Mindenn", "1st Divsion to Minden", "d1 advnace to Minden", "d1 advance to Minden?",
			"d1 advance to Minden or Münden", "d1 advance to Minden if it is empty", "d1 advance to Minden next month",
			"d1 advance to Minden on 3 May", "d1 advance to Minden at 14:00", "d1 advance to Minden with 500 men",
			"d1 advance halfway to Minden", "d1 advance to Minden, avoiding Münden", "d1 skedaddles to Minden",
			"d1 advance to Minden to support the 2nd", "d1 advance from Münden to Minden", "Maybe d1 to Minden",
			"d1 to Minden.\nOnly if it is safe.", "d1 to Minden\n\nBut not yet.", "d1 and d9 advance to Minden",
			"d1 advance to Minden but do not enter it", "He sends the 1st Division to Minden",
			"d1 to Minden (if it can)",
			"d1 keeps an eye on Minden", "d1 to Minden. No, wait.", "November 1757: d1 to Minden",
		},
		"1st Division: Fortify": {
			"d1 fortfy", "d1 pretend to fortify", "d1 fortify in November", "d1 fortify at Minden",
			"d1 fortify until noon, then advance to Minden",
		},
		"Note: ": {
			"I worry about d1", "Nice fight at Minden.", "Can the 1st reach Minden?",
			"I hear that the 2nd goes to Minden",
			"His 2nd Division is marching to Minden.", "Last turn the 1st went to Minden",
			"These orders are only a draft",
		},
	} {
		for _, text := range texts {
			sheet, confirmed := reading.Read(v, text), reading.ReadAccepting(v, confirmAll, text)
			if sheet.HasOrders() || sheet.Errors() == 0 || confirmed.Errors() > 0 {
				t.Errorf("%q gives %s", text, summary(sheet))
				continue
			}
			got := sheet.Problems[0].Reading
			if !strings.HasPrefix(got, want) || deeds(v, reading.Read(v, got)) != deeds(v, confirmed) {
				t.Errorf("%q is offered as %q, and confirmed as %s", text, got, summary(confirmed))
			}
		}
	}
}

func TestSpareWordsAfterAPlainOrderStayANote(t *testing.T) {
	checkExamples(t, westernView(t), []example{
		{"1st Division: scout with gusto", "d1 scout [with gusto]"},
		{"1st Division: scout. Mind the bogs.", "d1 scout [Mind the bogs]"},
		{"1st Division: scout, note: if not, d2 to Minden at 5?", "d1 scout [if not, d2 to Minden at 5?]"},
		{`1st Division: Scout (note: "the "Inn" (old)")`, `d1 scout [the "Inn" (old)]`},
		{"The 1st goes to Minden so as to overawe the burghers", "d1 advance minden [so as to overawe the burghers]"},
	})
}

func TestIMeansTheCommandersOwnUnit(t *testing.T) {
	v := bluchersView(t)
	for text, want := range map[string]string{
		"I ride to Pegau":                   "Blücher: March to Pegau",
		"I am sending Klüx to Pegau":        "Klüx (80): March to Pegau",
		"I'm off to Pegau with Zieten":      "Zieten (88): March to Pegau",
		"I will join Dolffs":                "Blücher: Join Dolffs",
		"Klüx marches with Dolffs to Pegau": "Dolffs (24): March to Pegau | Klüx (80): March to Pegau",
	} {
		if sheet := reading.Read(v, text); deeds(v, sheet) != want || sheet.Errors() > 0 {
			t.Errorf("%q gives %s", text, summary(sheet))
		}
	}
}

func TestAClubsOwnOrderGainsAllOfEnglish(t *testing.T) {
	const house = `
order "raid" {
  says = ["raid", "lay waste", "patrol"]
  argument "target" { type = "place" }
  argument "torches" {
    type        = "whole number"
    followed_by = ["torches"]
    optional    = true
  }
}`
	path := filepath.Join(t.TempDir(), "raid.hcl")
	if err := os.WriteFile(path, []byte(house), 0o600); err != nil {
		t.Fatal(err)
	}
	v := westernView(t, path)
	for text, want := range map[string]string{
		"Minden is to be raided by the 1st":                 "d1 raid minden none",
		"Have the First lay waste to Minden, please":        "d1 raid minden none",
		"The 1st is raiding Minden with 20 torches":         "d1 raid minden 20",
		"1st Division: patrol Minden":                       "d1 raid minden none", // also a word for scouting
		"Raid Minden with the 1st and Münden with the 2nd.": "d1 raid minden none; d2 raid munden none",
	} {
		if got := summary(reading.Read(v, text)); got != want {
			t.Errorf("%q\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestWhatFollowsRespectivelyBearsOnEachUnit(t *testing.T) {
	v := westernView(t)
	for _, after := range []string{"?", ". Cancel that.", ". Only if it is safe.", ". No, wait.", "\n\nBut not yet."} {
		text := "1st and 2nd to Minden and Münden respectively" + after
		if sheet := reading.Read(v, text); sheet.HasOrders() || len(sheet.Problems) == 0 {
			t.Errorf("%q gives %s", text, summary(sheet))
		}
	}
}

func TestARangeAfterAnEmptyPlaceIsRefused(t *testing.T) {
	const text = "The men at 0101-500 hold"
	if sheet := reading.Read(bluchersView(t), text); sheet.HasOrders() || sheet.Errors() == 0 {
		t.Errorf("%q gives %s", text, summary(sheet))
	}
}

func TestAStatementDoesNotGrowWithoutEnd(t *testing.T) {
	v := westernView(t)
	for _, more := range []string{", sorry, he goes d1", ". Then d1 scouts"} {
		sheet := reading.Read(v, "d1 to Minden"+strings.Repeat(more, 2000))
		if sheet.HasOrders() || sheet.Errors() == 0 {
			t.Errorf("many of %q give %.200s", more, summary(sheet))
		}
	}
}
