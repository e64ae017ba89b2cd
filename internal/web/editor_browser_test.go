package web

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/design"
	"warden/internal/setup"
	"warden/internal/viewing"
)

// truthOf loads a scenario as the command line would.
func truthOf(t testing.TB, ruleset, scenario string) *view.View {
	t.Helper()
	loaded, _, err := setup.Gather(setup.Request{Ruleset: ruleset, Scenario: scenario})
	if err != nil {
		t.Fatal(err)
	}
	return must(loaded.NewGame(engine.Options{Seed: "1", Unstarted: true})).Truth()
}

// those lists the ids of the things of a class for which an attribute, as it is written, has some text in it.
func those(v *view.View, class view.Kind, attribute, text string) (ids []string) {
	for _, thing := range v.All(class) {
		if strings.Contains(viewing.Get(v, thing, attribute).String(), text) {
			ids = append(ids, thing.Text())
		}
	}
	return ids
}

func same(t testing.TB, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%s: got %v, and not %v", what, got, want)
	}
}

// playATurn hands in each commander's orders on his own page, and has the referee run the turn.
func (d *desk) playATurn(dir string, orders map[string]string) {
	d.t.Helper()
	d.sees("A new campaign is in the folder")
	referee, site := d.text("location.href"), d.text("location.origin")
	for commander, text := range orders {
		d.open(site + linkPath(commander, must(campaign.Secrets(dir, ""))[commander]) + "orders")
		d.write("#text", text)
		d.click(`[value="send"]`)
		d.sees("These orders are stored")
	}
	d.open(referee)
	d.click(`[value="run"]`)
	d.sees("Published")
}

func placeOf(dir, unit string) string {
	c := must(campaign.Open(dir, campaign.ToRead))
	defer c.Close()
	truth := c.Progress().Truth
	return viewing.Get(truth, must(truth.Find(view.Unit, unit)), "at").Text()
}

const pastedArmies = "Order of battle\nNation\tCorps\tUnit\tType\tFigures\tPainted\n" +
	"France\t\tI Corps\tformation\t\t\n" +
	"France\tI Corps\t1st Division\tLine Infantry\t60\tyes\n" +
	"France\tI Corps\tHussars\tlight cav\t20\tno\n" +
	"Prussia\t\tBrigade Zieten\tLandwehr\t50\tyes\n"

func TestAHexCampaignIsDrawnOverAScanAndPlayed(t *testing.T) {
	t.Parallel()
	d, s := newDesk(t), serveEditor(t, design.Choice{Ruleset: "napoleonic"}, nil)
	printed := printedMap{columns: 15, rows: 10, firstColumn: 11, firstRow: 1}
	printed.woods = []string{"1303", "1304", "1403", "2008", "2107", "2108", "2402"}
	d.open(s.link)
	d.look("editor-begin")
	d.do(chromedp.SetUploadFiles(`[name="scan"]`, []string{printed.save(t)}))
	d.click(`[value="scan"]`)
	d.ready()

	d.click("#fit-hex")
	for _, hex := range [][2]int{{12, 2}, {24, 3}, {14, 9}} {
		const slip = 2 - 1.5i // as a hand has
		at := (printed.pixel(hex[0], hex[1]) + slip) * 2400 / scanWidth
		d.drag(pointAt(real(at), imag(at)))
		d.press(fmt.Sprintf("%02d%02d", hex[0], hex[1]) + kb.Enter)
	}
	d.sees("The top left hex is then 1101")
	d.look("editor-fit")
	d.click("#use-fit")

	d.click("#paint-terrain-woods")
	d.dragThrough("1303")
	d.sees("Paint 6 more cells like it")
	d.look("editor-alike")
	d.click("#alike p button")
	d.click("#paint-terrain-rough")
	d.dragThrough("1709", "1909")
	d.click("#paint-source-blue")
	d.dragThrough("1205")
	d.click("#paint-source-red")
	d.dragThrough("2405")
	d.click("#paint-owner-red")
	d.dragThrough("2405")
	d.click("#paint-owner-blue")
	d.dragThrough("1205")
	d.write("#number-value", "3")
	d.click("#paint-value-number")
	d.dragThrough("1805")

	d.click("#job-lines")
	d.dragThrough(strings.Fields("1205 1305 1405 1505 1605 1705 1805 1905 2005 2105 2205 2305 2405")...)
	d.click("#line-river-true")
	corner := func(hex string) string { return placeAt(hex) + ".map((length, axis) => length + [35, 0][axis])" }
	d.drag(corner("1604"), corner("1605"), corner("1606"), corner("1607"))
	d.click("#job-names")
	d.name(placeAt("1205"), "Westheim")
	d.name(placeAt("1805"), "Brücke")
	d.name(placeAt("2405"), "Ostburg")

	d.click("#tab-sides")
	d.enter("#side-blue-name", "France")
	d.enter("#side-red-name", "Prussia")
	d.write("#side-red-briefing", "Hold the bridge.\nHelp is coming.")
	d.look("editor-sides")

	d.click("#tab-armies")
	d.click("#bring-list")
	d.run(fmt.Sprintf(`document.querySelector("#pasted").value = %q`, pastedArmies))
	d.click("#read-list")
	d.sees("Landwehr")
	d.await(`document.querySelector("#add-list").disabled`)
	d.pick("match-1", "line_infantry")
	d.await(`!document.querySelector("#add-list").disabled`)
	d.look("editor-army-list")
	d.click("#add-list")
	d.checked("1 problem")
	d.dragUnit("I Corps", "1205")
	d.dragUnit("Brigade Zieten", "2405")
	d.checked("Ready to play")
	d.click("#tree button:nth-child(3)")
	d.look("editor-armies")

	d.click("#tab-options")
	d.enter("#scenario-start", "14 October 1806")
	d.look("editor-options")
	d.checked("Ready to play")

	drawn := truthOf(t, "napoleonic", s.dir)
	same(t, "woods", those(drawn, view.Place, "terrain", "woods"), printed.woods...)
	hexes := viewing.IDs(drawn.All(view.Place))
	same(t, "the corners", []string{hexes[0], hexes[len(hexes)-1]}, "1101", "2510")
	same(t, "light cavalry", those(drawn, view.Unit, "kind", "light_cavalry"), "blue_hussars")
	same(t, "worth 3", those(drawn, view.Place, "value", "3"), "1805")
	same(t, "bridges", those(drawn, view.Link, "bridge", "true"), "1605-1705")
	roads, water := those(drawn, view.Link, "road", "true"), those(drawn, view.Link, "river", "true")
	if len(roads) != 12 || len(water) != 6 {
		t.Errorf("there are roads on %v, and water on %v", roads, water)
	}
	if odds := drawn.Global("option").Get("walkover").Float(); odds <= 1 {
		t.Errorf("walkover is %v", odds)
	}

	d.click("#tab-play")
	d.look("editor-play")
	d.click("#start-campaign")
	dir := filepath.Join(s.dir, "our-war-campaign")
	d.playATurn(dir, map[string]string{"blue": "I Corps: march to 1405", "red": "Brigade Zieten: march to 2205"})
	same(t, "where they stand", []string{placeOf(dir, "Hussars"), placeOf(dir, "Brigade Zieten")}, "1405", "2205")
	d.look("editor-hex-campaign")
}

