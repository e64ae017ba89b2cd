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

	"warden/engine"
	"warden/internal/campaign"
)

// tableRecord is the record of a site's one battle.
type tableRecord struct {
	dir             string
	shared, beneath string // the players' link, and the referee's way to it
}

func (s *site) openRecord() tableRecord {
	s.t.Helper()
	s.meet()
	s.expect(200, "The record is open")(s.submit(s.referee, "", "table", "open", "quickplay"))
	dir := filepath.Join(s.dir, "battles", "turn-01-battle-mid")
	shared := s.url + linkPath(engine.Referee, secretOfRecord(dir))
	return tableRecord{dir, shared, s.referee + "battles/turn-01-battle-mid/"}
}

// entry sends an entry as the record's own page does.
func (s *site) entry(link string, fields ...string) (int, string) {
	s.t.Helper()
	return s.submit(link, "", "answer", append(fields, "asked", "entry")...)
}

// undoEntry presses one of the buttons on the list of entries, counting from 0 for the latest.
func (s *site) undoEntry(link string, n int) (int, string) {
	s.t.Helper()
	buttons := regexp.MustCompile(`name="from" value="(\d+)"`).FindAllStringSubmatch(s.get(link+"entries"), -1)
	return s.submit(link, "entries", "entries", "from", buttons[n][1])
}

func (s *site) lacks(address, words string) {
	s.t.Helper()
	if strings.Contains(html.UnescapeString(s.get(address)), words) {
		s.t.Errorf("%s has %q", address, words)
	}
}

func (s *site) expectToVerify(dir string) {
	s.t.Helper()
	verdict, err := campaign.Verify(dir)
	s.check(err)
	if verdict.Result != campaign.Same {
		s.t.Errorf("%s does not verify: %+v", dir, verdict)
	}
}

func TestThePlayersLinkReachesOnlyItsRecordUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	r := s.openRecord()
	form := url.Values{"token": {formToken(secretOf(r.shared))}}
	for _, refused := range []string{
		"GET amend", "POST amend", "GET battles", "GET backup", "GET club", "POST revoke", "GET players",
		"GET battles/turn-01-battle-mid/", "POST battles/turn-01-battle-mid/revoke",
	} {
		method, path, _ := strings.Cut(refused, " ")
		s.expect(404, "no such page")(s.request(method, r.shared+path, form))
	}
	s.expect(404, "no such page")(s.load(s.referee + "battles/%2e%2e%2f/"))
	for _, page := range []string{"", "armies", "entries", "share", "handouts/roster.html", "edit", "why", "links"} {
		s.lacks(r.shared+page, secretOf(s.referee))
		s.lacks(r.shared+page, "/amend")
	}
	s.expect(200, r.shared)(s.load(r.beneath + "share"))

	s.expect(200, `action="`+pathOf(r.beneath)+`revoke"`)(s.load(s.referee))

	revoke := s.form(s.get(s.referee), "revoke")
	s.expect(200, "no longer works")(s.request(http.MethodPost, r.beneath+"revoke", revoke))
	renewed := secretOfRecord(r.dir)
	s.expect(200, renewed)(s.request(http.MethodPost, r.beneath+"revoke", revoke)) // a second click revokes no more
	s.expect(404, "revoked")(s.load(r.shared))
	s.expect(200, "the army roll")(s.load(s.url + linkPath(engine.Referee, renewed)))

	shared := s.url + linkPath(engine.Referee, renewed)
	s.expect(200, "no longer works")(s.submit(shared, "links", "links", "reader", "referee"))
	s.expect(404, "revoked")(s.load(shared))
	s.expect(200, secretOfRecord(r.dir))(s.load(r.beneath + "share"))
}

