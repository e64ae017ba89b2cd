package drawing

import (
	"slices"

	"warden/engine/view"
	"warden/internal/colour"
	"warden/internal/viewing"
)

// livery is how a side is told from others: by its colour, by whether its signs are solid or hollow, and by an emblem.
type livery struct {
	colour string // of lines and letters, so it is never pale
	fill   string // of the inside of a sign
	mark   string // of what is drawn on that
	emblem shape  // empty where solid and hollow are enough
}

func solid(colour string) livery  { return livery{colour: colour, fill: colour, mark: white} }
func hollow(colour string) livery { return livery{colour: colour, fill: white, mark: colour} }

func (l livery) isHollow() bool { return l.fill != l.colour }

// emblems has one for each side, by its rank. Each is filled in, and about 10 pixels across.
var emblems = []shape{
	circle(4.4),
	"m0-5l5.2 9.5h-10.4z", // a triangle
	"m-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z", // a cross
	"m-4-4h8v8h-8z", // a square
	"m0-5.8l1.5 4.1h4.2l-3.3 2.7 1.2 4.2-3.6-2.4-3.6 2.4 1.2-4.2-3.3-2.7h4.2z", // a star
	"m-5-4h10v2.8h-10zm0 5.2h10v2.8h-10z",                                      // two bars
	"m0-6l4 6-4 6-4-6z",                                                        // a lozenge
	"m-4.5-5h9l-9 10h9z",                                                       // an hourglass
	"m4-4.6c-11-3-11 12.2 0 9.2c-6.5-1-6.5-8.2 0-9.2z",                         // a crescent
	"m-5-5l5 4.5 5-4.5v5l-5 5-5-5z",                                            // a chevron
	"m-4-5h2.8v10h-2.8zm5.2 0h2.8v10h-2.8z",                                    // two posts
	"m-5-5h10v3.2h-3.3v6.8h-3.4v-6.8h-3.3z",                                    // a hammer
}

// plainColours is those that a side has if its id is one of them.
var plainColours = []string{"blue", "red", "green", "black", "yellow", "purple"}

// usualColours is for the sides that have none chosen.
var usualColours = slices.Concat(plainColours,
	[]string{"skyblue", "hotpink", "saddlebrown", "teal", "orange", "yellowgreen"})

// dress gives the livery of each side, by its rank.
func (a *artist) dress() []livery {
	colours := a.sideColours()
	// In black and white, a sign that is filled with a pale colour looks hollow.
	needsEmblems := len(colours) > 2 || slices.ContainsFunc(colours, colour.Colour.IsPale)
	liveries := make([]livery, len(colours))
	for rank, c := range colours {
		switch {
		case c.IsPale():
			liveries[rank] = livery{colour: c.Darkened().String(), fill: c.String(), mark: ink}
		case rank%2 == 0:
			liveries[rank] = solid(c.String())
		default:
			liveries[rank] = hollow(c.String())
		}
		if needsEmblems {
			liveries[rank].emblem = emblems[rank%len(emblems)]
		}
	}
	return liveries
}

// sideColours gives the colour of each side, by its rank. One that has none chosen gets one that no other side has.
func (a *artist) sideColours() []colour.Colour {
	sides := a.View.All(view.Side)
	colours := make([]colour.Colour, len(sides))
	var chosen []colour.Colour
	var unchosen []int
	for rank, side := range sides {
		if c, isChosen := a.chosenColour(side); isChosen {
			colours[rank] = c
			chosen = append(chosen, c)
		} else {
			unchosen = append(unchosen, rank)
		}
	}
	taken := slices.Clone(chosen)
	for _, rank := range unchosen {
		colours[rank] = usualColour(rank, chosen, taken)
		taken = append(taken, colours[rank])
	}
	return colours
}

// usualColour gives the first of the usual colours, from a rank on, that is not taken and is unlike all that are
// chosen. Failing that, it gives one that is merely not taken, if there is any.
func usualColour(rank int, chosen, taken []colour.Colour) (spare colour.Colour) {
	for skipped := range usualColours {
		c, _ := colour.Parse(usualColours[(rank+skipped)%len(usualColours)])
		if slices.Contains(taken, c) {
			continue
		}
		if !slices.ContainsFunc(chosen, c.Resembles) {
			return c
		}
		spare = c
	}
	return spare
}

// chosenColour returns a side's own colour, or else the ruleset's for it, or else the one that its id names.
func (a *artist) chosenColour(side view.Value) (c colour.Colour, isChosen bool) {
	if own, isGiven := colour.Parse(viewing.Get(a.View, side, "colour").Text()); isGiven {
		return own, true
	}
	name := a.ask("drawing.colour", side).Text()
	if name == "" && slices.Contains(plainColours, side.Text()) {
		name = side.Text()
	}
	return colour.Parse(name)
}

// livery returns that of a side, and notes that the key must explain it.
func (a *artist) livery(side view.Value) livery {
	a.used[sideSign(side)] = true
	return a.liveries[side.Rank()]
}

// sideSign is the name under which the key has a side's livery.
func sideSign(side view.Value) string { return "side " + side.Text() }

// drawEmblem draws a livery's emblem on a sign, if it has one.
func drawEmblem(c *canvas, at point, l livery) {
	if l.emblem != "" {
		c.stamp(at, l.emblem, paint{fill: l.mark})
	}
}