func TestACampaignOfTownsAndRoadsIsDrawnFromTheStartPageAndPlayed(t *testing.T) {
	t.Parallel()
	d, club := newDesk(t), serveClub(t)
	d.open(club.referee)
	d.write(`[name="title"]`, "The valley")
	d.look("editor-start-page")
	d.press(kb.Enter)
	d.click(`[value="towns"]`)
	d.ready()

	for i, town := range []string{"Ashby", "Mill Ford", "Crécy", "Dorn", "Elmstead"} {
		d.name(pointAt(300+250*float64(i), 400+float64(i%2)*250), town)
	}
	d.click("#job-lines")
	d.dragThrough("ashby", "mill_ford", "crecy", "dorn", "elmstead")
	d.click("#line-road-red")
	d.dragThrough("mill_ford", "dorn")
	d.click("#job-point")
	d.drag(placeAt("crecy"), pointAt(780, 380), pointAt(800, 250))
	d.dragThrough("crecy")
	d.enter("#place-value", "5")
	d.look("editor-town")
	d.click("#job-paint")
	d.click("#paint-owner-blue")
	d.dragThrough("ashby", "mill_ford")
	d.click("#paint-owner-red")
	d.dragThrough("elmstead", "dorn")
	d.click("#job-scenery")
	d.drag(pointAt(600, 100), pointAt(700, 500), pointAt(650, 900))

	d.click("#tab-armies")
	for _, army := range [][3]string{{"blue", "Bluecoats", "ashby"}, {"red", "Redcoats", "elmstead"}} {
		d.click("#tree-side-" + army[0])
		d.pick("new-kind", "division")
		d.enter("#new-unit", army[1])
		d.dragUnit(army[1], army[2])
		d.pick("new-kind", "magazine")
		d.enter("#new-unit", "Depot at "+army[2])
		d.click("#place-unit")
		d.dragThrough(army[2])
	}
	d.checked("Ready to play")
	d.lookOnBoth("editor-towns")
	d.do(chromedp.EmulateViewport(1400, 860))

	d.click("#tab-play")
	d.click("#simulate")
	d.await(`document.querySelector("#fairness")`)
	d.look("editor-simulation")
	d.click("main a.button")
	d.ready()
	d.click("#tab-play")
	d.click("#preview")
	d.await(`document.querySelector(".chart .drawing")?.textContent.includes("Crécy")`)
	d.look("editor-preview")
	d.click(".tabs a")
	d.ready()
	d.click("#start-campaign")
	dir := filepath.Join(club.dir, "the-valley-campaign")
	d.playATurn(dir, map[string]string{"blue": "Bluecoats: advance to Mill Ford", "red": "Redcoats: advance to Dorn"})
	same(t, "where they stand", []string{placeOf(dir, "Bluecoats"), placeOf(dir, "Redcoats")}, "mill_ford", "dorn")

	drawn := truthOf(t, "frederick", filepath.Join(club.dir, "the-valley"))
	same(t, "red roads", those(drawn, view.Link, "road", "red"), "dorn-mill_ford")
	same(t, "Blue's towns", those(drawn, view.Place, "owner", "blue"), "ashby", "mill_ford")
	same(t, "the town that was moved", those(drawn, view.Place, "y", "250"), "crecy")
}
