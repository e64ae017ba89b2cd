package rewording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// This file puts names in place of the notations that have ids in them.

const id = `[\pL\pN_]+`

var (
	// labelled matches a question's key or a roll, "battle/mid", and real dice, "delay/w1@mid=6".
	labelled = regexp.MustCompile(`\b([a-z][a-z0-9_]*)/(` + id + `)(?:@(` + id + `))?(=)?`)
	// editPath matches "units.b1.at" and "options.range", with the sign that may follow.
	editPath = regexp.MustCompile(`\b(?:(unit|place|link|side|commander)s\.([\pL\pN_-]+)|options|campaign)\.(` + id +
		`)(=)?`)
	// fieldOfThing matches a field that is given for each of several things, "losses.b1".
	fieldOfThing = regexp.MustCompile(`\b([a-z_]+)\.(` + id + `)`)
	// setting matches "range=" and "winner=...".
	setting = regexp.MustCompile(`\b([a-z][a-z0-9_]*)=(\.\.\.)?`)
	// idAfterName matches the end of "1st Division (w1)".
	idAfterName = regexp.MustCompile(` \((` + id + `)\)`)
	// idsListed matches the ids that are offered as a cure, or that news is sent to.
	idsListed = regexp.MustCompile(`(\bUse |\bDid you mean |\bName one: |^To |\bcommands |\bwould be )` +
		`(` + id + `(?:(?:, | or | and )` + id + `)*)([.?:,])`)
	// beforePerson matches the end of what comes before the id of a commander or a side, in a message.
	beforePerson = regexp.MustCompile(`(^|[.:] |\b(of|for|that|so|after|retires|makes|serves|the commander) )$`)
	// afterNoPerson matches the start of what follows a direction, or the stem of a file's name.
	afterNoPerson = regexp.MustCompile(`^( of |[./-]\w)`)
	// coined matches a word that can only be an id, since it has a digit or an underscore; and any file's extension.
	coined = regexp.MustCompile(`\b[a-z]+[0-9_][a-z0-9_]*\b(\.[a-z]+)?`)
	flag   = regexp.MustCompile(`\b(is now|was|would be|not|=) (true|false)\b`)
	// call matches the start of a line of working, "range(1st Division, wood) = ", or "range(): ".
	call = regexp.MustCompile(`^([a-z][a-z0-9 ]*[a-z0-9])\((.*?)\)(?: = |: )`)
)

var (
	people = []view.Kind{view.Commander, view.Side}
	things = []view.Kind{view.Unit, view.Commander, view.Side, view.Place}
)

// named applies the rule of each notation, the most particular first.
func (r *Rewording) named(text string) string {
	text = r.WithoutIDs(text)
	text = replace(labelled, text, r.label)
	text = replace(editPath, text, r.path)
	text = replace(fieldOfThing, text, func(g []string) string {
		if name := r.nameOf(g[2], things); name != "" {
			return english.Spaced(g[1]) + " of " + name
		}
		return g[0]
	})
	text = replace(setting, text, func(g []string) string {
		if g[2] != "" {
			return "“" + english.Spaced(g[1]) + "”."
		}
		return "“" + english.Spaced(g[1]) + "” set to "
	})
	text = replace(idsListed, text, func(g []string) string { return g[1] + r.list(g[2]) + g[3] })
	text = r.withPeopleNamed(text)
	text = replace(coined, text, func(g []string) string {
		if g[1] != "" {
			return g[0]
		}
		return cmp.Or(r.nameOf(g[0], things), strings.ReplaceAll(g[0], "_", " "))
	})
	text = replace(flag, text, func(g []string) string {
		if g[2] == "true" {
			return g[1] + " yes"
		}
		return g[1] + " no"
	})
	return replace(call, text, func(g []string) string {
		if g[2] == "" {
			return english.Capital(g[1]) + ": "
		}
		return english.Capital(g[1]) + " for " + g[2] + ": "
	})
}

// WithoutIDs drops each id in brackets that follows its own name, and tells namesakes apart in another way.
// A place keeps one that has a digit, since a map is read by those.
func (r *Rewording) WithoutIDs(text string) string {
	for _, at := range slices.Backward(idAfterName.FindAllStringSubmatchIndex(text, -1)) {
		for _, class := range things {
			thing := r.lookUp(text[at[2]:at[3]], class)
			isOnMap := class == view.Place && strings.ContainsAny(text[at[2]:at[3]], "0123456789")
			if !thing.IsNull() && !isOnMap && strings.HasSuffix(text[:at[0]], r.View.Show(thing)) {
				text = text[:at[0]] + r.distinction(thing) + text[at[1]:]
				break
			}
		}
	}
	return text
}

