// Package fault describes what is wrong with an input: the file, the line, the
// cause and the cure.
//
// Loaders gather faults in a [List], so that a referee sees them all at once.
// Code that runs rules stops with [Raise]; [Locate] adds the position of the
// rule on the way out, and [Catch] turns the fault into an error at the edge of
// the engine.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// File is a text that a person wrote, in UTF-8 with "\n" line ends.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Included is set for a sheet or a picture that a scenario names. A sheet has a line for each row, and tabs between cells.
	Included string `json:"included,omitempty"`
}

// Where is a line of a file. The zero value is nowhere in particular.
type Where struct {
	File *File
	Line int
}

// String gives "file:line".
func (w Where) String() string {
	switch {
	case w.File == nil:
		return ""
	case w.Line == 0:
		return w.File.Name
	}
	return fmt.Sprintf("%s:%d", w.File.Name, w.Line)
}

const longestSnippet = 160

func (w Where) snippet() string {
	if w.File == nil || w.Line < 1 {
		return ""
	}
	lines := strings.SplitN(w.File.Text, "\n", w.Line+1)
	if len(lines) < w.Line {
		return ""
	}
	line := strings.TrimSpace(lines[w.Line-1])
	if w.File.Included != "" {
		line = strings.ReplaceAll(line, "\t", " | ")
	}
	return Shorten(line, longestSnippet)
}

// Shorten cuts text to at most limit letters and makes it safe to print on one line.
func Shorten(text string, limit int) string {
	var kept []rune
	for _, r := range text {
		if len(kept) == limit {
			return string(kept) + "..."
		}
		if unicode.IsControl(r) {
			r = ' '
		}
		kept = append(kept, r)
	}
	return string(kept)
}

// Fault is one thing wrong. Message gives the cause and then the cure.
type Fault struct {
	Where   Where
	Message string
}

// At makes a fault at a position.
func At(where Where, format string, args ...any) *Fault {
	return &Fault{where, strings.TrimSpace(fmt.Sprintf(format, args...))}
}

// New makes a fault that belongs to no file.
func New(format string, args ...any) error { return At(Where{}, format, args...) }

func (f *Fault) Error() string {
	if f.Where.File == nil {
		return f.Message
	}
	text := f.Where.String() + ": " + f.Message
	if snippet := f.Where.snippet(); snippet != "" {
		text += fmt.Sprintf("\n  %4d | %s", f.Where.Line, snippet)
	}
	return text
}

// List gathers faults.
type List []*Fault

// Add appends a fault.
func (l *List) Add(where Where, format string, args ...any) {
	*l = append(*l, At(where, format, args...))
}

// Of returns the faults that make up an error.
func Of(err error) List {
	if list, ok := errors.AsType[List](err); ok || err == nil {
		return list
	}
	if f, ok := errors.AsType[*Fault](err); ok {
		return List{f}
	}
	return List{At(Where{}, "%s", err)}
}

// Err returns the faults in order of position and without repeats, or nil if there are none.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	name := func(f *Fault) string { return Where{File: f.Where.File}.String() }
	order := func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), a.Where.Line-b.Where.Line, cmp.Compare(a.Message, b.Message))
	}
	return slices.CompactFunc(List(slices.SortedFunc(slices.Values(l), order)),
		func(a, b *Fault) bool { return order(a, b) == 0 })
}

const mostShown = 30

func (l List) Error() string {
	var parts []string
	for _, f := range l[:min(len(l), mostShown)] {
		parts = append(parts, f.Error())
	}
	if len(l) > mostShown {
		parts = append(parts, fmt.Sprintf("There are %d more. Mend these first.", len(l)-mostShown))
	}
	return strings.Join(parts, "\n")
}

// Raise stops the rule that is running.
func Raise(format string, args ...any) {
	panic(At(Where{}, format, args...))
}

// Check raises err, if there is one.
func Check(err error) {
	if f, ok := err.(*Fault); ok { //nolint:errorlint // one that is wrapped has more to say
		panic(At(f.Where, "%s", f.Message))
	}
	if err != nil {
		Raise("%s", err)
	}
}

// Locate gives a raised fault this position unless it has one. It must be deferred.
func Locate(where *Where) {
	if r := recover(); r != nil {
		if f, ok := r.(*Fault); ok && f.Where.File == nil {
			f.Where = *where
		}
		panic(r)
	}
}

// Catch stores a raised fault in err. It must be deferred.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case *Fault:
		*err = r
	default:
		panic(r)
	}
}

// Try runs do, and returns the fault that it raised.
func Try(do func()) (err error) {
	defer Catch(&err)
	do()
	return nil
}

// Cause gives the system's reason for a failure, to go within a sentence that names the path already.
func Cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return strings.TrimSuffix(err.Error(), ".") // as Windows ends it
}
