package web

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/testsize"
)

func secretOf(link string) string { return path.Base(link) }

func TestACommandersPagesDoNotChangeWithWhatHeCannotSee(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	blue := s.commanders["blue"]
	pages := func() (all string) {
		for _, page := range []string{
			"", "orders", "inbox", "inbox?only=letters", "reports", "report?number=1", "help", "rules",
		} {
			all += s.get(blue + page)
		}
		return all
	}
	before := pages()
	s.expect(200, "are stored")(s.sendOrders("red", "r2 scout\nLetter to Blue Army: Not yet."))
	s.expect(200, "The edit is made")(s.submit(s.referee, "edit?thing=units.r2", "edit",
		"thing", "units.r2", "why", "a test", "remove", "on"))
	if pages() != before {
		t.Error("Blue's pages have changed")
	}
}

func TestGuards(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	blue := s.commanders["blue"]
	form := s.form(s.get(blue+"orders"), "orders", "do", "send", "text", "b1 scout, note: <script>alert(1)</script>")
	post := func(form url.Values, headers ...string) (int, string) {
		return s.request(http.MethodPost, blue+"orders", form, headers...)
	}
	s.expect(403, "does not go by this name")(s.request(http.MethodGet, blue, nil, "Host", "rebound.example"))
	s.expect(403, "another site")(post(form, "Origin", "https://other.example"))
	s.expect(403, "another site")(post(form, "Origin", "null", "Sec-Fetch-Site", "cross-site"))
	noToken := url.Values{"do": {"send"}, "stamp": form["stamp"], "text": {"b1 scout"}}
	s.expect(403, "not from one of your own pages")(post(noToken, "Origin", "null"))
	s.expect(413, "nothing has been stored")(post(url.Values{"text": {strings.Repeat("x", largestForm)}}))
	s.expect(200, "Not sent")(s.load(s.referee))
	s.expect(200, "These orders are stored")(post(form, "Origin", "null", "Sec-Fetch-Site", "same-origin"))

	s.play(engine.Run{Force: true}, 1)
	status, body := post(form)
	s.expect(409, "nothing has been stored")(status, body)
	s.expect(409, "b1 scout, note")(status, body)
	for _, address := range []string{
		blue,
		blue + "orders",
		blue + "inbox",
		blue + "help",
		blue + "map?report=1",
		blue + "report?number=1",
		blue + "report?number=2",
		s.referee,
		s.referee + "report?number=2&for=blue",
		s.referee + "view?as=blue",
		s.referee + "why?subject=b1",
		s.referee + "edit?thing=units.b1",
		s.referee + "undo",
		blue + "reports/turn-02/blue/map.svg",
		s.referee + "reports/turn-02/referee/report.html",
	} {
		if page := s.get(address); strings.Contains(page, "<script>alert") || strings.Contains(page, "<b>Ford") {
			t.Errorf("%s has a player's text as markup", address)
		}
	}

	refused := false
	for i := 0; i < 100*linkBurst && !refused; i++ {
		status, _ := s.request(http.MethodPost, s.commanders["red"]+"orders", nil)
		refused = status == http.StatusTooManyRequests
	}
	s.get(blue) // another link is not held up
	if !refused {
		t.Error("one link may ask without limit")
	}
}

func TestAPreviewIsPublishedOnlyAsItWasSeen(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	status, preview := s.submit(s.referee, "", "run", "do", "preview", "force", "on")
	s.expect(200, "Nothing has been stored")(status, preview)
	s.expect(200, "are stored")(s.sendOrders("blue", "b1 scout"))
	publish := s.form(preview, "run", "do", "publish", "force", "on")
	s.expect(409, "moved on")(s.request(http.MethodPost, s.referee+"run", publish))
}

func TestALateSheetStaysLateWhileItIsTyped(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	link := s.commanders["blue"]
	typing := s.form(s.get(link+"orders"), "orders", "do", "check", "text", "b1 scout")
	s.play(engine.Run{Force: true}, 1)
	_, part := s.request(http.MethodPost, link+"orders", typing, "Warden-Part", "yes")
	send := s.form(part, "orders", "do", "send", "text", "b1 scout")
	s.expect(409, "nothing has been stored")(s.request(http.MethodPost, link+"orders", send))
}

