package reading

import (
	"errors"
	"regexp"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// readSentence reads an order, and gives it to each unit of its address.
func (r *reader) readSentence(ts tokens, to address) {
	line := ts[0].line
	r.checkDate(ts[:r.afterOpening(ts, 0)])
	for _, named := range to.addressees {
		if len(named.units) > 1 {
			r.addError(line, nil, "%s", ambiguity(named.units))
			continue
		}
		unit := named.units[0]
		r.checkAnnotation(line, unit, named.annotation)
		r.giveOrder(line, unit, ts[to.end:])
	}
	if message := r.buriedDealing(ts); message != "" {
		r.addWarning(line, nil, "%s", message)
	}
}

// giveOrder reads what a unit is told, and puts it on the sheet unless something is wrong with it.
func (r *reader) giveOrder(line int, unit *value.Ref, ts tokens) {
	order, cautions, err := newClause(r, unit, ts).readPlan()
	if err == nil {
		err = r.Check(&order)
	}
	if err != nil {
		r.refuse(line, unit, err)
		return
	}
	earlier := r.sheet.Rival(order)
	if earlier != nil && !earlier.SameAs(order) {
		r.addError(line, unit, "%s already has an order on this sheet: %s. Give it only one.%s",
			r.World.Name(unit), belief.Words(r.Rules, r.World, *earlier), r.planHint())
		return
	}
	if earlier != nil && earlier.Note != "" { // an order may be repeated, but that must not lose its note
		return
	}
	wording := r.World.Name(unit) + ": " + belief.Words(r.Rules, r.World, order)
	if r.doubtAbove != "" && !r.offer(line, unit, wording, r.doubtAbove) {
		return
	}
	r.sheet.Put(order)
	for _, warning := range append(order.Warnings, cautions...) {
		if warning != "" {
			r.addWarning(line, unit, "%s", warning)
		}
	}
}

// refuse notes the error of a unit's order, with the address of the rule that refused it if one did.
func (r *reader) refuse(line int, unit *value.Ref, err error) {
	r.addError(line, unit, "%s", err)
	if refusal, ok := errors.AsType[*belief.Refusal](err); ok {
		r.sheet.Problems[len(r.sheet.Problems)-1].Rule = refusal.Origin.Address
	}
}

// ambiguity is the error for a name that several things of one class have.
func ambiguity(things []*value.Ref) error {
	var ids []string
	for _, thing := range things {
		ids = append(ids, thing.ID)
	}
	return fault.New("That name fits more than one %s. Write %s.", things[0].Class, english.Series(ids, "or"))
}

// checkAnnotation warns if what a player has put in brackets after a unit is not what his report has there.
func (r *reader) checkAnnotation(line int, unit *value.Ref, annotation tokens) {
	typed := annotation.written()
	actual := r.Rules.Report.Annotation.Text(r.World, unit.Value())
	if annotation == nil || slices.Equal(annotationParts(typed), annotationParts(actual)) {
		return
	}
	shown := "no marks"
	if actual != "" {
		shown = "(" + actual + ")"
	}
	r.addWarning(line, unit, "You marked %s as (%s). The record has %s, and the record stands.",
		r.World.Name(unit), typed, shown)
}

var annotationPart = regexp.MustCompile(`\pL+\d*|\d+`)

// annotationParts lists the words and numbers of an annotation so that "M2, P" and "p m2" come out the same.
func annotationParts(text string) []string {
	parts := annotationPart.FindAllString(naming.Fold(text), -1)
	slices.Sort(parts)
	return parts
}
