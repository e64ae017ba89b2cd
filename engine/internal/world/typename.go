package world

import (
	"strings"

	"warden/engine/internal/value"
)

// SimpleTypes has each type that is no "list of" another, by the name that rulesets use for it. Nothing changes it.
var SimpleTypes = func() map[string]Type {
	types := map[string]Type{
		"whole number":   {Kind: value.Numeric, Whole: true},
		"time":           {Kind: value.Numeric, Clock: true},
		"date":           {Kind: value.Text, Dated: true},
		"record by date": {Kind: value.Record, Dated: true},
	}
	for kind := value.Flag; kind <= value.Any; kind++ {
		types[kind.String()] = Of(kind)
	}
	return types
}()

// TypeNamed reads a type as [Type.String] writes it, and reports whether the name is one.
func TypeNamed(name string) (Type, bool) {
	if itemName, isList := strings.CutPrefix(name, "list of "); isList {
		item, isType := TypeNamed(itemName)
		return ListOf(item), isType
	}
	t, isType := SimpleTypes[name]
	return t, isType
}
