package intake

import "slices"

// remerge is the plan for a merged range that cannot simply move with its rows. It is taken apart, and then merged
// again wherever the rows are to read alike.
type remerge struct {
	before, after cellRange   // after has no rows if all are removed
	pieces        []cellRange // of after, to be merged
	hasText       bool        // whether the first cell had anything in it, and so hid what the others hold
	keepsHead     bool        // whether the first row stays
	head          *markup     // the first cell as it was
}

// planRemerges returns the plans for those merges that need one, in a tab that reads as old and is to read as wanted.
func planRemerges(merges []cellRange, moves rowMoves, old, wanted [][]string) (plans []*remerge) {
	moved := slices.Clone(merges)
	for i, merge := range merges {
		moved[i].top, moved[i].bottom, _ = moves.span(merge.top, merge.bottom, false)
	}
	partsLastRow := endsInMergesAlone(wanted, moved)
	for i, merge := range merges {
		plan := &remerge{
			before:    merge,
			after:     moved[i],
			pieces:    piecesOf(moved[i], wanted, partsLastRow),
			hasText:   textAt(old, merge.left-1, merge.top-1) != "",
			keepsHead: !moves.removes(merge.top),
		}
		if moves.disturbs(merge) || plan.hasText && !slices.Equal(plan.pieces, []cellRange{moved[i]}) {
			plans = append(plans, plan)
		}
	}
	return plans
}

// endsInMergesAlone reports whether all that the last row has is merged down from above. Such a row would not be read.
func endsInMergesAlone(rows [][]string, merges []cellRange) bool {
	own := slices.Clone(rowAt(rows, len(rows)-1))
	for _, merge := range merges {
		if merge.top < len(rows) && len(rows) <= merge.bottom && merge.left <= len(own) {
			own[merge.left-1] = ""
		}
	}
	return len(withoutEmptyEnd(own)) == 0
}

// piecesOf returns the tallest ranges within r, each of its whole width, that would read as wanted if merged.
func piecesOf(r cellRange, wanted [][]string, partsLastRow bool) (pieces []cellRange) {
	for row := r.top; row <= r.bottom; row++ {
		cells := rowAt(wanted, row-1)
		if covered := cells[min(r.left, len(cells)):min(r.right, len(cells))]; len(withoutEmptyEnd(covered)) > 0 {
			continue
		}
		isPastTheEnd := row > len(wanted) // where a merge is not read
		readsAsAbove := textAt(wanted, r.left-1, row-1) == textAt(wanted, r.left-1, row-2)
		mayJoin := isPastTheEnd || readsAsAbove && (row < len(wanted) || !partsLastRow)
		if !mayJoin || pieces == nil || pieces[len(pieces)-1].bottom < row-1 {
			pieces = append(pieces, cellRange{left: r.left, top: row, right: r.right})
		}
		if isPastTheEnd {
			row = r.bottom
		}
		pieces[len(pieces)-1].bottom = row
	}
	return pieces
}

// undo takes the merge apart, before the rows move.
func (r *remerge) undo(name string, tab editableTab) {
	const widest, largest = 1024, 100_000 // in cells, each of which takes time
	width, height := r.before.right-r.before.left+1, r.before.bottom-r.before.top+1
	if width > widest || width*height > largest {
		checkRead(refuse(name, "Cells %s are merged, and are too many for Warden to part. "+
			"Unmerge them in a spreadsheet program first.", r.before.name()))
	}
	r.head = tab.cell(r.before.head()).clone()
	tab.unmerge(r.before)
}

// redo merges the pieces, once the rows have moved and writes have been made.
func (r *remerge) redo(tab editableTab, writes map[place]Cell, wanted [][]string) {
	isCovered := map[place]bool{}
	for _, piece := range r.pieces {
		for _, at := range piece.places()[1:] {
			isCovered[at] = true
		}
	}
	for _, at := range r.after.places() {
		_, isWritten := writes[at]
		isOldHead := r.keepsHead && at == r.after.head()
		switch {
		case isCovered[at] || r.hasText && textAt(wanted, at.column-1, at.row-1) == "":
			tab.write(at, Cell{})
		case r.hasText && at.column == r.after.left && !isWritten && !isOldHead:
			tab.copyValue(at, r.head)
		}
	}
	for _, piece := range r.pieces {
		if !piece.isOneCell() {
			tab.merge(piece)
		}
	}
}
