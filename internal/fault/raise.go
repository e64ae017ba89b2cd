package fault

import "warden/engine/source"

// Raise stops the rule that is running, by panicking with a fault that has no position yet.
// Some caller must be waiting for it with [Catch] or [Try].
func Raise(format string, args ...any) {
	panic(At(source.Where{}, format, args...))
}

// Check raises err, unless it is nil. A fault keeps its position, and is copied so that [Locate] cannot change
// the original. Any other error is raised as its text.
func Check(err error) {
	if f, ok := err.(*source.Fault); ok { //nolint:errorlint // unwrapping would lose what the wrapper says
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

// Locate gives a raised fault a position unless it has one, and lets it go on. It must be deferred.
// The position is read only when the fault passes, so the caller may move it in the meantime.
func Locate(where *source.Where) {
	if r := recover(); r != nil {
		if f, ok := r.(*source.Fault); ok && f.Where.File == nil {
			f.Where = *where
		}
		panic(r)
	}
}

// Catch stops a raised fault, and stores it in err. Any other panic goes on. It must be deferred.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case *source.Fault:
		*err = r
	default:
		panic(r)
	}
}

// Try runs do, and returns the fault that it raised, or nil.
func Try(do func()) (err error) {
	defer Catch(&err)
	do()
	return nil
}
