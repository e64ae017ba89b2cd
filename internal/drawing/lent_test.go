package drawing

import (
	"strings"
	"testing"
)

func TestEachCoverHasASignAboutTheOrigin(t *testing.T) {
	for _, name := range []string{"trees", "hills", "marsh", "water"} {
		if s := CoverSigns()[name]; !strings.HasPrefix(s.Path, "M0 0m") || s.Stroke == "" || s.Wash == "" {
			t.Errorf("the sign for %s is %+v", name, s)
		}
	}
}

func TestAnAtlasTellsItsScale(t *testing.T) {
	atlas, err := NewAtlas(newGame(t, placeAtXY("p0", 0, 0)+placeAtXY("p1", 35, 0)+linkBetween(0, 1)).Truth())
	if err != nil || atlas.Scale != 4 {
		t.Errorf("a link of 35 is drawn 140 long, but the scale is %v: %v", atlas.Scale, err)
	}
}
