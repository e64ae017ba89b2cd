package scripting

import (
	"context"
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file limits what a script can use. Work and memory are counted, so they
// stop a script at the same point on every machine. The clock only backs them up.

const (
	largestScript = 256 << 10 // bytes in one file
	deepestSource = 150       // statements and expressions within each other
	deepestCalls  = 200
	deepestData   = 50        // tables within each other, in a value that is handed to the game
	mostWork      = 1_000_000 // in one call, and as much again for every hundred units or thousand places
	mostBytes     = 64 << 20  // of text and lists made in one call
	longestText   = 1 << 20
	longestList   = 1_000_000
	longestCall   = 10 * time.Second
)

// budget is what the call in progress has used. One instruction of Lua is one unit of work.
// It is a context only so that the virtual machine will call its Done.
type budget struct {
	context.Context
	work, workLimit int
	bytes           int
	began           time.Time // zero until the clock is first read, which a short call never does
}

// resetBudget begins the count for a new call.
func (b *budget) resetBudget(workLimit int) {
	b.work = 0
	b.workLimit = workLimit
	b.bytes = 0
	b.began = time.Time{}
}

// Done is polled by the virtual machine once for each instruction, which makes it an exact meter. It returns nil.
func (b *budget) Done() <-chan struct{} {
	b.spend(1)
	return nil
}

// spend counts some work, and raises a fault if the call has done too much or run too long.
func (b *budget) spend(work int) {
	const workPerClockReading = 1 << 10
	before := b.work
	b.work += work
	if b.work > b.workLimit {
		fault.Raise("The script has run for %d steps without ending. Look for a loop that never stops.", b.workLimit)
	}
	if before/workPerClockReading == b.work/workPerClockReading {
		return
	}
	if b.began.IsZero() {
		b.began = time.Now()
	} else if time.Since(b.began) > longestCall {
		fault.Raise("The script has run for more than %s. Look for a loop that does too much.", longestCall)
	}
}

// allocate counts memory that is about to be used, and raises a fault if the call has had too much.
func (b *budget) allocate(bytes int) {
	b.bytes += bytes
	if b.bytes > mostBytes {
		fault.Raise("The script has used more than %d MB of memory. Look for a text or a table that keeps growing.",
			mostBytes>>20)
	}
}

// allocateText is allocate for one text. The length is a float, since a script may ask for more than an int holds.
func (b *budget) allocateText(length float64) {
	if length > longestText {
		fault.Raise("The script makes a text of more than %d letters. Look for one that keeps growing.", longestText)
	}
	b.allocate(int(max(length, 0)))
}

// allocateKey checks a key that is about to be stored in a table, which is nil if it is still being constructed.
// gopher-lua fills a list up to any whole number that is a key, so one that leaves a gap is counted as memory.
func (b *budget) allocateKey(t *lua.LTable, key lua.LValue) {
	const bytesPerItem = 16
	n, isNumber := key.(lua.LNumber)
	number := float64(n)
	if key == lua.LNil || math.IsNaN(number) {
		fault.Raise("A table cannot have nil as a key.")
	}
	mayLeaveGap := isNumber && number == math.Trunc(number) && number >= 2
	if !mayLeaveGap {
		return
	}
	if number > longestList {
		fault.Raise("A table cannot have a whole number above %d as a key. Use text for such a key.", longestList)
	}
	if index := int(number); !hasItem(t, index-1) && !hasItem(t, index) {
		b.allocate(index * bytesPerItem)
	}
}

func hasItem(t *lua.LTable, index int) bool { return t != nil && t.RawGetInt(index) != lua.LNil }