func TestTheRefereeCannotStoreOneSidesOrdersAsTheOthers(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.expect(422, "to the units of Red Army")(s.submit(s.referee, "", "orders",
		"commander", "blue", "text", "Hiddenfolk: scout"))
	if strings.Contains(s.get(s.commanders["blue"]+"orders"), "Hiddenfolk") {
		t.Error("Blue is shown Red's sheet")
	}
}

func TestTheRefereesBlankFormIsNoSheet(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.expect(422, "Paste the orders")(s.submit(s.referee, "", "orders", "commander", "blue", "text", " "))
}

func TestACommandersPageHasTheNewsThatCameBetweenTurns(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", strings.Replace(duelScenario(), "turns = 2", "turns = 3", 1))
	s.meet()
	s.change(func(c *campaign.Campaign) {
		must(c.Edit(engine.Edit{Tell: []engine.Setting{{Name: "blue", Value: "The king is dead."}}, Why: "a test"}))
	})
	s.play(engine.Run{Auto: true}, 1)
	s.expect(200, "The king is dead.")(s.load(s.commanders["blue"]))
}

func TestTheRefereeTakesBackASheet(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.expect(200, "These orders are stored")(s.sendOrders("blue", "Bluecoats: fortify"))
	s.expect(200, "Bluecoats: Scout")(s.submit(s.referee, "", "orders", "commander", "blue", "text", "b1 scout"))
	s.expect(200, "Bluecoats: Fortify")(s.submit(s.referee, "", "undo", "orders", "blue"))
	if strings.Contains(s.get(s.commanders["blue"]+"orders"), "b1 scout") {
		t.Error("Blue is still shown the sheet")
	}
}

func TestASheetThatTheRefereeHasNotSeenIsNotTakenBack(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.expect(200, "Bluecoats: Scout")(s.submit(s.referee, "", "orders", "commander", "blue", "text", "b1 scout"))
	form := s.form(s.get(s.referee), "undo", "orders", "blue")
	s.expect(200, "These orders are stored")(s.sendOrders("blue", "b1 fortify"))
	s.expect(409, "Bluecoats: Fortify")(s.request(http.MethodPost, s.referee+"undo", form))
}

func TestTheRefereeIsWarnedOfAFileThatReplacesOrdersByALink(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.expect(200, "These orders are stored")(s.sendOrders("blue", "b1 fortify"))
	s.check(os.WriteFile(filepath.Join(s.dir, "orders", "blue.txt"), []byte("b1 scout"), 0o666))
	for _, do := range []string{"preview", "run"} {
		s.expect(200, "the orders that Blue Army sent by his link")(s.submit(s.referee, "", "run",
			"do", do, "force", "on"))
	}
	s.expect(200, "Bluecoats: Scout")(s.submit(s.referee, "undo", "undo", "turn", "0"))
	s.expect(200, "Bluecoats: Fortify")(s.submit(s.referee, "", "undo", "orders", "blue"))
}

func TestOrdersByALinkTakeThePlaceOfAnEarlierFile(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.check(os.WriteFile(filepath.Join(s.dir, "orders", "blue.txt"), []byte("b1 scout"), 0o666))
	s.expect(200, "These orders are stored")(s.sendOrders("blue", "b1 fortify"))
	s.expect(200, "later orders of Blue Army have taken its place")(s.load(s.referee))
	s.play(engine.Run{Force: true}, 1)
	s.expect(200, "<th>Bluecoats</th><td>Fortify")(s.load(s.commanders["blue"]))
}

func TestADamagedTableGameHoldsUpNothingElse(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	s.meet()
	s.expect(200, "")(s.submit(s.referee, "", "table", "open", "quickplay"))
	s.check(os.WriteFile(filepath.Join(s.dir, "battles", "turn-01-battle-mid", "campaign.db"), []byte("junk"), 0o666))
	s.expect(200, cureOnAPage)(s.load(s.referee))
	backup, err := campaign.BackUp(s.dir, filepath.Join(t.TempDir(), "kept.db"))
	if err != nil || len(backup.Warnings) != 1 {
		t.Errorf("a backup gives %v and %v", backup, err)
	}
	s.expect(200, "The answer is stored")(s.submit(s.referee, "", "answer", "f.winner", "none"))
}

