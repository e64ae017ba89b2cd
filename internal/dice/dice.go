// Package dice reads dice notation and makes keyed rolls.
//
// A roll is a function of the campaign's seed and of a [Key] that says what the
// roll is for. No roll depends on any other, so correcting one order re-rolls
// nothing else. The algorithm is part of the stored format and never changes.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

const mostDice, mostSides = 100, 1000

// Dice is a throw such as 2d6, d10+1 or 3d6kh2 (keep the highest two).
type Dice struct {
	Count, Sides int
	Keep         int  // how many dice count
	Lowest       bool // whether those are the lowest
	Plus         int
}

var notation = regexp.MustCompile(`^(\d{0,9})d(\d{1,9})(?:k([hl])(\d{1,9}))?([-+]\d{1,6})?$`)

// Parse reads dice notation.
func Parse(text string) (Dice, error) {
	parts := notation.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if parts == nil {
		return Dice{}, fault.New("%q is not a throw of dice. Write it like 2d6, d10+1 or 3d6kh2.", english.Shorten(text, 40))
	}
	number := func(digits string, otherwise int) int {
		if n, err := strconv.Atoi(digits); err == nil {
			return n
		}
		return otherwise
	}
	d := Dice{Count: number(parts[1], 1), Sides: number(parts[2], 0), Lowest: parts[3] == "l", Plus: number(parts[5], 0)}
	d.Keep = number(parts[4], d.Count)
	switch {
	case d.Count < 1 || d.Count > mostDice || d.Sides < 2 || d.Sides > mostSides:
		return Dice{}, fault.New("%q cannot be thrown. Use 1 to %d dice of 2 to %d sides.", text, mostDice, mostSides)
	case d.Keep < 1 || d.Keep > d.Count:
		return Dice{}, fault.New("%q cannot keep %d of %d dice.", text, d.Keep, d.Count)
	}
	if d.Keep == d.Count {
		d.Lowest = false
	}
	return d, nil
}

// String gives the notation.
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

// Least is the lowest total.
func (d Dice) Least() int { return d.Keep + d.Plus }

// Most is the highest total.
func (d Dice) Most() int { return d.Keep*d.Sides + d.Plus }

// Read takes a total from real dice, and reports whether they can show it.
// The 0 on a lone ten-sided die is ten.
func (d Dice) Read(total int) (int, bool) {
	if total == 0 && d == (Dice{Count: 1, Sides: 10, Keep: 1}) {
		return 10, true
	}
	return total, total >= d.Least() && total <= d.Most()
}

// Key says what a roll is for.
type Key struct {
	Turn      int
	Label     string
	Subject   string
	Encounter string
	Count     int // how many rolls with this key came before
}

// Roll throws the dice, and returns their total and faces.
func (d Dice) Roll(seed string, key Key) (int, []int) {
	faces := make([]int, d.Count)
	fill(faces, d.Sides, seed, key)
	kept := faces
	if d.Keep < d.Count {
		kept = slices.Sorted(slices.Values(faces))
		if !d.Lowest {
			slices.Reverse(kept)
		}
	}
	total := d.Plus
	for _, face := range kept[:d.Keep] {
		total += face
	}
	return total, faces
}

// Pick returns a number from 0 to n-1, each as likely as the next.
func Pick(n int, seed string, key Key) int {
	var face [1]int
	fill(face[:], n, seed, key)
	return face[0] - 1
}

// fill hashes the lines seed, turn, label, subject, encounter, count and block,
// and reads the digest as big-endian 32-bit words. A word past the last whole
// multiple of sides is skipped, so that every face is equally likely.
func fill(faces []int, sides int, seed string, key Key) {
	var space [128]byte
	text := append(append(space[:0], seed...), '\n')
	text = append(strconv.AppendInt(text, int64(key.Turn), 10), '\n')
	for _, line := range [...]string{key.Label, key.Subject, key.Encounter} {
		text = append(append(text, line...), '\n')
	}
	text = append(strconv.AppendInt(text, int64(key.Count), 10), '\n')
	fair := 1 << 32 / uint64(sides) * uint64(sides)
	for block := int64(0); len(faces) > 0; block++ {
		digest := sha256.Sum256(strconv.AppendInt(text, block, 10))
		for at := 0; at < len(digest) && len(faces) > 0; at += 4 {
			if word := uint64(binary.BigEndian.Uint32(digest[at:])); word < fair {
				faces[0], faces = int(word%uint64(sides))+1, faces[1:]
			}
		}
	}
}

// Fingerprint identifies a seed without giving it away.
func Fingerprint(seed string) string {
	digest := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(digest[:16])
}