func TestARecordThatIsChangedAfterItIsClosedSaysSo(t *testing.T) {
	t.Parallel()
	const changed = "has been changed since it was closed"
	s := serve(t, "frederick", duelScenario())
	r := s.openRecord()
	agree := func() {
		t.Helper()
		s.lacks(s.referee, changed)
		s.lacks(r.shared, changed)
	}
	concede := func(side string) {
		s.expect(200, "This is taken back")(s.undoEntry(r.shared, 0))
		s.enter(r.dir, "concede "+side)
	}
	s.enter(r.dir, "concede blue")
	concede("red")
	s.expect(200, "has a table record, but")(s.submit(s.referee, "", "run", "do", "preview", "auto", "on"))
	s.expect(200, "Winner: Blue Army")(s.submit(s.referee, "", "table", "do", "close"))
	agree()
	s.expect(200, "Decisive")(s.submit(s.referee, "", "answer",
		"replaces", "yes", "f.winner", "blue", "f.victory", "decisive"))
	concede("red")
	agree() // the referee has changed the answer, and the record gives what it gave

	concede("blue")
	s.expect(200, "Tell the referee")(s.load(r.shared))
	s.expect(200, "Store the record's result")(s.load(s.referee))
	s.expect(200, "uses the earlier result. Winner: Blue Army")(s.submit(s.referee, "", "run", "do", "preview"))
	s.expect(200, "Published")(s.submit(s.referee, "", "run", "do", "run"))
	s.expect(200, "The turn has been run with the campaign's result")(s.load(s.referee))
	s.expect(422, "no longer waits")(s.request(http.MethodPost, s.referee+"table",
		url.Values{"token": {formToken(secretOf(s.referee))}, "record": {filepath.Base(r.dir)}}))

	s.expect(200, "agrees with the campaign again")(s.submit(r.beneath, "", "put-back"))
	s.expect(200, "Victory goes to Blue Army")(s.load(r.shared))
	agree()
	s.expectToVerify(r.dir)

	concede("blue")
	step := regexp.MustCompile(`undo\?answer=(\d+)`).FindStringSubmatch(s.get(s.referee))[1]
	s.expect(200, changed)(s.submit(s.referee, "undo?answer="+step, "undo", "answer", step))
	s.expect(200, "Winner: Red Army")(s.submit(s.referee, "", "table", "record", filepath.Base(r.dir)))
	agree()
}

func TestAGraveEntryAsksFirst(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	before := s.state()
	s.expect(200, "This ends the battle, with no winner.")(s.entry(s.referee, "f.what", "nightfall"))
	s.expect(200, "French Army rolls")(s.entry(s.referee, "auto", "yes"))
	s.expect(422, "This entry still needs: Side.")(s.entry(s.referee, "f.what", "concede"))
	if s.state() != before {
		t.Error("an entry has been made without leave")
	}
	s.expect(200, "The battle is over")(s.entry(s.referee, "f.what", "nightfall", "do", "confirm"))
	s.expect(200, "the army roll")(s.undoEntry(s.referee, 0))
	s.expect(200, "The battle is over")(s.submit(s.referee, "", "answer", "do", "answer", "f.what", "nightfall"))
}

func TestAnEntryIsMadeOnceAndALateOneIsKept(t *testing.T) {
	t.Parallel()
	s := serve(t, "roster", "")
	page := s.get(s.referee)
	hit := func(unit string) url.Values {
		return s.form(page, "answer", "asked", "entry", "f.what", "hit", "f.unit", unit, "f.steps", "2")
	}
	s.sendTwice(s.referee+"answer", hit("a1"), "Musketeers takes 2 steps")
	status, late := s.request(http.MethodPost, s.referee+"answer", hit("f1"))
	s.expect(409, "Musketeers takes 2 steps")(status, late)
	s.expect(409, `name="f.steps" value="2"`)(status, late)
}

func TestEntriesAreListedInWordsAndAnyCanBeUndone(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	s.enter(s.dir, "lose fc3", "roll dice=6", "activate fc dice=6", "move fc1 road unseen")
	page := html.UnescapeString(s.get(s.referee + "entries"))
	move := strings.Index(page, "Move. Units: Cuirassiers. Going: Road. Out of sight.")
	if move < 0 || move > strings.Index(page, "A unit is lost. Unit: Chasseurs.") {
		t.Errorf("the entries are not in words, with the latest first:\n%s", page)
	}
	if n := strings.Count(page, "x2. The army is demoralised."); n != 2 {
		t.Errorf("a doubling of two costs is shown %d times", n)
	}
	s.expect(200, "Move. Units: Cuirassiers")(s.load(s.referee + "undo"))
	s.expect(200, "destroyed")(s.load(s.referee + "handouts/roster.html"))
	s.expect(200, "%PDF")(s.load(s.referee + "handouts/roster.pdf"))
	s.expect(200, "A unit is lost. Unit: Chasseurs. So is all that came after it: 3 more steps.")(
		s.undoEntry(s.referee, 3))
	s.lacks(s.referee+"handouts/roster.html", "destroyed")
	s.expect(200, "Nothing has been entered")(s.load(s.referee + "entries"))
	s.expectToVerify(s.dir)
}

