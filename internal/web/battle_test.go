package web

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"warden/engine"
	"warden/internal/campaign"
)

// skirmishes has, for each ruleset, a scenario in which Blue can march into an enemy, and his orders to do so. In the
// scenario, %[1]s is a name and %[2]d a number that are both kept from him.
var skirmishes = map[string]struct{ scenario, orders string }{
	"frederick": {duel + `
options { men_per_base = 150 }
unit "bm" {
  kind = "magazine"
  side = "blue"
  at   = "ash"
}
unit "rm" {
  kind = "magazine"
  side = "red"
  at   = "elm"
}
unit "b1" {
  kind = "division"
  side = "blue"
  at   = "ash"
  name = "Bluecoats"
}
unit "r1" {
  kind   = "division"
  side   = "red"
  at     = "mid"
  name   = "%[1]s"
  muster = %[2]d
  forts  = %[2]d
}`, "b1 advance to mid"},
	"hanover": {`
scenario {
  start = "1757-07"
  turns = 3
}
options { points_per_base = 50 }
side "french" {}
side "allied" {}
commander "blue" { side = "french" }
grid "square" {
  legend = { "." = {} }
  rows   = ["...", "...", "..."]
}
unit "b1" {
  kind   = "main_force"
  side   = "french"
  at     = "A2"
  name   = "Bluecoats"
  points = 800
}
unit "r1" {
  kind   = "main_force"
  side   = "allied"
  at     = "B2"
  name   = "%[1]s"
  points = 700
  light  = %[2]d * 50
}`, "b1 move to B2"},
	"napoleonic": {`
scenario {
  start = "1813-05-01"
  turns = 3
}
options {
  weather      = "clear"
  men_per_base = 240
}
side "blue" {}
side "red" {}
grid "hex" {
  legend = { "." = {} }
  rows   = ["...", "...", "..."]
}
unit "b1" {
  kind     = "line_infantry"
  side     = "blue"
  at       = "0201"
  name     = "Bluecoats"
  castings = 100
}
unit "r1" {
  kind     = "line_infantry"
  side     = "red"
  at       = "0202"
  name     = "%[1]s"
  castings = 100 + %[2]d
}`, "b1 march to 0202"},
}

// serveBattle serves one of the skirmishes, with its battle waiting.
func serveBattle(t *testing.T, ruleset, secretName string, secretNumber int, houses ...string) *site {
	t.Helper()
	s := serve(t, ruleset, fmt.Sprintf(skirmishes[ruleset].scenario, secretName, secretNumber), houses...)
	s.expect(200, "These orders are stored")(s.sendOrders("blue", skirmishes[ruleset].orders))
	for range 2 {
		if !strings.Contains(s.get(s.referee), "Battle at") {
			s.play(engine.Run{Force: true}, 1)
		}
	}
	return s
}

var sheetLink = regexp.MustCompile(`href="[^"]*/(reports/[^"]*/battle-[^"]*)"`)

// sheetsLinkedFrom fetches, by path, the files of battles that a link's first page leads to.
func (s *site) sheetsLinkedFrom(link string) map[string]string {
	files := map[string]string{}
	for _, found := range sheetLink.FindAllStringSubmatch(s.get(link), -1) {
		files[found[1]] = s.get(link + found[1])
	}
	return files
}

func TestTwinBattlesGiveASideTheSameSheets(t *testing.T) {
	t.Parallel()
	for ruleset := range skirmishes {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			one, other := serveBattle(t, ruleset, "Redcoats", 1), serveBattle(t, ruleset, "Hiddenfolk", 2)
			his := func(s *site) string {
				link := s.commanders["blue"]
				files := s.sheetsLinkedFrom(link)
				if len(files) != 3 {
					t.Fatalf("his page leads to %d files, and should to a page, a PDF and a spreadsheet", len(files))
				}
				card := regexp.MustCompile(`(?s)<section class="card own-battle".*?</section>`).FindString(s.get(link))
				return fmt.Sprint(files, strings.ReplaceAll(card, secretOf(link), ""))
			}
			if his(one) != his(other) {
				t.Error("what Blue is sent tells the two apart")
			}
			theirs := other.sheetsLinkedFrom(other.referee)
			if len(theirs) != 9 {
				t.Fatalf("the referee has %d files, and should have three each for the pack and two sides", len(theirs))
			}
			for path, text := range one.sheetsLinkedFrom(one.referee) {
				isBlues := strings.Contains(path, "-for-blue") || strings.Contains(path, "-for-french")
				if isBlues != (text == theirs[path]) {
					t.Errorf("%s is the same in both: %t", path, !isBlues)
				}
				if status, _ := one.load(one.commanders["blue"] + path); status != http.StatusNotFound {
					t.Errorf("Blue asks for %s, and gets %d", path, status)
				}
			}
		})
	}
}

func planOn(page string) string {
	return regexp.MustCompile(`(?s)<figure class="plan">.*?</figure>`).FindString(page)
}

