package reading

import (
	"slices"

	"warden/engine/internal/world"
)

// fieldRole is what a field of a form says. Those from unitField on are the parts of an order, in their order.
type fieldRole int

const (
	noField fieldRole = iota
	turnField
	stateField
	positionField
	unitField
	orderField
	destinationField
	routeField
	detailField
	noteField
)

// fieldBreaks may come between fields on one line.
const fieldBreaks wordList = " , ; . / | - "

var labelsByRole = [...]wordList{
	turnField: turnLabels, stateField: stateLabels, positionField: positionLabels, unitField: unitLabels,
	orderField: orderLabels, destinationField: destinationLabels, routeField: routeLabels, detailField: detailLabels,
	noteField: noteLabels,
}

// formField is a label, and what is written after it.
type formField struct {
	role  fieldRole
	label tokens // without its colon
	value tokens
}

// form is the fields about one unit, by their roles.
type form [noteField + 1]formField

// formFieldAt reads the label at i. The field's value is all the rest of the line.
func formFieldAt(ts tokens, i int) formField {
	const emphasis wordList = " * _ "
	word := ts.skip(i, emphasis)
	if ts.at(word).in(labelModifiers) {
		word++
	}
	colon := ts.skip(word+1, emphasis)
	role := slices.IndexFunc(labelsByRole[:], ts.at(word).in)
	isDash := ts.at(colon).in(" - – — ") && ts[colon].spaced
	if role < 0 || !ts.at(colon).in(" : = ") && !isDash {
		return formField{}
	}
	return formField{role: fieldRole(role), label: ts[word : word+1], value: ts[ts.skip(colon+1, emphasis):]}
}

// formFieldsOf returns the fields of a line that begins with one, or nil. A note takes the rest of its line.
func formFieldsOf(ts tokens) (fields []formField) {
	for field := formFieldAt(ts, ts.nextWord(0)); field.role != noField; {
		var next formField
		for i := 0; i < len(field.value) && field.role != noteField && next.role == noField; i++ {
			if field.value[i].in(fieldBreaks) {
				next = formFieldAt(field.value, i+1)
			}
			if next.role != noField {
				field.value = field.value[:i]
			}
		}
		fields, field = append(fields, field), next
	}
	return fields
}

// joinForms makes one sentence of each run of lines such as "Unit: ..." and "Order: ...".
func (l *layout) joinForms() {
	for first := 0; first < len(l.rows); first++ {
		f, last := l.formAt(first)
		unit := f[unitField].value
		hasOrder := f[orderField].role != noField || f[destinationField].role != noField
		isPlayersName := f[unitField].label.at(0).key == "name" && !l.hasOwnUnit(unit)
		if !hasOrder || len(unit) == 0 || isPlayersName {
			continue
		}
		for i := first; i < last; i++ {
			l.rows[i].isMerged = true
		}
		// The sentence takes the place of the last line, so that one which has been wrapped still runs on.
		w := &l.rows[last]
		w.ts = l.sentenceOf(f, unit[0].line)
		if l.isMisplaced(f) {
			w.addDoubt("The form has the unit somewhere other than where it is.")
		}
		first = last
	}
}

// formAt gathers fields from a row on, until one comes a second time. It returns the index of the last row it took.
func (l *layout) formAt(first int) (f form, last int) {
	last = first
	for i := first; i < len(l.rows) && i <= last+2; i++ { // there may be an empty line between fields
		if l.rows[i].isGap() && i > first {
			continue
		}
		fields := formFieldsOf(l.rows[i].ts)
		if fields == nil || !l.rows[i].isOpen() {
			break
		}
		more := f
		for _, field := range fields {
			// A turn above the unit, or apart from its other fields, is a heading for all the forms below.
			isHeading := field.role == turnField && len(fields) == 1 && (f[unitField].role == noField || i > last+1)
			isTitle := i == first && field.role == orderField && len(field.value) == 0 // "Orders:"
			if more[field.role].role != noField || isHeading || isTitle {
				return f, last
			}
			more[field.role] = field
		}
		f, last = more, i
	}
	return f, last
}

// sentenceOf writes a form as "UNIT: ORDER to PLACE via PLACE, DETAILS, note: NOTE", after its turn if it has one.
func (l *layout) sentenceOf(f form, line int) tokens {
	var runs []tokens
	add := func(before string, value tokens) {
		isFilledIn := slices.ContainsFunc(value, func(t token) bool { return t.isWord && !t.in(blankValues) })
		if isFilledIn || len(value) == 1 && l.places.has(value, 0) {
			runs = append(runs, tokenize(before, line), value)
		}
	}
	if turn := f[turnField]; len(turn.value) > 0 {
		runs = append(runs, turn.label, turn.value, tokenize(":", line))
	}
	runs = append(runs, f[unitField].value, tokenize(":", line))
	order, destination := f[orderField].value, f[destinationField].value
	add("", order)
	isRepeated := order[max(len(order)-len(destination), 0):].written() == destination.written()
	if destination.at(0).key == "to" || order.at(len(order)-1).key == "to" {
		add("", destination)
	} else if !isRepeated {
		add("to", destination)
	}
	add("via", f[routeField].value[f[routeField].value.skip(0, " via "):])
	if detail := f[detailField]; detail.label.holds(" if until ") {
		add(", "+detail.label.written(), detail.value)
	} else {
		add(",", detail.value)
	}
	add(", note:", f[noteField].value)
	return joinedAsLine(line, runs...)
}

// isMisplaced reports whether a form gives a place for its unit at which that is not. It may be where it is to go.
func (l *layout) isMisplaced(f form) bool {
	places, _ := l.places.match(f[positionField].value, 0)
	units, _ := l.units.match(f[unitField].value, 0)
	return places != nil && units != nil && !slices.Contains(places, l.World.Slot(units[0], world.At).Ref())
}
