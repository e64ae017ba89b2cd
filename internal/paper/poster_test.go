package paper

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/fault"
)

// gridMap draws a grid of "hex" or "square", with the rest of a scenario and any files that it includes.
func gridMap(t *testing.T, shape string, columns, rows int, rest string, included ...*source.File) *drawing.Map {
	t.Helper()
	row := fmt.Sprintf("%q,\n", strings.Repeat(".", columns))
	hcl := fmt.Sprintf("grid %q {\nlegend = { \".\" = {} }\nrows = [\n%s]\n}\n", shape, strings.Repeat(row, rows))
	scenario, err := engine.LoadMap(append(included, &source.File{Name: "map.hcl", Text: hcl + rest}))
	if err != nil {
		t.Fatal(err)
	}
	return fault.Must(drawing.Draw(drawing.Scene{View: scenario.Map(), Title: "Plain"}))
}

// overASkewedScan draws 9 by 5 squares over a white scan that has a black spot where E3 is.
func overASkewedScan(t *testing.T) (m *drawing.Map, scanned []byte) {
	t.Helper()
	// A square to the east is (40, 5) on the scan, and one to the south (15, 30). So E3 is at (20+160+30, 20+20+60).
	const picture = "picture {\nfile = \"scan.jpg\"\nalign = { A1 = [20, 20], I1 = [340, 60], A5 = [80, 140] }\n}\n"
	spot := image.Rect(210-6, 100-6, 210+6, 100+6)
	scan := image.NewGray(image.Rect(0, 0, 440, 200))
	for i := range scan.Pix {
		if !image.Pt(i%scan.Stride, i/scan.Stride).In(spot) {
			scan.Pix[i] = 0xff
		}
	}
	var encoded bytes.Buffer
	fault.Check(jpeg.Encode(&encoded, scan, nil))
	text := "440 200 " + base64.StdEncoding.EncodeToString(encoded.Bytes())
	file := &source.File{Name: "scan.jpg", Text: text, Included: "picture:scan.jpg:"}
	return gridMap(t, "square", 9, 5, picture, file), encoded.Bytes()
}

func pagesIn(pdf []byte) int { return bytes.Count(pdf, []byte("/Type /Page\n")) }

// readWith pipes a PDF through one of Poppler's programs, or skips the test if that is not installed.
func readWith(t *testing.T, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("it needs", program)
	}
	command := exec.Command(program, args...)
	command.Stdin = bytes.NewReader(pdf)
	return fault.Must(command.Output())
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestSheetsCoverAMapAndOverlapByACentimetre(t *testing.T) {
	for _, whole := range []viewBox{{-20, 7, 1000, 1400}, {0, 0, 3000, 900}, {5, 5, 5000, 160}, {0, 0, 420, 2000}} {
		for across := 2; across <= mostSheetsAcross; across++ {
			d := divide(whole, across)
			area := 0.0
			sheets := d.sheets()
			for i, s := range sheets {
				area += s.own.width * s.own.height / (whole.width * whole.height)
				fits := s.shown.width*d.scale < d.room.width+1e-6 && s.shown.height*d.scale < d.room.height+1e-6
				if !fits || s.own.width <= 0 || s.own.height <= 0 {
					t.Fatalf("%v, %d across: %s is %+v", whole, across, s.name(), s)
				}
				if s.column > 0 {
					left := sheets[i-1].shown
					if shared := (left.x + left.width - s.shown.x) * d.scale / millimetre; !near(shared, 10) {
						t.Fatalf("%v, %d across: %s overlaps by %v mm", whole, across, s.name(), shared)
					}
				}
			}
			if !near(area, 1) {
				t.Errorf("%v, %d across: the sheets make %v of the map", whole, across, area)
			}
		}
	}
}

// Two upright sheets join to 1002 points wide, and 1415 high.
func TestAMapIsShrunkALittleToSaveARow(t *testing.T) {
	for height, rows := range map[float64]int{1400: 2, 1450: 2, 1550: 3} {
		if d := divide(viewBox{width: 1002, height: height}, 2); d.rows != rows {
			t.Errorf("a map %v high takes %d rows, and should take %d", height, d.rows, rows)
		}
	}
}

