package web

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/campaign"
)

// postWithFile sends a form in which a file has been chosen, and gives the page that comes back.
func (s *site) postWithFile(address string, form url.Values, input, name, text string) string {
	s.t.Helper()
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for key := range form {
		s.check(parts.WriteField(key, form.Get(key)))
	}
	file, err := parts.CreateFormFile(input, name)
	s.check(err)
	_, _ = io.WriteString(file, text)
	s.check(parts.Close())
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, address, &body)
	s.check(err)
	request.Header.Set("Content-Type", parts.FormDataContentType())
	answer, err := http.DefaultClient.Do(request)
	s.check(err)
	defer func() { _ = answer.Body.Close() }()
	page, _ := io.ReadAll(answer.Body)
	return string(page)
}

var hiddenInput = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)">`)

// sendOn sends all the hidden inputs of a page that has one form, and presses a button.
func (s *site) sendOn(page, address, button string) (int, string) {
	s.t.Helper()
	form := url.Values{"do": {button}}
	for _, input := range hiddenInput.FindAllStringSubmatch(page, -1) {
		form.Add(input[1], html.UnescapeString(input[2]))
	}
	return s.request(http.MethodPost, address, form)
}

// holds fails unless a page has each of some texts.
func (s *site) holds(page string, texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.expect(0, text)(0, page)
	}
}

func TestEachBattleLinksItsOwnPack(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duel+`
place "mid_heath" { name = "The Heath" }
route { through = ["ash", "mid_heath", "elm"] }
`+strings.TrimPrefix(duelScenario(), duel)+
		unit("b3", "division", "blue", "ash", "Bluecaps")+unit("r3", "division", "red", "elm", "Redcaps"))
	s.sendOrders("blue", "b1 advance to mid\nb3 advance to mid_heath")
	s.sendOrders("red", "r1 advance to mid\nr3 advance to mid_heath")
	s.play(engine.Run{Force: true}, 2)
	s.holds(s.get(s.referee), "Waiting for 2 answers", "/battle-mid.html", "/battle-mid_heath.html")
}

func TestARefusalKeepsWhatTheRefereeEntered(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	_, page := s.submit(s.referee, "", "orders", "commander", "blue", "text", "Redcoats: scout", "add", "on")
	s.holds(page, "Redcoats: scout</textarea>", `value="blue" selected`, `name="add" checked`)

	form := s.form(s.get(s.referee), "orders", "commander", "blue", "text", "b1 scout")
	page = s.postWithFile(s.referee+"orders", form, "file", "late.txt", "b1 fortify")
	s.holds(page, "neither has been stored", "b1 scout</textarea>", "To use late.txt, choose it again")

	_, page = s.submit(s.referee, "", "run", "do", "run", "force", "on", "deputy", "red",
		"dice.1.roll", "red_road", "dice.1.subject", "b1", "dice.1.total", "13")
	s.holds(page, "Red road for Bluecoats, total 13: 2d6 cannot show 13", `name="force" checked`,
		`for Red Army" checked`, `value="b1" selected`, `value="13"`)

	news := s.form(s.get(s.referee+"edit"), "edit", "thing", "tell", "commander", "red", "text", "Snow.", "why", "cold")
	s.play(engine.Run{Force: true}, 1)
	_, page = s.request(http.MethodPost, s.referee+"edit", news)
	s.holds(page, "moved on", `value="red" selected`, "Snow.</textarea>", `value="cold"`)
}

func TestSetAsideOrdersThatAreNowRefusedCanBeMended(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.play(engine.Run{Force: true}, 1)
	s.sendOrders("blue", "b1 advance to mid")
	s.sendOrders("red", "r1 scout")
	s.submit(s.referee, "undo", "undo", "turn", "0")
	s.submit(s.referee, "edit?thing=units.b1", "edit", "thing", "units.b1", "f.at", "p2", "why", "misplaced")
	s.play(engine.Run{Force: true}, 1)

	_, preview := s.submit(s.referee, "", "run", "do", "preview", "reuse", "on")
	s.holds(preview, "Nothing would move", "b1 advance to mid", "Store these orders, to mend them")
	_, page := s.sendOn(preview, s.referee+"run", "publish")
	s.holds(page, "In, but 1 refused", "b1 advance to mid</textarea>")

	mends := regexp.MustCompile(`name="mends" value="([^"]*)"`).FindStringSubmatch(page)[1]
	mend := func(text string) (int, string) {
		return s.submit(s.referee, "", "orders", "commander", "blue", "mends", mends, "text", text)
	}
	s.expect(200, "All the orders are in")(mend("b1 provision"))
	s.expect(422, "He has sent other orders")(mend("b1 scout"))
}

