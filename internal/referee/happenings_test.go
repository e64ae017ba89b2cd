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
	})
	want := []string{
		"Guard moves from A to B to C",
		"Hussars moves from X to Y",
		"To red, blue: It rains.",
		"Guard moves from C to D",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
