// Package dice reads dice notation, makes keyed rolls and counts exact odds.
//
// A roll is a function of the campaign's seed and of a [Key] that says what the
// roll is for. No roll depends on any other, so correcting one order re-rolls
// nothing else. The algorithm is part of the stored format and never changes.
package dice

import (
	"regexp"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

// The limits on one throw.
const (
	mostDice  = 100
	mostSides = 1000
)

// Dice is a throw such as 2d6, d10+1 or 3d6kh2 (keep the highest two). The zero value cannot be thrown:
// get one from [Parse].
type Dice struct {
	Count  int  // how many dice are thrown
	Sides  int  // how many faces each has, numbered from 1
	Keep   int  // how many of the dice count towards the total
	Lowest bool // whether those are the lowest, and not the highest; false if all are kept
	Plus   int  // what is added to the total; it may be negative
}

var notation = regexp.MustCompile(`^(\d{0,9})d(\d{1,9})(?:k([hl])(\d{1,9}))?([-+]\d{1,6})?$`)

// Parse reads dice notation, whatever its letter case and spaces. The error is a fault that belongs to no file.
func Parse(text string) (Dice, error) {
	parts := notation.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if parts == nil {
		return Dice{}, fault.New("%q is not a throw of dice. Write it like 2d6, d10+1 or 3d6kh2.",
			english.Shorten(text, 40))
	}
	count, sides, highOrLow, keep, plus := parts[1], parts[2], parts[3], parts[4], parts[5]
	d := Dice{Count: numberOr(count, 1), Sides: numberOr(sides, 0), Plus: numberOr(plus, 0)}
	d.Keep = numberOr(keep, d.Count)
	d.Lowest = highOrLow == "l" && d.Keep < d.Count

	countFits := d.Count >= 1 && d.Count <= mostDice
	sidesFit := d.Sides >= 2 && d.Sides <= mostSides
	if !countFits || !sidesFit {
		return Dice{}, fault.New("%q cannot be thrown. Use 1 to %d dice of 2 to %d sides.", text, mostDice, mostSides)
	}
	if d.Keep < 1 || d.Keep > d.Count {
		return Dice{}, fault.New("%q cannot keep %d of %d dice.", text, d.Keep, d.Count)
	}
	return d, nil
}

// numberOr reads a number that may have been left out.
func numberOr(digits string, otherwise int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return otherwise
}

// String returns the notation, which [Parse] reads back as the same dice.
func (d Dice) String() string {
	text := strconv.Itoa(d.Count) + "d" + strconv.Itoa(d.Sides)
	switch {
	case d.Lowest:
		text += "kl" + strconv.Itoa(d.Keep)
	case d.Keep < d.Count:
		text += "kh" + strconv.Itoa(d.Keep)
	}
	if d.Plus > 0 {
		text += "+"
	}
	if d.Plus != 0 {
		text += strconv.Itoa(d.Plus)
	}
	return text
}

// Least returns the lowest total that the dice can show.
func (d Dice) Least() int { return d.Keep + d.Plus }

// Most returns the highest total that the dice can show.
func (d Dice) Most() int { return d.Keep*d.Sides + d.Plus }

// Read takes a total from real dice. It returns what that counts as, and whether the dice can show it.
// The 0 on a lone ten-sided die counts as ten.
func (d Dice) Read(total int) (int, bool) {
	if total == 0 && d == (Dice{Count: 1, Sides: 10, Keep: 1}) {
		return 10, true
	}
	return total, total >= d.Least() && total <= d.Most()
}
