package drawing

import (
	"cmp"

	"warden/engine/view"
)

// livery is how a side is told from others: by its colour, and by whether its signs are solid or hollow.
type livery struct {
	colour string
	fill   string // of the inside of a sign
	mark   string // of what is drawn on that
}

func solid(colour string) livery  { return livery{colour: colour, fill: colour, mark: white} }
func hollow(colour string) livery { return livery{colour: colour, fill: white, mark: colour} }

func (l livery) isHollow() bool { return l.fill != l.colour }

// sideColours has those that a ruleset can name.
var sideColours = map[string]string{
	"blue":   "#14508c",
	"red":    "#b3400c",
	"green":  "#00684d",
	"black":  "#222",
	"yellow": "#8a6a00",
	"purple": "#7d3c78",
}

// coloursByRank is for sides that have no colour from the ruleset, and whose ids are not colours.
var coloursByRank = []string{"blue", "red", "green", "black", "yellow", "purple"}

// livery returns that of a side, and notes that the key must explain it.
func (a *artist) livery(side view.Value) livery {
	a.used[sideSign(side)] = true
	colour := cmp.Or(
		sideColours[a.ask("drawing.colour", side).Text()],
		sideColours[side.Text()],
		sideColours[coloursByRank[side.Rank()%len(coloursByRank)]])
	if side.Rank()%2 == 0 {
		return solid(colour)
	}
	return hollow(colour)
}

// sideSign is the name under which the key has a side's livery.
func sideSign(side view.Value) string { return "side " + side.Text() }
