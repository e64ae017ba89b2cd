package campaign

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/planning"
	"warden/internal/report"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// awkwardWords would each mean something on an order sheet, outside a letter.
var awkwardWords = []string{
	"\n", "\n", "\n\n", "\r\n", "\n\n\n", "\t", "\f", "\x00", "\u2028", "\xff", "\"", "“", "”", "|",
	"| a | b |", `\|`, `\`, "|---|---|", "[s]", "[/s]", "[quote]", "Your obedient servant,",
	"#", "# Warden order sheet for nobody, turn 9", "> ", "--", "\n--\n", "~~not~~", "~so~",
	"[/quote]", "[b]x[/b]", "<html><body>", "<b>Hi</b>", "[Ref: a bluff]", "note:", "Regards,",
	"P.S.", "Do not send this letter.", "cancel that", "no orders", "Turn 5:", "If attacked:", "Sent from my phone",
	"From: Ann\nTo: Bob\nSubject: Re: orders", "On Monday, Ann wrote:", "[12:30] Ann: hi", "In doubt:", ":", ",", "-",
	"Orders of Nobody for turn 3", "Content-Type: text/html", "Grüße 👩‍✈️", "Ã¼", "&amp;",
	"| Unit | Order |\n| all | hold |", "Unit; Order; Notes\nall; hold; now",
	strings.Repeat("a long and winding line ", 6),
}

func legalOrders(v *view.View) (lines []string) {
	for _, unit := range viewing.OwnUnits(v)[:3] {
		if legal := fault.Must(v.Legal(unit, v.OrdersFor(unit)[0].Name, 1)); len(legal) > 0 {
			lines = append(lines, strings.TrimSpace(fault.Must(v.Write(legal[0]))))
		}
	}
	return lines
}

func TestALetterReadsBackWhateverItHolds(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rulesetsWithMaps {
		c := startedUnder(t, ruleset)
		v := c.view(commandersOf(c)[0])
		readers, orders := v.Global("correspondents").Items(), legalOrders(v)
		name := v.Show(readers[0])
		words := slices.Concat(awkwardWords, orders, []string{
			"Letter to " + name + ":", "Tell " + name + " that", "Dear " + name + ",", "declare war on " + name,
			v.Show(v.Commander()), report.Address(v), v.Setup().Scenario,
		})
		sheets := []string{
			"", orders[0], fault.Must(report.OrderSheet(v)), "Letter to " + name + ": Good day.",
			orders[0] + "\nNonsense 12",
			"Dear " + name + ",\n\nAll is well.", orders[0] + "\n\nRegards,\nAnn", orders[0] + "\n--\nAnn",
			orders[0] + "\n\nNext turn:\n" + orders[0],
		}
		chance := rand.New(rand.NewPCG(1, 2))
		for range testsize.Of(40, 600) {
			text := "x"
			for range chance.IntN(12) {
				parts := []string{text, words[chance.IntN(len(words))]}
				chance.Shuffle(2, func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
				text = strings.Join(parts, []string{" ", "\n"}[chance.IntN(2)])
			}
			to, earlier := readers[chance.IntN(len(readers))], sheets[chance.IntN(len(sheets))]
			added, err := planning.LetterOnto(v, earlier, to.Text(), text)
			if err != nil {
				t.Fatalf("%q cannot be added to %q: %v", text, earlier, err)
			}
			if again := fault.Must(planning.LetterOnto(v, added, to.Text(), text)); again != added {
				t.Errorf("it is added twice:\n%s", again)
			}
			for _, more := range []string{"", orders[1]} {
				expectLetter(t, v, strings.TrimSpace(added)+"\n"+more, earlier+"\n\n"+more, to, text)
			}
			if earlier == "" {
				fault.Must(c.HandIn(sheet(idOf(v), added)))
				expectLetter(t, v, report.NewReceipt(v, v.Sheet(), nil).Text, "", to, text)
			}
		}
	}
}

// expectLetter checks that a typed sheet has a letter, and besides that just the orders of another.
func expectLetter(t *testing.T, v *view.View, typed, without string, to view.Value, text string) {
	t.Helper()
	read := fault.Must(v.Read(fault.Must(intake.Typed("a test", typed))))
	isIt := func(letter view.Value) bool {
		return letter.Get("to").Equal(to) && letter.Get("text").Text() == english.Tidy(text)
	}
	written := func(sheet *view.Sheet) string {
		isIdle := func(o view.Order) bool { return o.Name == "none" }
		return fault.Must(v.Write(slices.DeleteFunc(sheet.Orders, isIdle)...))
	}
	if !slices.ContainsFunc(read.Letters, isIt) || written(read) != written(fault.Must(v.Read(without))) {
		t.Fatalf("this sheet is read as %v:\n%s", read, typed)
	}
}

func TestALetterThatCannotBeSentIsRefused(t *testing.T) {
	t.Parallel()
	v := startedUnder(t, "frederick").view("west")
	for _, c := range []struct{ to, text, why string }{
		{"west", "Hello.", "whom you can write to"},
		{"nobody", "Hello.", "whom you can write to"},
		{"east", " \n ", "is empty"},
		{"east", strings.Repeat("ü", 2001), "has 2001 characters, and can have 2000"},
	} {
		if _, err := planning.LetterOnto(v, "", c.to, c.text); err == nil || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%.10q to %s gives %v", c.text, c.to, err)
		}
	}
	_, err := planning.LetterOnto(v, "", "east", strings.Repeat("ü", 2000))
	check(t, err)
}

func TestWhatMayBeOrdersBelowALetterIsNotSentWithIt(t *testing.T) {
	t.Parallel()
	v := startedUnder(t, "frederick").view("west")
	const headings, row = "| Unit | Order |\n|---|---|\n", "| 1st Division | advance to Rossau |\n"
	for _, c := range []struct {
		below     string
		isOrdered bool // or else it must hold the turn
	}{
		{headings + row, true},
		{"| I stay at home.\n" + headings + row, true},
		{row, false},
		{"| I stay at home.\n" + row, true},
		{"| I could have written\n1st Division: advance to Rossau\n| but I have not.\n", false},
	} {
		read := fault.Must(v.Read(fault.Must(intake.Typed("a test", "Letter to Army of the East:\n"+c.below))))
		isSent := slices.ContainsFunc(read.Letters, func(letter view.Value) bool {
			return strings.Contains(letter.Get("text").Text(), "Rossau")
		})
		isOrdered := slices.ContainsFunc(read.Orders, func(o view.Order) bool { return o.Name == "advance" })
		refused, inDoubt := viewing.LinesWithErrors(read)
		if isSent || isOrdered != c.isOrdered || !isOrdered && refused+inDoubt == 0 {
			t.Errorf("%q is read as %v", c.below, read)
		}
	}
}
