package reading

import (
	"slices"
	"strings"
	"unicode"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/naming"
)

// paragraph splits lines that have no gap between them into sentences, and reads each.
func (r *reader) paragraph(ts tokens) {
	for len(ts) > 0 {
		who, found := r.addressees(ts, r.opening(ts, 0))
		end := 1
		if found {
			end = r.sentenceEnd(ts, who.end)
			r.sentence(ts[:end], who)
		} else {
			for end < len(ts) && !ts[end].opens && ts[end-1].key != ";" {
				end++
			}
			r.stray(ts[:end])
		}
		ts = ts[end:]
	}
}

// opening returns the index after any bullet, number, quotation mark, date or title at i.
func (r *reader) opening(ts tokens, i int) int {
	i = ts.skip(i, bullets+quotes)
	if ts.at(i).isNumber() && ts.at(i+1).in(" . ) ") && r.things[value.Unit].has(ts, ts.skip(i+2, quotes)) {
		i = ts.skip(i+2, quotes)
	}
	if end := ts.afterDate(i); end > i && ts.at(end).in(" , : - ") && !ts.at(end+1).opens {
		i = end + 1
	}
	for ; ts.at(i).in(titles); i++ {
		if units, _ := r.unitNamed(ts, i); units != nil {
			break
		}
	}
	return i
}

// addressed is the units that a sentence begins with.
type addressed struct {
	units       [][]*value.Ref // for each name, all that it could mean
	annotations []tokens       // for each name, what follows it in brackets
	end         int
}

// addressees reads "b1", "b1 (P) and b2", "1st and 2nd Divisions" or "all divisions".
func (r *reader) addressees(ts tokens, i int) (who addressed, found bool) {
	if kind := ts.at(i + 1).key; ts.at(i).key == "all" && (r.kinds[kind] != "" || kind == "units") {
		for _, unit := range r.Units() {
			if len(r.OrdersFor(unit.Ref())) > 0 && (kind == "units" || strings.HasSuffix(naming.Fold(r.World.Slot(unit.Ref(), world.Kind).Text()), kind)) {
				who.units, who.annotations = append(who.units, []*value.Ref{unit.Ref()}), append(who.annotations, nil)
			}
		}
		who.end = i + 2
		return who, who.units != nil
	}
	for {
		units, end := r.unitAt(ts, i)
		if units == nil {
			return who, who.units != nil
		}
		var annotation tokens
		end = r.afterStyle(ts, end)
		if length := slices.IndexFunc(ts[end:min(end+30, len(ts))], func(t token) bool { return t.in(" ) ] ") }); length > 0 &&
			ts[end].in(" ( [ ") && !r.holdsOrder(ts[end:end+length]) {
			annotation, end = ts[end+1:end+length], end+length+1
		}
		who.units, who.annotations, who.end = append(who.units, units), append(who.annotations, annotation), end
		if i = ts.skip(end, separators); i == end || ts.at(end).opens || ts.at(i).opens && ts[i-1].key == "," {
			return who, true
		}
	}
}

// afterStyle passes over the rest of a unit's style, as in "Smith's Light Corps (200)":
// a few words with capitals that end in a kind of unit or come before its marks.
func (r *reader) afterStyle(ts tokens, i int) int {
	end := i
	for n := i; n < i+3 && ts.at(n).isWord && !r.verbs.has(ts, n) && !ts[n].in(fillers) && !r.things[value.Unit].has(ts, n); n++ {
		if r.kinds[ts[n].key] != "" || ts.at(n+1).key == "(" && unicode.IsUpper([]rune(ts[n].raw)[0]) {
			end = n + 1
		}
	}
	return end
}

