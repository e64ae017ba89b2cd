package reading

import (
	"regexp"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/naming"
)

// This file reads what an order sheet has in brackets after a unit's name, such as the P of "b1 (P)".

// annotationAt returns what is in brackets at i, after a unit's name, and the index after them; or nil and i.
// Brackets that say something, as in "d1 (scout)" or "d1 (if it can)", are no annotation.
func (r *reader) annotationAt(ts tokens, i int, unit *value.Ref) (tokens, int) {
	const mostTokens = 30
	if !ts.at(i).in(openingBrackets) {
		return nil, i
	}
	near := ts[:min(i+mostTokens, len(ts))]
	closing := near.find(i, closingBrackets)
	if closing == len(near) {
		return nil, i
	}
	inner := ts[i+1 : closing]
	if r.saysMoreThanMarks(inner) && !r.isAnnotationOf(unit, inner) {
		return nil, i
	}
	return inner, closing + 1
}

// saysMoreThanMarks reports whether some words hold an order, a caution, a name or a note.
func (r *reader) saysMoreThanMarks(ts tokens) bool {
	for i, t := range ts {
		if len(t.raw) == 1 { // a letter by itself is a mark, whatever else it may be
			continue
		}
		isName := r.places.has(ts, i) || r.namesUnit(ts, i)
		if isName || r.givesFlag(ts, i) || ts.englishClass(i).has(cautions|anyVerb|anyRole) {
			return true
		}
	}
	return r.holdsOrder(ts) || ts.beginsNote(0)
}

func (r *reader) givesFlag(ts tokens, i int) bool {
	arguments, _ := r.keywords.match(ts, i)
	return slices.ContainsFunc(arguments, func(a *rules.Argument) bool { return a.Type.Kind == value.Flag })
}

// isAnnotationOf reports whether some words are what a unit's line has in brackets on the order sheet.
func (r *reader) isAnnotationOf(unit *value.Ref, typed tokens) bool {
	actual := r.Rules.Report.Annotation.Text(r.World, unit.Value())
	return slices.Equal(annotationParts(typed.written()), annotationParts(actual))
}

// checkAnnotation warns if what a player has put in brackets after a unit is not what his report has there.
func (r *reader) checkAnnotation(line int, unit *value.Ref, annotation tokens) {
	if annotation == nil || r.isAnnotationOf(unit, annotation) {
		return
	}
	shown := "no marks"
	if actual := r.Rules.Report.Annotation.Text(r.World, unit.Value()); actual != "" {
		shown = "(" + actual + ")"
	}
	r.addWarning(line, unit, "You marked %s as (%s). The record has %s, and the record stands.",
		r.World.Name(unit), annotation.written(), shown)
}

var annotationPart = regexp.MustCompile(`\pL+\d*|\d+`)

// annotationParts lists the words and numbers of an annotation so that "M2, P" and "p m2" come out the same.
func annotationParts(text string) []string {
	parts := annotationPart.FindAllString(naming.Fold(text), -1)
	slices.Sort(parts)
	return parts
}
