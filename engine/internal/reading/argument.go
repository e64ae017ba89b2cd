package reading

import (
	"errors"
	"fmt"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// readArgument tries each way of giving an argument at i, and returns the index after the first that is there, or i.
func (c *clause) readArgument(i int) (int, error) {
	if c.rule == nil {
		return i, nil
	}
	if c.used[i] { // by an idiom of two parts
		return i + 1, nil
	}
	ways := []func(int) (int, error){
		c.readLimit, c.readIdiom, c.readEnclosed, c.readMeasure, c.readChoice, c.readAfterKeyword, c.readBare,
	}
	for _, read := range ways {
		next, err := read(i)
		if next > i || err != nil {
			return next, err
		}
	}
	return i, nil
}

// readIdiom reads an idiom that stands by itself, such as "dig in". One that gives nothing is left for the note.
func (c *clause) readIdiom(i int) (int, error) {
	idiom, found := c.idiomAt(c.rule, i)
	if idiom == nil {
		return i, nil
	}
	if len(idiom.Gives) == 0 {
		return found.end, nil
	}
	if c.isNoun(i) {
		c.doubtNoun(i)
		return found.end, nil
	}
	c.use(i, found.end)
	c.doubtObject(i, found.end)
	err := c.follow(idiom, found)
	return found.end, errors.Join(err, c.followPairFrom(i))
}

// readEnclosed reads a place that is written within its argument's phrase, as in "make for Minden if beaten".
func (c *clause) readEnclosed(i int) (int, error) {
	for _, a := range c.rule.Arguments {
		if !a.EnclosesPlace() {
			continue
		}
		m := c.longestPhraseAt(a.Says, i)
		if m.err != nil {
			return i, m.err
		}
		if !m.place.IsNull() {
			c.use(i, m.end)
			return m.end, c.give(a, m.place)
		}
	}
	return i, nil
}

// readMeasure reads a number whose argument is known by the words after it, such as "200 points".
func (c *clause) readMeasure(i int) (int, error) {
	number, afterNumber := c.ts.numberAt(i)
	if number.IsNull() {
		return i, nil
	}
	for _, a := range c.rule.Arguments {
		end := c.longestPhraseAt(a.FollowedBy, afterNumber).end
		if end > afterNumber && !c.isGiven(a) && !c.isOtherThanLimit(a, i, end) {
			c.use(i, end)
			return end, c.give(a, number)
		}
	}
	return i, nil
}

// readChoice reads one of the order's choices, such as "defend". It needs no keyword.
func (c *clause) readChoice(i int) (int, error) {
	chosen, end := c.choiceAt(c.rule, i)
	if end == i {
		return i, nil
	}
	if chosen.argument.Type.Kind == value.List && c.isNoun(i) {
		c.doubtNoun(i)
		return end, nil
	}
	c.use(i, end)
	c.doubtObject(i, end)
	err := c.give(chosen.argument, value.OfText(chosen.word))
	return end, errors.Join(err, c.followPairFrom(i))
}

// choiceAt matches one of an order's choices. The index is i if there is none.
func (c *clause) choiceAt(rule *rules.Order, i int) (choice, int) {
	choices, end := c.choices.match(c.ts, i)
	for _, chosen := range choices {
		if slices.Contains(rule.Arguments, chosen.argument) {
			return chosen, end
		}
	}
	return choice{}, i
}

// readAfterKeyword reads a keyword and its value, such as "to Minden". A flag may be repeated, but no other argument.
func (c *clause) readAfterKeyword(i int) (int, error) {
	arguments, end := c.keywords.match(c.ts, i)
	for _, a := range c.rule.Arguments {
		isOpen := !c.isGiven(a) || a.Type.Kind == value.Flag
		if !isOpen || !slices.Contains(arguments, a) {
			continue
		}
		next, err := c.readValue(a, i, end)
		if next > i || err != nil {
			return next, err
		}
	}
	return i, nil
}

// readBare reads the first argument without its keyword, straight after the verb: "advance Minden".
func (c *clause) readBare(i int) (int, error) {
	if i != c.bareAt || len(c.rule.Arguments) == 0 || c.keywords.has(c.ts, i) {
		return i, nil
	}
	first := c.rule.Arguments[0]
	if first.Type.Kind == value.Flag {
		return i, nil
	}
	return c.readValue(first, i, i)
}

// isNoun reports whether the choice or idiom at i is only spoken of, as in "expect an attack" or "wait for the attack".
func (c *clause) isNoun(i int) bool {
	lead := i - 1
	for c.ts.at(lead).in(nounModifiers) {
		lead--
	}
	isAwaited := c.ts.at(lead).key == "for" && lead < i-1 // "for the attack", but not "for attack"
	if isAwaited || c.ts.at(lead).in(beforeChoiceNoun) {
		return !c.used[lead]
	}
	// It may also be the object of another choice: "avoid an attack".
	return lead >= 0 && lead < i-1 && c.used[lead] && c.afterChoiceOrIdiom(c.rule, lead) > lead
}

// doubtNoun warns that the word at i has been taken for a noun.
func (c *clause) doubtNoun(i int) {
	c.caution = fmt.Sprintf(`%q is kept only as a note. To order it, write "and %s".`,
		c.ts[i-1:i+1].written(), c.ts[i].raw)
}

// doubtObject warns where the words from i to end take no object and have one, as in "avoid the woods".
func (c *clause) doubtObject(i, end int) {
	object := end + 1
	hasObject := c.ts.at(end).key == "the" && c.ts.at(object).isWord
	if hasObject && !c.ts[object].in(obviousObjects) && !c.places.has(c.ts, object) {
		c.caution = fmt.Sprintf("%q is acted on by itself, and %q is kept only as a note.",
			c.ts[i:end].written(), c.ts[end:object+1].written())
	}
}

// isGiven reports whether an argument has a value yet.
func (c *clause) isGiven(a *rules.Argument) bool { return !c.args.Get(a.Name).IsNull() }

// give sets an argument, or adds an item to one that is a list. A list has each text once, but may repeat a thing, as
// a route may pass a place twice. It is an error to give any other argument two different values.
func (c *clause) give(a *rules.Argument, item value.Value) error {
	old := c.args.Get(a.Name)
	if a.Type.Kind == value.List {
		isRepeat := item.Kind() == value.Text && value.Contains(old.Items(), item)
		if !isRepeat {
			c.args = c.args.With(a.Name, value.OfList(append(slices.Clone(old.Items()), item)))
		}
		return nil
	}
	if !old.IsNull() && !value.Equal(old, item) {
		return fault.New("This says both %s and %s. Choose one.", old, item)
	}
	c.args = c.args.With(a.Name, item)
	return nil
}
