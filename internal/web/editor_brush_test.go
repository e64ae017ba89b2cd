package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"warden/internal/design"
)

// openLargeMap shows all of 100 by 100 hexes, and takes up the wide brush.
func openLargeMap(t testing.TB) *desk {
	rows := strings.Repeat(`"`+strings.Repeat("..w.r", 20)+`",`+"\n", 100)
	d, s := newDesk(t), serveEditor(t, design.Choice{Ruleset: "napoleonic"}, map[string]string{"map.hcl": `
scenario { turns = 9 }
side "blue" {}
side "red" {}
grid "hex" {
  legend = { "." = {}, w = { terrain = ["woods"] }, r = { terrain = ["rough"] } }
  rows = [` + rows + "]\n}\n"})
	d.open(s.link)
	d.ready()
	d.checked("warning")
	d.click("#reach-wide")
	return d
}

// stalePixels counts the pixels' colours that change plainly if the whole board is drawn again.
const stalePixels = `(async () => {
	const { board } = editor
	const pixels = async () => {
		await new Promise(requestAnimationFrame)
		return board.canvas.getContext("2d").getImageData(0, 0, board.canvas.width, board.canvas.height).data
	}
	const before = await pixels()
	board.redraw()
	window.stale = (await pixels()).filter((value, i) => Math.abs(value - before[i]) > 48).length
})()`

func TestAStrokeLeavesTheBoardAsIfItWereAllDrawnAgain(t *testing.T) {
	t.Parallel()
	d := openLargeMap(t)
	for _, terrain := range []string{"city", "woods"} {
		d.click("#paint-terrain-" + terrain)
		d.dragThrough("005005", "095090", "050090", "050010")
		d.saved()
		d.run("window.stale = undefined, " + stalePixels)
		d.await("window.stale !== undefined")
		if stale := result(d.browser, chromedp.Evaluate[int]("stale")); stale > 0 {
			t.Errorf("after painting %s, %d are stale", terrain, stale)
		}
	}
}

// timeStrokes has the page note the time from each press, move and release of the mouse until the next frame has drawn
// it on the canvas. Reading a pixel makes the canvas do the drawing that it would otherwise put off. The clock is read
// within the frame, after the board's turn, since any later task waits behind the next moves and counts them too.
const timeStrokes = `window.times = [], ["pointerdown", "pointermove", "pointerup"].forEach(type =>
	editor.board.frame.addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
		editor.board.canvas.getContext("2d").getImageData(0, 0, 1, 1)
		times.push(performance.now() - timeStamp)
	})))`

// BenchmarkABrushStroke paints across a large map, while the server saves each stroke. Each move of the mouse crosses
// eight columns. In a leap it also crosses ninety rows.
func BenchmarkABrushStroke(bench *testing.B) {
	bench.Run("brisk", func(bench *testing.B) {
		timeBrush(bench, func(stroke, move int) int { return 5 + stroke*7%70 + 2*move })
	})
	bench.Run("leaping", func(bench *testing.B) {
		timeBrush(bench, func(stroke, move int) int { return 2 + stroke%7 + 90*(move%2) })
	})
}

func timeBrush(bench *testing.B, rowOf func(stroke, move int) int) {
	d := openLargeMap(bench)
	d.run(timeStrokes)
	for stroke := 0; bench.Loop(); stroke++ {
		d.click("#paint-terrain-" + []string{"city", "woods", "rough"}[stroke%3])
		var places []string
		for move := range 11 {
			places = append(places, fmt.Sprintf("%03d%03d", 10+8*move, rowOf(stroke, move)))
		}
		d.dragThrough(places...)
	}
	d.saved()
	times := result(d.browser, chromedp.Evaluate[[]float64]("times"))
	slices.Sort(times)
	bench.ReportMetric(times[len(times)/2], "ms/median-move")
	bench.ReportMetric(times[len(times)*99/100], "ms/99th-centile")
	bench.ReportMetric(times[len(times)-1], "ms/slowest-move")
}
