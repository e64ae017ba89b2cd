// Package fault makes, gathers, raises and catches the errors that [source.Fault] describes.
//
// Loaders gather faults in a [List], so that a referee sees them all at once.
// Code that runs rules stops with [Raise]; [Locate] adds the position of the
// rule on the way out, and [Catch] turns the fault into an error at the edge of
// the engine.
package fault

import (
	"errors"
	"fmt"
	"strings"

	"warden/engine/source"
)

// At makes a fault at a position. Spaces around the message are dropped, so it may end with an empty suggestion.
func At(where source.Where, format string, args ...any) *source.Fault {
	return &source.Fault{Where: where, Message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

// New makes a fault that belongs to no file.
func New(format string, args ...any) error { return At(source.Where{}, format, args...) }

// Cause gives the system's reason for a failure, to go within a sentence that names the path already.
// That is the text of the innermost error of err, which must not be nil.
func Cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return strings.TrimSuffix(err.Error(), ".") // Windows ends its reasons with a full stop
}
