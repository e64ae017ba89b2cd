package web

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"warden/engine"
)

// chartData is an expression for the data of the map on a page.
const chartData = `JSON.parse(document.querySelector(".sheet script").textContent)`

// onScreen gives where a point of the map is in the window. The expression is given the map's data.
func (b *browser) onScreen(point string) (x, y float64) {
	b.t.Helper()
	b.await(`document.querySelector(".moving")`)
	const script = `(data => {
		scrollTo(0, 0)
		const middle = ([left, top, width, height]) => [left + width / 2, top + height / 2]
		const at = new DOMPoint(...%s).matrixTransform(document.querySelector(".drawing").getScreenCTM())
		return [at.x, at.y]
	})(` + chartData + `)`
	at := result(b, chromedp.Evaluate[[]float64](fmt.Sprintf(script, point)))
	return at[0], at[1]
}

func (b *browser) tapAt(point string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.onScreen(point)))
}

func placeOnMap(id string) string { return fmt.Sprintf("data.places[%q]", id) }

func counterOf(unit, part string) string {
	return fmt.Sprintf("middle(data.marks.find(mark => mark.units?.includes(%q)).%s)", unit, part)
}

func (b *browser) tapPlace(id string) { b.tapAt(placeOnMap(id)) }
func (b *browser) tapUnit(id string)  { b.tapAt(counterOf(id, "box")) }

const sheetText = `document.getElementById("text").value`

// holds waits until the sheet has some words.
func (b *browser) holds(words string) {
	b.t.Helper()
	b.await(fmt.Sprintf("%s.includes(%q)", sheetText, words))
}

// stands waits until the line at the foot says something, and fails unless that is in sight.
func (b *browser) stands(words string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.getElementById("standing").innerText.includes(%q)`, words))
	const isInSight = `(r => r.top >= 0 && r.bottom <= innerHeight + 1)(standing.getBoundingClientRect())`
	if b.text(isInSight) != "true" {
		b.t.Errorf("%q is off the screen", words)
	}
}

// march is a field of squares, in which the French have two columns far apart.
const march = `
scenario { start = "1757-05" }
grid "square" {
  legend = { "." = {}, "F" = { zone = "french" } }
  rows   = ["FF.....", ".......", ".......", ".......", ".......", ".......", "......."]
}
side "french" {}
side "allied" {}
`

func marchScenario() string {
	column := func(id, side, at, name string) string {
		return strings.Replace(unit(id, "column", side, at, name), "}", "points = 800\n}", 1)
	}
	return march + column("van", "french", "a1", "Vanguard") + column("rear", "french", "e1", "Rearguard") +
		column("foe", "allied", "g7", "Guards")
}

func TestAPlayerDrawsARouteAndChoosesAStance(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", marchScenario())
	b.width(390)
	b.open(s.commanders["french"])
	b.tapAt(counterOf("van", "label"))
	b.await(`document.querySelector(".overlay .reach")`)
	b.look("reach")
	b.tapPlace("A3")
	b.sees("this turn")
	b.tapPlace("C4")
	b.click(`#panel [value="attack"]`)
	b.holds("Move to C4 via A3 and attack")
	b.await(`document.querySelector(".overlay .arrow:not(.unsure) text").textContent === "next turn"`)
	b.look("route")

	// A tap goes to the unit in hand, and a new destination leaves the rest of an order as it is.
	b.tapUnit("rear")
	b.tapPlace("E3")
	b.holds("Move to E3\n")
	b.tapUnit("van")
	b.tapPlace("B4")
	b.holds("Move to B4 via A3 and attack")
	b.click("button.undo")
	b.holds("Move to C4 via A3 and attack")

	// A refused order is not written, becomes no other, and is not passed over by Send.
	b.click(`#panel [value="deploy"]`)
	b.tapPlace("D3")
	b.sees("not in your starting zone")
	b.stands("an order is not finished")
	b.look("unfinished")
	b.tapPlace("B1")
	b.holds("Deploy to B1")
	b.click(`#panel [value="move"]`)
	b.click(`#panel [value="storm"]`)
	b.click(`[value="send"]`)
	b.stands("These orders are stored")
	if stored := s.stored("french"); !regexp.MustCompile(`Move to C4 via A3 and attack.* storm`).MatchString(stored) {
		t.Errorf("the referee has:\n%s", stored)
	}

	s.play(engine.Run{Force: true}, 1)
	b.run(`dispatchEvent(new Event("focus"))`)
	b.stands("The turn has been run")
	b.click("#standing button:not([hidden])")
	b.sees("Standing order: Move to C4")
}

