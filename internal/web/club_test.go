package web

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/setup"
)

// serveClub serves a folder that has a duel under each of some names.
func serveClub(t testing.TB, names ...string) *site {
	s := &site{t: t, dir: t.TempDir()}
	for _, name := range names {
		scenario := filepath.Join(t.TempDir(), "own.hcl")
		s.check(os.WriteFile(scenario, []byte(strings.Replace(duelScenario(), "Duel", "Duel of "+name, 1)), 0o666))
		c := must(campaign.Start(campaign.StartRequest{
			Request: setup.Request{Ruleset: "frederick", Scenario: scenario},
			Seed:    "the secret seed of " + name,
			Dir:     filepath.Join(s.dir, name),
		}))
		s.check(c.Commit())
		c.Close()
	}
	s.listen(Config{Club: s.dir})
	return s
}

// campaign gives the site of the one that a club has in a folder of some name.
func (s *site) campaign(name string) *site {
	dir := filepath.Join(s.dir, name)
	links := s.links.Campaigns[dir]
	return &site{t: s.t, dir: dir, url: s.url, referee: links.Referee, commanders: links.Commanders}
}

// again serves a club's folder as Warden would when it is next started. Complaints are let pass.
func (s *site) again() *site {
	next := &site{t: s.t, dir: s.dir}
	next.listen(Config{Club: s.dir, Complain: func(string) {}})
	return next
}

// formOnce is form for one that needs a onceField.
func (s *site) formOnce(page, action string, more ...string) url.Values {
	return s.form(page, action, append(more, onceField, newOnce())...)
}

// upload sends a form with some files, whose names and contents come by turns, in one input.
func (s *site) upload(address string, form url.Values, input string, files ...string) (int, string) {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name, values := range form {
		for _, value := range values {
			s.check(parts.WriteField(name, value))
		}
	}
	for i := 0; i < len(files); i += 2 {
		must(io.WriteString(must(parts.CreateFormFile(input, files[i])), files[i+1]))
	}
	s.check(parts.Close())
	r := must(http.NewRequestWithContext(s.t.Context(), http.MethodPost, address, &body))
	r.Header.Set("Content-Type", parts.FormDataContentType())
	answer := must(http.DefaultClient.Do(r))
	defer func() { _ = answer.Body.Close() }()
	return answer.StatusCode, string(must(io.ReadAll(answer.Body)))
}

func TestTheClubsPageListsItsCampaignsAndStartsAnother(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first", "second")
	first := club.campaign("first")
	first.expect(200, "Bluecoats")(first.sendOrders("blue", "b1 scout"))
	club.expect(200, "Waiting for Red Army.")(club.load(club.referee))

	address := club.links.Club + "start"
	form := club.formOnce(club.get(address), "start", "do", "start", "ruleset", "frederick", "name", "../First")
	club.expect(200, "in the folder first-2")(club.request(http.MethodPost, address, form))
	club.expect(200, alreadyDone+": A new campaign")(club.request(http.MethodPost, address, form))

	next := club.again()
	if len(next.links.Campaigns) != 3 || secretOf(next.links.Club) != secretOf(club.links.Club) ||
		secretOf(next.campaign("first").referee) != secretOf(first.referee) {
		t.Errorf("the links are next %v", next.links)
	}
}

func TestTheFirstLinkStartsOneCampaignAndIsThenItsReferees(t *testing.T) {
	t.Parallel()
	club := serveClub(t)
	form := club.form(club.get(club.referee), "start", "do", "start", "ruleset", "frederick")
	club.expect(200, "A new campaign")(club.request(http.MethodPost, club.referee+"start", form))
	club.expect(200, alreadyDone)(club.request(http.MethodPost, club.referee+"start", form))
	form.Set("ruleset", "hanover")
	club.expect(409, "started already")(club.request(http.MethodPost, club.referee+"start", form))
	if secretOf(club.again().referee) != secretOf(club.referee) {
		t.Error("the link has not become the campaign's")
	}
}

