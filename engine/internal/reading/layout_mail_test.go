package reading_test

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine/internal/reading"
	"warden/internal/intake"
)

func TestWhatSurroundsOrdersInAMail(t *testing.T) {
	v := westernView(t)
	examples := []example{
		{
			"d1 scout\nOn 3 May 2026, Ann <a@example.org>\nwrote:\n> d2 muster\nd3 fortify",
			"d1 scout; d3 fortify; skip 2; skip 3; skip 4",
		},
		{
			"d1 scout\nVon: Ann\nGesendet: Montag\nd2 muster\n\f\nd3 fortify",
			"d1 scout; d3 fortify; skip 2; skip 3; skip 4",
		},
		{"d1 scout\nSent from my phone", "d1 scout; skip 2"},
		{"d1 scout\nSent with all haste, d2: muster", "d1 scout; error 2"},
		{"d1 scout\n--\nd2 muster", "d1 scout; error 3"},
		{"d1 scout\nThanks\n2nd Divsion: scuot", "d1 scout; error 3"},
		{"| d1 | scout |\n\"# d2, muster\"", "d1 scout; skip 2"},
		{
			"d1 scout\n> " + reading.Stamp(v) + "\n> d1: muster\n> d2: muster\n> d3: no orders",
			"d1 scout; warning 4: This order is inside a quotation",
		},
		{
			reading.Stamp(v) + "\n# a long remark of the player's own, which fills the line\nd1 scout",
			"d1 scout; skip 1; skip 2",
		},
	}
	for _, e := range examples {
		if got := summary(reading.Read(v, e.text)); !strings.HasPrefix(got, e.want) {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
}

// BenchmarkMail reads a reply that has orders, talk and a quotation, from its bytes on.
func BenchmarkMail(b *testing.B) {
	const (
		headers   = "From: tom@example.org\nContent-Transfer-Encoding: quoted-printable\n\n"
		fourLines = "1st Division: advance to G=C3=BCtersloh\n" +
			"2nd Division: scout\n" +
			"What a month it has been.\n" +
			"> d3 muster\n"
	)
	v := westernView(b)
	for _, lines := range []int{200, 2000} {
		data := []byte(headers + strings.Repeat(fourLines, lines/4))
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				text, err := intake.Orders("o.eml", data)
				if len(reading.Read(v, text).Orders) != 2 {
					b.Fatal(err)
				}
			}
		})
	}
}