func TestARecordOffersNoEditsOfNewsOrPlayers(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	edit := s.openRecord().shared + "edit"
	s.holds(s.get(edit), "Add a unit", "Bluecoats, foot")
	s.lacks(edit, "A player joins")
	s.lacks(edit, "Choose who is told")
	s.lacks(s.referee+"edit", "The campaign as a whole") // of which these rules keep nothing
}

func TestANewRecordPointsToAPageThatItHas(t *testing.T) {
	t.Parallel()
	s := serveClub(t)
	form := choicesOn(s.get(s.referee), "ruleset", "quickplay", "do", "start")
	s.expect(200, "on the page Share")(s.request(http.MethodPost, s.referee+"start", form))
}

func TestUnitsOfOneNameAreToldApart(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", strings.ReplaceAll(duelScenario(), "Redcoats", "Bluecoats"))
	s.expect(200, "")(s.submit(s.referee, "", "orders", "commander", "blue", "text", "b1 advance to mid"))
	s.expect(200, "")(s.submit(s.referee, "", "orders", "commander", "red", "text", "r1 advance to mid"))
	s.play(engine.Run{Force: true}, 3)
	s.expect(200, "The record is open")(s.submit(s.referee, "", "table", "open", "quickplay"))
	s.expect(200, "Bluecoats: line infantry 1 (Red Army) is lost")(
		s.entry(s.referee+"battles/turn-01-battle-mid/", "f.what", "lose", "f.unit", "r1_a1"))
}

func TestTheRefereeChoosesAndChangesTheRulesOfARecord(t *testing.T) {
	s := serve(t, "frederick", duelScenario())
	t.Chdir(t.TempDir())
	s.check(os.WriteFile("boost.hcl", []byte(`
option "boost" {
  type    = "whole number"
  default = 10
}
modifier "army_pips" "boost" {
  add    = option.boost
  reason = "Boost."
}`), 0o666))
	s.meet()
	stamp := s.form(s.get(s.referee), "table").Get("stamp")
	s.expect(200, "The record is open")(s.submit(s.referee, "table/rules?stamp="+url.QueryEscape(stamp), "table/rules",
		"do", "open", "house", "./boost.hcl", "was", "quickplay mill_ridge ./boost.hcl", "f.boost", "20"))
	record := s.referee + "battles/turn-01-battle-mid/"
	s.expect(200, "has 21 pips")(s.entry(record, "f.what", "roll", "f.dice", "1"))
	s.expect(200, "in force at once")(s.submit(record, "amend", "amend", "do", "what-if", "f.boost", "0"))
	s.expect(200, "The new rules are in force")(s.submit(record, "amend", "amend", "do", "amend", "f.boost", "0"))
	s.enter(filepath.Join(s.dir, "battles", "turn-01-battle-mid"), "next", "next", "next", "next")
	s.expect(200, "has 1 pip ")(s.entry(record, "f.what", "roll", "f.dice", "1"))
}

// The rules of the first release offer nothing, and tell "Mill" from "mill".
func TestARecordWithOlderRulesHasPairsOffered(t *testing.T) {
	t.Parallel()
	s := serve(t, "", "")
	s.check(os.CopyFS(s.dir, os.DirFS("../../cmd/warden/testdata/stored/format-1/quickplay")))
	link := s.url + linkPath(engine.Referee, secretOfRecord(s.dir))
	s.expect(200, "This is taken back")(s.undoEntry(link, strings.Count(s.get(link+"entries"), `name="from"`)-1))
	s.enter(s.dir, "roll dice=6", "activate fa dice=6", "move fa1 building=mill", "move fa4 attacks=pa2")
	s.expect(422, "A building holds 2")(s.entry(link, "f.what", "move", "f.units", "fa2,fa3", "f.building", "Mill "))
	s.enter(s.dir, "next", "next", "next")
	s.expect(200, `f.attacker=fa4&f.target=pa2&f.what=melee"><span>57th Line against 1st Prussians`)(s.load(link))
	s.expect(200, "57th Line rolls 6")(s.entry(link,
		"f.what", "melee", "f.attacker", "fa4", "f.target", "pa2", "f.dice", "6.6"))
	s.lacks(link, "57th Line against")
}