func TestATextBoxTakesOnlyText(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario())
	var workbook bytes.Buffer
	book := excelize.NewFile()
	s.check(book.SetCellValue("Sheet1", "A1", "b1 scout"))
	s.check(book.Write(&workbook))
	if status, _ := s.sendOrders("blue", workbook.String()); status != http.StatusUnprocessableEntity {
		t.Errorf("a workbook's bytes in the box give the status %d", status)
	}
}

func TestTheOrdersPageShowsHowToTreatAndToWhomToWrite(t *testing.T) {
	t.Parallel()
	green := "side \"green\" {}\ncommander \"duke\" { side = \"green\" }\n"
	s := serve(t, "frederick", duelScenario()+green+unit("g1", "division", "green", "mid", "Greencoats"))
	for _, words := range []string{"declare war on SIDE", "letter to COMMANDER: TEXT (Red Army; duke, of green)"} {
		s.expect(200, words)(s.load(s.commanders["blue"] + "orders"))
	}
}

func TestEachTapAddsToAListOfPlaces(t *testing.T) {
	t.Parallel()
	s := serve(t, "napoleonic", "")
	var hussars string
	s.change(func(c *campaign.Campaign) {
		hussars = must(c.Progress().Truth.Find(view.Unit, "10th Hussars")).Text()
	})
	s.expect(200, "10th Hussars: Screen 1423, 1523")(s.submit(s.commanders["ney"], "orders", "orders",
		"do", "point", "unit", hussars, "order", "screen", "was", hussars+" screen",
		"f.hexes", "1423", "place", "1523"))
}

func TestTheRefereeEditsAsksWhyAndUndoes(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario()+`link "ash" "mid" { road = "red" }`)
	s.expect(200, "Bluecoats: Advance")(s.submit(s.referee, "", "orders",
		"commander", "blue", "text", "b1 advance to mid"))
	s.expect(422, "cannot show")(s.submit(s.referee, "", "run", "do", "run", "force", "on", "rolls", "red_road/b1=13"))
	s.expect(200, "held up")(s.submit(s.referee, "", "run", "do", "run", "force", "on", "rolls", "red_road/b1=2"))
	s.expect(200, "rolls 2 on 2d6 (entered)")(s.load(s.referee + "why?subject=Bluecoats"))
	s.expect(200, "Red road for Bluecoats, total 2")(s.load(s.referee + "undo"))
	s.expect(200, "Orders for October 1712")(s.submit(s.referee, "undo", "undo", "turn", "0"))
	s.expect(200, "Allies")(s.submit(s.referee, "edit?thing=new", "edit", "thing", "new", "why", "they arrive",
		"f.id", "b2", "f.name", "Allies", "f.kind", "division", "f.side", "blue", "f.at", "Ashby"))
	s.expect(404, "when the campaign ends")(s.load(s.commanders["red"] + "history"))
	s.play(engine.Run{Auto: true}, 3)
	s.expect(200, "the secret seed")(s.load(s.commanders["red"] + "history"))
}

