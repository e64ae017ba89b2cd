package reading

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// mostNameTokens is as far as the names of a letter's recipients are taken to run.
const mostNameTokens = 60

// recipientsAt reads the names at i. Of the opening that it returns, the form is not set, and the end is the index
// after the names.
func (r *reader) recipientsAt(ts tokens, i int) (o opening) {
	colon := ts[:min(i+mostNameTokens, len(ts))].index(":")
	for {
		named, end, isGuess := r.recipientAt(ts, i)
		if len(named) != 1 || !r.canWriteTo(named[0]) {
			return opening{end: end, err: r.noRecipientError(named, ts.at(ts.skip(i, articles)).raw)}
		}
		if !slices.Contains(o.recipients, named[0]) {
			o.recipients = append(o.recipients, named[0])
		}
		if isGuess {
			o.doubt = fmt.Sprintf("%q is taken to mean %s.", ts[i:end].written(), r.World.Name(named[0]))
		}
		o.end = ts.skip(end, " ) ")
		i = ts.skip(end, separators)
		if copied := ts.skip(i, " ( "); ts.at(copied).in(copyWords) && copied < colon {
			i = ts.skip(copied+1, " to ")
			continue
		}
		// A comma leads to another name in "to Ney, Eugene: come", but to the text in "to Ney, Eugene is late".
		next, _, _ := r.recipientAt(ts, i)
		isAnotherName := i <= colon && next != nil
		textBegins := i == end || ts.at(i).in(relayingVerbs) || ts.at(i-1).key == "," && !isAnotherName
		if textBegins {
			return o
		}
	}
}

// recipientAt returns the commanders that the words at i could mean, and the index after those; or nil and i.
// isGuess tells that the words may well mean somebody else.
func (r *reader) recipientAt(ts tokens, i int) (commanders []*value.Ref, end int, isGuess bool) {
	const mostTitles = 12
	afterTitles := i
	for at := i; at <= i+mostTitles; at++ {
		commanders, end = r.commandersCalled(ts, at)
		if commanders != nil {
			if ts[i:at].holds(" the my our ") || ts.at(end).key == "eyes" {
				end = ts.afterRecipientsRole(end)
			}
			return commanders, end, false
		}
		afterTitles = at
		if !ts.isTitleAt(at) && !ts.at(at).in(beforeRecipient) && !ts.isHyphenAt(at) {
			break
		}
	}
	if ts.at(afterTitles).in(superiorWords) {
		afterTitles++
	}
	commanders = r.commandersTitled(ts.at(afterTitles - 1))
	if commanders != nil && ts.at(i).key == "the" {
		return commanders, afterTitles, true
	}
	if afterTitles > i && ts[afterTitles-1].in(superiorWords) && r.superior() != nil {
		return []*value.Ref{r.superior()}, afterTitles, true
	}
	return nil, i, false
}

// commandersCalled matches the name of a commander at i, or his surname, and returns the index after it. Where a
// letter can go to anyone, a side or "enemy" means each of its commanders.
func (r *reader) commandersCalled(ts tokens, i int) (commanders []*value.Ref, end int) {
	named, end := r.commanderOrSide(ts, i)
	if named != nil && named[0].Class == value.Commander {
		return named, end
	}
	if named == nil {
		commanders = r.commandersSurnamed(ts.at(i))
		if commanders != nil {
			return commanders, i + 1
		}
		named, end = r.sidesDescribed(ts, i)
	}
	if !r.Rules.Letters.ToAnyone {
		return nil, i
	}
	for _, side := range named {
		for _, commander := range r.World.CommandersOf(side).Items() {
			commanders = append(commanders, commander.Ref())
		}
	}
	return commanders, end
}

// sidesDescribed matches "enemy" or "other side" at i, or a side's people, as "Allies" are those of the side "allied".
func (r *reader) sidesDescribed(ts tokens, i int) (sides []*value.Ref, end int) {
	if ts.at(i).key == "other" && ts.at(i+1).in(partyWords) {
		i++
	} else if !ts.at(i).in(opponentWords) {
		return r.sidesPeopledBy(ts.at(i)), i + 1
	}
	for _, side := range r.World.All(value.Side).Items() {
		if side.Ref() != r.Side() {
			sides = append(sides, side.Ref())
		}
	}
	return sides, i + 1
}

// sidesPeopledBy lists the sides whose people a word with a capital is: "Prussians", for Prussia or for Prussian.
func (r *reader) sidesPeopledBy(t token) []*value.Ref {
	singular, isPlural := strings.CutSuffix(t.key, "s")
	if !t.isCapitalised() {
		return nil
	}
	names := []string{strings.TrimSuffix(singular, "n")}
	if isPlural {
		names = append(names, singular, singular+"d")
	}
	for _, name := range names {
		if sides := r.sides.lookup(tokenize(name, 0)); sides != nil {
			return sides
		}
	}
	return nil
}

// afterRecipientsRole returns the index after words at i such as "commander" or "C-in-C", or i.
func (ts tokens) afterRecipientsRole(i int) int {
	for ts.at(i).in(afterRecipient) || ts.isHyphenAt(i) || ts.at(i).key == "in" && ts.at(i+1).in(" - chief ") {
		i++
	}
	return i
}

// isHyphenAt reports whether a hyphen at i joins the words of "commander-in-chief".
func (ts tokens) isHyphenAt(i int) bool {
	return ts.at(i).key == "-" && !ts[i].spaced && (ts.at(i-1).key == "in" || ts.at(i+1).key == "in")
}

func (r *reader) canWriteTo(commander *value.Ref) bool {
	return value.Contains(r.Correspondents(), commander.Value())
}

// isToSeveral reports whether the words at i could mean any of several commanders, of whom the writer is none.
func (r *reader) isToSeveral(ts tokens, i int) bool {
	named, _, _ := r.recipientAt(ts, i)
	return len(named) > 1 && !r.isWriter(named)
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

// commandersSurnamed lists the correspondents who have a title, and whose names end in a word: Duke Ottokar.
func (r *reader) commandersSurnamed(t token) []*value.Ref {
	return r.correspondentsWhere(func(name tokens) bool {
		return name[0].in(honorifics) && name[len(name)-1].key == t.key
	})
}

// commandersTitled lists the correspondents whose names begin with a title.
func (r *reader) commandersTitled(t token) []*value.Ref {
	return r.correspondentsWhere(func(name tokens) bool { return name[0].key == t.key && !t.in(articles) })
}

// correspondentsWhere lists the correspondents whose names have several words, and pass a test.
func (r *reader) correspondentsWhere(test func(name tokens) bool) (commanders []*value.Ref) {
	for _, commander := range r.Correspondents() {
		if name := r.spell(r.World.Name(commander.Ref())); len(name) > 1 && test(name) {
			commanders = append(commanders, commander.Ref())
		}
	}
	return commanders
}

// isOwnUnitAt reports whether the name at i, after any titles, is that of one of the writer's units, or a part of it.
func (r *reader) isOwnUnitAt(ts tokens, i int) bool {
	const mostTokens = 12
	start := i
	for ts.at(start).in(honorifics) && !r.units.has(ts, start) {
		start++
	}
	if start >= len(ts) {
		return false
	}
	name := r.scan(ts[start:min(start+mostTokens, len(ts))])[0]
	_, afterPerson, _ := r.recipientAt(ts, i)
	end := start + len(name.ts)
	if !r.isOwn(name) || name.guess != "" {
		return false
	}
	return end > afterPerson || end == afterPerson && !name.parties[0].isPartial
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
