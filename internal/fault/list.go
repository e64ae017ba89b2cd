package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"warden/engine/source"
)

// List gathers faults. The zero value is an empty list. Return it as an error with [List.Err].
type List []*source.Fault

// Add appends a fault, made as [At] makes one.
func (l *List) Add(where source.Where, format string, args ...any) {
	*l = append(*l, At(where, format, args...))
}

// Of returns the faults that make up an error, or nil for nil. An error that holds no fault becomes one that
// belongs to no file. The result is not a copy, so changing it may change err.
func Of(err error) List {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if f, ok := errors.AsType[*source.Fault](err); ok {
		return List{f}
	}
	return List{At(source.Where{}, "%s", err)}
}

// Err returns a new List of the faults, in order of position and without repeats, or nil if there are none.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, compare)
	return slices.CompactFunc(sorted, func(a, b *source.Fault) bool { return compare(a, b) == 0 })
}

// compare orders faults by file, line and message.
func compare(a, b *source.Fault) int {
	return cmp.Or(
		cmp.Compare(fileName(a), fileName(b)),
		cmp.Compare(a.Where.Line, b.Where.Line),
		cmp.Compare(a.Message, b.Message),
	)
}

func fileName(f *source.Fault) string {
	if f.Where.File == nil {
		return ""
	}
	return f.Where.File.Name
}

// Unwrap returns the faults in a new slice, which lets [errors.As] find them.
func (l List) Unwrap() []error {
	all := make([]error, len(l))
	for i, f := range l {
		all[i] = f
	}
	return all
}

const mostShown = 30

// Error gives the first 30 faults, one below another, and says how many more there are.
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
