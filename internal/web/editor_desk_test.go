package web

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"warden/internal/design"
)

// editorSite is a server of one editor on loopback, as `warden design` starts it.
type editorSite struct {
	*site
	link   string
	server atomic.Pointer[Server]
}

func serveEditor(t testing.TB, choice design.Choice, texts map[string]string) *editorSite {
	s := &editorSite{site: &site{t: t, dir: filepath.Join(t.TempDir(), "our-war")}}
	for name, text := range texts {
		s.write(name, text)
	}
	listening := httptest.NewServer(s.line.leadingTo(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.server.Load().ServeHTTP(w, r)
	})))
	t.Cleanup(listening.Close)
	s.url = listening.URL
	s.restart(choice)
	return s
}

// restart puts a server that has just started in the place of the last.
func (s *editorSite) restart(choice design.Choice) {
	complain := func(message string) { s.t.Error("the server complains:", message) }
	s.server.Store(New(Config{Editor: must(design.Open(s.dir, choice, nil)), URL: s.url, Complain: complain}))
	s.link = s.server.Load().EditorLink()
}

func (s *editorSite) write(name, text string) {
	s.check(os.MkdirAll(s.dir, 0o777))
	s.check(os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o666))
}

func (s *editorSite) file(name string) string {
	return string(must(os.ReadFile(filepath.Join(s.dir, name))))
}

// desk is a browser in which a referee works with the editor. It counts his clicks and drags.
type desk struct {
	*browser
	actions int
}

func newDesk(t testing.TB) *desk {
	d := &desk{browser: newBrowser(t)}
	d.do(chromedp.EmulateViewport(1400, 860))
	return d
}

// ready waits for the editor, and lets the test's expressions see it.
func (d *desk) ready() {
	d.t.Helper()
	d.await(`document.querySelector(".editor.ready")`)
	d.run(`import("` + scriptsAddress() + `scripts/editor/editor.js").then(module => window.editor = module.editor)`)
	d.await("window.editor")
}

// settle waits until the pane has been built again, if it is to be.
func (d *desk) settle() {
	d.run(`window.isSettled = false, setTimeout(() => requestAnimationFrame(() => window.isSettled = true))`)
	d.await("window.isSettled !== false")
}

func (d *desk) click(selector string) {
	d.t.Helper()
	d.actions++
	d.settle()
	d.browser.click(selector)
}

// enter types into a box, in place of what it holds, and presses Enter.
func (d *desk) enter(selector, text string) {
	d.t.Helper()
	d.click(selector)
	d.run("document.activeElement.select()")
	d.press(kb.Backspace + text + kb.Enter)
}

// pick chooses from a list, which takes two clicks.
func (d *desk) pick(id, value string) {
	d.t.Helper()
	d.actions += 2
	d.settle()
	element := fmt.Sprintf(`document.getElementById(%q)`, id)
	d.await(fmt.Sprintf(`[...%s.options].some(option => option.value === %q)`, element, value))
	const script = `(e => { e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`
	d.run(fmt.Sprintf(script, value, element))
}

// These give an expression for a point of the map.
func placeAt(id string) string    { return fmt.Sprintf("editor.ground.spots.get(%q).at", id) }
func pointAt(x, y float64) string { return fmt.Sprintf("[%f, %f]", x, y) }
func sideOf(a, b string) string {
	return fmt.Sprintf("%s.map((length, axis) => (length + %s[axis]) / 2)", placeAt(a), placeAt(b))
}

// onBoard tells where some points of the map are on the screen.
func (d *desk) onBoard(points ...string) (all [][]float64) {
	d.t.Helper()
	d.settle()
	const script = `((lens, [x, y]) => {
		const r = lens.glass.getBoundingClientRect()
		return [r.x + r.width / 2 + (x - lens.centre[0]) * lens.scale,
			r.y + r.height / 2 + (y - lens.centre[1]) * lens.scale]
	})(editor.board.lens, %s)`
	for _, point := range points {
		all = append(all, result(d.browser, chromedp.Evaluate[[]float64](fmt.Sprintf(script, point))))
	}
	return all
}

// drag presses the mouse at the first of some points of the map, and lets go at the last. With one, it is a click.
func (d *desk) drag(points ...string) {
	d.t.Helper()
	d.dragOnScreen(d.onBoard(points...))
}

func (d *desk) dragThrough(places ...string) {
	d.t.Helper()
	var points []string
	for _, id := range places {
		points = append(points, placeAt(id))
	}
	d.drag(points...)
}

func (d *desk) dragOnScreen(points [][]float64) {
	d.actions++
	mouse := func(kind input.DispatchMouseEventType, at []float64) {
		event := input.DispatchMouseEventParams{Type: kind, X: at[0], Y: at[1]}
		event.Button, event.ClickCount = input.MouseButtonLeft, 1
		must(chromedp.Call(d.ctx, input.DispatchMouseEvent, event))
	}
	mouse(input.DispatchMouseEventTypeMousePressed, points[0])
	for _, at := range points[1:] {
		mouse(input.DispatchMouseEventTypeMouseMoved, at)
	}
	mouse(input.DispatchMouseEventTypeMouseReleased, points[len(points)-1])
}

