package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/planning"
	"warden/internal/report"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// Two campaigns are played alike. Then in one the enemy is renamed, written to, and put in the first commander's way.
func TestTwinCampaignsGiveACommanderTheSameBytes(t *testing.T) {
	t.Parallel()
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			plain, altered := serve(t, ruleset, ""), serve(t, ruleset, "")
			for range testsize.Of(1, 3) {
				for _, s := range []*site{plain, altered} {
					s.play(engine.Run{Auto: true}, 2)
				}
				var his *view.View
				altered.change(func(c *campaign.Campaign) {
					his = must(c.View(c.Commanders()[0].ID))
					must(c.Edit(hiddenFrom(his, c.Progress().Truth)))
				})
				if !strings.Contains(altered.get(altered.referee), "Hiddenfolk") {
					t.Fatal("the twins do not differ")
				}
				expected := plain.allThatIsSentTo(his)
				for request, answer := range altered.allThatIsSentTo(his) {
					if answer != expected[request] {
						t.Errorf("%s tells the two apart", request)
					}
				}
				altered.change(func(c *campaign.Campaign) { must(c.Undo(0)) })
			}
		})
	}
}

func nextTo(v *view.View, place view.Value) view.Value {
	return viewing.Get(v, place, "neighbours").Items()[0]
}

// hiddenFrom gives an edit of which a commander is told nothing.
func hiddenFrom(his, truth *view.View) engine.Edit {
	edit := engine.Edit{Why: "a test"}
	side, own := viewing.Get(his, his.Commander(), "side").Text(), viewing.OwnUnits(his)
	for i, unit := range truth.All(view.Unit) {
		near := nextTo(his, viewing.Get(his, own[i%len(own)], "at"))
		wouldTell := func(one view.Value) bool {
			at := viewing.Get(his, one, "at").Text()
			return at == near.Text() || at == viewing.Get(truth, unit, "at").Text()
		}
		if viewing.Get(truth, unit, "side").Text() == side || slices.ContainsFunc(own, wouldTell) {
			continue
		}
		edit.Set = append(edit.Set,
			engine.Setting{Name: "units." + unit.Text() + ".name", Value: fmt.Sprint("Hiddenfolk ", i)},
			engine.Setting{Name: "units." + unit.Text() + ".at", Value: near.Text()})
		edit.Tell = []engine.Setting{{Name: viewing.Get(truth, unit, "commander").Text(), Value: "Zebra"}}
	}
	return edit
}

// allThatIsSentTo asks for each of a commander's routes, and gives the answers by request, less his link's secrets.
func (s *site) allThatIsSentTo(his *view.View) map[string]string {
	link, answers := s.commanders[his.Commander().Text()], map[string]string{}
	token := formToken(secretOf(link))
	ask := func(method, below string, form url.Values, wanted int) {
		status, body := s.request(method, link+below, form)
		if status != wanted {
			s.t.Errorf("%s %s gives %d: %.200s", method, below, status, body)
		}
		answers[method+" "+below] = strings.NewReplacer(secretOf(link), "", token, "").Replace(body)
	}
	for _, page := range []string{"", "orders", "inbox", "inbox?only=letters", "help", "rules", "reports"} {
		ask(http.MethodGet, page, nil, http.StatusOK)
	}
	for number := 1; number <= his.Reports(); number++ {
		ask(http.MethodGet, fmt.Sprint("map?report=", number), nil, http.StatusOK)
		ask(http.MethodGet, fmt.Sprint("report?number=", number), nil, http.StatusOK)
	}
	for _, page := range []string{"history", "ending", fmt.Sprint("map?report=", his.Reports()+1)} {
		ask(http.MethodGet, page, nil, http.StatusNotFound)
	}

	// He marches on the places where the enemy has been seen, and tries a name that he should not know.
	var changes []planning.Change
	var ids []string
	for i, unit := range viewing.OwnUnits(his) {
		goal := nextTo(his, viewing.Get(his, unit, "at"))
		if sightings := viewing.Sightings(his); sightings != nil {
			goal = sightings[i%len(sightings)].Sighting.Get("at")
		}
		changes = append(changes, planning.PointAt(his, planning.Change{Unit: unit.Text()}, "", goal.Text()))
		ids = append(ids, unit.Text())
	}
	text := "Hiddenfolk 9: hold\n" + report.BarredLetter(his, his.Global("correspondents").Items()[0], "Good day.")
	form := s.form(s.get(link), "orders", "text", text, "changes", string(must(json.Marshal(changes))))
	form["reach"] = ids[:min(len(ids), mostReaches)]
	ask(http.MethodPost, "draft", form, http.StatusOK)
	ask(http.MethodPost, "orders", form, http.StatusOK)
	ask(http.MethodPost, "answer", form, http.StatusConflict)
	if draft := answers["POST draft"]; !strings.Contains(draft, `"route":["`) {
		s.t.Errorf("the draft has no forecast, so this test proves little: %.3000s", draft)
	}
	return answers
}
