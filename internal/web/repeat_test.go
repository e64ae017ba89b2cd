package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"warden/engine"
	"warden/internal/campaign"
)

// state changes with anything that is done to the site's campaign.
func (s *site) state() string {
	c := must(campaign.Open(s.dir, campaign.ToRead))
	defer c.Close()
	return wholeStamp(c)
}

// sendTwice sends a form, which must be answered with some words, and then again, which must change nothing.
func (s *site) sendTwice(address string, form url.Values, words string) {
	s.t.Helper()
	s.expect(200, words)(s.request(http.MethodPost, address, form))
	after := s.state()
	status, page := s.request(http.MethodPost, address, form)
	s.expect(200, alreadyDone)(status, page)
	s.expect(200, words)(status, page)
	if s.state() != after {
		s.t.Errorf("%v has been carried out twice", form)
	}
}

func TestAFormThatIsSentAgainIsCarriedOutOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	for _, step := range []struct{ link, page, action, fields, words string }{
		{s.commanders["blue"], "orders", "orders", "do=send&text=b1 advance to mid", "Bluecoats"},
		{s.referee, "", "orders", "commander=red&add=on&text=r1 advance to mid", "Redcoats: Advance"},
		{s.referee, "", "run", "do=run", "Published"},
		{s.referee, "edit", "edit", "thing=tell&commander=blue&text=Rain&why=news", "The edit is made"},
		{s.referee, "", "run", "do=run&force=on", "Published"},
		{s.referee, "", "answer", "f.winner=none", "The answer is stored"},
		{s.referee, "undo", "undo", "turn=0", "taken back"},
		{s.referee, "links", "links", "reader=blue", "no longer works"},
		{s.referee, "links", "links", "reader=blue", "no longer works"},
	} {
		fields := strings.FieldsFunc(step.fields, func(r rune) bool { return r == '=' || r == '&' })
		before := s.state()
		s.sendTwice(step.link+step.action, s.form(s.get(step.link+step.page), step.action, fields...), step.words)
		if s.state() == before {
			t.Errorf("%s has not been carried out", step.fields)
		}
	}
}

func TestEqualFormsAtOnceAllHearOfSuccess(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	form := s.form(s.get(s.referee), "run", "do", "run", "force", "on")
	var all sync.WaitGroup
	for range 5 {
		all.Go(func() {
			if status, _ := s.request(http.MethodPost, s.referee+"run", form); status != http.StatusOK {
				t.Error("a click is answered with", status)
			}
		})
	}
	all.Wait()
	s.expect(200, "Orders for November 1712")(s.load(s.referee))
	s.expect(200, "Bluecoats")(s.sendOrders("blue", "b1 scout"))
	s.expect(200, alreadyDone+": Published")(s.request(http.MethodPost, s.referee+"run", form))
}

func TestAFormThatIsMeantAfreshGoesThrough(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	sendAfresh := func(text string) {
		t.Helper()
		before := s.state()
		if _, page := s.sendOrders("blue", text); strings.Contains(page, alreadyDone) || s.state() == before {
			t.Errorf("%s is taken for a repeat", text)
		}
	}
	sendAfresh("b1 scout")
	sendAfresh("b1 fortify")
	sendAfresh("b1 scout")
	s.expect(200, "taken back")(s.submit(s.referee, "", "undo", "orders", "blue"))
	sendAfresh("b1 scout")
	s.expect(200, "Fortify")(s.submit(s.referee, "", "orders", "commander", "blue", "text", "b1 fortify"))
	sendAfresh("b1 scout")

	s.expect(200, "Nothing has moved")(s.submit(s.referee, "", "run", "do", "run"))
	s.expect(200, "Redcoats")(s.sendOrders("red", "r1 scout"))
	s.expect(200, alreadyDone)(s.sendOrders("blue", "b1 scout")) // so it tells him nothing of Red
	s.expect(200, "Published")(s.submit(s.referee, "", "run", "do", "run"))
}

