package campaign

import (
	"reflect"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/pack"
	"warden/internal/referee"
)

// This file says which files are issued for a battle. battle.go has what is shown and done while one waits.

// packsDue lists the questions that wait, and have no pack that still holds good. It warns of any that had one.
func (c *Campaign) packsDue(earlier stock) (due []view.Question) {
	for _, q := range c.game.Pending().Questions {
		sheets := pack.SheetsOf(c.game.Truth(), q)
		isNew := !slices.Contains(earlier.questions, q.Stamp)
		hasChanged := len(notAmong(earlier.battles[engine.Referee], sheets)) > 0
		if hasChanged || isNew && (q.Briefings != nil || len(sheets) > 0) {
			due = append(due, q)
		}
		hadSheet := func(old *pack.Sheet) bool { return old.Question == q.ID }
		if hasChanged && slices.ContainsFunc(earlier.battles[engine.Referee], hadSheet) {
			c.warn("%s: it has a new pack. Throw away any earlier sheets that are printed.", q.Heading)
		}
	}
	return due
}

func notAmong(earlier, sheets []*pack.Sheet) []*pack.Sheet {
	return slices.DeleteFunc(slices.Clone(sheets), func(sheet *pack.Sheet) bool {
		return slices.ContainsFunc(earlier, func(old *pack.Sheet) bool { return reflect.DeepEqual(old, sheet) })
	})
}

// packFiles gives the referee's for a question: its pages, and a spreadsheet for each sheet.
func (c *Campaign) packFiles(q view.Question) []source.File {
	files := fault.Must(referee.Pack(c.game, q))
	for _, sheet := range pack.SheetsOf(c.game.Truth(), q) {
		files = append(files, forcesFile(c.game.Truth(), sheet))
	}
	return files
}

// newSheetFiles gives a commander a page and a spreadsheet for each of his sheets that he has not had.
func newSheetFiles(v *view.View, had []*pack.Sheet) (files []source.File) {
	for _, sheet := range notAmong(had, pack.Sheets(v)) {
		page := source.File{Name: sheet.FileName() + ".html", Text: pack.Page(v, sheet, nil, pack.Print(v, sheet))}
		files = append(files, page, forcesFile(v, sheet))
	}
	return files
}

func forcesFile(v *view.View, sheet *pack.Sheet) source.File {
	text := fault.Must(intake.WriteRows(pack.Rows(v, sheet), "", "csv", pack.TextColumns...))
	return source.File{Name: sheet.FileName() + ".csv", Text: string(text)}
}

// packOf gives the last pack that a question had been issued by the entry with some id, or nil.
func (c *Campaign) packOf(q view.Question, entry int) *Report {
	isOfOtherTime := func(r Report) bool { return r.entry > entry || r.Turn < q.Turn }
	return lastPageOrNil(slices.DeleteFunc(c.reportsFor(engine.Referee), isOfOtherTime), pack.Name(q.Key))
}

func lastPageOrNil(files []Report, name string) *Report {
	if page, found := lastPage(files, name); found {
		return &page
	}
	return nil
}
