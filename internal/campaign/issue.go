package campaign

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/referee"
	"warden/internal/report"
)

// stock is how things stood before an input, so far as that decides which reports come of it.
type stock struct {
	reports   []int    // how many each commander had been due
	questions []string // the stamps of those that had been asked
	over      bool
}

func (c *Campaign) takeStock() stock {
	pending := c.game.Pending()
	s := stock{over: pending.Over}
	for _, v := range referee.Views(c.game) {
		s.reports = append(s.reports, v.Reports())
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
	files  []source.File
	packed [][]byte // each of the files, as the store holds it
	err    error
}

// reportsTurn returns the turn that new reports are filed under.
func (c *Campaign) reportsTurn() int { return max(c.game.Pending().OrdersTurn, 1) }

// issueReports issues what comes of an entry: the files of each commander who
// has become due a report, the referee's if the game has moved, and at the end the history.
func (c *Campaign) issueReports(e *journalEntry, outcome engine.Outcome, earlier stock) {
	var bundles []*bundle
	for i, v := range referee.Views(c.game) {
		if v.Reports() != earlier.reports[i] {
			bundles = append(bundles, c.commandersBundle(v))
		}
	}
	ends := c.game.Pending().Over && !earlier.over
	beginsOrEnds := e.kind == newEntry || ends
	hasMoved := len(outcome.Entries) > 0 && !c.isTableGame()
	if beginsOrEnds || hasMoved || len(bundles) > 0 {
		bundles = append(bundles, c.refereesBundle(outcome, earlier, beginsOrEnds))
	}
	c.issue(e, bundles...)
	if ends && !c.isTableGame() {
		c.issue(e, &bundle{reader: engine.Referee, write: c.writeHistory})
	}
}

func (c *Campaign) commandersBundle(v *view.View) *bundle {
	withdrawn := c.replacedReports(idOf(v))
	write := func() []source.File { return fault.Must(report.Files(v, withdrawn)) }
	return &bundle{reader: idOf(v), write: write}
}

func (c *Campaign) refereesBundle(outcome engine.Outcome, earlier stock, withHandouts bool) *bundle {
	withdrawn := c.replacedReports(engine.Referee)
	write := func() []source.File {
		files := fault.Must(referee.Files(c.game, outcome, withdrawn))
		if withHandouts {
			files = append(files, fault.Must(referee.Handouts(c.game))...)
		}
		for _, q := range c.game.Pending().Questions {
			if q.Briefings != nil && !slices.Contains(earlier.questions, q.Stamp) {
				files = append(files, fault.Must(referee.Pack(c.game, q))...)
			}
		}
		return files
	}
	return &bundle{reader: engine.Referee, write: write}
}

// writeHistory writes a chapter for the game at each call for orders, and one for its end.
func (c *Campaign) writeHistory() []source.File {
	var chapters []referee.Chapter
	var working []engine.Entry
	standing := c.standing()
	for i, e := range standing {
		working = append(working, c.workingOf(e)...)
		if e == c.head() || c.sealsOrders(standing[i+1]) {
			chapters = append(chapters, referee.Chapter{Game: c.gameAfter(e), Entries: working})
			working = nil
		}
	}
	return []source.File{{Name: historyName + ".html", Text: fault.Must(referee.History(chapters, c.seed()))}}
}

// issue writes some bundles side by side, and adds their files to the reports.
func (c *Campaign) issue(e *journalEntry, bundles ...*bundle) {
	picture := pictureOf(c.game.Truth())
	var writing sync.WaitGroup
	for _, b := range bundles {
		writing.Go(func() {
			b.err = fault.Try(func() { b.files = b.write() })
			b.packed = pack(b.files, picture)
		})
	}
	writing.Wait()
	turn := c.reportsTurn()
	for _, b := range bundles {
		fault.Check(b.err)
		for i, file := range b.files {
			at := c.freeReportPath(turn, b.reader, file.Name)
			r := Report{Path: at, Reader: b.reader, Turn: turn, entry: e.id, packed: b.packed[i]}
			c.reports = append(c.reports, r)
			c.copyLater(at)
		}
	}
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
		if r.Reader != reader || !r.IsText() || !strings.HasPrefix(r.Name(), reportName) {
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