// The map is 5 by 60 squares, or 420 by 3620 pixels. At 4 across it takes 24 rows, and at 5 it would take 30.
func TestAPosterOfTooManySheetsIsRefused(t *testing.T) {
	m := gridMap(t, "square", 5, 60, "")
	for across, want := range map[int]string{0: "from 1 to 10", 11: "from 1 to 10", 5: "at most 4 across"} {
		if _, err := Poster(m, "Tall", across); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d across should be refused with %q: %v", across, want, err)
		}
	}
	if pdf, err := Poster(m, "Tall", 4); err != nil || pagesIn(pdf) > 1+mostSheetsInAll {
		t.Errorf("4 across takes %d pages: %v", pagesIn(pdf), err)
	}
	if pdf, err := Poster(m, "Tall", 1); err != nil || pagesIn(pdf) != 1 {
		t.Errorf("1 across takes %d pages: %v", pagesIn(pdf), err)
	}
}

// The map is 20 by 12 squares, or 1220 by 740 pixels. Two sheets sideways join to 49.93 cm, so a pixel is 0.4093 mm.
func TestAGuideGivesTheSizesAndEachSheetHasItsOwnPart(t *testing.T) {
	pdf := fault.Must(Poster(gridMap(t, "square", 20, 12, ""), "A <wide> plain\x01", 2))
	pages := strings.Split(string(readWith(t, pdf, "pdftotext", "-raw", "-", "-")), "\f")
	if pagesIn(pdf) != 5 {
		t.Fatalf("it has %d pages", pagesIn(pdf))
	}
	for page, wanted := range [][]string{
		{"A <wide> plain", "49.9 cm wide and 30.3 cm high", "24.6 mm"},
		{"Begin with this sheet", "J6"},
		{"Glue over A1.", "T1"},
		{"Glue over A1.", "A12"},
		{"Glue over A2 and B1.", "T12"},
	} {
		for _, want := range wanted {
			if !strings.Contains(pages[page], want) {
				t.Errorf("page %d lacks %q:\n%s", page+1, want, pages[page])
			}
		}
	}
	if strings.Contains(pages[1], "T12") {
		t.Error("the first sheet holds a cell of the far corner")
	}
}

func TestAPosterHoldsItsScanOnceAndAlwaysHasTheSameBytes(t *testing.T) {
	m, scan := overASkewedScan(t)
	pdf := fault.Must(Poster(m, "Scan", 3))
	if copies := bytes.Count(pdf, scan); copies != 1 {
		t.Errorf("it has %d copies of the scan", copies)
	}
	if !bytes.Equal(pdf, fault.Must(Poster(m, "Scan", 3))) {
		t.Error("it differs from one time to the next")
	}
}

// The centre of E3 is at (270, 150) on the map. That is on B2, of 3 by 3 sideways sheets.
func TestASkewedScanIsPrintedWhereItsPlacesAre(t *testing.T) {
	m, _ := overASkewedScan(t)
	d := divide(viewBoxOf(readPoster(m).bare), 3)
	middle := d.sheets()[4]
	x, y := frameShowing(middle.shown, d.room.x, d.room.y, d.scale).onPage(270, 150)
	pdf := fault.Must(Poster(m, "Scan", 3))
	rendered := readWith(t, pdf, "pdftoppm", "-png", "-r", "72", "-f", "6", "-l", "6")
	page := fault.Must(png.Decode(bytes.NewReader(rendered)))

	// The spot is a square on the scan. On the map it leans, and these two of its corners are the far ones.
	for offset, wantDark := range map[complex128]bool{0: true, 11 - 12i: true, -11 + 12i: true, 11 + 12i: false} {
		at := complex(x, y) + offset*complex(d.scale, 0)
		red, _, _, _ := page.At(int(real(at)), int(imag(at))).RGBA()
		if isDark := red < 0x8000; isDark != wantDark {
			t.Errorf("at %v from the centre of E3 the red is %#x", offset, red)
		}
	}
}

func TestCroppingKeepsJustWhatReachesIntoAPart(t *testing.T) {
	const svg = `<svg><path d="M0 0L50 50M90 150L210 150M300 300l-150-150M0 0Q400 400 0 9"/>` +
		`<text x="150" y="150">in</text><text x="500" y="150">out</text><text x="70" y="150">reaching</text>` +
		`<g transform="matrix(2 0 0 2 100 100)"><text x="25" y="25">moved in</text><text x="150" y="150">off</text></g>`
	root := firstSVGIn(fault.Must(html.Parse(strings.NewReader(svg))))
	cropped := measure(root).croppedTo(viewBox{100, 100, 100, 100})
	const kept = "M90 150L210 150M300 300l-150-150M0 0Q400 400 0 9"
	if got := attribute(cropped.FirstChild, "d"); got != kept {
		t.Errorf("the path is %q, and should be %q", got, kept)
	}
	var words []string
	for node := range cropped.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, node.Data)
		}
	}
	if want := []string{"in", "reaching", "moved in"}; !slices.Equal(words, want) {
		t.Errorf("the texts are %q, and should be %q", words, want)
	}
}