func TestALoneCampaignsLinkTakesUpTheClubOnce(t *testing.T) {
	t.Parallel()
	s := serveClub(t, "only")
	page := s.get(s.referee + "club")
	form := s.formOnce(page, "club")
	s.expect(200, secretOf(s.links.Club))(s.request(http.MethodPost, s.referee+"club", form))
	s.expect(200, alreadyDone)(s.request(http.MethodPost, s.referee+"club", form))
	s.expect(404, "its own campaign only")(s.request(http.MethodPost, s.referee+"club", s.formOnce(page, "club")))
	next := s.again()
	next.expect(404, "its own campaign only")(next.load(next.referee + "club"))

	// That may have been a thief, so the referee must be able to shut him out.
	s.expect(200, "that is revoked too")(s.submit(s.referee, "links", "links", "reader", "referee"))
	s.expect(404, noSuchLink)(s.load(s.links.Club))
}

func TestOnlyTheFormThatRevokedALinkCanFollowItToTheNewOne(t *testing.T) {
	t.Parallel()
	s := serveClub(t, "first", "second")
	for _, link := range []struct{ address, page string }{{s.campaign("first").referee, "links"}, {s.links.Club, ""}} {
		page, address := s.get(link.address+link.page), link.address+"links"
		form := s.formOnce(page, "links", "reader", "referee")
		s.expect(200, "no longer works")(s.request(http.MethodPost, address, form))
		s.expect(200, alreadyDone)(s.request(http.MethodPost, address, form))
		s.expect(404, noSuchLink)(s.request(http.MethodPost, address, s.formOnce(page, "links", "reader", "referee")))
	}
	address := s.campaign("second").referee + "links"
	guessable := s.form(s.get(address), "links", "reader", "referee")
	guessable.Set("stamp", timelessStamp)
	s.expect(200, "no longer works")(s.request(http.MethodPost, address, guessable))
	s.expect(404, noSuchLink)(s.request(http.MethodPost, address, guessable))
}

func TestACopiedCampaignIsNotServedUntilItHasLinksOfItsOwn(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "original")
	copied := &site{t: t, dir: filepath.Join(club.dir, "a")}
	club.check(os.CopyFS(copied.dir, os.DirFS(club.campaign("original").dir)))
	copied.play(engine.Run{Force: true}, 1)

	club = club.again()
	original := club.campaign("original")
	if len(club.links.Campaigns) != 1 || len(club.links.Warnings) != 1 {
		t.Fatalf("the links are %v", club.links)
	}
	original.expect(200, "Orders for October")(original.load(original.referee))
	club.expect(200, "links of its own now")(club.submit(club.links.Club, "", "separate", "folder", copied.dir))
	original.expect(200, "Orders for October")(original.load(original.referee))
	copied = club.again().campaign("a")
	copied.expect(200, "Orders for November")(copied.load(copied.referee))
}

func TestADamagedCampaignStopsNoOtherAndIsMendedInTheBrowser(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first", "second").again()
	first := club.campaign("first")
	first.play(engine.Run{Force: true}, 1)
	damage := func() { club.check(os.WriteFile(filepath.Join(first.dir, "campaign.db"), []byte("junk"), 0o666)) }
	damage()
	first.expect(422, cureOnAPage)(first.load(first.referee))
	first.expect(503, "tell your referee")(first.load(first.commanders["blue"]))
	first.expect(200, "has been repaired")(first.submit(first.referee, "backups", "repair"))
	first.expect(200, "Bluecoats")(first.load(first.commanders["blue"]))

	damage()
	club = club.again()
	club.expect(200, "Duel of second")(club.load(club.campaign("second").referee))
	club.expect(200, "has been repaired")(club.submit(club.links.Club, "", "repair", "folder", first.dir))
	club.expect(200, "Duel of first")(club.load(club.url + linkPath(engine.Referee, secretOf(first.referee))))
}