func TestAClubsOwnQuestionsAreLaidOut(t *testing.T) {
	t.Parallel()
	s := serve(t, "roster", "", `
amend "question" "entry" {
  offer "faulty" { answers = [{ what = "hit", steps = 1 / (turn - 1) }] }
}
rule "weather" {
  during = ["play"]
  before = "entries"
  when   = turn == 2
  ask    = "weather"
}
question "weather" {
  about   = "campaign"
  heading = "What is the weather?"
  field "wind" { type = "whole number" }
  field "sky" {
    type  = "text"
    when  = answer.wind != null
    among = answer.wind > 5 ? ["storm"] : ["clear", "fog"]
  }
  field "sight" {
    type    = "number"
    each    = sides
    default = 1
  }
  offer "calm" { answers = [{ wind = 0, sky = "clear", sight = { french = 2, allied = 2 } }] }
}`)
	s.expect(200, "Warning:")(s.load(s.referee))
	s.expect(200, "Sight, French Army")(s.entry(s.referee, "f.what", "next"))
	s.expect(200, `name="f.sight.french" value="2"`)(s.load(s.referee))
	weather := func(fields ...string) (int, string) {
		return s.submit(s.referee, "", "answer", append(fields, "asked", "weather")...)
	}
	s.expect(422, `value="storm"`)(weather("f.wind", "9"))
	s.expect(200, "Wind: 9. Sky: Storm.")(weather("f.wind", "9", "f.sky", "storm"))
}

func TestEveryLinkOnARecordsPagesLeadsSomewhere(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	r := s.openRecord()
	s.enter(r.dir, "lose b1_a1")
	addresses := regexp.MustCompile(`href="(/r/[^"?#]*)`)
	for _, start := range []string{r.shared, r.beneath} {
		seen := map[string]bool{start: true}
		for waiting := []string{start}; len(waiting) > 0; waiting = waiting[1:] {
			for _, found := range addresses.FindAllStringSubmatch(s.get(waiting[0]), -1) {
				address := s.url + found[1]
				if !strings.HasPrefix(address, start) {
					t.Errorf("%s leads out of the record, to %s", waiting[0], address)
				} else if !seen[address] && !strings.HasSuffix(address, "../") {
					seen[address] = true
					waiting = append(waiting, address)
				}
			}
		}
		isForReferee := start == r.beneath
		if !seen[start+"rules"] || !seen[start+"handouts/reference.pdf"] || seen[start+"amend"] != isForReferee {
			t.Errorf("%s leads to %v", start, seen)
		}
	}
}

func TestARefusedEntryIsWordedForThePage(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	s.enter(s.dir, "roll dice=6", "next")
	forCommandLine := regexp.MustCompile(`=|\b[fp]a\d|In entry`)
	for _, fields := range [][]string{
		{"f.shooter", "fa5", "f.target", "pa2", "f.range", "far"},
		{"f.shooter", "fa5", "f.target", "pa2", "f.range", "-5"},
		{"f.shooter", "fa5", "f.target", "pa2", "f.range", "1e400", "f.dice", "NaN,x"},
		{"f.shooter", "fa5", "f.target", "fa1", "f.range", "100"},
		{"f.shooter", "nobody", "f.range", "100"},
	} {
		status, page := s.entry(s.referee, append(fields, "f.what", "shoot")...)
		problem := regexp.MustCompile(`role="alert">([^<]*)`).FindStringSubmatch(page)
		if status != http.StatusUnprocessableEntity || problem == nil || forCommandLine.MatchString(problem[1]) {
			t.Errorf("%v gives %d and %q", fields, status, problem)
		}
	}
}
