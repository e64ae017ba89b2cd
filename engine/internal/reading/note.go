package reading

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// conditionStands ends each warning about a condition.
const conditionStands = "The order stands whatever happens, and the words are kept as a note."

// beginsNote reports whether "note:" is at i.
func (ts tokens) beginsNote(i int) bool { return ts.at(i).key == "note" && ts.at(i+1).key == ":" }

// readOther deals with a word that gives no argument, and returns where to go on from. Most such words are left for
// the note, but some cast doubt on the order.
func (c *clause) readOther(i int) (int, error) {
	c.doubtWord(i)
	t := c.ts[i]
	if c.makesException(i) {
		return i, fault.New("Warden does not make exceptions. Name just the units that are to do this.")
	}
	if t.key == "until" { // "hold until noon, then advance"
		if verb := c.laterMove(i); verb != nowhere {
			return verb, nil // where it is refused as a second order
		}
	}
	if orders, end := c.verbs.match(c.ts, i); orders != nil {
		return c.readSecondVerb(orders, i, end)
	}
	switch {
	case t.in(conditions):
		return c.readCondition(i)
	case t.in(negations):
		return c.readNegation(i)
	}
	return c.readMention(i)
}

// doubtWord warns of a word that its writer may well expect to be acted on, unless there is a warning already.
func (c *clause) doubtWord(i int) {
	if c.caution != "" {
		return
	}
	if phrase := c.flagLike(i); phrase != "" {
		c.caution = fmt.Sprintf("%q is kept only as a note. To have it acted on, write %q.", c.ts[i].raw, phrase)
	} else if end := c.ts.afterTime(i); end > i {
		c.caution = fmt.Sprintf("%q is kept only as a note. The order does not wait for that time.",
			c.ts[i:end].written())
	} else if a := c.limitMissedAt(i); a != nil {
		c.caution = fmt.Sprintf("%q sets no limit, and is kept only as a note. To set one, write %q and a number.",
			c.ts[i].raw, a.Says[0])
	} else if c.beginsNoStep(i) {
		c.caution = fmt.Sprintf("%q gives no further order, and is kept only as a note.", excerpt(c.ts[i:].written()))
	}
}

// flagLike returns the phrase of one of the order's flags that is not given and that begins with the word at i, or "".
// For "attack" it might be "attack from the march".
func (c *clause) flagLike(i int) string {
	if c.rule == nil || c.ts[i].in(commonWords) {
		return ""
	}
	for _, a := range c.rule.Arguments {
		if a.Type.Kind != value.Flag || len(a.Says) == 0 || c.isGiven(a) {
			continue
		}
		if phrase := a.Says[0]; c.spell(phrase).at(0).key == c.ts[i].key {
			return phrase
		}
	}
	return ""
}

// makesException reports whether "except" is at i, or "but" and a unit, as in "all divisions scout but not the 2nd".
func (c *clause) makesException(i int) bool {
	t := c.ts[i]
	return t.in(exceptions) || t.key == "but" && c.namesUnit(c.ts, c.ts.skip(i+1, afterBut))
}

// laterMove returns the index of the verb in a "then march" that comes after i in its sentence, or nowhere. The verb
// must be that of another order than the clause's, and of one that has a route.
func (c *clause) laterMove(i int) int {
	then := c.ts.find(i, sentenceEnds+" then ")
	if c.ts.at(then).key != "then" {
		return nowhere
	}
	orders, _ := c.verbs.match(c.ts, then+1)
	if orders == nil {
		return nowhere
	}
	if later := orders[0]; later == nil || later.Route == nil || later == c.rule {
		return nowhere
	}
	return then + 1
}

// readCondition passes over the rest of a sentence that has a word such as "if" at i. It warns unless the ruleset has
// an idiom for that condition.
func (c *clause) readCondition(i int) (int, error) {
	understood, err := c.followPair(i)
	if !understood {
		c.caution = fmt.Sprintf(`Warden does not judge the condition after "%s". %s`, c.ts[i].raw, conditionStands)
	}
	end := c.ts.find(i, sentenceEnds)
	c.supposes = !understood && end == len(c.ts)
	return end, err
}

