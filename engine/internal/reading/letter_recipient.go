package reading

import (
	"slices"

	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// mostNameTokens is as far as the names of a letter's recipients are taken to run.
const mostNameTokens = 60

// recipientsAt reads the names at i, and returns the index after them.
func (r *reader) recipientsAt(ts tokens, i int) (recipients []*value.Ref, end int, err error) {
	colon := ts[:min(i+mostNameTokens, len(ts))].index(":")
	for {
		named, afterName := r.recipientAt(ts, i)
		if len(named) != 1 || !r.canWriteTo(named[0]) {
			return nil, afterName, r.noRecipientError(named, ts.at(i).raw)
		}
		if !slices.Contains(recipients, named[0]) {
			recipients = append(recipients, named[0])
		}
		i = ts.skip(afterName, separators)
		// A comma leads to another name in "to Ney, Eugene: come", but to the text in "to Ney, Eugene is late".
		next, _ := r.recipientAt(ts, i)
		isAnotherName := i <= colon && next != nil
		textBegins := i == afterName || ts.at(i).in(relayingVerbs) || ts.at(i-1).key == "," && !isAnotherName
		if textBegins {
			return recipients, afterName, nil
		}
	}
}

// recipientAt returns the commanders that the name at i could mean, and the index after it.
// Where a letter can go to anyone, the name of a side means each of its commanders.
func (r *reader) recipientAt(ts tokens, i int) (commanders []*value.Ref, end int) {
	named, end := r.personAt(ts, i)
	switch {
	case named == nil:
		return r.commanderBySurname(ts, i)
	case named[0].Class != value.Side:
		return named, end
	case !r.Rules.Letters.ToAnyone:
		return nil, i
	}
	for _, side := range named {
		for _, commander := range r.World.CommandersOf(side).Items() {
			commanders = append(commanders, commander.Ref())
		}
	}
	return commanders, end
}

func (r *reader) canWriteTo(commander *value.Ref) bool {
	return value.Contains(r.Correspondents(), commander.Value())
}

// noRecipientError is the error for a name that means no one correspondent. typed is its first word.
func (r *reader) noRecipientError(named []*value.Ref, typed string) error {
	var names []string
	for _, commander := range r.Correspondents() {
		names = append(names, r.World.Name(commander.Ref()))
	}
	switch {
	case !r.Rules.Letters.ToAnyone:
		return fault.New("A letter goes to another commander of your side. %s", english.Suggest(typed, names))
	case len(named) > 1:
		return r.ambiguity(named)
	}
	return fault.New("A letter goes to another commander. %s", english.Offer(typed, names))
}

// commanderBySurname matches the last word of a commander's name at i, after any titles: "Ottokar" for Duke Ottokar.
func (r *reader) commanderBySurname(ts tokens, i int) (commanders []*value.Ref, end int) {
	at := ts.skip(i, honorifics)
	for _, commander := range r.Correspondents() {
		name := r.spell(r.World.Name(commander.Ref()))
		if len(name) > 1 && name[0].in(honorifics) && name[len(name)-1].key == ts.at(at).key {
			commanders = append(commanders, commander.Ref())
		}
	}
	if commanders == nil {
		return nil, i
	}
	return commanders, at + 1
}

// isOwnUnitAt reports whether the name at i, after any titles, is that of one of the writer's units.
func (r *reader) isOwnUnitAt(ts tokens, i int) bool {
	start := i
	for ts.at(start).in(honorifics) && !r.units.has(ts, start) {
		start++
	}
	units, end := r.units.match(ts, start)
	_, afterPerson := r.personAt(ts, i)
	isOwn := func(unit value.Value) bool { return slices.Contains(units, unit.Ref()) }
	return units != nil && end >= afterPerson && slices.ContainsFunc(r.Units(), isOwn)
}

// isMisspeltName reports whether the one word at i, before a colon, is near to a commander's or a side's name.
func (r *reader) isMisspeltName(ts tokens, i int) bool {
	i = ts.skip(i, honorifics)
	if ts.at(i+1).key != ":" || r.namesUnit(ts, i) || r.places.has(ts, i) || r.isWriterAt(ts, i) {
		return false
	}
	return r.commanders.hasNear(ts[:i+1], i) || r.sides.hasNear(ts[:i+1], i)
}

// superior returns the first commander of the writer's side, or nil if that is the writer or cannot be written to.
func (r *reader) superior() *value.Ref {
	if first := r.World.CommandersOf(r.Side()).Items()[0].Ref(); r.canWriteTo(first) {
		return first
	}
	return nil
}