// withPeopleNamed replaces the ids of commanders and sides. They are often plain words, as "west" is, so it goes by
// where they stand, and leaves "west of the town" alone.
func (r *Rewording) withPeopleNamed(text string) string {
	const longestBefore = 20 // in bytes
	for _, at := range slices.Backward(word.FindAllStringIndex(text, -1)) {
		name := r.nameOf(text[at[0]:at[1]], people)
		before, after := text[:at[0]], text[at[1]:]
		isPlaced := name != "" && beforePerson.MatchString(before[max(0, len(before)-longestBefore):])
		if isPlaced && !afterNoPerson.MatchString(after) && !strings.HasPrefix(text[at[0]:], name) {
			text = before + name + after
		}
	}
	return text
}

func (r *Rewording) label(g []string) string {
	label, subject, place, sign := g[1], g[2], g[3], g[4]
	if !slices.Contains(r.Labels, label) && sign == "" {
		return g[0]
	}
	words := english.Spaced(label) + " for " + cmp.Or(r.nameOf(subject, things), english.Spaced(subject))
	if r.lookUp(subject, view.Unit, view.Commander, view.Side).IsNull() && !r.lookUp(subject, view.Place).IsNull() {
		words = english.Spaced(label) + " at " + r.nameOf(subject, things)
	}
	if place != "" {
		words += " at " + cmp.Or(r.nameOf(place, []view.Kind{view.Place}), place)
	}
	if sign != "" {
		words += ", total "
	}
	return words
}

func (r *Rewording) path(g []string) string {
	className, thing, attribute, sign := g[1], g[2], g[3], g[4]
	words := "“" + english.Spaced(attribute) + "”"
	if class, isClass := viewing.ClassNamed(className); isClass {
		words += " of " + cmp.Or(r.nameOf(thing, []view.Kind{class}), english.Spaced(thing))
	}
	if sign != "" {
		words += " set to "
	}
	return words
}

var word = regexp.MustCompile(id)

func (r *Rewording) list(ids string) string {
	return word.ReplaceAllStringFunc(ids, func(item string) string {
		if item == "and" || item == "or" {
			return item
		}
		return cmp.Or(r.nameOf(item, things), item)
	})
}

// lookUp gives the thing that has an id, in the first of some classes to have one; or null.
func (r *Rewording) lookUp(id string, classes ...view.Kind) view.Value {
	if r.View == nil {
		return view.Value{}
	}
	for _, class := range classes {
		if thing := r.View.Lookup(class, id); !thing.IsNull() {
			return thing
		}
	}
	return view.Value{}
}

// nameOf gives "" for an id that none of some classes has.
func (r *Rewording) nameOf(id string, classes []view.Kind) string {
	thing := r.lookUp(id, classes...)
	if thing.IsNull() {
		return r.Departed[id]
	}
	return r.Name(thing)
}

// Name names a thing of the view so that it can be told from any other.
func (r *Rewording) Name(thing view.Value) string {
	name := r.View.Show(thing)
	if thing.Kind() == view.Link && name == thing.Text() {
		from, to, _ := strings.Cut(name, "-")
		places := []view.Kind{view.Place}
		return cmp.Or(r.nameOf(from, places), from) + " to " + cmp.Or(r.nameOf(to, places), to)
	}
	return name + r.distinction(thing)
}

// distinction gives, for a unit that shares its name, its commander in brackets. Otherwise it gives "".
func (r *Rewording) distinction(thing view.Value) string {
	if thing.Kind() != view.Unit {
		return ""
	}
	if r.namesakes == nil {
		r.namesakes = map[string]int{}
		for _, unit := range r.View.All(view.Unit) {
			r.namesakes[r.View.Show(unit)]++
		}
	}
	commander, err := r.View.Get(thing, "commander")
	if r.namesakes[r.View.Show(thing)] < 2 || err != nil || commander.IsNull() {
		return ""
	}
	return english.Aside(r.View.Show(commander))
}
