// Package colour reads the colours that people write, and makes them legible.
package colour

import (
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"
)

// Colour is an amount each of red, green and blue.
type Colour [3]byte

// printersShades is used for the plainest names, whose colours in CSS are too bright for a map.
var printersShades = map[string]Colour{
	"blue":   {0x14, 0x50, 0x8c},
	"red":    {0xb3, 0x40, 0x0c},
	"green":  {0x00, 0x68, 0x4d},
	"black":  {0x22, 0x22, 0x22},
	"yellow": {0xf2, 0xcd, 0x2b},
	"purple": {0x7d, 0x3c, 0x78},
}

// Parse reads "#b22222", "#b22", or a name that CSS has, such as "dark red". It reports whether the text is a colour.
func Parse(text string) (c Colour, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if digits, isCode := strings.CutPrefix(text, "#"); isCode {
		return parseDigits(digits)
	}
	name := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(text)
	if shade, isPlain := printersShades[name]; isPlain {
		return shade, true
	}
	named, ok := colornames.Map[name]
	return Colour{named.R, named.G, named.B}, ok
}

func parseDigits(digits string) (c Colour, ok bool) {
	if len(digits) == len("rgb") {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	amounts, err := hex.DecodeString(digits)
	if err != nil || len(amounts) != len(c) {
		return c, false
	}
	return Colour(amounts), true
}

// String writes a colour as "#b22222".
func (c Colour) String() string { return fmt.Sprintf("#%x", c[:]) }

// Resembles reports whether two colours are so alike that a reader would take one for the other.
func (c Colour) Resembles(other Colour) bool {
	const leastApart = 48 // in the amount of red, of green or of blue
	for i := range c {
		if max(c[i], other[i])-min(c[i], other[i]) >= leastApart {
			return false
		}
	}
	return true
}

// IsPale reports whether a colour is too light for small letters on white.
func (c Colour) IsPale() bool {
	const lightestForLetters = 117
	return c.grey() > lightestForLetters
}

// Darkened returns a shade of a colour that is dark enough to outline it.
func (c Colour) Darkened() Colour {
	const lightestOutline = 90
	for c.grey() > lightestOutline {
		for i, amount := range c {
			c[i] = amount - amount/16
		}
	}
	return c
}

// grey is how light a colour is when printed without colour, from 0 for black to 255 for white.
func (c Colour) grey() float64 {
	return 0.2126*float64(c[0]) + 0.7152*float64(c[1]) + 0.0722*float64(c[2])
}
