package campaign

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"warden/engine"
	"warden/engine/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

const reportsFolder = "reports"

// Report is a file that has been issued to a commander or to the referee.
type Report struct {
	Path   string `json:"path"` // below the campaign's folder
	Reader string `json:"for"`
	Turn   int    `json:"turn"` // the latest for which orders had been called
	Text   string `json:"text,omitempty"`
	step   int
}

// Issued lists the reports that have come of this command.
func (c *Campaign) Issued() []Report { return c.reports[c.stored.reports:] }

// issueReports writes a report for each commander who has been sent one since
// he had been sent so many, and one for the referee if the game has moved.
func (c *Campaign) issueReports(s *step, before []int) {
	g := c.game
	turn := max(g.Views[0].OrdersTurn, 1)
	var drafts []*draft
	moved := s.kind == newStep || len(g.Log.Entries) > 0
	for i, v := range g.Views {
		if v.Reports == before[i] {
			continue
		}
		withdrawn := c.replaced(v.Commander.ID, turn)
		moved, drafts = true, append(drafts, &draft{reader: v.Commander.ID, write: func(d *draft) {
			if d.add("report")(report.Text(v, withdrawn)); v.OrdersOpen {
				d.add("orders")(report.OrderSheet(v))
			}
		}})
	}
	if withdrawn := c.replaced(engine.Referee, turn); moved {
		drafts = append(drafts, &draft{reader: engine.Referee, write: func(d *draft) { d.add("report")(referee.Report(g, withdrawn)) }})
	}
	var writing sync.WaitGroup
	for _, d := range drafts {
		writing.Go(func() { d.write(d) }) // each reads a world of its own
	}
	writing.Wait()
	for _, d := range drafts {
		if d.err != nil {
			panic(d.err)
		}
		for _, file := range d.files {
			issued := Report{c.freePath(fmt.Sprintf("%s/turn-%02d/%s/%s", reportsFolder, turn, d.reader, file.Name)), d.reader, turn, file.Text, s.id}
			c.reports = append(c.reports, issued)
			c.writeLater(issued.Path, []byte(file.Text))
		}
	}
}

// draft is the files for one reader.
type draft struct {
	reader string
	write  func(*draft)
	files  []fault.File
	err    error
}

func (d *draft) add(name string) func(text string, err error) {
	return func(text string, err error) {
		d.files, d.err = append(d.files, fault.File{Name: name, Text: text}), cmp.Or(d.err, err)
	}
}

// freePath numbers a report so that it takes the place of none.
func (c *Campaign) freePath(stem string) string {
	name := stem + ".txt"
	for n := 2; slices.ContainsFunc(c.reports, func(r Report) bool { return r.Path == name }); n++ {
		name = fmt.Sprintf("%s-%d.txt", stem, n)
	}
	return name
}

// standing tells, by step, whether it has not been undone.
func (c *Campaign) standing() map[int]bool {
	stands := map[int]bool{}
	for _, s := range c.line(c.head()) {
		stands[s.id] = true
	}
	return stands
}

// replaced names a reader's withdrawn reports that a new one for a turn replaces:
// those since his last that stands, and those of this turn since its last that stands.
func (c *Campaign) replaced(reader string, turn int) []string {
	var names []string
	stands, latest := c.standing(), true
	for _, r := range slices.Backward(c.reports) {
		switch {
		case r.Reader != reader || !strings.HasPrefix(path.Base(r.Path), "report"):
		case stands[r.step] && r.Turn == turn:
			return names
		case stands[r.step]:
			latest = false
		case latest || r.Turn == turn:
			names = append([]string{fmt.Sprintf("%s of turn %d", path.Base(r.Path), r.Turn)}, names...)
		}
	}
	return names
}

// Reissue writes again, from the record, the reports of a turn that have not been withdrawn.
// An empty reader means everyone, and turn 0 the latest.
func (c *Campaign) Reissue(reader string, turn int) (found []Report, err error) {
	defer fault.Catch(&err)
	if turn != 0 {
		c.atOrders(turn)
	}
	turn = cmp.Or(turn, c.game.Views[0].OrdersTurn, 1)
	stands := c.standing()
	for _, r := range c.reports {
		if r.Turn == turn && stands[r.step] && (reader == "" || reader == r.Reader) {
			c.record.one("SELECT body FROM reports WHERE path = ?", []any{r.Path}, &r.Text)
			if changed, err := os.ReadFile(c.path(r.Path)); err == nil && string(changed) != r.Text {
				kept := fmt.Sprintf("%s/turn-%02d/%s/changed-%x-%s", reportsFolder, turn, engine.Referee, digest(changed)[:3], path.Base(r.Path))
				c.writeLater(kept, changed)
				c.Warnings = append(c.Warnings, c.path(r.Path)+" had been changed. That version is kept as "+c.path(kept)+".")
			}
			c.writeLater(r.Path, []byte(r.Text))
			found = append(found, r)
		}
	}
	return found, nil
}

// Working returns the entries up to the moment when the orders for a turn were
// awaited, or for turn 0 up to now, and the turn in which orders were last sealed.
func (c *Campaign) Working(turn int) (entries []engine.Entry, sealedIn int, err error) {
	defer fault.Catch(&err)
	last := c.head()
	if turn != 0 {
		last = c.atOrders(turn)
	}
	for _, s := range c.line(last) {
		log := c.logOf(s)
		if entries = append(entries, log.Entries...); s.parent != 0 && c.step(s.parent).awaiting > 0 && s.awaiting != c.step(s.parent).awaiting {
			sealedIn = c.step(s.parent).turn
		}
	}
	return entries, sealedIn, nil
}
