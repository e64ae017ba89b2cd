package drawing

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/colour"
)

func liveriesOf(v *view.View) []livery { return (&artist{Scene: Scene{View: v}}).dress() }

func TestTwoSidesNeedNoEmblems(t *testing.T) {
	got := liveriesOf(newGame(t, "place \"p\" {}\n").Truth())
	if got[0] != solid("#14508c") || got[1] != hollow("#b3400c") {
		t.Errorf("the liveries are %v", got)
	}
}

func TestASideIsNotGivenTheLikeOfAChosenColour(t *testing.T) {
	sides := "side \"c\" { colour = \"gold\" }\nside \"d\" {}\nside \"e\" {}\n"
	got := liveriesOf(newGame(t, "place \"p\" {}\n"+sides).Truth())
	if got[4].fill != "#7d3c78" { // the fifth is yellow as a rule, and the next is purple
		t.Errorf("beside gold, the fifth side has %v", got[4])
	}
}

func TestTwelveSidesInOnePlaceAreToldApart(t *testing.T) {
	hcl := "place \"p\" {}\n" + band("ua", "a", "p") + band("ub", "b", "p")
	// Blue is what the first side would have had, and the other two are as pale and as dark as can be.
	for i, chosen := range []string{`"blue"`, `"white"`, `"#000"`, "", "", "", "", "", "", ""} {
		if chosen != "" {
			chosen = "colour = " + chosen
		}
		hcl += fmt.Sprintf("side \"s%d\" { %s }\n", i, chosen) + band(fmt.Sprint("u", i), fmt.Sprint("s", i), "p")
	}
	truth := newGame(t, hcl).Truth()
	m, svg := draw(t, truth)
	liveries := liveriesOf(truth)
	for i, l := range liveries {
		if line, _ := colour.Parse(l.colour); line.IsPale() || l.mark == l.fill {
			t.Errorf("side %d cannot be read in %v", i, l)
		}
		if count := strings.Count(svg, string(l.emblem)); count != 2 {
			t.Errorf("the emblem of side %d should be on its counter and in the key, and is drawn %d times", i, count)
		}
		for j, other := range liveries[:i] {
			if l.colour == other.colour || l.emblem == other.emblem || m.placed[i].overlaps(m.placed[j]) {
				t.Errorf("sides %d and %d are not told apart: %v and %v", j, i, other, l)
			}
		}
	}
	if liveries[2].fill != "#14508c" || liveries[3].fill != "#ffffff" || liveries[4].fill != "#000000" {
		t.Errorf("the chosen colours have become %v", liveries[2:5])
	}
}
