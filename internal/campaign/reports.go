package campaign

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/paper"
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
	packed []byte // as the record holds it
}

// IsText tells a report or an order sheet in plain text from a page or a map.
func (r Report) IsText() bool { return path.Ext(r.Path) == ".txt" }

// Issued lists the reports that have come of this command.
func (c *Campaign) Issued() []Report { return c.reports[c.stored.reports:] }

// before is how things stood before an input.
type before struct {
	reports   []int    // how many each commander had been sent
	questions []string // as Identify gives them
	over      bool
}

func (c *Campaign) now() before {
	b := before{over: c.game.Over}
	for _, v := range c.game.Views {
		b.reports = append(b.reports, v.Reports)
	}
	for _, q := range slices.Concat(c.game.Waiting(), c.game.Answered()) {
		b.questions = append(b.questions, Identify(q))
	}
	return b
}

// issueReports writes the files of each commander who has been sent a report since, and the referee's if the game has moved.
func (c *Campaign) issueReports(s *step, since before) {
	g := c.game
	turn := max(g.Views[0].OrdersTurn, 1)
	var drafts []*draft
	beginsOrEnds := s.kind == newStep || g.Over && !since.over
	moved := beginsOrEnds || len(g.Log.Entries) > 0 && g.Rules.TakesOrders()
	for i, v := range g.Views {
		if v.Reports != since.reports[i] {
			withdrawn := c.replaced(v.Commander.ID, turn)
			moved, drafts = true, append(drafts, &draft{reader: v.Commander.ID, write: func(d *draft) { d.add(report.Files(v, withdrawn)) }})
		}
	}
	if withdrawn := c.replaced(engine.Referee, turn); moved {
		drafts = append(drafts, &draft{reader: engine.Referee, write: func(d *draft) {
			if d.add(referee.Files(g, withdrawn)); beginsOrEnds {
				d.add(referee.Handouts(g))
			}
			for _, q := range g.Waiting() {
				if q.Briefings != nil && !slices.Contains(since.questions, Identify(q)) {
					d.add(referee.Pack(g, q))
				}
			}
		}})
	}
	c.issue(s, turn, drafts...)
	if g.Over && !since.over && g.Rules.TakesOrders() {
		chapters := c.chapters()
		c.issue(s, turn, &draft{reader: engine.Referee, write: func(d *draft) {
			page, err := referee.History(chapters)
			d.add([]source.File{{Name: "history.html", Text: page}}, err)
		}})
	}
}

// draft is the files for one reader.
type draft struct {
	reader string
	write  func(*draft)
	files  []source.File
	packed [][]byte
	err    error
}

func (d *draft) add(files []source.File, err error) {
	d.files, d.err = append(d.files, files...), cmp.Or(d.err, err)
}

func (c *Campaign) issue(s *step, turn int, drafts ...*draft) {
	var writing sync.WaitGroup
	for _, d := range drafts {
		writing.Go(func() { // each reads a world of its own
			d.write(d)
			d.packed = pack(d.files, c.game.Scenario.Backdrop.Picture)
		})
	}
	writing.Wait()
	for _, d := range drafts {
		fault.Check(d.err)
		for i, file := range d.files {
			if naming.IsDevice(file.Name) {
				file.Name = "_" + file.Name
			}
			free := c.freePath(fmt.Sprintf("%s/turn-%02d/%s/%s", reportsFolder, turn, d.reader, file.Name))
			c.reports = append(c.reports, Report{Path: free, Reader: d.reader, Turn: turn, step: s.id, packed: d.packed[i]})
			c.copyLater(free)
		}
	}
}

// chapters returns the game at each call for orders, and at its end.
func (c *Campaign) chapters() (all []referee.Chapter) {
	var entries []engine.Entry
	line := c.line(c.head())
	for i, s := range line {
		entries = append(entries, c.logOf(s).Entries...)
		if i+1 == len(line) || s.awaiting > 0 && line[i+1].awaiting != s.awaiting {
			all, entries = append(all, referee.Chapter{Game: c.gameAt(s), Entries: entries}), nil
		}
	}
	return all
}

// freePath numbers a file so that it takes the place of none.
func (c *Campaign) freePath(wanted string) string {
	name, extension := wanted, path.Ext(wanted)
	for n := 2; slices.ContainsFunc(c.reports, func(r Report) bool { return r.Path == name }); n++ {
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), n, extension)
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
		case r.Reader != reader || !r.IsText() || !strings.HasPrefix(path.Base(r.Path), "report"):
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

// Reports lists a reader's files that have not been withdrawn, oldest first. An empty reader means everyone.
func (c *Campaign) Reports(reader string) []Report {
	stands := c.standing()
	return slices.DeleteFunc(slices.Clone(c.reports), func(r Report) bool { return !stands[r.step] || reader != "" && reader != r.Reader })
}

// Withdrawn lists the files that were issued by steps since undone.
func (c *Campaign) Withdrawn() []Report {
	stands := c.standing()
	return slices.DeleteFunc(slices.Clone(c.reports), func(r Report) bool { return stands[r.step] })
}

// Reissue writes again, from the record, the files of a turn that have not been withdrawn, and if asked
// a PDF of each page. An empty reader means everyone, and turn 0 the latest.
func (c *Campaign) Reissue(reader string, turn int, pdf bool) (found []Report, err error) {
	defer fault.Catch(&err)
	if turn != 0 {
		c.atOrders(turn)
	}
	turn = cmp.Or(turn, c.game.Views[0].OrdersTurn, 1)
	for _, r := range c.Reports(reader) {
		if r.Turn == turn {
			r.Text = c.unpack(r)
			if changed, err := os.ReadFile(c.path(r.Path)); err == nil && string(changed) != r.Text {
				kept := fmt.Sprintf("%s/turn-%02d/%s/changed-%x-%s", reportsFolder, turn, engine.Referee, digest(changed)[:3], path.Base(r.Path))
				c.writeLater(kept, changed)
				c.Warnings = append(c.Warnings, c.path(r.Path)+" had been changed. That version is kept as "+c.path(kept)+".")
			}
			c.copyLater(r.Path)
			found = append(found, r)
			if stem, isPage := strings.CutSuffix(r.Path, ".html"); pdf && isPage {
				data, err := paper.PDF(r.Text)
				fault.Check(err)
				c.writeLater(stem+".pdf", data)
				found = append(found, Report{Path: stem + ".pdf", Reader: r.Reader, Turn: turn})
			}
		}
	}
	return found, nil
}

// LastLog returns the latest log that has anything in it.
func (c *Campaign) LastLog() (log engine.Log, err error) {
	defer fault.Catch(&err)
	for _, s := range slices.Backward(c.line(c.head())) {
		if log = c.logOf(s); len(log.Entries) > 0 {
			break
		}
	}
	return log, nil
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
