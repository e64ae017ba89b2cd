package dice

import (
	"slices"
	"testing"
)

// The faces here were worked out apart from this package, from the algorithm as
// the docs state it. If they change, stored campaigns no longer replay.
func TestTheAlgorithmIsFixed(t *testing.T) {
	key := Key{Turn: 3, Label: "red_road", Subject: "b1", Encounter: "C-F"}
	_, faces := Dice{Count: 8, Sides: 6, Keep: 8}.Roll("club night", key)
	if !slices.Equal(faces, []int{3, 4, 1, 5, 2, 6, 6, 2}) {
		t.Errorf("8d6 shows %v", faces)
	}
	key.Count = 1
	_, faces = Dice{Count: 3, Sides: 10, Keep: 3}.Roll("club night", key)
	if !slices.Equal(faces, []int{9, 3, 7}) {
		t.Errorf("3d10 shows %v", faces)
	}
	if got := Fingerprint("club night"); got != "e7559d740b2d3837a54f1fb6edf704d3" {
		t.Errorf("the fingerprint is %s", got)
	}
}

func TestTotalsFollowTheOdds(t *testing.T) {
	elite, _ := Parse("3d6kh2")
	const throws = 43200
	counts := make([]float64, 13)
	for i := range throws {
		total, _ := elite.Roll("odds", Key{Count: i})
		counts[total]++
	}
	chiSquared := 0.0
	for i, ways := range []float64{1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16} {
		expected := ways * throws / 216
		chiSquared += (counts[i+2] - expected) * (counts[i+2] - expected) / expected
	}
	if chiSquared > 29.6 { // one chance in a thousand, at ten degrees of freedom
		t.Errorf("chi squared is %.1f for %v", chiSquared, counts)
	}
}

func TestNotation(t *testing.T) {
	for text, want := range map[string][2]int{"2d6": {2, 12}, "D10": {1, 10}, "d6 + 2": {3, 8}, "4d6kl1-1": {0, 5}} {
		if d, err := Parse(text); err != nil || d.Least() != want[0] || d.Most() != want[1] {
			t.Errorf("%s is %v, %v", text, d, err)
		}
	}
	for _, text := range []string{"", "6", "0d6", "2d1", "2d6kh3", "1000000d1000000", "2d6x"} {
		if d, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, d)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3d6kh2+1", "d10", "2d6kl2-7"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse(text)
		if err != nil {
			return
		}
		total, _ := d.Roll(text, Key{})
		again, _ := Parse(d.String())
		if again != d || total < d.Least() || total > d.Most() {
			t.Errorf("%q is %v, reads back as %v, and rolls %d", text, d, again, total)
		}
	})
}
