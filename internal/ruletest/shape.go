package ruletest

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

// shape says what some part of a document could ever hold. Given a name, it returns the shape of what could be
// there under that name, or an error that says why nothing could. held is the tree that the part is at present,
// or nil. A shape refuses only what it is sure of, since a case that is right must pass.
type shape func(name string, held any) (shape, error)

// follow says why a tree of some shape could never have a path, or gives nil if it could.
func follow(s shape, tree any, path string) (err error) {
	for name := range strings.SplitSeq(path, ".") {
		s, err = s(name, tree)
		if err != nil {
			return err
		}
		tree, _ = child(tree, name)
	}
	_, err = s(endOfPath, tree)
	return err
}

// endOfPath is the name that a shape is given when the path stops at it. No name in a path has a dot.
const endOfPath = "."

// complete makes a shape that a path may stop at, of one that knows only names.
func complete(s shape) shape {
	return func(name string, held any) (shape, error) {
		if name == endOfPath {
			return nil, nil
		}
		return s(name, held)
	}
}

// refusing is the shape of something that has nothing within it, for some reason.
func refusing(reason error) shape {
	return complete(func(string, any) (shape, error) { return nil, reason })
}

// single is the shape of a number, a flag, a text or an id.
func single() shape {
	return refusing(fault.New("The path goes on into a single value, which has no parts. End it there."))
}

// listOf is the shape of a list of any length.
func listOf(item shape) shape {
	return complete(func(name string, _ any) (shape, error) {
		if i, err := strconv.Atoi(name); err != nil || i < 0 {
			return nil, fault.New("%q picks nothing from a list. Use a number, counting from 0.", name)
		}
		return item, nil
	})
}

// recordOf is the shape of a record that can have no fields but some. what names it for a message: "A status".
func recordOf(what string, fields map[string]shape) shape {
	return complete(func(name string, _ any) (shape, error) {
		if field := fields[name]; field != nil {
			return field, nil
		}
		return nil, fault.New("%s has no %q. %s", what, name, suggest(name, slices.Collect(maps.Keys(fields))))
	})
}

// suggest is [english.Suggest], except that it always has something to say.
func suggest(name string, known []string) string {
	if suggestion := english.Suggest(name, known); suggestion != "" {
		return suggestion
	}
	return "Check its spelling, or leave it out."
}

// eachOf gives all of some names one shape.
func eachOf(names []string, s shape) map[string]shape {
	fields := map[string]shape{}
	for _, name := range names {
		fields[name] = s
	}
	return fields
}

// fieldsOf gives a shape for each field in the JSON of a struct. Those that are not of plain types have other.
func fieldsOf(structType reflect.Type, other shape) map[string]shape {
	fields := map[string]shape{}
	for _, field := range reflect.VisibleFields(structType) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			fields[name] = shapeOfType(field.Type, other)
		}
	}
	return fields
}

func shapeOfType(t reflect.Type, other shape) shape {
	switch t.Kind() {
	case reflect.Bool, reflect.Int, reflect.String:
		return single()
	case reflect.Pointer:
		return shapeOfType(t.Elem(), other)
	case reflect.Slice:
		return listOf(shapeOfType(t.Elem(), other))
	case reflect.Struct:
		if fields := fieldsOf(t, other); len(fields) > 0 {
			return recordOf("That record", fields)
		}
	}
	return other
}
