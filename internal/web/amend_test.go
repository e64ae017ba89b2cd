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

func TestAnAmendmentSetsBackAnOptionThatAnEditHasChanged(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	amend := s.referee + "amend"
	for _, limit := range []string{"5", "6"} { // the second time, the rules have that very setting already
		s.submit(s.referee, "edit?thing=options", "edit", "thing", "options", "f.supply_range", "2", "why", "winter")
		_, whatIf := s.submit(s.referee, "amend", "amend", "f.muster_limit", limit)
		s.expect(200, `name="f.supply_range" value="2"`)(s.sendOn(whatIf, amend, "amend"))
		_, whatIf = s.submit(s.referee, "amend", "amend", "f.supply_range", "8")
		s.expect(200, `name="f.supply_range" value="8"`)(s.sendOn(whatIf, amend, "amend"))
		s.play(engine.Run{Force: true}, 1)
		s.holds(s.get(s.referee+"edit?thing=options"), `name="f.supply_range" value="8"`)
	}
}

func TestAHouseRuleIsDroppedWithTheSettingsThatNeedIt(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	amend := s.referee + "amend"
	change := func(fields ...string) (int, string) {
		_, whatIf := s.submit(s.referee, "amend", "amend", fields...)
		return s.sendOn(whatIf, amend, "amend")
	}
	house := tolls + "\n" + `amend "option" "draw" { choices = ["both_withdraw", "defender_holds", "truce"] }`
	s.sendOn(s.postWithFile(amend, s.form(s.get(amend), "amend"), "house-files", "tolls.hcl", house), amend, "amend")
	s.expect(200, "The new rules")(change("f.tolls", "false", "f.draw", "truce", "f.supply_range", "3"))

	s.expect(422, "truce")(s.submit(s.referee, "amend", "amend", "drop", "tolls"))
	s.expect(200, "None is in use")(change("drop", "tolls", "f.draw", "defender_holds"))
	s.holds(s.get(amend), `name="f.supply_range" value="3"`)
}

func TestATableRecordsRulesAreAmendedAtOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	s.play(engine.Run{}, 1)
	amend := s.referee + "amend"
	form := s.form(s.get(amend), "amend")
	whatIf := s.postWithFile(amend, form, "house-files", "toll_roads.hcl", tolls)
	s.expect(200, "The new rules are in force")(s.sendOn(whatIf, amend, "amend"))
	s.holds(s.get(amend), `name="f.tolls"`)
	s.holds(s.get(s.referee+"rules"), "House rules: Toll roads.", "House rule: toll roads")
}

func TestPlayersComeAndGoByTheirOwnPage(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	change := func(task string, fields ...string) (int, string) {
		return s.submit(s.referee, "players?task="+task, "players", append(fields, "task", task)...)
	}
	s.expect(422, `value="Prince Éric"`)(change("join", "f.name", "Prince Éric"))
	s.expect(422, "Redcoats serves Red Army, not Blue Army")(change("join",
		"f.name", "Prince Éric", "f.side", "blue", "f.units", "r1"))
	_, page := change("join", "f.name", "Prince Éric", "f.side", "blue", "f.units", "b1")
	first := s.linkOf("Prince Éric")
	s.holds(page, first, "prince_eric/takeover.html")

	_, page = change("takeover", "f.commander", "prince_eric")
	s.expect(http.StatusNotFound, "revoked")(s.load(first))
	s.holds(page, s.linkOf("Prince Éric"))

	s.expect(422, "Prince Éric still commands Bluecoats")(change("retire", "f.commander", "prince_eric"))
	s.expect(422, "Bluecoats serves Blue Army, not Red Army")(change("retire",
		"f.commander", "prince_eric", "f.successor", "red"))
	s.expect(200, "The link of Prince Éric no longer works")(change("retire",
		"f.commander", "prince_eric", "f.successor", "blue"))
	s.expect(200, "prince_eric_2/takeover.html")(change("join", "f.name", "Prince Éric", "f.side", "red"))
	s.expect(200, "Send this link")(change("join", "f.name", "Red Army", "f.side", "red"))
}

func TestAnUndoNamesThePlayerWhomItTakesBack(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.submit(s.referee, "players?task=join", "players", "task", "join", "f.name", "Lord Sackville", "f.side", "blue")
	s.expect(200, "The link of Lord Sackville no longer works")(s.submit(s.referee, "undo", "undo"))
}
