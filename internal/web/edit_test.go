package web

import (
	"regexp"
	"testing"
)

// linkOf reads a commander's link from the referee's page.
func (s *site) linkOf(name string) string {
	s.t.Helper()
	field := regexp.MustCompile(`value="([^"]*)" aria-label="The link of ` + name)
	found := field.FindStringSubmatch(s.get(s.referee + "links"))
	if found == nil {
		s.t.Fatalf("%s has no link", name)
	}
	return found[1]
}

func TestPlayersComeAndGoByThePageOfEdits(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	edit := func(subject string, fields ...string) (int, string) {
		t.Helper()
		return s.submit(s.referee, "edit?thing="+subject, "edit", append(fields, "thing", subject, "why", "a test")...)
	}
	made, gone := s.expect(200, "The edit is made"), s.expect(404, "revoked")

	s.expect(422, "already a commander")(edit("join", "f.id", "red", "f.name", "Prince", "f.side", "blue"))
	s.expect(422, `Fill in "Side"`)(edit("join", "f.id", "prince", "f.name", "Prince"))
	made(edit("join", "f.id", "prince", "f.name", "Prince", "f.side", "blue",
		"f.units", "b1", "f.briefing", "Be <b>bold"))
	first := s.linkOf("Prince")
	s.expect(200, "Be <b>bold")(s.load(first + "reports/turn-01/prince/takeover.txt"))

	made(edit("order", "f.unit", "b1", "f.order", "advance to mid"))
	made(edit("delay", "f.unit", "b1", "f.delay", "1"))
	made(edit("note", "f.place", "mid", "f.note", "A toll"))
	made(edit("tell", "commander", "sides.blue", "text", "Snow is coming."))
	for _, words := range []string{"this order: Advance to", "delayed for 1 turn", "Snow is coming."} {
		s.expect(200, words)(s.load(first))
	}
	s.expect(200, "A toll")(s.load(s.referee + "view"))
	s.expect(200, "; under Prince")(s.load(s.referee + "view"))

	made(edit("takeover", "f.commander", "prince"))
	gone(s.load(first))
	second := s.linkOf("Prince")
	made(edit("handover", "f.units", "bm", "f.to", "prince"))
	made(edit("turncoat", "f.commander", "prince", "f.side", "red"))
	s.expect(200, "has gone over from Blue Army to Red Army")(s.load(second))
	s.expect(422, "still commands")(edit("retire", "f.commander", "prince"))
	made(edit("retire", "f.commander", "prince", "f.successor", "red"))
	gone(s.load(second))
	s.expect(200, "You now command Blue Depot and Bluecoats")(s.load(s.commanders["red"]))
}
