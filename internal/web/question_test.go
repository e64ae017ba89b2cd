package web

import (
	"strings"
	"testing"

	"warden/engine"
)

func TestARefusedAnswerTellsACommanderNothingOfTheEnemysUnits(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario(), `
question "honour" {
  about   = "side"
  asks    = side
  heading = "Whom do you honour?"
  field "unit" { type = "unit" }
}
rule "ask_honour" {
  during = "battles"
  each   = "side"
  ask    = "honour"
}`)
	s.play(engine.Run{Force: true}, 1)
	answer := func(name string) string {
		_, page := s.submit(s.commanders["blue"], "", "answer", "do", "answer", "f.unit", name)
		return page
	}
	for _, guess := range []string{"r1", "Redcoats", "Redcoat", "nobody"} {
		page := answer(guess)
		if !strings.Contains(page, "No unit is called") || strings.Contains(page, "Did you mean Redcoats") {
			t.Errorf("%s gave:\n%s", guess, page)
		}
	}
	if page := answer("bluecoats"); !strings.Contains(page, "The answer is stored") {
		t.Errorf("his own unit gave:\n%s", page)
	}
}
