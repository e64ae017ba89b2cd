package web

import (
	"net/http"
	"strings"
	"testing"

	"warden/engine"
)

const tolls = `
option "tolls" {
  type    = "flag"
  default = true
}`

func TestTheRulesAreAmendedAfterAWhatIf(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.play(engine.Run{Force: true}, 1)
	amend := s.referee + "amend"
	try := func(fields ...string) (int, string) { return s.submit(s.referee, "amend", "amend", fields...) }
	s.expect(422, "Change an option")(try("house", "/etc/passwd"))
	s.expect(422, `value="-3"`)(try("f.supply_range", "-3"))

	_, whatIf := try("f.supply_range", "1")
	s.holds(whatIf, "Supply range: 1, in place of", "Hiddenfolk: supplied would be no")
	s.expect(200, `name="f.supply_range" value="1"`)(s.sendOn(whatIf, amend, "back"))
	if strings.Contains(s.get(amend), `name="f.supply_range" value="1"`) {
		t.Error("a what-if has changed the rules")
	}
	s.expect(200, "The new rules")(s.sendOn(whatIf, amend, "amend"))
	s.holds(s.get(amend), `name="f.supply_range" value="1"`)

	whatIf = s.postWithFile(amend, s.form(s.get(amend), "amend"), "house-files", "toll_roads.hcl", tolls)
	s.holds(whatIf, "Add the house rule “Toll roads”")
	s.expect(200, "Drop “Toll roads”")(s.sendOn(whatIf, amend, "amend"))
	_, whatIf = try("drop", "toll_roads")
	s.expect(200, "None is in use")(s.sendOn(whatIf, amend, "amend"))
}

func TestAWhatIfWarnsOfAnOptionThatAnEditHolds(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.submit(s.referee, "edit?thing=options", "edit", "thing", "options", "f.supply_range", "2", "why", "winter")
	s.expect(200, "would stay as it is")(s.submit(s.referee, "amend", "amend", "f.supply_range", "8"))
}

func TestATableRecordsRulesAreAmendedAtOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	s.play(engine.Run{}, 1)
	amend := s.referee + "amend"
	form := s.form(s.get(amend), "amend")
	whatIf := s.postWithFile(amend, form, "house-files", "tolls.hcl", tolls)
	s.expect(200, "The new rules are in force")(s.sendOn(whatIf, amend, "amend"))
	s.holds(s.get(amend), `name="f.tolls"`)
}

func TestPlayersComeAndGoByTheirOwnPage(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	change := func(task string, fields ...string) (int, string) {
		return s.submit(s.referee, "players?task="+task, "players", append(fields, "task", task)...)
	}
	s.expect(422, `value="Prince Éric"`)(change("join", "f.name", "Prince Éric"))
	_, page := change("join", "f.name", "Prince Éric", "f.side", "blue", "f.units", "b1")
	first := s.linkOf("Prince Éric")
	s.holds(page, first, "prince_eric/takeover.html")

	_, page = change("takeover", "f.commander", "prince_eric")
	s.expect(http.StatusNotFound, "revoked")(s.load(first))
	s.holds(page, s.linkOf("Prince Éric"))

	s.expect(422, "Prince Éric still commands Bluecoats")(change("retire", "f.commander", "prince_eric"))
	s.expect(200, "The link of Prince Éric no longer works")(change("retire",
		"f.commander", "prince_eric", "f.successor", "blue"))
	s.expect(200, "prince_eric_2/takeover.html")(change("join", "f.name", "Prince Éric", "f.side", "red"))
	s.expect(200, "Send this link")(change("join", "f.name", "Red Army", "f.side", "red"))
}