// unitAt matches a unit's name, or its number alone where a later name in the list says of what.
func (r *reader) unitAt(ts tokens, i int) ([]*value.Ref, int) {
	names := r.things[value.Unit]
	if units, end := r.unitNamed(ts, i); units != nil || !(token{raw: ts.at(i).key}).isNumber() {
		return units, end
	}
	later := i + 1
	for ts.at(later).in(separators) || (token{raw: ts.at(later).key}).isNumber() {
		later++
	}
	tail, _ := ts.wordsFrom(later, names.longest-1)
	for n := len(tail); n > 0 && later > i+1; n-- {
		if units := names.lookup(append([]token{ts[i]}, tail[:n]...)); units != nil {
			return units, i + 1
		}
	}
	return nil, i
}

// sentenceEnd finds where a sentence stops: at a semicolon or a line end, unless
// it plainly runs on, or where another unit is given an order.
func (r *reader) sentenceEnd(ts tokens, i int) int {
	inQuotes := slices.ContainsFunc(ts[:i], func(t token) bool { return t.in(` “ " „ « `) })
	for inNote := false; i < len(ts); i++ {
		t, before := ts[i], ts[i-1]
		awaitsUnit := r.awaits(ts, i, value.Unit)
		inNote = inNote || before.key == "note" && t.key == ":"
		switch {
		case t.opens || before.key == ";":
			if !awaitsUnit && !r.runsOn(ts, i, inQuotes) {
				return i
			}
		case before.in(" , . and ") && !inNote && !awaitsUnit && r.beginsOrder(ts, i):
			return i
		}
		inQuotes = inQuotes && !t.in(` ” " » `)
		if _, end := r.things[value.Place].match(ts, i); end > i {
			i = end - 1 // a line may end inside a name
		}
	}
	return len(ts)
}

// awaits reports whether the word before i introduces an argument that is a thing of this class.
func (r *reader) awaits(ts tokens, i int, class value.Kind) bool {
	arguments, end := r.keywords.match(ts, i-1)
	for _, a := range arguments {
		if end == i && (a.Type.Kind == class || a.Type.ItemType().Kind == class) {
			return true
		}
	}
	return false
}

func (r *reader) beginsOrder(ts tokens, i int) bool {
	who, found := r.addressees(ts, i)
	return found && r.verbs.has(ts, ts.nextWord(ts.skip(ts.nextWord(who.end), fillers)))
}

// runsOn reports whether the line or clause at i belongs to the sentence before it.
// When in doubt it does not, since a stray order is then an error, not a note.
func (r *reader) runsOn(ts tokens, i int, inQuotes bool) bool {
	before, line := ts[i-1], ts[i:]
	if length := slices.IndexFunc(line[1:], func(t token) bool { return t.opens }); length >= 0 {
		line = line[:length+1]
	}
	_, startsWithUnit := r.addressees(ts, r.opening(ts, i))
	switch {
	case inQuotes && !ts[i].in(` “ " `) && !r.beginsOrder(ts, i):
		return true
	case startsWithUnit || ts[i].in(bullets) || before.in(" . ! ? ” "):
		return false
	case ts[i].raw != ts[i].key && (line.isToTheRest() && !before.in(connectives) || ts[i].in(" the a an ") && r.holdsOrder(line)):
		return false
	case r.isGrammar(ts, i):
		return true
	case r.holdsOrder(line):
		return false
	}
	near, _ := r.things[value.Unit].nearest(line, 0)
	return near == "" && (before.key == ";" || before.in(connectives) && before.key != ":" || r.keywords.has(ts, i-1) ||
		unicode.IsLower([]rune(ts[i].raw)[0]))
}

// isToTheRest reports whether a line speaks to whatever units have not been named.
func (ts tokens) isToTheRest() bool {
	i := ts.skip(0, " the all ")
	return ts.at(i).in(" others other remaining remainder everyone everybody ") || i > 0 && ts.at(i).key == "rest"
}

// holdsOrder reports whether some words look like an order to someone.
func (r *reader) holdsOrder(ts tokens) bool {
	for i := range ts {
		orders, _ := r.verbs.match(ts, i)
		if r.isVerb(ts, i) && orders[0] != nil || r.choices.has(ts, i) || r.awaits(ts, i, value.Place) && r.things[value.Place].has(ts, i) {
			return true
		}
	}
	return false
}

