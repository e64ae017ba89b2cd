package design

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/viewing"
)

// rewriter changes a scenario's files until they say what a plan does.
//
// A change can reach further than it seems to. A town that is renamed leaves behind every row that called it by its
// old name, and a row with no id gets another when its name changes. So the files are written as a person would write
// them, and read again. Whatever then differs is written a second time, exactly. If that does not do, the change is
// refused.
type rewriter struct {
	rules   *rules
	decoder *decoder
	// freeName gives a path like some other that no file in the folder has.
	freeName func(name string) string

	wanted *Plan
	// renamed has the new id of each unit whose row has been given another by the change, by its old one.
	renamed map[string]string
}

// take returns a document with a step taken. It raises a fault if that cannot be done.
func (r *rewriter) take(doc *document, step Step) *document {
	r.wanted = doc.plan.clone()
	r.wanted.apply(step.Edits, r.rules)
	r.overruleSheets(doc)
	r.renamed = map[string]string{}
	for _, isExact := range []bool{false, true} {
		if len(differences(doc.plan, r.wanted)) == 0 && !r.isAnyRefiled() {
			return doc
		}
		w := newWriter(doc, r, isExact)
		w.writeAll()
		doc = r.settleIDs(read(w.result(), r.rules, r.decoder), w.rowOwners())
		r.followStart(doc, step)
		r.wanted.markFiled(func(t *Thing) bool { return doc.plan.find(t.Sort, t.ID) != nil })
	}
	r.checkOnlyMeantChanges(doc, step)
	return doc
}

// overruleSheets is for an attribute that has been taken from a row, and that its sheet would fill in. The row is to
// say what the rules would have it be. If it cannot, a fault is raised.
func (r *rewriter) overruleSheets(doc *document) {
	for _, t := range r.wanted.all(place, link, unit) {
		for _, s := range doc.about[thingKey{t.Sort, t.filedAs}] {
			if s.sheet == nil {
				continue
			}
			for _, field := range r.rules.declared().Fields[t.Sort] {
				isFilledIn := s.keys[field.Name] != nil && s.sheet.block.has(field.Name)
				cellCanSayNone := slices.Contains(namedSorts, field.Type)
				if t.Attributes[field.Name] != nil || !isFilledIn || cellCanSayNone {
					continue
				}
				t.Attributes[field.Name] = field.Default
				if field.Default == nil {
					t.Attributes[field.Name] = viewing.Plain(outline.Zero(field.Type))
				}
				if !r.rules.canHave(t, field.Name) {
					fault.Raise("%s fills in the %s of all its rows, and %s cannot have any. "+
						"Remove it, and add it again as the other kind.",
						s.sheet.path, field.Name, r.wanted.nameOf(t.key()))
				}
			}
		}
	}
}

// followStart lets the dates that leave their year to the campaign go with its start, if a step has changed that.
func (r *rewriter) followStart(doc *document, step Step) {
	setsStart := func(edit Edit) bool { return edit.Sort == header && edit.Set["start"] != nil }
	if !slices.ContainsFunc(step.Edits, setsStart) {
		return
	}
	for _, d := range differences(doc.plan, r.wanted) {
		if strings.HasSuffix(r.rules.field(d.sort, d.attribute).Type, "date") {
			date := doc.plan.byKey[d.thingKey].Attributes[d.attribute]
			r.wanted.set(Edit{Sort: d.sort, ID: d.id, Set: Attributes{d.attribute: date}})
		}
	}
}

// isAnyRefiled reports whether some thing is to have another id than the files have for it, or is to be written anew.
func (r *rewriter) isAnyRefiled() bool {
	return slices.ContainsFunc(r.wanted.all(sorts...), func(t *Thing) bool { return !t.isInFiles || t.filedAs != t.ID })
}

// difference is an attribute that two plans do not agree on or, without one, a thing that only one of them has.
type difference struct {
	thingKey
	attribute string
}

func differences(a, b *Plan) (found []difference) {
	for _, t := range slices.Concat(a.all(sorts...), b.all(sorts...)) {
		inA, inB := a.byKey[t.key()], b.byKey[t.key()]
		if inA == nil || inB == nil {
			found = append(found, difference{thingKey: t.key()})
		} else if t == inA {
			for name := range changesBetween(inA.Attributes, inB.Attributes) {
				found = append(found, difference{t.key(), name})
			}
		}
	}
	return found
}

// changesBetween has the new value of each attribute that has changed, which is nil for one that has gone.
func changesBetween(old, wanted Attributes) Attributes {
	changes := Attributes{}
	for name := range old {
		changes[name] = nil
	}
	maps.Copy(changes, wanted)
	maps.DeleteFunc(changes, func(name string, value any) bool { return reflect.DeepEqual(old[name], value) })
	return changes
}

// checkOnlyMeantChanges raises a fault unless a document says what is wanted. What a step has itself set may read back
// in another form, as "4 May 1813" does.
func (r *rewriter) checkOnlyMeantChanges(doc *document, step Step) {
	isSet := map[difference]bool{}
	for _, edit := range step.Edits {
		id := edit.ID
		if edit.Sort == unit {
			id = followed(r.renamed, id)
		}
		for name, value := range edit.Set {
			isSet[difference{thingKey{edit.Sort, id}, name}] = value != nil
		}
	}
	for _, d := range differences(doc.plan, r.wanted) {
		if !isSet[d] {
			fault.Raise("That cannot be written into the files as they stand without changing the %s, so nothing has "+
				"been changed. Two things may have one name, or a sheet may fill in that value for all its rows.",
				english.Tidy(d.attribute+" of the "+d.sort+" "+r.wanted.nameOf(d.thingKey)))
		}
	}
}

// nameOf gives what a person calls a thing, which need not be in the plan.
func (p *Plan) nameOf(key thingKey) string {
	if key.sort == link {
		a, b := endsOf(key.id)
		return p.nameOf(thingKey{place, a}) + " to " + p.nameOf(thingKey{place, b})
	}
	if t := p.byKey[key]; t != nil && t.text("name") != "" {
		return t.text("name")
	}
	return key.id
}

// rowAt is a row of a sheet, from one reading of the files to the next.
type rowAt struct {
	path, tab, sort string
	row             int
}

// settleIDs makes the rows that have just been written agree with their things. A unit whose row has no id takes the
// one that the row now gives, so that the sheet needs no column for it. Any other id is written in.
func (r *rewriter) settleIDs(doc *document, owners map[rowAt]*Thing) *document {
	const mostPasses = 5 // an id that is written in may change those that are made for its namesakes
	for pass := 0; ; pass++ {
		w := newWriter(doc, r, true)
		drifted := map[string]string{}
		for _, s := range doc.sheets {
			w.pinIDs(s, owners, drifted)
		}
		if len(w.rowEdits) == 0 || pass == mostPasses {
			r.followRows(drifted)
			return doc
		}
		doc = read(w.result(), r.rules, r.decoder)
	}
}

func (r *rewriter) followRows(drifted map[string]string) {
	if len(drifted) == 0 {
		return
	}
	r.wanted.rename(unit, drifted, r.rules)
	earlier := slices.Collect(maps.Values(r.renamed))
	for old, id := range r.renamed {
		r.renamed[old] = followed(drifted, id)
	}
	for old, id := range drifted {
		if !slices.Contains(earlier, old) {
			r.renamed[old] = id
		}
	}
}
