package web

import (
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/campaign"
)

// holder is someone who has a secret, good or not.
type holder struct {
	name, secret string
	prefix       string   // of the routes that it opens; empty if it opens none
	mustLack     []string // what no answer to him may hold
}

// filesToTry is issued files that are not Blue's, and some ways round to them.
var filesToTry = []string{
	"turn-02/red/report.html",
	"turn-02/referee/report.txt",
	"turn-02/red/report.pdf",
	"turn-02/blue/%2e%2e%2fred/report.html",
	"%2e%2e%2fcampaign.db",
	"%2e%2e%2f%2e%2e%2fsecond%2fcampaign.db",
	"turn-02/referee/battle-mid-for-red.html",
}

// The club has a campaign that waits for a battle, and a second that is over.
func TestEveryRouteWithEveryKindOfLink(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first", "second")
	s, second := club.campaign("first"), club.campaign("second")
	second.play(engine.Run{Auto: true}, 5)
	s.meet()
	s.expect(200, "")(s.submit(s.referee, "", "table", "open", "quickplay"))
	table := must(campaign.Secrets(must(filepath.Glob(filepath.Join(s.dir, "battles", "*")))[0], ""))
	revoked := must(campaign.Secrets(s.dir, ""))
	s.expect(200, "no longer works")(s.submit(s.referee, "links", "links", "reader", "blue"))
	s.expect(200, "no longer works")(s.submit(s.referee, "links", "links", "reader", "referee"))
	secrets, seconds := must(campaign.Secrets(s.dir, "")), must(campaign.Secrets(second.dir, ""))
	states, clubs := s.state()+second.state(), secretOf(club.links.Club)
	s.check(os.Mkdir(filepath.Join(club.dir, "drawn"), 0o777))
	s.check(os.WriteFile(filepath.Join(club.dir, "drawn", "own.hcl"), []byte(duel), 0o666))
	editors := secretIn(editorsLink.FindString(club.get(club.links.Club + "start")))

	linksOf := func(all ...map[string]string) (list []string) {
		for _, secrets := range all {
			list = slices.AppendSeq(list, maps.Values(secrets))
		}
		return append(list, clubs, editors)
	}
	notInFirst := append(linksOf(seconds), "Duel of second")
	notInSecond := append(linksOf(secrets, table), "Duel of first", "Zebra")
	hidden := slices.Concat(notInFirst, []string{
		"Hiddenfolk", "Zebra", "the secret seed", secrets["red"], secrets["referee"], s.dir, "%PDF", "SQLite format",
	})
	history := campaign.HistorySecret(seconds["referee"])
	all := slices.Concat(hidden, notInSecond)
	for _, h := range []holder{
		{"the club", clubs, clubPrefix, nil},
		{"the editor", editors, editorPrefix, slices.DeleteFunc(slices.Clone(all), func(text string) bool {
			return text == editors || text == "%PDF"
		})},
		{"the referee", secrets["referee"], refereePrefix, notInFirst},
		{"the other referee", seconds["referee"], refereePrefix, notInSecond},
		{"blue", secrets["blue"], commanderPrefix, slices.Concat(hidden, linksOf(table), []string{"Redcoats"})},
		{"the other blue", seconds["blue"], commanderPrefix, append(notInSecond, seconds["red"], seconds["referee"])},
		{"the table", table["referee"], refereePrefix, append(hidden, secrets["blue"])},
		{"the history", history, historyPrefix, append(linksOf(seconds), notInSecond...)},
		{"a history to come", campaign.HistorySecret(secrets["referee"]), "", all},
		{"a revoked commander", revoked["blue"], "", all},
		{"a revoked referee", revoked["referee"], "", all},
		{"a guess", strings.Repeat("A", len(clubs)), "", all},
	} {
		s.tryEveryRoute(h, second.dir)
	}
	if s.state()+second.state() != states {
		t.Error("a stale form has changed a campaign")
	}
	referee := s.url + linkPath(engine.Referee, secrets["referee"])
	for address, words := range map[string]string{
		referee + "view?as=red":                      "Hiddenfolk",
		referee + "reports/turn-02/red/report.html":  "Hiddenfolk",
		referee + "battles/turn-01-battle-mid/share": table["referee"],
		referee + "backup":                           "SQLite format",
		s.commanders["red"]:                          "Hiddenfolk",
		second.referee:                               "Duel of second",
		club.links.Club:                              seconds["referee"],
	} {
		if !strings.Contains(s.get(address), words) {
			t.Errorf("%s lacks what the others must not see, so this test proves nothing", address)
		}
	}
}

var wildcard = regexp.MustCompile(`\{\w+(\.\.\.)?\}`)

// tryEveryRoute shows a secret at each route, and tries those of every other kind of link below its own.
func (s *site) tryEveryRoute(h holder, otherFolder string) {
	for prefix, routes := range allRoutes() {
		for _, r := range routes {
			method, below, _ := strings.Cut(strings.Replace(r.pattern, "{$}", "", 1), " ")
			below = strings.Replace(below, "{record}", "turn-01-battle-mid", 1)
			targets := []string{wildcard.ReplaceAllString(below, "2")}
			if strings.Contains(below, "...}") {
				for _, file := range filesToTry {
					targets = append(targets, wildcard.ReplaceAllString(below, file))
				}
			}
			for _, target := range targets {
				s.tryRoute(h, method, prefix, target, otherFolder)
			}
			isSame := func(own route) bool { return own.pattern == r.pattern }
			if h.prefix != "" && !slices.ContainsFunc(allRoutes()[h.prefix], isSame) {
				s.tryRoute(h, method, h.prefix, targets[0], otherFolder)
			}
		}
	}
}

// tryRoute asks for what is Red's, or another campaign's, in every way that any route reads.
func (s *site) tryRoute(h holder, method, prefix, target, otherFolder string) {
	form := url.Values{
		"token":     {formToken(h.secret)},
		"stamp":     {"old"},
		"commander": {"red"},
		"reader":    {"red"},
		"unit":      {"r2"},
		"do":        {"refresh"},
		"folder":    {otherFolder},
		"copy":      {"../second/campaign.db"},
		"scenario":  {otherFolder},
	}
	status, body := s.request(method, s.url+prefix+h.secret+target+"?as=red&subject=r2&thing=units.r2", form)
	getsIn := prefix != h.prefix && status != http.StatusNotFound
	if status >= 500 || status == http.StatusTooManyRequests || getsIn {
		s.t.Errorf("%s gets %d from %s %s", h.name, status, method, prefix+target)
	}
	for _, secret := range h.mustLack {
		if strings.Contains(body, secret) {
			s.t.Errorf("%s reads %q at %s %s", h.name, secret, method, prefix+target)
		}
	}
}