// stray accounts for a line that does not begin with a unit.
func (r *reader) stray(ts tokens) {
	line, start, units := ts[0].line, ts.nextWord(r.opening(ts, 0)), r.things[value.Unit]
	var named *value.Ref
	misspelt, doubtful := false, false
	for i := range ts {
		if found, _ := r.unitNamed(ts, i); found != nil && named == nil {
			named = found[0]
		}
		misspelt = misspelt || len(ts) <= 8 && r.nearVerb(ts, i)
		doubtful = doubtful || ts[i].in(retractions) || ts[i].raw != "a" && r.things[value.Place].has(ts, i) && len(r.sheet.Orders) > 0
	}
	near, typed := units.nearest(ts, start)
	orders, afterVerb := r.verbs.match(ts, start)
	isHeading := slices.ContainsFunc(ts, func(t token) bool { return t.in(" orders order turn ") })
	switch holdsOrder := misspelt || r.holdsOrder(ts); {
	case named != nil && holdsOrder:
		r.problem("error", line, named, "This seems to be an order to %s. Begin the line with that name.", r.World.Name(named))
	case near != "" && (holdsOrder || !isHeading):
		r.problem("error", line, nil, "You have no unit called %q. Did you mean %s?", typed, near)
	case holdsOrder:
		r.unaddressed(ts, start)
	case named != nil:
		r.problem("warning", line, named, "This mentions %s, but gives it no order.", r.World.Name(named))
	case orders != nil && ts.nextWord(afterVerb) == len(ts):
		r.declined = true
		r.skip(line, "heading")
	case ts.isToTheRest():
		r.problem("warning", line, nil, "This names no unit, so it gives no order. Name each unit that is to do something.")
	case doubtful:
		r.problem("warning", line, nil, "This line gives no order, and changes none. If it was meant to, send the sheet again.")
	case isHeading:
		r.skip(line, "heading")
		r.checkDate(ts)
	default:
		r.skip(line, "no unit or order in it")
	}
}

func (r *reader) unaddressed(ts tokens, start int) {
	end := start
	for end < len(ts) && ts[end].isWord && !r.verbs.has(ts, end) {
		end++
	}
	var names []string
	for _, unit := range r.Units() {
		if len(r.OrdersFor(unit.Ref())) > 0 {
			names = append(names, r.World.Name(unit.Ref()))
		}
	}
	if post := r.Rules.Post; post != nil && post.Letters != nil &&
		(r.things[value.Commander].has(ts, start+1) || slices.Contains(post.Letters, ts.at(start).key)) {
		r.problem("error", ts[0].line, nil, "This is to none of your units. To write to another commander, begin: %s to NAME:", post.Letters[0])
		return
	}
	if end == start {
		r.problem("error", ts[0].line, nil, "This order is to nobody. Begin the line with a unit's name. %s", english.Suggest("", names))
		return
	}
	typed, cure := written(ts[start:end]), english.Suggest("", names)
	for _, o := range r.sheet.Orders {
		if slices.ContainsFunc(o.Args.Fields(), func(arg value.Field) bool {
			return arg.Value.Kind() == value.Text && strings.EqualFold(arg.Value.Text(), typed)
		}) {
			cure = "A unit that this sheet forms takes its orders from next turn."
		}
	}
	r.problem("error", ts[0].line, nil, "You have no unit called %q. %s", english.Shorten(typed, 60), cure)
}

// checkDate warns of a heading that names another month, which may be an old sheet.
func (r *reader) checkDate(heading tokens) {
	due := r.World.Calendar.Words(r.OrdersTurn)
	for i := range heading {
		if end := heading.afterDate(i); end > i && !r.World.Calendar.Start.IsZero() {
			if !strings.HasSuffix(strings.ReplaceAll(naming.Fold(due), " ", ""), strings.ReplaceAll(naming.Fold(written(heading[max(i, end-2):end])), " ", "")) {
				r.problem("warning", heading[i].line, nil, "This is dated %s, and the orders awaited are for %s.", written(heading[i:end]), due)
			}
			return
		}
	}
}