// dragUnit drags the line of the tree that has some name to a place.
func (d *desk) dragUnit(name, place string) {
	d.t.Helper()
	to := d.onBoard(placeAt(place))[0]
	line := fmt.Sprintf(`[...document.querySelectorAll("#tree span span")].find(e => e.innerText === %q)`, name)
	d.await(line)
	const middle = `(e => {
		e.scrollIntoView({block: "nearest"})
		const r = e.getBoundingClientRect()
		return [r.x + r.width / 2, r.y + r.height / 2]
	})`
	from := result(d.browser, chromedp.Evaluate[[]float64](middle+"("+line+")"))
	d.dragOnScreen([][]float64{from, {from[0] - 30, from[1]}, to})
}

// name clicks on a point with the tool for names, and types one.
func (d *desk) name(point, name string) {
	d.t.Helper()
	d.drag(point)
	d.await(`document.activeElement.matches(".on-map")`)
	d.press(name + kb.Enter)
}

func (d *desk) saved() {
	d.t.Helper()
	d.await(`document.querySelector("#saved").innerText === "Saved"`)
}

// checked waits for the check of all that has been done, whose verdict must have some words.
func (d *desk) checked(words string) {
	d.t.Helper()
	d.await(`editor.playTab.isUpToDate && document.querySelector("#verdict").ariaBusy === "false"`)
	if got := d.text(`document.querySelector("#verdict").innerText`); !strings.Contains(got, words) {
		problems := d.text("JSON.stringify(editor.playTab.findings.problems)")
		d.t.Fatalf("the check says %q, and not %q: %s", got, words, problems)
	}
}

// printedMap is a sheet of hexes with flat tops that has been scanned a little askew.
type printedMap struct {
	columns, rows int
	// firstColumn and firstRow are the numbers of the top left hex. The columns with odd numbers sit lower.
	firstColumn, firstRow int
	woods                 []string
}

const scanWidth, scanHeight = 1300, 1000

// The scan's pixels to one step right and one step down on the sheet, whose hexes are 1 from side to side.
var scanRight, scanDown, scanOrigin = complex(71, 3), complex(-4.5, 69), complex(190, 130)

func (m printedMap) centre(column, row int) complex128 {
	return complex(float64(column)*math.Sqrt(3)/2, float64(row)+float64((m.firstColumn+column)&1)/2)
}

// pixel tells where the middle of the hex with some numbers is on the scan.
func (m printedMap) pixel(column, row int) complex128 {
	at := m.centre(column-m.firstColumn, row-m.firstRow)
	return scanOrigin + scanRight*complex(real(at), 0) + scanDown*complex(imag(at), 0)
}

func (m printedMap) save(t testing.TB) string {
	picture := image.NewRGBA(image.Rect(0, 0, scanWidth, scanHeight))
	grain := rand.New(rand.NewPCG(1, 2))
	area := real(scanRight)*imag(scanDown) - imag(scanRight)*real(scanDown)
	for i := range scanWidth * scanHeight {
		x, y := float64(i%scanWidth)-real(scanOrigin), float64(i/scanWidth)-imag(scanOrigin)
		ink := m.inkAt(complex((x*imag(scanDown)-y*real(scanDown))/area, (y*real(scanRight)-x*imag(scanRight))/area))
		noise := uint8(grain.IntN(14))
		copy(picture.Pix[4*i:], []uint8{ink[0] + noise, ink[1] + noise, ink[2] + noise, 255})
	}
	var data bytes.Buffer
	path := filepath.Join(t.TempDir(), "Our Map.png")
	must(0, png.Encode(&data, picture))
	must(0, os.WriteFile(path, data.Bytes(), 0o666))
	return path
}

// inkAt gives the red, green and blue at a point of the sheet.
func (m printedMap) inkAt(at complex128) [3]uint8 {
	type hex struct {
		column, row int
		away        float64 // squared
	}
	var near []hex
	for i := range 9 {
		column, row := int(math.Round(real(at)*2/math.Sqrt(3)))+i%3-1, int(math.Round(imag(at)))+i/3-1
		offset := at - m.centre(column, row)
		near = append(near, hex{column, row, real(offset)*real(offset) + imag(offset)*imag(offset)})
	}
	slices.SortFunc(near, func(a, b hex) int { return int(math.Copysign(1, a.away-b.away)) })
	isOnSheet := func(h hex) bool { return h.column >= 0 && h.row >= 0 && h.column < m.columns && h.row < m.rows }
	switch in := near[0]; {
	case near[1].away-in.away < 0.03 && (isOnSheet(in) || isOnSheet(near[1])):
		return [3]uint8{70, 60, 50}
	case !isOnSheet(in):
		return [3]uint8{240, 240, 236}
	case !slices.Contains(m.woods, fmt.Sprintf("%02d%02d", in.column+m.firstColumn, in.row+m.firstRow)):
		return [3]uint8{228, 218, 180}
	case math.Sin(real(at)*40)*math.Sin(imag(at)*37) > 0.4:
		return [3]uint8{60, 100, 50}
	}
	return [3]uint8{140, 175, 110}
}
