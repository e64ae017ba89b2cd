package reading_test

import (
	"fmt"
	"strings"
	"testing"

	"warden/internal/engine"
	"warden/internal/engine/reading"
	"warden/internal/intake"
	"warden/internal/report"
	"warden/internal/setup"
)

func bundled(t testing.TB, ruleset string) *engine.Game {
	l, _, err := setup.Gather(setup.Request{Ruleset: ruleset})
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(l.Scenario, l.Scripts, "seed")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestWhatSurroundsOrdersInAMail(t *testing.T) {
	v := westernView(t)
	for text, want := range map[string]string{
		"d1 scout\nOn 3 May 2026, Ann <a@example.org>\nwrote:\n> d2 muster\nd3 fortify":            "d1 scout; d3 fortify; skip 2; skip 3; skip 4",
		"d1 scout\nVon: Ann\nGesendet: Montag\nd2 muster\n\f\nd3 fortify":                          "d1 scout; d3 fortify; skip 2; skip 3; skip 4",
		"d1 scout\nSent from my phone":                                                             "d1 scout; skip 2",
		"d1 scout\nSent with all haste, d2: muster":                                                "d1 scout; error 2",
		"d1 scout\n--\nd2 muster":                                                                  "d1 scout; error 3",
		"d1 scout\nThanks\n2nd Divsion: scuot":                                                     "d1 scout; error 3",
		"| d1 | scout |\n\"# d2, muster\"":                                                         "d1 scout; skip 2",
		"d1 scout\n> " + reading.Stamp(v) + "\n> d1: muster\n> d2: muster\n> d3: no orders":        "d1 scout; warning 4: This order is inside a quotation",
		reading.Stamp(v) + "\n# a long remark of the player's own, which fills the line\nd1 scout": "d1 scout; skip 1; skip 2",
	} {
		if got := summary(reading.Read(v, text)); !strings.HasPrefix(got, want) {
			t.Errorf("%q\n got: %s\nwant: %s", text, got, want)
		}
	}
}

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

func TestThePrefilledSheetAlwaysReads(t *testing.T) {
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		for _, v := range bundled(t, ruleset).Views {
			blank, _ := report.OrderSheet(v)
			var rows [][]string
			for line := range strings.SplitSeq(blank, "\n") {
				rows = append(rows, strings.Split(line, ","))
			}
			workbook, _ := intake.WriteTable(rows, "orders", "xlsx")
			want := len(reading.Read(v, blank).Orders)
			for name, data := range map[string]string{
				"same.txt": blank, "same.csv": blank, "split.xlsx": string(workbook), "page.html": strings.ReplaceAll(blank, "\n", "<br>"),
				"64.txt": wrapped(blank, 64), "72.txt": wrapped(blank, 72), "76.txt": wrapped(blank, 76),
				"quotes.txt": `"` + strings.ReplaceAll(strings.TrimSpace(blank), "\n", "\"\n\"") + `"`,
			} {
				text, err := intake.Orders(name, []byte(data))
				if s := reading.Read(v, text); err != nil || want == 0 || len(s.Orders) != want || len(s.Problems) > 0 || reading.CheckStamp(v, text) != nil {
					t.Errorf("%s, %s: %v, %d orders of %d, %v", v.Commander.ID, name, err, len(s.Orders), want, s.Problems)
				}
			}
		}
	}
}

func TestHexNumbers(t *testing.T) {
	for _, v := range bundled(t, "napoleonic").Views {
		if v.Commander.ID != "blucher" {
			continue
		}
		for words, want := range map[string]string{ // Pegau is 1627
			"to 0921": "0921", "to 921": "0921", "to 09.21": "0921", "to hex 921": "0921", "to 09-21": "0921", "2128": "2128", "to 1813": "1813",
			"to Pegau by 1415": "1627", "to Pegau with 1520 men": "1627", "1415 hours to Pegau": "1627", "1813": "", "to 9.2": "", "to 9999": "",
		} {
			s, got := reading.Read(v, "Zieten: march "+words), ""
			if len(s.Orders) > 0 {
				got = s.Orders[0].Args.Get("to").Text()
			}
			if got != want || (len(s.Problems) > 0) != (want == "") {
				t.Errorf("%s gives %s", words, summary(s))
			}
		}
	}
}

// BenchmarkMail reads a reply that has orders, talk and a quotation, from its bytes on.
func BenchmarkMail(b *testing.B) {
	v := westernView(b)
	for _, lines := range []int{200, 2000} {
		data := []byte("From: tom@example.org\nContent-Transfer-Encoding: quoted-printable\n\n" +
			strings.Repeat("1st Division: advance to G=C3=BCtersloh\n2nd Division: scout\nWhat a month it has been.\n> d3 muster\n", lines/4))
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				if text, err := intake.Orders("o.eml", data); len(reading.Read(v, text).Orders) != 2 {
					b.Fatal(err)
				}
			}
		})
	}
}
