package referee

import (
	"slices"
	"testing"

	"warden/engine"
)

func TestHappeningsJoinStepsAndSharedNews(t *testing.T) {
	got := Happenings([]engine.Entry{
		{Kind: "notable", Text: "Guard moves from A to B"},
		{Kind: "working", Text: "Guard pays 1"},
		{Kind: "notable", Text: "Hussars moves from X to Y"},
		{Kind: "notable", Text: "Guard moves from B to C"},
		{Kind: "news", Text: "To red: It rains."},
		{Kind: "news", Text: "To blue: It rains."},
		{Kind: "notable", Text: "Guard moves from C to D"},
		{Kind: "notable", Text: "Hussars moves from Y to 0101"},
		{Kind: "notable", Text: "Hussars moves from 0101 to 0102"},
		{Kind: "notable", Text: "Hussars moves from Z to X"}, // to which it was driven back
		{Kind: "notable", Text: "Guard moves from D to E", Turn: 2},
	})
	want := []string{
		"Guard moves from A to D by B and C",
		"Hussars moves from X to 0102 by Y, in 3 steps",
		"To red, blue: It rains.",
		"Hussars moves from Z to X",
		"Guard moves from D to E",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
