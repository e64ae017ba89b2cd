package intake

import (
	"slices"
	"sort"
)

// The attributes by which one element of an .ods file stands for several rows, or for several cells or columns.
const (
	rowsRepeated    = "number-rows-repeated"
	columnsRepeated = "number-columns-repeated"
)

// repeats is the rows of a tab of an .ods file, or its columns, or the cells of a row. They count from 1.
type repeats struct {
	parent    *markup
	name      string // of an element that is added
	attribute string
	runs      []repeated
}

// repeated is an element that stands for all from first to last.
type repeated struct {
	first, last int
	element     *markup
}

// repeatsIn lists the elements of some names, of which the first is the usual one.
func repeatsIn(parent *markup, attribute string, names ...string) *repeats {
	r := &repeats{parent: parent, name: names[0], attribute: attribute}
	for _, element := range parent.all(names...) {
		r.runs = append(r.runs, repeated{r.length() + 1, r.length() + element.count(attribute), element})
	}
	return r
}

func cellsIn(row *markup) *repeats {
	return repeatsIn(row, columnsRepeated, "table-cell", "covered-table-cell")
}

func (r *repeats) length() int {
	if r.runs == nil {
		return 0
	}
	return r.runs[len(r.runs)-1].last
}

// indexOf returns which of the runs has some row, column or cell, or their number if none has.
func (r *repeats) indexOf(number int) int {
	return sort.Search(len(r.runs), func(i int) bool { return r.runs[i].last >= number })
}

// single returns an element that stands for just one row or cell. It splits a repeated one or adds one, if need be.
func (r *repeats) single(number int) *markup {
	if number > r.length() {
		added := r.parent.kin(r.name)
		added.setCount(r.attribute, number-r.length())
		r.parent.children = append(r.parent.children, added)
		r.runs = append(r.runs, repeated{r.length() + 1, number, added})
	}
	i := r.indexOf(number)
	run := r.runs[i]
	if run.first == run.last {
		return run.element
	}
	var pieces []repeated
	var elements []*markup
	for _, ends := range [][2]int{{run.first, number - 1}, {number, number}, {number + 1, run.last}} {
		if first, last := ends[0], ends[1]; first <= last {
			element := run.element.clone()
			element.setCount(r.attribute, last-first+1)
			pieces, elements = append(pieces, repeated{first, last, element}), append(elements, element)
		}
	}
	run.element.replaceWith(elements...)
	r.runs = slices.Replace(r.runs, i, i+1, pieces...)
	return r.runs[r.indexOf(number)].element
}
