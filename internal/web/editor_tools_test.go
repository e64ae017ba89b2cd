package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/setup"
	"warden/internal/viewing"
)

const clubsOwn = `
amend "attribute" "place" "terrain" { choices = ["city", "woods", "rough", "fen"] }
amend "chart" "terrain" { new_rows = { fen = 4 } }
attribute "link" "cliff" { type = "flag" }
attribute "unit" "banner" { type = "text" }
kind "cossacks" { like = "light_cavalry" }
`

func TestAClubsOwnTerrainLinesAndKindsAreOffered(t *testing.T) {
	t.Parallel()
	house := filepath.Join(t.TempDir(), "fens.hcl")
	must(0, os.WriteFile(house, []byte(clubsOwn), 0o666))
	d, s := openSmallMap(t, house)
	d.click("#paint-terrain-fen")
	d.dragThrough("0201", "0202")
	d.click("#job-lines")
	d.click("#line-cliff-true")
	d.click("#runs-along")
	d.drag(sideOf("0402", "0403"))
	d.click("#tab-armies")
	d.pick("new-kind", "cossacks")
	d.enter("#new-unit", "Platov")
	d.enter("#unit-castings", "12")
	d.enter("#unit-banner", "A <b>bear</b>")
	d.enter("#unit-at", "0303")
	d.checked("warning")
	d.look("editor-clubs-own")

	loaded, _, err := setup.Gather(setup.Request{Ruleset: "napoleonic", Houses: []string{house}, Scenario: s.dir})
	s.check(err)
	drawn := must(loaded.NewGame(engine.Options{Seed: "1", Unstarted: true})).Truth()
	same(t, "fens", those(drawn, view.Place, "terrain", "fen"), "0201", "0202")
	same(t, "cliffs", those(drawn, view.Link, "cliff", "true"), "0402-0403")
	same(t, "banners", those(drawn, view.Unit, "banner", "A <b>bear</b>"), "blue_platov")
	same(t, "cossacks", those(drawn, view.Unit, "kind", "cossacks"), "blue_platov")
}

func TestFillsHolesAndALargerGrid(t *testing.T) {
	t.Parallel()
	d, s := openSmallMap(t)
	d.click("#paint-terrain-rough")
	d.dragThrough("0201", "0204")
	d.click("#paint-terrain-woods")
	d.click("#reach-fill")
	d.dragThrough("0102")
	d.click("#job-lines")
	d.dragThrough("0402", "0502", "0602")
	d.click("#job-grid")
	d.click("#holes")
	d.dragThrough("0602")
	d.enter("#grid-columns", "7")
	d.click("#grid-at-start")
	d.click("#regrid")
	d.await(`editor.ground.grid.columns === 7`)
	d.saved()

	s.hasWoodsIn("0201", "0202", "0203", "0204")
	drawn := truthOf(t, "napoleonic", s.dir)
	same(t, "roads", those(drawn, view.Link, "road", "true"), "0502-0602")
	if len(drawn.All(view.Place)) != 27 || !drawn.Lookup(view.Place, "0702").IsNull() {
		t.Errorf("the places are %v", viewing.IDs(drawn.All(view.Place)))
	}
}

func TestAProblemIsRingedOnTheMapAndLeadsToItsForm(t *testing.T) {
	t.Parallel()
	d, _ := openSmallMap(t)
	d.click("#tab-armies")
	d.enter("#new-unit", "Guards")
	d.dragUnit("Guards", "0502")
	d.enter("#unit-castings", "0")
	d.checked("1 problem")
	d.await(`(ring => ring && String([ring.cx.baseVal.value, ring.cy.baseVal.value]) === String(` + placeAt("0502") +
		`))(document.querySelector(".drawing circle.wrong"))`)
	d.click("#verdict")
	d.sees("Guards has no figures.")
	d.await(`document.querySelector("#start-campaign").disabled`)
	d.look("editor-problems")
	d.click("#problems button")
	d.enter("#unit-castings", "1,500")
	d.sees("could be two numbers")
	d.enter("#unit-castings", "40")
	d.checked("warning")
}

func TestAlliancesCommandersAndATreeAreMadeByHand(t *testing.T) {
	t.Parallel()
	d, s := openSmallMap(t)
	d.click("#tab-armies")
	d.enter("#new-unit", "Foot")
	d.pick("new-kind", "formation")
	d.enter("#new-unit", "Corps")
	d.dragUnit("Corps", "0101")
	line := func(id string) []float64 {
		const script = `(r => [r.x + 60, r.y + 10])(document.querySelector("#tree-%s").getBoundingClientRect())`
		return result(d.browser, chromedp.Evaluate[[]float64](fmt.Sprintf(script, id)))
	}
	d.settle()
	d.dragOnScreen([][]float64{line("blue_foot"), line("blue_corps")})
	d.click("#tree-blue_corps")
	d.drag("editor.painter.constructor.counterAt("+placeAt("0101")+", 0, editor.board.lens.scale)", placeAt("0303"))
	d.click("#tab-sides")
	d.enter("#new-side", "Grün")
	d.pick("relation-grun-blue", "allies")
	d.enter("#new-commander-blue", "Ney")
	d.enter("#new-commander-blue", "Soult")
	d.checked("warning")

	drawn := truthOf(t, "napoleonic", s.dir)
	same(t, "Blue's allies", those(drawn, view.Side, "allies", "blue"), "grun")
	same(t, "in the corps", those(drawn, view.Unit, "parent", "blue_corps"), "blue_foot")
	same(t, "moved together", those(drawn, view.Unit, "at", "0303"), "blue_foot", "blue_corps")
	same(t, "Ney's", those(drawn, view.Unit, "commander", "ney"), "blue_foot", "blue_corps")
}
