package campaign

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

var rulesetsWithMaps = []string{"frederick", "hanover", "napoleonic"}

// startedUnder starts a ruleset's own scenario, with no example orders in its in-tray.
func startedUnder(t testing.TB, ruleset string) *Campaign {
	t.Helper()
	c := fault.Must(Start(StartRequest{Request: setup.Request{Ruleset: ruleset}, Seed: "test", Dir: t.TempDir()}))
	c.examples = nil
	t.Cleanup(c.Close)
	return c
}

// storedByTheRelease opens a copy of a campaign that the first release played.
func storedByTheRelease(t *testing.T, format, ruleset string) *Campaign {
	t.Helper()
	stored := filepath.Join("../../cmd/warden/testdata/stored", format, ruleset)
	c := fault.Must(Open(copyOf(t, stored), ToChange))
	t.Cleanup(c.Close)
	return c
}

func commandersOf(c *Campaign) (ids []string) {
	for _, v := range referee.Views(c.game) {
		ids = append(ids, idOf(v))
	}
	return ids
}

// playAStretch has deputies give the orders, and stops at any question. If one waits already, the rules settle it.
func playAStretch(c *Campaign) {
	run := engine.Run{Deputies: commandersOf(c), Auto: len(c.game.Pending().Questions) > 0}
	fault.Must(c.Run(RunRequest{Run: run, Turns: 1}))
}

func inOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// expectOnlyReportedNews checks each of a commander's views against the text of the report that goes with it.
func expectOnlyReportedNews(t *testing.T, c *Campaign, commander string) {
	t.Helper()
	for _, d := range fault.Must(c.Dispatches(commander)) {
		then := fault.Must(c.ViewAt(commander, d.Number))
		issued := inOneLine(fault.Must(c.File(commander, d.Page.Stem()+".txt")))
		if then.Reports() != d.Number {
			t.Errorf("%s has the number %d, and its view has had %d", d.Page.Path, d.Number, then.Reports())
		}
		for _, news := range then.News() {
			isUntold := news.Sighting.IsNull() && !strings.Contains(issued, inOneLine(news.Text))
			if news.Report > then.Reports() || isUntold {
				t.Errorf("%s lacks %q", d.Page.Path, news.Text)
			}
		}
	}
}

func TestAViewAtAReportIsWhatThatWasWrittenFrom(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rulesetsWithMaps {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			c := startedUnder(t, ruleset)
			first := commandersOf(c)[0]
			written := map[string]string{} // all that a view held as its report was issued, by that one's path
			remember := func() {
				for _, id := range commandersOf(c) {
					last, _ := lastPage(c.Files(id), reportName)
					if written[last.Path] == "" {
						written[last.Path] = allThatIsIn(c.view(id))
					}
					if allThatIsIn(fault.Must(c.ViewAt(id, 0))) != written[last.Path] {
						t.Errorf("the latest view of %s has changed since %s", id, last.Path)
					}
				}
			}
			remember()
			waits := 0
			for stretch := 0; (stretch < 3 || waits == 0) && !c.game.Pending().Over; stretch++ {
				playAStretch(c)
				remember()
				if len(c.game.Pending().Questions) > 0 || stretch == 0 {
					waits += len(c.game.Pending().Questions)
					fault.Must(c.Edit(telling(first, "Withdrawn news.")))
					remember()
					fault.Must(c.Undo(0))
					remember()
				}
				if stretch == 1 {
					side := fault.Must(c.view(first).Get(c.view(first).Commander(), "side")).Text()
					fault.Must(c.Edit(editOf("commanders.latecomer.side=" + side)))
					remember()
				}
			}
			if waits == 0 {
				t.Error("no question has waited")
			}
			c = reopened(t, c)
			for _, id := range commandersOf(c) {
				expectOnlyReportedNews(t, c, id)
				for _, d := range fault.Must(c.Dispatches(id)) {
					held := allThatIsIn(fault.Must(c.ViewAt(id, d.Number)))
					if held != written[d.Page.Path] || strings.Contains(held, "Withdrawn news.") {
						t.Errorf("the view of %s is now:\n%s", d.Page.Path, held)
					}
				}
			}
		})
	}
}

// allThatIsIn gives a view in words, with its map.
func allThatIsIn(v *view.View) string {
	return fault.Must(report.Position(v)) + fmt.Sprint(v.Global("diplomacy"), v.Global("option"), placesIn(v))
}

func placesIn(v *view.View) (all []string) {
	for _, place := range v.All(view.Place) {
		all = append(all, v.Show(fault.Must(v.Attributes(place))))
	}
	return all
}

func TestViewsAtTheReportsOfStoredCampaigns(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"format-1", "format-2"} {
		for _, ruleset := range rulesetsWithMaps {
			c := storedByTheRelease(t, format, ruleset)
			for _, id := range commandersOf(c) {
				expectOnlyReportedNews(t, c, id)
				beyond := len(fault.Must(c.Dispatches(id))) + 1
				if _, err := c.ViewAt(id, beyond); beyond < 2 || !errors.Is(err, ErrNoSuchFile) {
					t.Errorf("in %s, report %d of %s gives %v", ruleset, beyond, id, err)
				}
			}
		}
	}
}
