package sim

import (
	"strings"
	"testing"
)

// With 100 games decided, Wilson's interval leaves out a half from 60 wins on.
func TestWhetherItIsFair(t *testing.T) {
	league := file{"scenario.hcl", "side \"a\" {}\nside \"b\" { allies = [\"c\"] }\nside \"c\" {}\n"}
	base := baselineOf(load(t, "frederick", league))
	for words, wins := range map[string]map[string]int64{
		"It looks fair, as Warden plays it. a won 59%":     {"a": 59, "b": 21, "c": 20},
		"It is uneven, as Warden plays it. a won 60%":      {"a": 60, "b": 20, "c": 20, "none": 50},
		"It is uneven, as Warden plays it. b and c won 70": {"a": 30, "b": 35, "c": 35},
		"more games are needed":                            {"a": 12, "b": 10},
		"Only 19 of 100 games had a winner":                {"a": 19, "none": 81},
	} {
		s := &Summary{Figures: Figures{Wins: wins}, baseline: base}
		for _, count := range wins {
			s.Games += count
		}
		if got := s.Fairness(); !strings.Contains(got, words) {
			t.Errorf("%v gives %q", wins, got)
		}
	}
}
