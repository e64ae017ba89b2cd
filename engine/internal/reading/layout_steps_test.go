package reading_test

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
)

// neysView returns the belief of a commander who has colleagues, and a unit of his own name.
func neysView(t testing.TB) *belief.Belief {
	for _, v := range beliefs(t, "napoleonic") {
		if v.Commander.ID == "ney" {
			return v
		}
	}
	t.Fatal("the campaign has no Ney")
	return nil
}

// outcome gives what a sheet comes to, less what is only skipped or warned of: its orders and letters, and then for
// each error "doubt 2" if a reading is offered, "note 2" if that is to set the line aside, or else "error 2".
func outcome(s *belief.Sheet) string {
	var parts []string
	for _, o := range s.Orders {
		text := o.Unit.Text() + " " + o.Name
		if to := o.Args.Get("to"); !to.IsNull() {
			text += " " + to.String()
		}
		parts = append(parts, text)
	}
	for _, d := range s.Dealings {
		parts = append(parts, d.Name+" "+d.To)
	}
	for _, letter := range s.Letters {
		parts = append(parts, "to "+letter.To+": "+letter.Text)
	}
	for _, p := range s.Problems {
		switch {
		case !p.IsError():
		case strings.HasPrefix(p.Reading, "Note:"):
			parts = append(parts, fmt.Sprint("note ", p.Line))
		case strings.HasPrefix(p.Reading, "Letter to"):
			parts = append(parts, fmt.Sprintf("doubt %d (%s)", p.Line, p.Reading))
		case p.Reading != "":
			parts = append(parts, fmt.Sprint("doubt ", p.Line))
		default:
			parts = append(parts, fmt.Sprint("error ", p.Line))
		}
	}
	return strings.Join(parts, "; ")
}

// checkOutcomes reads each text as a commander, and compares its outcome.
func checkOutcomes(t *testing.T, v *belief.Belief, examples []example) {
	t.Helper()
	for _, e := range examples {
		s := reading.Read(v, e.text)
		if got := outcome(s); got != e.want {
			t.Errorf("%q\n got: %s\nwant: %s\nin full: %s", e.text, got, e.want, summary(s))
		}
	}
}

func TestAFormIsOneSentence(t *testing.T) {
	checkOutcomes(t, westernView(t), []example{
		{"Unit: d1\nLocation: Herford\nOrder: advance\nDestination: Minden\nNotes: scout later", "d1 advance minden"},
		{"Unit: d1\nOrder: scout\nDestination: -\n\nUnit: d2\nOrder: muster\nNotes: none", "d1 scout; d2 muster"},
		{"Unit: d1\nOrder: scout\nUnit: d2\nOrder: muster", "d1 scout; d2 muster"},
		{"Order: scout\nUnit: d1", "d1 scout"},
		{"Orders:\nUnit: d1\n\nOrder: scout", "d1 scout"},
		{"**Unit:** d1\n**Action:** Advance to Minden\n**Destination:** Minden", "d1 advance minden"},
		{"Unit: d1 / Order: advance / To: Bad Essen", "d1 advance essen"},
		{"Unit - d1\nOrder - advance\nTo = Minden", "d1 advance minden"},
		{"Unit: d1\nOrder: advance to\nMinden", "d1 advance minden"},
		{"Unit: d1\nTurn: 1\nOrder: scout\n\nUnit: d2\nTurn: 2\nOrder: scout", "d1 scout; note 5"},
		{"Turn: 2\nUnit: d1\nOrder: scout\n\nUnit: d2\nOrder: scout", "doubt 2; doubt 5"},
		{"Unit: d1\nLocation: Minden\nOrder: fortify", "doubt 1"},
		{"Name: Tom\nOrders:\nd1 scout", "d1 scout"},
		{"Unit: Nobody's Horse\nOrder: scout", "error 1"},
	})
}

