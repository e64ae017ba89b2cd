package campaign

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/pack"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/store"
)

// stock is how things stood before an input, so far as that decides which reports come of it.
type stock struct {
	reports   map[string]int // by commander: how many he had been due
	questions []string       // the stamps of those that had been asked
	over      bool
	// battles has, by reader, the sheets that he had.
	battles map[string][]*pack.Sheet
}

func (c *Campaign) takeStock() stock {
	pending := c.game.Pending()
	s := stock{reports: map[string]int{}, over: pending.Over}
	s.battles = map[string][]*pack.Sheet{engine.Referee: pack.Sheets(c.game.Truth())}
	for _, v := range referee.Views(c.game) {
		s.reports[idOf(v)] = v.Reports()
		s.battles[idOf(v)] = pack.Sheets(v)
	}
	for _, q := range slices.Concat(pending.Questions, pending.Answered) {
		s.questions = append(s.questions, q.Stamp)
	}
	return s
}

// bundle is the files for one reader.
type bundle struct {
	reader string
	write  func() []source.File // it raises faults, and reads no view but the reader's

	// What has come of write. [Campaign.issue] fills these in.
	names    []string
	contents []store.Content // one for each of the names
	err      error
}

// reportsTurn returns the turn that new reports are filed under.
func (c *Campaign) reportsTurn() int { return max(c.game.Pending().OrdersTurn, 1) }

// issueReports issues what comes of an entry: the files of each commander who
// has become due a report, the referee's if the game has moved, and at the end the history.
func (c *Campaign) issueReports(e *journalEntry, outcome engine.Outcome, earlier stock) {
	var bundles []*bundle
	for _, v := range referee.Views(c.game) {
		if v.Reports() != earlier.reports[idOf(v)] {
			bundles = append(bundles, c.commandersBundle(v, earlier))
		}
	}
	ends := c.game.Pending().Over && !earlier.over
	beginsOrEnds := e.kind == newEntry || ends
	hasMoved := len(outcome.Entries) > 0 && !c.isTableGame()
	packsDue := c.packsDue(earlier)
	if beginsOrEnds || hasMoved || len(bundles) > 0 || len(packsDue) > 0 && !c.isTableGame() {
		bundles = append(bundles, c.refereesBundle(outcome, packsDue, beginsOrEnds))
	}
	c.issue(e, bundles...)
	if ends && !c.isTableGame() {
		c.issueHistory(e)
	}
}

func (c *Campaign) commandersBundle(v *view.View, earlier stock) *bundle {
	withdrawn := c.replacedReports(idOf(v))
	write := func() []source.File {
		return append(fault.Must(report.Files(v, withdrawn)), newSheetFiles(v, earlier.battles[idOf(v)])...)
	}
	return &bundle{reader: idOf(v), write: write}
}

func (c *Campaign) refereesBundle(outcome engine.Outcome, packsDue []view.Question, withHandouts bool) *bundle {
	withdrawn := c.replacedReports(engine.Referee)
	write := func() []source.File {
		files := fault.Must(referee.Files(c.game, outcome, withdrawn))
		if withHandouts {
			files = append(files, fault.Must(referee.Handouts(c.game))...)
		}
		for _, q := range packsDue {
			files = append(files, c.packFiles(q)...)
		}
		return files
	}
	return &bundle{reader: engine.Referee, write: write}
}

// fill writes and packs the files of a bundle.
func (b *bundle) fill(picture string) {
	b.err = fault.Try(func() {
		for _, file := range b.write() {
			b.names = append(b.names, file.Name)
			b.contents = append(b.contents, packReport(file.Text, picture))
		}
	})
}

// issue writes some bundles side by side, and adds their files to the reports.
func (c *Campaign) issue(e *journalEntry, bundles ...*bundle) {
	picture := pictureOf(c.game.Truth())
	var writing sync.WaitGroup
	for _, b := range bundles {
		writing.Go(func() { b.fill(picture) })
	}
	writing.Wait()
	turn := c.reportsTurn()
	for _, b := range bundles {
		fault.Check(b.err)
		pages := map[string]Report{} // by the name that each was written under, less its extension
		for i, content := range b.contents {
			if c.isAsLastIssued(b.reader, b.names[i], content.Key) {
				continue
			}
			c.unstored.Add(content)
			r := Report{Reader: b.reader, Turn: turn, entry: e.id, content: content.Key}
			r.Path = c.freeReportPath(turn, b.reader, b.names[i])
			if page, hasPage := pages[strings.TrimSuffix(b.names[i], ".csv")]; hasPage {
				r.Path = page.Stem() + ".csv" // a spreadsheet is found by its page, which may have had more copies
			}
			if r.IsPage() {
				pages[strings.TrimSuffix(b.names[i], ".html")] = r
			}
			c.addReport(r)
		}
	}
}

// addReport adds to the reports, and has the file written.
func (c *Campaign) addReport(r Report) {
	c.reports = append(c.reports, r)
	c.copyLater(r)
}

// isAsLastIssued reports whether a file is a map or an order sheet, and is the same as the last that its reader has had
// in this turn. Such a one is not issued again. After an undo it is, since he may have been sent one that is withdrawn.
func (c *Campaign) isAsLastIssued(reader, name string, content store.Key) bool {
	if name != "map.svg" && name != "orders.txt" {
		return false
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	for _, r := range slices.Backward(c.reports) {
		if r.Reader == reader && path.Ext(r.Path) == path.Ext(name) && r.wasIssuedAs(stem) {
			return r.content == content && r.Turn == c.reportsTurn() && c.standingIDs()[r.entry]
		}
	}
	return false
}

// freeReportPath gives a file a path that any system allows, and that no report has had.
func (c *Campaign) freeReportPath(turn int, reader, name string) string {
	if naming.IsDevice(name) {
		name = "_" + name
	}
	return freeName(reportPath(turn, reader, name), func(at string) bool {
		return slices.ContainsFunc(c.reports, func(r Report) bool { return r.Path == at })
	})
}

func reportPath(turn int, reader, name string) string {
	return fmt.Sprintf("%s/turn-%02d/%s/%s", reportsFolder, turn, reader, name)
}

// replacedReports names a reader's withdrawn reports that a new one replaces: those since
// his last that stands, and those of this turn since its last that stands.
func (c *Campaign) replacedReports(reader string) (names []string) {
	turn, stands := c.reportsTurn(), c.standingIDs()
	afterHisLast := true
	for _, r := range slices.Backward(c.reports) {
		if r.Reader != reader || !r.isReport() {
			continue
		}
		switch {
		case stands[r.entry] && r.Turn == turn:
			return names
		case stands[r.entry]:
			afterHisLast = false
		case afterHisLast || r.Turn == turn:
			names = slices.Insert(names, 0, fmt.Sprintf("%s of turn %d", r.Name(), r.Turn))
		}
	}
	return names
}
