package english

import (
	"strings"
	"testing"
)

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSeries(t *testing.T) {
	wantText(t, Series(nil, "or"), "")
	wantText(t, Series([]string{"a"}, "or"), "a")
	wantText(t, Series([]string{"a", "b"}, "and"), "a and b")
	wantText(t, Series([]string{"a", "b", "c"}, "or"), "a, b or c")
}

func TestOnlyOneIsSingular(t *testing.T) {
	wantText(t, Counted(0, "turn"), "0 turns")
	wantText(t, Counted(1, "turn"), "1 turn")
	wantText(t, Counted(int64(2), "turn"), "2 turns")
}

func TestCapital(t *testing.T) {
	wantText(t, Capital(""), "")
	wantText(t, Capital("élite guard"), "Élite guard")
}

func TestShortenCountsCharactersAndKeepsToOneLine(t *testing.T) {
	wantText(t, Shorten("Łódź", 4), "Łódź")
	wantText(t, Shorten("Łódź", 3), "Łód...")
	wantText(t, Shorten("a\nb\x1bc", 10), "a b c")
}

func TestNearest(t *testing.T) {
	orders := []string{"march", "rest", "scout"}
	wantText(t, Nearest("MARSH", orders), "march")
	wantText(t, Nearest("rset", orders), "rest")
	wantText(t, Nearest("fortify", orders), "")
	wantText(t, Nearest("b1", []string{"b2"}), "") // too short to guess at
}

func TestATieDoesNotDependOnTheOrderOfTheWords(t *testing.T) {
	wantText(t, Nearest("best", []string{"west", "rest"}), "rest")
	wantText(t, Nearest("best", []string{"rest", "west"}), "rest")
}

func TestSuggest(t *testing.T) {
	wantText(t, Suggest("wets", []string{"west", "east"}), "Did you mean west?")
	wantText(t, Suggest("blue", []string{"west", "east", "west"}), "Use east or west.")
	wantText(t, Suggest("blue", strings.Fields("a b c d e f g h i j k l m")), "")
	wantText(t, Suggest("blue", nil), "")
}

func TestAnOfferAlwaysNamesSomeChoices(t *testing.T) {
	wantText(t, Offer("wets", []string{"west", "east"}), "Did you mean west?")
	thirteen := strings.Fields("m l k j i h g f e d c b a")
	wantText(t, Offer("blue", thirteen), "Use a, b, c, d, e, f, g, h, i, j, k, l or m.")
	many := append(strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", ""), "light_horse", "horse_guns")
	wantText(t, Offer("Horse", many), "Use horse_guns, light_horse, e, h, o, r, s, 0, 1, 2, 3, 4 or one of 26 others.")
	wantText(t, Offer("blue", nil), "")
}

func TestOnlyAPlainSlipIsTakenForOne(t *testing.T) {
	for word, meant := range map[string]string{"wset": "west", "Welingtn": "wellington", "grouchi": "Grouchy"} {
		if !IsSlipFor(word, meant) {
			t.Errorf("%s should be a slip for %s", word, meant)
		}
	}
	for word, other := range map[string]string{"east": "west", "west2": "west", "duke_b": "duke_a", "new": "ney"} {
		if IsSlipFor(word, other) {
			t.Errorf("%s should be no slip for %s", word, other)
		}
	}
}
