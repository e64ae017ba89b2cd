package web

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"warden/internal/design"
)

func (s *editorSite) token() string { return formToken(secretOf(s.link)) }

func TestLookingAtAScenarioWritesNothing(t *testing.T) {
	t.Parallel()
	s := serveEditor(t, design.Choice{}, map[string]string{"duel.hcl": duelScenario()})
	for address, words := range map[string]string{
		"":               `"title":"Frederick"`,
		"state":          `"name":"Middle \u003cb\u003eFord\u003c/b\u003e"`,
		"check":          `"problems":[`,
		"scan":           "null",
		"preview":        "Hiddenfolk",
		"print?across=2": "%PDF",
	} {
		s.expect(200, "")(s.request("GET", s.link+address, nil))
		if !strings.Contains(s.get(s.link+address), words) {
			t.Errorf("%q lacks %s", address, words)
		}
	}
	s.expect(422, "")(s.request("GET", s.link+"print?across=11", nil))
	s.expect(404, "")(s.request("GET", s.url+clubPrefix+secretOf(s.link)+"/", nil))
	if entries := must(os.ReadDir(s.dir)); len(entries) != 1 || s.file("duel.hcl") != duelScenario() {
		t.Errorf("the folder has %v", entries)
	}
}

func TestTheEditorIsGuardedAsTheRefereesPagesAre(t *testing.T) {
	t.Parallel()
	s := serveEditor(t, design.Choice{Ruleset: "frederick"}, map[string]string{"duel.hcl": duelScenario()})
	seen := regexp.MustCompile(`"stamp":(\{.*?\})`).FindStringSubmatch(s.get(s.link + "state"))[1]
	form := url.Values{"token": {s.token()}, "seen": {seen}, "step": {`{"edits":[{"sort":"place","id":"new"}]}`}}
	with := func(name, value string) url.Values {
		changed := must(url.ParseQuery(form.Encode()))
		changed.Set(name, value)
		return changed
	}
	outside := `{"edits":[{"sort":"picture","set":{"file":"../other.png"}}]}`
	s.expect(http.StatusNotFound, "")(s.request("POST", s.url+editorPrefix+strings.Repeat("A", 26)+"/step", form))
	s.expect(http.StatusForbidden, "")(s.request("POST", s.link+"step", with("token", "")))
	s.expect(http.StatusForbidden, "")(s.request("POST", s.link+"step", form, "Sec-Fetch-Site", "cross-site"))
	s.expect(http.StatusForbidden, "")(s.request("GET", s.link+"state", nil, "Host", "elsewhere.example"))
	s.expect(http.StatusBadRequest, "")(s.request("POST", s.link+"step", with("step", "{")))
	s.expect(http.StatusConflict, "duel.hcl changed on disk")(s.request("POST", s.link+"step", with("seen", "{}")))
	s.expect(422, "is not in the scenario's folder")(s.request("POST", s.link+"step", with("step", outside)))
	s.expect(422, "no longer here")(s.request("POST", s.link+"rules", with("ruleset", t.TempDir())))
	if s.file("duel.hcl") != duelScenario() {
		t.Error("a request that was refused has changed the file")
	}
	s.expect(200, "stamp")(s.request("POST", s.link+"step", form))
}

func TestOnlyWhatIsOfferedCanBeCopied(t *testing.T) {
	t.Parallel()
	other := filepath.Join(t.TempDir(), "private.hcl")
	must(0, os.WriteFile(other, []byte(duelScenario()), 0o666))
	s := serveEditor(t, design.Choice{Ruleset: "frederick"}, nil)
	s.expect(422, "Choose the scenario")(s.submit(s.link, "", "begin", "from", "copy", "scenario", other))
	inAnotherTab := s.form(s.get(s.link), "begin", "from", "towns")
	s.expect(200, "Undo")(s.submit(s.link, "", "begin", "from", "copy", "scenario", "four_princes"))
	s.expect(422, "begun here already")(s.request("POST", s.link+"begin", inAnotherTab))
}

var editorsLink = regexp.MustCompile(`/design/\w+/`)

func TestAnEditorsLinkLastsAsLongAsTheClubs(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first")
	page := club.get(club.links.Club + "start")
	form := club.formOnce(page, "start", "do", "draw", "title", "First", "ruleset", "hanover")
	club.expect(200, "first-2")(club.request("POST", club.links.Club+"start", form))
	path := editorsLink.FindString(club.get(club.links.Club + "start"))

	club = club.again()
	club.expect(200, `value="hanover" selected`)(club.request("GET", club.url+path, nil))
	revoking := club.formOnce(club.get(club.links.Club), "links")
	club.expect(200, "no longer works")(club.request("POST", club.links.Club+"links", revoking))
	club.expect(404, "")(club.request("GET", club.url+path, nil))
}
