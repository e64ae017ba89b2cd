package world

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

func bareLetters(name string) string {
	return strings.Join(strings.FieldsFunc(naming.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}

// Names lists what a thing goes by: its id, its name and its aliases.
func (w *World) Names(ref *value.Ref) []string {
	return append([]string{ref.ID, w.Name(ref)}, w.Slot(ref, Aliases).Texts()...)
}

// Find returns the thing that a person means by text: an id, else a name or
// alias, else one of those spelt loosely.
func (w *World) Find(class value.Kind, text string) (*value.Ref, error) {
	if ref := w.Lookup(class, text); ref != nil && (class != value.Unit || w.Slot(ref, Exists).Bool()) {
		return ref, nil
	}
	if a, b, isPair := strings.Cut(text, "-"); isPair && class == value.Link {
		if ref := w.Lookup(class, LinkID(a, b)); ref != nil {
			return ref, nil
		}
	}
	if class == value.Place && w.placeNamed(text) != nil {
		return w.placeNamed(text), nil
	}
	switch found := w.Called(class, text); len(found) {
	case 0:
		return nil, w.unknown(class, text)
	case 1:
		return found[0].Ref(), nil
	default:
		return nil, fault.New("More than one %s is called %q. Use %s.", class, text, english.Series(value.OfList(found).Texts(), "or"))
	}
}

// placeNamed returns the one place that has just this name, without going through them all; or nil.
func (w *World) placeNamed(name string) *value.Ref {
	if w.placesByName == nil {
		w.placesByName = map[string]*value.Ref{}
		for _, place := range w.atlas.refs[value.Place] {
			for _, name := range w.Names(place)[1:] {
				if other, taken := w.placesByName[name]; taken && other != place {
					w.placesByName[name] = nil
				} else {
					w.placesByName[name] = place
				}
			}
		}
	}
	return w.placesByName[name]
}

// Called lists the things that go by a name. The closest spelling wins.
func (w *World) Called(class value.Kind, text string) []value.Value {
	for _, spell := range []func(string) string{norm.NFC.String, strings.ToLower, naming.Fold, bareLetters} {
		wanted := spell(text)
		found := slices.DeleteFunc(slices.Clone(w.All(class).Items()), func(item value.Value) bool {
			return !slices.ContainsFunc(w.Names(item.Ref()), func(name string) bool { return spell(name) == wanted })
		})
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func (w *World) unknown(class value.Kind, text string) error {
	ids := w.All(class).Texts()
	var names []string
	for _, item := range w.All(class).Items() {
		names = append(names, w.Names(item.Ref())...)
	}
	if english.Nearest(text, ids) == "" && english.Nearest(text, names) != "" {
		ids = names
	}
	return fault.New("No %s is called %q. %s", class, english.Shorten(text, 70), english.Suggest(text, ids))
}

// Coerce makes a value fit a type, taking an id or a name for the thing it names.
func (w *World) Coerce(t Type, v value.Value) (value.Value, error) {
	switch {
	case t.Kind == value.Any:
		return v, nil
	case v.IsNull():
		if t.Kind == value.Numeric {
			return v, nil
		}
		return t.Zero(), nil
	case t.Kind.IsThing() && v.Kind() == value.Text:
		if v.Text() == "none" {
			return value.Null(), nil
		}
		ref, err := w.Find(t.Kind, v.Text())
		return ref.Value(), err
	case t.Kind == value.List:
		if v.Kind() == value.List && t.holdsAll(v.Items()) {
			return v, nil
		}
		items := slices.Clone(v.Several())
		for i, item := range items {
			var err error
			if items[i], err = w.Coerce(t.ItemType(), item); err != nil {
				return v, err
			}
			if items[i].IsNull() && t.Item != nil {
				return v, fault.New("A %s cannot have gaps in it.", t)
			}
		}
		return value.OfList(items), nil
	case t.Kind == value.Record && v.Kind() == value.List && len(v.Items()) == 0:
		return value.OfRecord(nil), nil
	case t.Kind != v.Kind() || t.Whole && !v.Number().IsWhole():
		return v, fault.New("This needs %s, but got %s.", t.wanted(), v.Describe())
	case t.Choices != nil:
		if i := slices.Index(t.Choices, v.Text()); i >= 0 {
			return value.OfText(t.Choices[i]), nil // the very text, which is quicker to compare
		}
		return v, fault.New("%q is not one of the choices. %s", english.Shorten(v.Text(), 70), english.Suggest(v.Text(), t.Choices))
	}
	return v, nil
}

// holdsAll reports whether some items are plainly fit for a type of list as they are.
func (t *Type) holdsAll(items []value.Value) bool {
	if t.Item == nil {
		return true
	}
	for _, item := range items {
		if item.Kind() != t.Item.Kind || t.Item.Whole || t.Item.Choices != nil || t.Item.Item != nil {
			return false
		}
	}
	return true
}

func (t Type) wanted() string {
	switch {
	case t.Kind == value.Flag:
		return "true or false"
	case t.Kind == value.Text:
		return "text in quotes"
	case t.Kind.IsThing():
		return "the id of a " + t.Kind.String() + ", in quotes"
	}
	return "a " + t.String()
}

// Parse reads a value as it is typed on a command line. Commas separate the items of a list.
func (w *World) Parse(t Type, text string) (value.Value, error) {
	text = strings.TrimSpace(text)
	v, lower := value.OfText(text), strings.ToLower(text)
	switch {
	case t.Kind == value.Flag && (lower == "true" || lower == "yes"):
		v = value.OfBool(true)
	case t.Kind == value.Flag && (lower == "false" || lower == "no"):
		v = value.OfBool(false)
	case t.Clock:
		at, err := time.Parse("15:04", strings.Replace(text, ".", ":", 1))
		if err != nil {
			return v, fault.New("%q is not a time of day. Write it as 17:00.", text)
		}
		v = value.Fraction(int64(at.Hour()*60+at.Minute()), 60).Value()
	case t.Kind == value.Numeric || t.Kind == value.Any:
		if n, ok := value.ParseNumber(text); ok {
			v = n.Value()
		}
	case t.Kind == value.List:
		var items []value.Value
		for part := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), func(r rune) bool { return r == ',' || r == ' ' && t.ItemType().Kind == value.Numeric }) {
			item, err := w.Parse(t.ItemType(), strings.Trim(part, `" `))
			if first, last, isPair := strings.Cut(part, " and "); err != nil && isPair {
				pair, err := w.Parse(t, first+","+last)
				if items = append(items, pair.Items()...); err != nil {
					return v, err
				}
				continue
			}
			if err != nil {
				return v, err
			}
			items = append(items, item)
		}
		v = value.OfList(items)
	case slices.Contains(t.Choices, lower) && !slices.Contains(t.Choices, text):
		v = value.OfText(lower)
	case (t.Kind.IsThing() || t.Choices != nil && !slices.Contains(t.Choices, text)) && (lower == "none" || lower == "null"):
		v = value.Null()
	}
	return w.Coerce(t, v)
}

// IsNamesake reports whether a thing's name is also a name of another place, or
// of another unit of the same commander.
func (w *World) IsNamesake(ref *value.Ref) bool {
	if ref.Class != value.Unit && ref.Class != value.Place || !w.Knows(ref) {
		return false
	}
	if w.namesakes[ref.Class] == nil {
		counts := map[namesake]int{}
		for _, item := range w.All(ref.Class).Items() {
			for _, name := range slices.Compact(slices.Sorted(slices.Values(w.Names(item.Ref())))) {
				counts[w.namesake(item.Ref(), name)]++
			}
		}
		w.namesakes[ref.Class] = counts
	}
	return w.namesakes[ref.Class][w.namesake(ref, w.Name(ref))] > 1
}

type namesake struct {
	commander *value.Ref // nil for a place
	name      string
}

func (w *World) namesake(ref *value.Ref, name string) namesake {
	if ref.Class == value.Unit {
		return namesake{w.Slot(ref, Commander).Ref(), name}
	}
	return namesake{nil, name}
}

// LookupFolded returns a unit, even a removed one, whose id differs from this at most in letter case.
func (w *World) LookupFolded(id string) *value.Ref { return w.byLowerID[strings.ToLower(id)] }
