package reading_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
)

// checkReading checks what must hold of any text at all.
func checkReading(t *testing.T, v *belief.Belief, text string) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%s: %q panics", v.Commander.ID, text)
			panic(cause)
		}
	}()
	sheet := reading.Read(v, text)
	if summary(sheet) == "" && strings.ContainsFunc(text, unicode.IsLetter) {
		t.Errorf("%q is not accounted for", text)
	}
	if again := reading.Read(v, text); summary(again) != summary(sheet) {
		t.Errorf("%q gives %s, and then %s", text, summary(sheet), summary(again))
	}

	var offered []string
	for _, p := range sheet.Problems {
		offered = append(offered, p.Reading)
	}
	confirmed := reading.ReadAccepting(v, func(words string) bool { return slices.Contains(offered, words) }, text)
	for _, p := range confirmed.Problems {
		if p.IsError() && p.Reading != "" {
			t.Errorf("%q has a doubt that shows only once the others are confirmed: %s", text, p.Reading)
		}
	}

	receipt := v.Text(confirmed.AllOrders(v.World))
	confirmed.Letters = nil
	if back := reading.Read(v, receipt); back.Errors() > 0 || deeds(v, back) != deeds(v, confirmed) {
		t.Errorf("%q gives %q, which reads back as %s", text, receipt, summary(back))
	}
}

func allLabelled(t testing.TB) (rows []labelled) {
	paths, _ := filepath.Glob("testdata/*.tsv")
	for _, path := range paths {
		rows = append(rows, labelledIn(t, path)...)
	}
	return rows
}

func FuzzRead(f *testing.F) {
	f.Add(uint8(0), "1st and 2nd Div (M2: advance to\nSankt Veit; “July 1757, 3rd scout")
	f.Add(uint8(1), "1st ,and (and 1. 2, 3 all\n- the")
	f.Add(uint8(1), "ally with the\nletter to east and")
	f.Add(uint8(1), "Nobody moves. Cancel that, scout")
	const seeds = 40 // more of the corpus would only slow the ordinary run of the tests
	views := bundledViews(f)
	names := slices.Sorted(maps.Keys(views))
	rows := allLabelled(f)
	for i := range seeds {
		row := rows[i*len(rows)/seeds]
		f.Add(uint8(slices.Index(names, row.ruleset+"/"+row.commander)), row.text)
	}
	f.Fuzz(func(t *testing.T, commander uint8, text string) {
		checkReading(t, views[names[int(commander)%len(names)]], text)
	})
}

// Bytes at random seldom make a sentence, so this splices runs of words from the texts of one commander.
func TestSplicedTexts(t *testing.T) {
	t.Parallel()
	rounds := 400
	if os.Getenv("WARDEN_LONG_TESTS") != "" {
		rounds = 3000
	}
	views, rows := bundledViews(t), allLabelled(t)
	byCommander := map[string][]labelled{}
	for _, row := range rows {
		byCommander[row.commander] = append(byCommander[row.commander], row)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range rounds {
		first := rows[random.IntN(len(rows))]
		var text strings.Builder
		for range 1 + random.IntN(5) {
			own := byCommander[first.commander]
			words := strings.Split(own[random.IntN(len(own))].text, " ")
			from := random.IntN(len(words))
			text.WriteString(strings.Join(words[from:from+1+random.IntN(len(words)-from)], " "))
			text.WriteString([]string{" ", " ", ", ", ". ", "\n", " and ", ": "}[random.IntN(7)])
		}
		checkReading(t, views[first.ruleset+"/"+first.commander], text.String())
	}
}

// Each line is an order in prose from the corpus. Most are second orders to their units, and are still checked in full.
func BenchmarkRead(b *testing.B) {
	views, rows := bundledViews(b), allLabelled(b)
	for _, name := range []string{"frederick/west", "hanover/french", "napoleonic/ney"} {
		var lines []string
		for _, row := range rows {
			if row.ruleset+"/"+row.commander == name && !row.isTrap && !strings.Contains(row.text+row.plain, "\n") &&
				!strings.HasPrefix(row.plain, "Letter") {
				lines = append(lines, row.text)
			}
		}
		for _, count := range []int{200, 2000} {
			text := strings.Join(slices.Repeat(lines, 1+count/len(lines))[:count], "\n")
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					reading.Read(views[name], text)
				}
			})
		}
	}
}