// readNegation passes over what a word such as "not" at i denies, so that none of it is acted on.
func (c *clause) readNegation(i int) (int, error) {
	t := c.ts[i]
	if c.ts.nextWord(i+1) == len(c.ts) { // "advance to Minden (cancelled)"
		return i, fault.New("This ends in %q, so it is not clear whether the order is meant. Write it again.", t.raw)
	}
	if t.in(retractions) || t.key == "no" {
		c.retracted = true
	}
	end := c.negationEnd(i)
	if sequel, word := c.nextChoice(i, end); sequel != nowhere {
		if t.key == "without" { // "without delay and attack"
			end = sequel
		} else { // "do not delay and attack"
			c.caution = fmt.Sprintf(`%q comes after %q, and is kept only as a note. To order it, write it first.`,
				word, t.raw)
		}
	}
	if denied := c.ts[i:end]; denied.holds(conditions) { // "stop if attacked"
		c.caution = fmt.Sprintf("Warden does not judge the condition in %q. %s", denied.written(), conditionStands)
	}
	return end, nil
}

// nextChoice finds the first "and" or "then" between from and to that brings in one of the order's choices. It returns
// its index and the choice as it is written, or nowhere.
func (c *clause) nextChoice(from, to int) (sequel int, written string) {
	for i := from; i < to && c.rule != nil; i++ {
		start := c.ts.skip(i, fillers)
		end := c.afterChoiceOrIdiom(c.rule, start)
		isParticiple := strings.HasSuffix(c.ts.at(start).key, "ing") // "without halting and attacking"
		if c.ts[i].in(sequels) && end > start && !isParticiple {
			return i, c.ts[start:end].written()
		}
	}
	return nowhere, ""
}

// negationEnd returns the index after what the negation at i denies. It stops at a comma, unless that is in a list such
// as "do not attack, storm or burn".
func (c *clause) negationEnd(i int) int {
	end := c.ts.find(i, negationEnds)
	if c.ts[i:end].holds(alternatives) {
		return end
	}
	return c.ts[:end].find(i, " , ")
}

// readMention passes over a word of the note, and looks out for a unit or a place that the order does not have.
func (c *clause) readMention(i int) (int, error) {
	if units, end := c.unitNamed(c.ts, i); units != nil { // "d1 scout, d2 likewise"
		m := mention{c.ts[i].line, units[0]}
		if !c.involves(m.unit) && !slices.Contains(c.mentioned, m) {
			c.mentioned = append(c.mentioned, m)
		}
		return end, nil
	}
	places, end := c.placeMentioned(c.ts, i)
	if places == nil {
		return i + 1, nil
	}
	if c.involves(places[0]) {
		return end, nil
	}
	name := c.World.Name(places[0])
	if c.retracted { // "to Minden, no wait, Münden"
		return i, fault.New("This seems to change its mind about %s. Write the order again.", name)
	}
	if c.caution == "" { // "to Minden or Münden"
		c.caution = name + " is no part of this order, and is kept only as a note."
	}
	return end, nil
}

// involves reports whether a thing is the unit, or the place where it is, or in one of the arguments so far.
func (c *clause) involves(thing *value.Ref) bool {
	if thing == c.unit || thing == c.World.Slot(c.unit, world.At).Ref() {
		return true
	}
	return slices.ContainsFunc(slices.Concat(c.earlier, c.args.Fields()), func(arg value.Field) bool {
		return value.Contains(arg.Value.Several(), thing.Value())
	})
}

// note gathers the words that were not acted on, and then any that followed "note:".
func (c *clause) note() string {
	var parts []string
	for start := 0; start < len(c.ts); {
		end := start
		for end < len(c.ts) && !c.used[end] {
			end++
		}
		if run := c.ts[start:end]; run.saysSomething() {
			parts = append(parts, run.asNote())
		}
		start = end + 1
	}
	unused := english.Shorten(strings.Join(parts, " ... "), longestNote)
	return english.Shorten(strings.Trim(unused+"; "+c.aside, "; "), longestNote)
}

// saysSomething reports whether a run has a word that is worth a note.
func (ts tokens) saysSomething() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.isWord && !t.in(emptyWords) })
}

// asNote writes a run that says something, without the marks around it or a last "and".
func (ts tokens) asNote() string {
	isLoose := func(t token) bool { return t.key == "and" || !t.isWord && t.key != ")" }
	end := len(ts)
	for isLoose(ts[end-1]) {
		end--
	}
	return strings.Trim(ts[ts.nextWord(0):end].written(), "()")
}
