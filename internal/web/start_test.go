package web

import (
	"html"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

var (
	filledInput  = regexp.MustCompile(`<input type="(?:hidden|checkbox)" name="([^"]+)" value="([^"]*)"([^>]*)>`)
	chosenOption = regexp.MustCompile(`<select name="([^"]+)"[^>]*>.*?<option value="([^"]*)" selected`)
)

// choicesOn gives what is hidden, ticked and selected on the page that starts a campaign, with some fields more.
func choicesOn(page string, more ...string) url.Values {
	form := url.Values{}
	for _, input := range filledInput.FindAllStringSubmatch(page, -1) {
		if strings.Contains(input[0], `type="hidden"`) || strings.Contains(input[3], "checked") {
			form.Add(input[1], html.UnescapeString(input[2]))
		}
	}
	for _, list := range chosenOption.FindAllStringSubmatch(page, -1) {
		form.Set(list[1], html.UnescapeString(list[2]))
	}
	for i := 0; i < len(more); i += 2 {
		form.Set(more[i], more[i+1])
	}
	return form
}

const (
	sheetScenario = duel + "sheet \"units\" { file = \"armies.csv\" }\n"
	armiesSheet   = "id,name,kind,side,at\nb1,Bluecoats,division,blue,ash\nr1,Redcoats,division,red,elm\n"
	tollOption    = "option \"toll\" {\n  type = \"whole number\"\n  default = 3\n}\n"
)

func TestAScenarioAndAHouseRuleAreUploadedAndPlayed(t *testing.T) {
	t.Parallel()
	s := serveClub(t)
	address, form := s.referee+"start", choicesOn(s.get(s.referee), "ruleset", "hanover", "seed", "my seed")
	status, page := s.upload(address, form, "files", "duel.hcl", sheetScenario, "armies.csv", armiesSheet)
	s.expect(200, "It is for the rules Frederick")(status, page)
	s.expect(200, `value="my seed"`)(status, page)
	s.holds(s.get(s.referee), "example orders")
	if strings.Contains(page, "example orders") {
		t.Error("example orders are offered for a scenario that has none")
	}

	misspelt := strings.Replace(tollOption, "type", "tipe", 1)
	status, refused := s.upload(address, choicesOn(page), "files", "toll.hcl", misspelt)
	s.expect(422, "\ntoll.hcl:2: ")(status, refused)
	_, page = s.upload(address, choicesOn(refused), "files", "toll.hcl", tollOption)
	status, page = s.upload(address, choicesOn(page, "f.toll", "7"), "files", "quiet.hcl", "# no rule yet")
	s.expect(200, `name="f.toll" value="7"`)(status, page)

	status, page = s.request(http.MethodPost, address, choicesOn(page, "do", "start", "f.toll", "many"))
	s.expect(422, `name="f.toll" value="many"`)(status, page)
	s.expect(200, "A new campaign")(s.request(http.MethodPost, address, choicesOn(page, "do", "start", "f.toll", "7")))
	s.expect(200, "Redcoats")(s.load(s.referee + "view"))
	s.expect(200, `name="f.toll" value="7"`)(s.load(s.referee + "edit?thing=options"))
}

func TestAnUploadReadsOnlyWhatCameWithIt(t *testing.T) {
	t.Parallel()
	s := serveClub(t)
	address, form := s.referee+"start", choicesOn(s.get(s.referee))
	whole := []string{"a.hcl", sheetScenario, "armies.csv", armiesSheet}
	s.expect(200, "has been checked")(s.upload(address, form, "files", whole...))
	s.expect(422, " armies.csv: That file did not come")(s.upload(address, form, "files", "b.hcl", sheetScenario))
	outside := filepath.Join(s.dir, "armies.csv")
	s.check(os.WriteFile(outside, []byte(armiesSheet), 0o666))
	for _, file := range []string{"armies.csv", "../../../armies.csv", filepath.ToSlash(outside)} {
		scenario := strings.Replace(sheetScenario, "armies.csv", file, 1)
		s.expect(422, "b.hcl:")(s.upload(address, form, "files", "b.hcl", scenario))
	}
}

func TestASimulationIsPlayedOrStoppedWhilePagesAreServed(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first", "second")
	s := club.campaign("first")
	simulate := func(games string) (int, string) {
		return s.submit(s.referee, "simulation", "simulation", "games", games)
	}
	s.expect(422, "from 1 to 2000")(simulate("2001"))

	form := choicesOn(club.get(club.links.Club+"start"), "do", "simulate", "ruleset", "napoleonic", "games", "2000")
	club.expect(200, "of 2000 games")(club.request(http.MethodPost, club.links.Club+"start", form))
	club.expect(200, alreadyDone)(club.request(http.MethodPost, club.links.Club+"start", form))
	s.expect(422, "one at a time")(simulate("3"))
	s.expect(200, "Bluecoats")(s.sendOrders("blue", "b1 scout"))
	club.expect(200, "stopped")(club.submit(club.links.Club, "simulation", "simulation", "do", "stop"))

	before := s.state()
	s.expect(200, "")(simulate("3"))
	for strings.Contains(s.get(s.referee+"simulation"), "<progress") {
		time.Sleep(200 * time.Millisecond)
	}
	s.expect(200, "3 games of Duel of first")(s.load(s.referee + "simulation"))
	if s.state() != before {
		t.Error("a simulation has changed its campaign")
	}
}