func TestTheMapMovesByDragPinchWheelAndKeys(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", "")
	b.width(390)
	b.open(s.commanders["french"])
	own := "middle(data.marks.find(mark => mark.units).box)"
	x, y := b.onScreen(own)
	if x < 0 || x > 390 || y < 44 || y > 500 {
		t.Errorf("the map opens with his forces out of sight, at %.0f, %.0f", x, y)
	}
	size := func() float64 {
		left, _ := b.onScreen("[0, 0]")
		right, _ := b.onScreen("[100, 0]")
		return right - left
	}
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: points}
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
	}
	finger := func(id, x float64) *input.TouchPoint { return &input.TouchPoint{ID: &id, X: x, Y: 250} }
	for name, enlarge := range map[string]func(){
		"a pinch": func() {
			touch("touchStart", finger(0, 150), finger(1, 220))
			touch("touchMove", finger(0, 135), finger(1, 235))
			touch("touchEnd")
		},
		"the wheel": func() {
			b.run(`document.querySelector(".glass").dispatchEvent(new WheelEvent("wheel", {deltaY: -100}))`)
		},
		"a key": func() {
			b.run(`document.querySelector(".glass").focus()`)
			b.do(chromedp.KeyEvent("+"))
		},
	} {
		before := size()
		enlarge()
		b.await(fmt.Sprintf(`document.querySelector(".drawing").getScreenCTM().a * 100 > %f`, before*1.2))
		t.Log(name, "has enlarged the map")
	}
	x, _ = b.onScreen(own)
	touch("touchStart", finger(0, 200))
	touch("touchMove", finger(0, 140))
	touch("touchEnd")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	if after, _ := b.onScreen(own); x-after < 135 || x-after > 145 || b.text("panel.hidden") != "true" {
		t.Errorf("a drag of 60 and a key's 80 have moved the map by %.0f, or have counted as a tap", x-after)
	}
}

func TestTheSliderGoesBackAndATapTellsOfASighting(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "frederick", strings.Replace(duelScenario(), "turns = 2", "turns = 5", 1))
	s.expect(200, "are stored")(s.sendOrders("blue", "b1 scout"))
	s.play(engine.Run{Force: true}, 1)
	s.expect(200, "are stored")(s.sendOrders("blue", "b1 advance to mid"))
	s.play(engine.Run{Force: true}, 2)
	b.open(s.commanders["blue"])
	b.tapAt("middle(data.marks.find(mark => !mark.units).box)")
	b.await(`document.querySelector(".details").innerText.includes("Red Army")`)
	b.look("sighting")

	where := chartData + `.marks.find(mark => mark.units?.includes("b1")).place`
	b.await(where + ` === "mid"`)
	b.run(`document.querySelector("#past input").focus()`)
	b.do(chromedp.KeyEvent(kb.Home))
	b.await(where + ` === "ash" && !` + chartData + `.marks.some(mark => !mark.units)`)
	b.tapUnit("b1")
	b.await(`document.querySelector(".details").innerText.includes("Bluecoats") && panel.hidden`)
	b.look("looking-back")
	s.expect(404, "no such report")(s.load(s.commanders["blue"] + "map?report=99"))
}