func TestOnlyTheRefereeRedrawsAPlanOrSettlesItByDice(t *testing.T) {
	t.Parallel()
	s := serveBattle(t, "frederick", "Redcoats", 1)
	blue := s.commanders["blue"]
	first, stamp := planOn(s.get(blue)), s.form(s.get(s.referee), "answer").Get("stamp")
	for _, deed := range []string{"redraw", "auto-and-run"} {
		form := s.form(s.get(blue), "orders", "do", deed)
		form.Set("stamp", stamp)
		s.expect(http.StatusConflict, "has not been stored")(s.request(http.MethodPost, blue+"answer", form))
	}
	s.expect(200, "It has another plan")(s.submit(s.referee, "", "answer", "do", "redraw"))
	second := planOn(s.get(blue))
	if first == "" || second == first || !strings.Contains(fmt.Sprint(s.sheetsLinkedFrom(blue)), second) {
		t.Error("his page and his sheet do not both have a new plan")
	}
	s.change(func(c *campaign.Campaign) { must(c.Undo(0)) })
	if planOn(s.get(blue)) != first {
		t.Error("an undo has not brought back the first plan")
	}
	s.expect(200, "The dice have settled it")(s.submit(s.referee, "", "answer", "do", "auto-and-run"))
	if now := s.get(blue); planOn(now) != "" || !strings.Contains(now, "The battle at Middle") {
		t.Errorf("his page still has the battle, or lacks its result:\n%s", now)
	}
}

var toldInHistory = regexp.MustCompile(`(Drawn \(|Won by (Blue|Red) Army \(\w+, )settled by dice\)`)

func TestHouseRulesThatAreOlderThanTheBattleBlock(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ house, wanted string }{
		"its own words": {`amend "question" "battle" { sheet = "Bring biscuits." }`, "Bring biscuits."},
		"its own option": {`option "walkover" {
			type = "text"
			default = "never"
		}`, "Timetable"},
		"its own attribute": {`attribute "unit" "battles" {
			type = "whole number"
			default = 3
		}`, "Timetable"},
	} {
		s := serveBattle(t, "frederick", "Redcoats", 1, c.house)
		if !strings.Contains(fmt.Sprint(s.sheetsLinkedFrom(s.referee)), c.wanted) {
			t.Errorf("with %s, the pack lacks %q", name, c.wanted)
		}
		s.play(engine.Run{Auto: true}, 2)
		if history := s.get(s.referee + "history"); !toldInHistory.MatchString(history) {
			t.Errorf("with %s, the history lacks the battle", name)
		}
	}
}

func TestABattleThatWaitsGetsItsPackWhenTheRulesGainABattleBlock(t *testing.T) {
	t.Parallel()
	s := serveBattle(t, "frederick", "Redcoats", 1, `remove "battle" "battle" {}`)
	if plain := s.sheetsLinkedFrom(s.referee); len(plain) != 2 || strings.Contains(fmt.Sprint(plain), "Timetable") {
		t.Fatalf("the plain pack is %d files, and should be a page and a PDF with no timetable", len(plain))
	}
	s.change(func(c *campaign.Campaign) {
		must(c.Amend(campaign.Amendment{DropHouses: []string{"own"}, Now: true}))
	})
	s.play(engine.Run{}, 1)
	if files := s.sheetsLinkedFrom(s.referee); len(files) != 9 {
		t.Errorf("the referee has %d files", len(files))
	}
}

func TestABattleInABrowser(t *testing.T) {
	b := newBrowser(t)
	s := serveBattle(t, "napoleonic", "Redcoats", 0)
	for _, width := range []int64{1100, 375} {
		b.width(width)
		b.open(s.commanders["blue"])
		b.sees("It waits to be fought on the table")
		b.look(fmt.Sprint("battle-player-", width))
		b.click(`.own-battle a`)
		b.sees("Out of the box. Line infantry: 25 bases")
		b.look(fmt.Sprint("battle-sheet-", width))
		b.open(s.referee)
		b.sees("If the dice settle it")
		b.look(fmt.Sprint("battle-referee-", width))
	}
	b.click(`input[name="f.winner"][value="blue"]`)
	b.choose("f.lost.r1", "5 bases")
	b.click(`button[value="answer"]`)
	b.sees("lost 5 bases")
	s.play(engine.Run{}, 1)
	s.change(func(c *campaign.Campaign) {
		status := must(c.Status(campaign.StatusRequest{As: engine.Referee, Form: campaign.AsText}))
		if !strings.Contains(strings.Join(strings.Fields(status.Text), " "), "defeat at 0202, losing 20") {
			t.Errorf("5 bases of 25 are not 20 castings of 100:\n%s", status.Text)
		}
	})
}

func TestABrowserPrintsASidesSheetOnTwoPages(t *testing.T) {
	b := newBrowser(t)
	for _, size := range []int{10, 40, 60, 130} {
		var units strings.Builder
		for i := range size {
			fmt.Fprintf(&units, "unit \"u%d\" {\nkind = \"foot_artillery\"\nside = \"blue\"\nat = \"0201\"\n"+
				"name = \"Battery %d of the Reserve\"\ncastings = 4\n}\n", i, i)
		}
		scenario := fmt.Sprintf(skirmishes["napoleonic"].scenario, "Redcoats", 0)
		scenario = strings.Replace(scenario, "options {", "options {\nstacking = 99", 1)
		s := serve(t, "napoleonic", scenario+"\n"+units.String())
		s.change(func(c *campaign.Campaign) {
			must(c.Edit(engine.Edit{Why: "a test", Set: []engine.Setting{{Name: "units.r1.at", Value: "0201"}}}))
		})
		s.play(engine.Run{Force: true}, 1)
		b.open(s.commanders["blue"])
		b.click(`.own-battle a`)
		b.sees("Order of battle")
		b.sees(fmt.Sprintf("Battery %d of", size-1))
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			params := page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}
			printed := must(chromedp.Call(b.ctx, page.PrintToPDF, params))
			if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(printed.Data, -1)); pages < 1 || pages > 2 {
				t.Errorf("%d units take %d pages of %s", size, pages, paper)
			}
			if *shots != "" {
				s.check(os.WriteFile(fmt.Sprintf("%s/sheet-%d-%s.pdf", *shots, size, paper), printed.Data, 0o666))
			}
		}
	}
}