// hiddenValue gives that of the first hidden input of some name on a page.
func hiddenValue(page, name string) string {
	return regexp.MustCompile(`type="hidden" name="` + name + `" value="([^"]*)"`).FindStringSubmatch(page)[1]
}

func TestARestoreNamesWhatItTakesBack(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	backup, address := s.get(s.referee+"backup"), s.referee+"restore"
	s.expect(200, "Bluecoats")(s.sendOrders("blue", "b1 scout"))
	s.submit(s.referee, "players?task=join", "players", "task", "join", "f.name", "Lord Sackville", "f.side", "blue")
	status, asking := s.upload(address, s.form(s.get(s.referee+"backups"), "restore"), "backup", "b.db", backup)
	s.expect(200, "the orders of Blue Army for turn 1")(status, asking)
	yes := s.formOnce(asking, "restore", "do", "restore", "copy", hiddenValue(asking, "copy"))
	s.expect(200, "The link of Lord Sackville no longer works")(s.request(http.MethodPost, address, yes))
}

func TestABackupIsDownloadedAndPutBack(t *testing.T) {
	t.Parallel()
	club := serveClub(t, "first", "second")
	s := club.campaign("first")
	backup, address := s.get(s.referee+"backup"), s.referee+"restore"
	s.expect(200, "no longer works")(s.submit(s.referee, "links", "links", "reader", "red"))
	s.play(engine.Run{Force: true}, 1)
	form := s.form(s.get(s.referee+"backups"), "restore")
	s.expect(422, "notes.db is damaged, or is not")(s.upload(address, form, "backup", "notes.db", "some words"))
	anothers := s.get(club.campaign("second").referee + "backup")
	s.expect(422, "a backup of another campaign")(s.upload(address, form, "backup", "b.db", anothers))

	status, asking := s.upload(address, form, "backup", "b.db", backup)
	s.expect(200, "they would be taken back")(status, asking)
	s.expect(200, "Bluecoats")(s.sendOrders("blue", "b1 scout"))
	yes := func() url.Values {
		return s.formOnce(asking, "restore", "do", "restore", "copy", hiddenValue(asking, "copy"))
	}
	status, asking = s.request(http.MethodPost, address, yes())
	s.expect(409, "moved on")(status, asking)
	s.sendTwice(address, yes(), "Orders for October")
	s.expect(404, noSuchLink)(s.load(s.commanders["red"]))

	_, asking = s.submit(s.referee, "backups", "restore", "copy", "backups/replaced/campaign.db")
	s.expect(200, "Orders for November")(s.request(http.MethodPost, address, yes()))

	form = club.formOnce(club.get(club.links.Club), "restore")
	club.expect(200, "in the folder spare")(club.upload(club.links.Club+"restore", form, "backup", "spare.db", backup))
	next := club.again()
	blues := secretOf(next.campaign("spare").commanders["blue"])
	if next.links.Warnings != nil || blues == secretOf(s.commanders["blue"]) {
		t.Errorf("a backup that is opened has not got links of its own: %v", next.links)
	}
}

func TestTheHistoryIsSharedWithoutAnyonesSecret(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.play(engine.Run{Auto: true}, 5)
	shared := regexp.MustCompile(`http://[^"]*/history/\w+/`).FindString(s.get(s.referee + "ending"))
	//nolint:bodyclose // it has been closed
	saved, file := s.exchange(http.MethodGet, s.commanders["red"]+"history?download", nil, http.Header{})
	if s.get(shared) != file || !strings.HasPrefix(saved.Header.Get("Content-Disposition"), "attachment") {
		t.Error("the shared page is not the one that is downloaded")
	}
	//nolint:bodyclose // it has been closed
	led, _ := s.exchange(http.MethodGet, s.referee+"history", nil, http.Header{"Accept": {"text/html"}})
	if s.url+led.Header.Get("Location") != shared {
		t.Error("a browser shows the history at the referee's own address")
	}
}
