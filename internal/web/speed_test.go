package web

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"warden/engine"
)

// timeTaps has the page note the time from each lifting of a finger until the frame after it has been made.
const timeTaps = `window.taps = [], document.querySelector(".glass").addEventListener("click", ({ timeStamp }) => {
	requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)))
})`

// BenchmarkAPlayersMap taps a counter and then two places, on a phone's screen and with a quarter of the processor.
func BenchmarkAPlayersMap(bench *testing.B) {
	b, s := newBrowser(bench), serve(bench, "napoleonic", "")
	s.play(engine.Run{Auto: true}, 3)
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open(s.commanders["napoleon"])
	b.stands("Not sent yet")
	// He looks at the map. Meanwhile the server works out each unit's reach, on cores that a phone would not share.
	time.Sleep(2 * time.Second)
	const bytesLoaded = `["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
		.filter(entry => entry.initiatorType !== "fetch").reduce((sum, entry) => sum + entry.transferSize, 0)`
	loaded := must(strconv.ParseFloat(b.text(bytesLoaded), 64))
	must(chromedp.Call(b.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
	b.run(timeTaps)

	const own = "middle(data.marks.find(mark => mark.units).box)"
	tap := func(point string) {
		before := b.text("taps.length")
		b.do(chromedp.TapXY(b.onScreen(point)))
		b.await("taps.length > " + before + ` && !document.querySelector(".unit.waiting")`)
	}
	for bench.Loop() {
		tap(own)
		b.await(`document.querySelector(".overlay .reach")`)
		tap(own + ".map((length, axis) => length + [-156, 90][axis])")
		tap(own + ".map((length, axis) => length + [-156, 210][axis])")
		b.holds(" via ")
		b.write("#text", "#")
		b.run(`document.querySelector("#panel .shut").click()`)
	}
	taps := result(b, chromedp.Evaluate[[]float64]("taps"))
	bench.ReportMetric(taps[0], "ms/first-tap")
	slices.Sort(taps)
	bench.ReportMetric(taps[len(taps)/2], "ms/median-tap")
	bench.ReportMetric(taps[len(taps)-1], "ms/slowest-tap")
	bench.ReportMetric(loaded/1000, "kB/page")
}
