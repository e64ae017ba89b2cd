package drawing

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine/source"
)

func placeAtXY(id string, x, y int) string {
	return fmt.Sprintf("place %q {\nx = %d\ny = %d\n}\n", id, x, y)
}

func overAScan(t *testing.T, places, align string) (svg string) {
	t.Helper()
	scan := &source.File{Name: "scan.png", Text: "100 100 AAAA", Included: "picture:scan.png:"}
	hcl := places + "picture {\nfile = \"scan.png\"\nalign = { " + align + " }\n}\n"
	_, svg = draw(t, newGame(t, hcl, scan).Truth())
	return svg
}

// A step right on the scan is to be (2, 1) on the map, a step down (-1, 3), and its corner at (5, -7). So its pixel
// (10, 20) is at (5 + 20 - 20, -7 + 10 + 60), and so on. The one link is 140 long, so that x and y are not scaled.
func TestAPictureIsSkewedToItsThreePlacesInAnyOrder(t *testing.T) {
	places := placeAtXY("p", 5, 63) + placeAtXY("q", 135, 163) + placeAtXY("r", -25, 293) +
		placeAtXY("s", 145, 63) + `link "p" "s" {}` + "\n"
	for _, align := range []string{
		"p = [10, 20], q = [80, 30], r = [30, 90]",
		"r = [30, 90], q = [80, 30], p = [10, 20]",
	} {
		svg := overAScan(t, places, align)
		if !strings.Contains(svg, "matrix(2.00000 1.00000 -1.00000 3.00000 5.0 -7.0)") {
			t.Error(svg)
		}
	}
}

// The third place has no x and y, and is drawn half way between the others, which are 280 apart.
func TestThreePlacesThatAreLaidOutInALineCountAsTwo(t *testing.T) {
	s := newSurvey(newGame(t, placeAtXY("p", 0, 0)+placeAtXY("q", 280, 0)+`
place "r" {}
link "p" "r" {}
link "r" "q" {}
picture {
  file  = "scan.png"
  align = { p = [0, 0], q = [70, 0], r = [30, 50] }
}
`, &source.File{Name: "scan.png", Text: "100 100 AAAA", Included: "picture:scan.png:"}).Truth())
	s.places[2].at = 140
	if got, want := s.lieOfPicture(), (lie{origin: 0, right: 4, down: 4i}); got != want {
		t.Errorf("the scan lies as %v, and should as %v", got, want)
	}
}

func TestPlacesBeyondTheEdgeOfTheMapLeaveAPictureFinite(t *testing.T) {
	places := placeAtXY("p", 2e7, 2e7) + placeAtXY("q", 3e7, 2e7) + placeAtXY("r", 2e7, 3e7) +
		placeAtXY("s", 0, 0) + placeAtXY("t", 1, 0) + `link "s" "t" {}` + "\n"
	if svg := overAScan(t, places, "p = [0, 0], q = [90, 0], r = [0, 90]"); strings.Contains(svg, "Inf") {
		t.Error(svg)
	}
}