func TestAnAnswerIsShownAndCorrectedBeforeAndAfterItIsPlayed(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.meet()
	unseen := s.form(s.get(s.referee), "answer", "f.winner", "none")
	s.change(func(c *campaign.Campaign) { // with a name, as on the command line
		fields := map[string]string{"winner": "Blue Army", "victory": "decisive"}
		_, err := c.Answer(campaign.AnswerRequest{Answer: engine.Answer{Key: "battle/mid", Fields: fields}})
		s.check(err)
	})
	s.expect(409, "has been answered")(s.request(http.MethodPost, s.referee+"answer", unseen))
	s.holds(s.get(s.referee), "<dt>Winner</dt><dd>Blue Army</dd>", `value="blue" data-refresh checked`,
		"battle-mid.pdf")
	s.expect(200, "Winner: Red Army")(s.submit(s.referee, "", "answer",
		"replaces", "yes", "f.winner", "red", "f.victory", "decisive"))
	s.expect(200, "Published")(s.submit(s.referee, "", "run", "do", "run"))

	played := s.get(s.referee + "answers")
	s.holds(played, "<dd>Red Army</dd>", "battle-mid.pdf")
	asking := s.get(s.referee + regexp.MustCompile(`undo\?answer=\d+`).FindString(played))
	s.holds(asking, "This answer has been played", "To Blue Army, for turn")
	_, page := s.sendOn(asking, s.referee+"undo", "")
	s.holds(page, "The answer is below", "<dd>Red Army</dd>")
	s.submit(s.referee, "", "answer", "replaces", "yes", "f.winner", "blue", "f.victory", "decisive")
	s.submit(s.referee, "", "run", "do", "run")
	s.expect(200, "decisive victory for Blue Army")(s.load(s.commanders["red"]))
}

// The levy is asked of each side, and when it is played the referee is asked something that they do not hear of.
const levyAndSecret = `
question "levy" {
  about   = "side"
  asks    = side
  heading = "Do you call the levy?"
  field "call" { type = "flag" }
}
question "omen" {
  about   = "side"
  heading = "Is the omen good?"
  field "good" { type = "flag" }
}
rule "ask_levy" {
  during = "scouting"
  each   = "side"
  ask    = "levy"
}
rule "ask_omen" {
  during = "captures"
  each   = "side"
  ask    = "omen"
}`

func TestACommanderChangesHisAnswerAndCannotTellWhenItIsUsed(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario(), levyAndSecret)
	s.play(engine.Run{Force: true}, 1)
	blue, red := s.commanders["blue"], s.commanders["red"]
	s.submit(blue, "", "answer", "f.call", "true")
	s.holds(s.get(blue), "<dt>Call</dt><dd>Yes</dd>")
	s.expect(200, "<dd>No</dd>")(s.submit(blue, "", "answer", "replaces", "yes", "f.call", "false"))

	stolen := s.form(s.get(blue), "answer", "replaces", "yes", "f.call", "true")
	stolen.Set("token", s.form(s.get(red), "answer").Get("token"))
	s.expect(409, "has not been stored")(s.request(http.MethodPost, red+"answer", stolen))

	before := s.get(blue)
	s.submit(red, "", "answer", "f.call", "true")
	s.expect(200, "Is the omen good?")(s.submit(s.referee, "", "run", "do", "run"))
	if s.get(blue) != before {
		t.Error("his page has changed, though he has had no report")
	}
	s.expect(409, "has not been stored")(s.submit(blue, "", "answer", "replaces", "yes", "f.call", "true"))
}

func TestLettingTheRulesSettleABattleSaysThatItOverrulesItsRecord(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.meet()
	s.submit(s.referee, "", "table", "open", "quickplay")
	s.holds(s.get(s.referee), "Its table record is still being played. This overrules it.")
}

func TestWhyOffersByNameAUnitThatIsOutOfPlay(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.submit(s.referee, "edit?thing=units.r2", "edit", "thing", "units.r2", "remove", "on", "why", "it deserts")
	s.holds(s.get(s.referee+"why"), `<optgroup label="Out of play"><option value="unit/r2">Hiddenfolk`)
	s.holds(s.get(s.referee+"why?subject=unit/r2"), "it deserts")
}
