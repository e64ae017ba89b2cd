// Package fault makes, gathers, raises and catches the errors that [source.Fault] describes.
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

	"warden/engine/source"
)

// At makes a fault at a position.
func At(where source.Where, format string, args ...any) *source.Fault {
	return &source.Fault{Where: where, Message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

// New makes a fault that belongs to no file.
func New(format string, args ...any) error { return At(source.Where{}, format, args...) }

// List gathers faults.
type List []*source.Fault

// Add appends a fault.
func (l *List) Add(where source.Where, format string, args ...any) {
	*l = append(*l, At(where, format, args...))
}

// Of returns the faults that make up an error.
func Of(err error) List {
	if list, ok := errors.AsType[List](err); ok || err == nil {
		return list
	}
	if f, ok := errors.AsType[*source.Fault](err); ok {
		return List{f}
	}
	return List{At(source.Where{}, "%s", err)}
}

// Err returns the faults in order of position and without repeats, or nil if there are none.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	name := func(f *source.Fault) string { return source.Where{File: f.Where.File}.String() }
	order := func(a, b *source.Fault) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), a.Where.Line-b.Where.Line, cmp.Compare(a.Message, b.Message))
	}
	return slices.CompactFunc(List(slices.SortedFunc(slices.Values(l), order)),
		func(a, b *source.Fault) bool { return order(a, b) == 0 })
}

// Unwrap lets [errors.As] find the faults.
func (l List) Unwrap() []error {
	all := make([]error, len(l))
	for i, f := range l {
		all[i] = f
	}
	return all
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
	panic(At(source.Where{}, format, args...))
}

// Check raises err, if there is one.
func Check(err error) {
	if f, ok := err.(*source.Fault); ok { //nolint:errorlint // one that is wrapped has more to say
		panic(At(f.Where, "%s", f.Message))
	}
	if err != nil {
		Raise("%s", err)
	}
}

// Must returns v, or raises err if there is one.
func Must[T any](v T, err error) T {
	Check(err)
	return v
}

// Locate gives a raised fault this position unless it has one. It must be deferred.
func Locate(where *source.Where) {
	if r := recover(); r != nil {
		if f, ok := r.(*source.Fault); ok && f.Where.File == nil {
			f.Where = *where
		}
		panic(r)
	}
}

// Catch stores a raised fault in err. It must be deferred.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case *source.Fault:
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