func TestOrdersThatAreSentAgainTooLateAreNotTakenForTheNextTurns(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	address := s.commanders["blue"] + "orders"
	form := s.form(s.get(address), "orders", "do", "send", "text", "b1 scout")
	s.expect(200, "Bluecoats")(s.request(http.MethodPost, address, form))
	s.play(engine.Run{Force: true}, 1)
	s.expect(409, lateRepeat)(s.request(http.MethodPost, address, form))
}

// exchange makes one request, and neither follows a redirection nor unpacks the answer.
func (s *site) exchange(method, address string, form url.Values, header http.Header) (*http.Response, string) {
	r := must(http.NewRequestWithContext(s.t.Context(), method, address, strings.NewReader(form.Encode())))
	r.Header = header
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	answer := must(http.DefaultTransport.RoundTrip(r))
	defer func() { _ = answer.Body.Close() }()
	return answer, string(must(io.ReadAll(answer.Body)))
}

func TestANoticeWaitsForThePageThatItsFormLeadsTo(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	form := s.form(s.get(s.referee), "run", "do", "run", "force", "on")
	s.exchange(http.MethodPost, s.referee+"run", form, http.Header{}) //nolint:bodyclose // it has been closed
	_, fetched := s.request(http.MethodGet, s.referee, nil, "Warden-Part", "yes")
	if strings.Contains(fetched+s.get(s.referee+"links"), "Published.") {
		t.Error("a script or another tab has taken the notice")
	}
	s.expect(200, "Published.")(s.load(s.referee))
}

func TestAnOpenPageHoldsUpNobody(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	slow := must(campaign.Open(s.dir, campaign.ToRead))
	defer slow.Close()
	s.meet()
	if _, err := slow.Why("b1", 0); err != nil {
		t.Error(err)
	}
}

// This is for the race detector, as well as for the statuses.
func TestAllPagesCanBeMadeAtOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.meet()
	var all sync.WaitGroup
	for _, address := range []string{
		s.referee, s.referee + "why?subject=b1", s.referee + "view?as=red", s.referee + "rules", s.referee + "undo",
		s.referee + "edit?thing=units.b1", s.referee + "reports/turn-02/red/report.pdf",
		s.commanders["blue"], s.commanders["red"] + "orders", s.commanders["red"] + "rules",
	} {
		for range 2 {
			all.Go(func() {
				if status, _ := s.load(address); status != http.StatusOK {
					t.Error(address, "gives", status)
				}
			})
		}
	}
	s.expect(200, "")(s.submit(s.referee, "", "run", "do", "preview", "auto", "on"))
	s.expect(200, "Published")(s.submit(s.referee, "", "run", "do", "run", "auto", "on"))
	all.Wait()
}

func TestPagesAreCompressedAlike(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	load := func() string {
		//nolint:bodyclose // it has been closed
		_, body := s.exchange(http.MethodGet, s.commanders["blue"], nil, http.Header{"Accept-Encoding": {"gzip"}})
		return body
	}
	packed := load()
	page := string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(packed))))))
	if page != s.get(s.commanders["blue"]) || len(packed) > len(page)/2 || load() != packed {
		t.Errorf("a page of %d bytes is sent as %d, or not the same each time", len(page), len(packed))
	}
}

func TestABrowserIsRefusedWithAPage(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	blue := s.commanders["blue"]
	s.expect(404, "<h1>Nothing is here")(s.request(http.MethodGet, s.url+"/c/GUESS/", nil, "Accept", "text/html"))
	s.expect(404, `href="/c/`+secretOf(blue))(s.request(http.MethodGet, blue+"history", nil, "Accept", "text/html"))
	if _, text := s.load(s.url + "/c/GUESS/"); text != noSuchLink+"\n" {
		t.Error("a script is told", text)
	}
}

func TestATableEntryThatIsSentAgainIsMadeOnce(t *testing.T) {
	t.Parallel()
	s := serve(t, "quickplay", "")
	form := s.form(s.get(s.referee), "answer", "f.what", "roll", "f.dice", "3")
	s.sendTwice(s.referee+"answer", form, "rolls 3")
}