func TestAClubsOrderAppearsInTheForm(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", duelScenario(), `
order "raid" {
  says = ["raid"]
  for  = ["division"]
  argument "manner" {
    type    = "text"
    choices = ["by_night", "boldly"]
  }
}`)
	blue := s.commanders["blue"]
	s.expect(200, `{"id":"by_night","name":"By night"}`)(s.load(blue + "orders"))
	s.expect(200, "Bluecoats: Raid by night\n")(s.submit(blue, "orders", "orders",
		"do", "write", "unit", "b1", "order", "raid", "was", "b1 raid",
		"f.manner", "by_night", "text", "Bluecoats: scout"))
}

// crowdScenario has commanders c0, c1 and so on, each with a place, a division and a magazine of his own.
func crowdScenario(players int) string {
	scenario := "side \"blue\" {}\nside \"red\" {}\n"
	for i := range players {
		id, side := fmt.Sprint("c", i), "blue"
		if i%2 == 1 {
			side = "red"
		}
		scenario += fmt.Sprintf("commander %q { side = %q }\nplace %[1]q {}\n", id, side)
		for _, kind := range []string{"division", "magazine"} {
			block := unit(id+kind, kind, side, id, id+kind)
			scenario += strings.Replace(block, "}", fmt.Sprintf("commander = %q\n}", id), 1)
		}
	}
	return scenario
}

// Half of the players send before the referee begins, and the others race him. The command line works beside them.
func TestManyPlayersSendOrdersWhileATurnIsRun(t *testing.T) {
	t.Parallel()
	players := testsize.Of(20, 50)
	s := serve(t, "frederick", crowdScenario(players))
	addressOf := func(player int) string { return s.commanders[fmt.Sprint("c", player)] + "orders" }
	statuses, forms := make([]int, players), make([]url.Values, players)
	for i := range players {
		forms[i] = s.form(s.get(addressOf(i)), "orders", "do", "send", "text", fmt.Sprintf("c%ddivision fortify", i))
	}
	run := s.form(s.get(s.referee), "run", "do", "run", "force", "on")
	var early, all sync.WaitGroup
	early.Add(players / 2)
	for i := range players {
		all.Go(func() {
			if i >= players/2 {
				early.Wait()
				time.Sleep(time.Duration(i-players/2) * 10 * time.Millisecond)
			} else {
				defer early.Done()
			}
			statuses[i], _ = s.request(http.MethodPost, addressOf(i), forms[i])
		})
	}
	all.Go(func() {
		s.change(func(c *campaign.Campaign) { must(c.Reissue(campaign.ReissueRequest{Reader: "c0"})) })
	})
	early.Wait()
	time.Sleep(50 * time.Millisecond)
	s.expect(200, "Published")(s.request(http.MethodPost, s.referee+"run", run))
	all.Wait()

	s.change(func(c *campaign.Campaign) {
		truth := c.Progress().Truth
		for i, status := range statuses {
			latest, next := truth.Orders(truth.Lookup(view.Unit, fmt.Sprintf("c%ddivision", i)))
			sealed := slices.Concat(latest, next)
			inTime := len(sealed) == 1 && sealed[0].Name == "fortify"
			wanted := http.StatusConflict
			if inTime {
				wanted = http.StatusOK
			}
			if status != wanted || i < players/2 && !inTime {
				t.Errorf("player %d was answered %d, and his sealed orders are %v", i, status, sealed)
			}
		}
	})
}

// Links are sent out and bookmarked, so a route that has been released stays.
// Those that only the pages' own scripts ask for are left out: /draft, /map and /entries/stamp.
func TestNoPromisedRouteIsGone(t *testing.T) {
	t.Parallel()
	const both = "GET /{$}, POST /orders, POST /answer, GET /reports, GET /reports/{path...}, GET /report, " +
		"GET /rules, GET /history"
	const ofRecords = both + ", POST /run, POST /table, GET /view, GET /why, GET /edit, POST /edit, GET /undo, " +
		"POST /undo, GET /links, POST /links, GET /entries, POST /entries, GET /armies, GET /share, " +
		"GET /handouts/{file}"
	const simulation = "GET /simulation, POST /simulation"
	for prefix, promised := range map[string]string{
		commanderPrefix: both + ", GET /orders, GET /inbox, GET /help, GET /ending",
		refereePrefix: ofRecords + ", " + simulation + ", GET /start, POST /start, GET /club, POST /club, " +
			"GET /table/rules, POST /table/rules, GET /answers, GET /players, POST /players, GET /ending, " +
			"GET /amend, POST /amend, " +
			"GET /backups, GET /backup, POST /restore, POST /repair, GET /battles, GET /battles/{record}/{$}, " +
			"POST /battles/{record}/revoke, POST /battles/{record}/put-back",
		clubPrefix: simulation + ", GET /{$}, GET /start, POST /start, POST /restore, POST /separate, POST /repair, " +
			"POST /links",
		historyPrefix: "GET /{$}",
	} {
		for pattern := range strings.SplitSeq(promised, ", ") {
			if !slices.ContainsFunc(allRoutes()[prefix], func(r route) bool { return r.pattern == pattern }) {
				t.Errorf("%s is gone from %s", pattern, prefix)
			}
		}
	}
	for pattern := range strings.SplitSeq(ofRecords, ", ") {
		if !isShared(pattern) {
			t.Errorf("the link of a table record no longer reaches %s", pattern)
		}
	}
}
