package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strconv"
)

// Key says what a roll is for. The same seed and key always give the same faces.
type Key struct {
	Turn      int
	Label     string // the name of the roll in the rules
	Subject   string // the id of the thing that is rolled for, or ""
	Encounter string // the ids of the places where it happens, joined by "-", or ""
	Count     int    // how many rolls came before with the other fields the same
}

// Roll throws the dice, and returns their total and their faces. The faces are in the order thrown, and
// include those that are not kept. The slice is the caller's own.
func (d Dice) Roll(seed string, key Key) (int, []int) {
	faces := make([]int, d.Count)
	throw(faces, d.Sides, seed, key)
	bestFirst := faces // the order does not matter if all are kept
	if d.Keep < d.Count {
		bestFirst = slices.Sorted(slices.Values(faces))
		if !d.Lowest {
			slices.Reverse(bestFirst)
		}
	}
	total := d.Plus
	for _, face := range bestFirst[:d.Keep] {
		total += face
	}
	return total, faces
}

// Pick returns a number from 0 to n-1, each as likely as the next. n must be at least 1.
func Pick(n int, seed string, key Key) int {
	var face [1]int
	throw(face[:], n, seed, key)
	return face[0] - 1
}

// throw sets each of faces to a number from 1 to sides.
//
// It hashes the lines seed, turn, label, subject, encounter, count and block, and reads the digest as
// big-endian 32-bit words. A word past the last whole multiple of sides is skipped, so that every face is
// equally likely. The block counts from 0, and goes up whenever a digest is used up.
func throw(faces []int, sides int, seed string, key Key) {
	const wordBytes = 4
	var buffer [128]byte // keeps the usual key off the heap
	lines := appendLine(buffer[:0], seed)
	lines = appendNumberLine(lines, key.Turn)
	lines = appendLine(lines, key.Label)
	lines = appendLine(lines, key.Subject)
	lines = appendLine(lines, key.Encounter)
	lines = appendNumberLine(lines, key.Count)

	fairBelow := (1 << 32) / uint64(sides) * uint64(sides)
	thrown := 0
	for block := int64(0); thrown < len(faces); block++ {
		digest := sha256.Sum256(strconv.AppendInt(lines, block, 10))
		for at := 0; at < len(digest) && thrown < len(faces); at += wordBytes {
			if word := uint64(binary.BigEndian.Uint32(digest[at:])); word < fairBelow {
				faces[thrown] = int(word%uint64(sides)) + 1
				thrown++
			}
		}
	}
}

func appendLine(lines []byte, text string) []byte {
	return append(append(lines, text...), '\n')
}

func appendNumberLine(lines []byte, n int) []byte {
	return append(strconv.AppendInt(lines, int64(n), 10), '\n')
}

// Fingerprint returns 32 hexadecimal digits that identify a seed without giving it away.
func Fingerprint(seed string) string {
	digest := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(digest[:16])
}