func TestWhatIsStruckOutIsLeftOutAndListed(t *testing.T) {
	v := westernView(t)
	for text, struck := range map[string]string{
		"d1 advance to ~Münden~ Minden":                        "~Münden~",
		"d1 advance to ~~Bad Essen~~ Minden":                   "~~Bad Essen~~",
		"[b]d1[/b] advance to [S]Münden[/S] Minden":            "[S]Münden[/S]",
		"d1 advance to M̶i̶n̶ Minden":                          "M̶i̶n̶",
		"~~d2 scout\nd3 scout~~\nd1 advance to Minden":         "~~d2 scout",
		"[s]d2 scout\n\nd3 scout[/s]\nd1 advance to Minden":    "[s]d2 scout",
		"~d2 scout~\nd1 advance to Minden, note: ~300 or ~400": "~d2 scout~",
	} {
		s := reading.Read(v, text)
		if outcome(s) != "d1 advance minden" || len(s.Skipped) == 0 || s.Skipped[0].Text != struck {
			t.Errorf("%q gives %s, %v", text, summary(s), s.Skipped)
		}
	}
	checkOutcomes(t, v, []example{{"~~~~~~\nd1 scout\n~~~~~~", "d1 scout"}})
}

func TestAReceiptThatIsSentBackGivesItsOrders(t *testing.T) {
	checkOutcomes(t, neysView(t), []example{{
		"Orders of Marshal Ney for 1 May 1813 (turn 1)\n" +
			"  Souham: March to\n    Pegau\n" +
			"  Letter to Napoleon: I mean to say\n    Girard: march to Zeitz\n    tomorrow.\n" +
			"  Letter to Prince Eugène: Come.\n\n" +
			"Refused:\n  Girard: march to Zeitz\n\nNot read as orders:\n  Line 2 (comment): Girard: rest\n",
		"souham march 1627; to napoleon: I mean to say Girard: march to Zeitz tomorrow.; to eugene: Come.",
	}})
}

// BenchmarkLayout reads texts that each keep one step of the layout busy. Ten times the lines should take ten times as
// long.
func BenchmarkLayout(b *testing.B) {
	v := neysView(b)
	for name, fourLines := range map[string]string{
		"chat":     "[3/5/26, 19:42] Ney: Souham: rest\n[19:43] Ref: Girard: rest\nTom — Today at 19:44\n~no~\n",
		"headings": "Turn 2\nSouham: rest\nIf attacked:\nGirard: rest\n",
		"letters":  "Dear Napoleon,\nAll is well.\n\nSouham will be with you soon.\n",
		"prose":    "The roads are bad,\nand the men are tired.\n\nSouham is at Pegau.\n",
		"forms":    "Unit: Souham\nOrder: march\nTo: Pegau\n\n",
		"headers":  "From: Ney\nTo: Girard\n\nRest.\n",
	} {
		for _, lines := range []int{200, 2000} {
			text := "To Napoleon:\n" + strings.Repeat(fourLines, lines/4) + "Ney"
			b.Run(fmt.Sprint(name, lines), func(b *testing.B) {
				for b.Loop() {
					reading.Read(v, text)
				}
			})
		}
	}
}

// FuzzLayout makes texts of lines that each step of the layout looks for, in any order.
func FuzzLayout(f *testing.F) {
	pieces := []string{
		"\n", "\n", "\n\n", "\n\f\n", " ", ": ", ". ", ", ", `"`, "~", "~~", "# ", "> ", "--", "    ",
		"[quote]", "[/quote]",
		"Souham", "Ney", "Napoleon", "march to Pegau", "Turn 2", "Turn 1", "May", "2", "If attacked", "Draft", "Orders",
		"From", "To", "Subject", "Unit", "Order", "Notes", "Letter to ", "Tell ", "Dear ", "Sire", "Regards", "ref",
		"[19:42] ", "a@example.org", "3 May 2026", "Orders of Ney for turn 1", "Your servant", "-", "Plan",
		"Pass this to ", "the enemy", "the Emperor", "Bob", "(", ")", "Send ", "wagons", "is to ", "cc ",
	}
	f.Add([]byte{34, 19, 5, 0, 17, 5, 20, 2, 18})
	f.Add([]byte{28, 5, 18, 0, 29, 5, 17, 0, 21, 5, 20, 6, 35, 19, 4, 20})
	v := neysView(f)
	f.Fuzz(func(t *testing.T, choices []byte) {
		var text strings.Builder
		for _, choice := range choices {
			text.WriteString(pieces[int(choice)%len(pieces)])
		}
		_ = reading.CheckStamp(v, text.String())
		if s := reading.Read(v, text.String()); summary(s) == "" && strings.Contains(text.String(), "Pegau") {
			t.Errorf("%q is not accounted for", text.String())
		}
	})
}
