package campaign

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
)

// turnsToAPage is how many turns a page of an archive has.
const turnsToAPage = 20

// Archive is a page of the files that a reader may read, by turn, with the latest first.
type Archive struct {
	Turns []ArchivedTurn
	// Earlier is the last turn of the next page, if HasEarlier.
	Earlier    int
	HasEarlier bool
}

// ArchivedTurn is what was issued while the campaign was in one turn.
type ArchivedTurn struct {
	When string
	// Own is the reader's papers, latest first. For the referee, Others is those of the commanders.
	Own, Others []Paper
}

// Paper is one thing to read, with the path of each form that it has. A path is empty if it lacks that form.
type Paper struct {
	Title string
	// About says a little more, or is empty.
	About  string
	Reader string
	// Number is that of its [Dispatch], or 0 if it is no report.
	Number                      int
	Page, PDF, Text, Map, Sheet string
	// Forces is the spreadsheet that goes with a battle's sheet.
	Forces string

	issuedBy *journalEntry
}

// Archive lists a reader's [Campaign.Files] from some turn back, or from the latest if that is negative.
func (c *Campaign) Archive(reader string, fromTurn int) (archive *Archive, err error) {
	defer fault.Catch(&err)
	seen := c.game.Truth()
	if reader != engine.Referee {
		seen = c.view(reader) // only for its calendar
	}
	archive = &Archive{}
	turn := 0
	for _, paper := range slices.Backward(c.papersIn(c.Files(reader))) {
		e := paper.issuedBy
		if fromTurn >= 0 && e.turn > fromTurn {
			continue
		}
		if archive.Turns == nil || e.turn != turn {
			if len(archive.Turns) == turnsToAPage {
				archive.Earlier, archive.HasEarlier = e.turn, true
				break
			}
			turn = e.turn
			archive.Turns = append(archive.Turns, ArchivedTurn{When: turnInWords(seen, turn)})
		}
		c.describePaper(&paper, seen)
		last := &archive.Turns[len(archive.Turns)-1]
		if paper.Reader == reader {
			last.Own = append(last.Own, paper)
		} else {
			paper.Title = seen.Show(seen.Lookup(view.Commander, paper.Reader)) + ": " + paper.Title
			last.Others = append(last.Others, paper)
		}
	}
	return archive, nil
}

func turnInWords(v *view.View, turn int) string {
	if turn == 0 {
		return "The opening"
	}
	return english.Capital(report.Turn(v, turn))
}

// papersIn gathers the forms of each thing among some files. A report's map and order sheet are not issued again
// within a turn unless they change, so it has the last that its reader had.
func (c *Campaign) papersIn(files []Report) (papers []Paper) {
	isIssued, latest, counts := map[string]bool{}, map[string]int{}, map[string]int{}
	for _, r := range files {
		isIssued[r.Path] = true
	}
	for _, r := range files {
		before, hasReport := latest[r.Reader]
		switch {
		case r.IsPage():
			paper := Paper{Reader: r.Reader, Page: r.Path, PDF: r.Stem() + ".pdf", issuedBy: c.entry(r.entry)}
			if isIssued[r.Stem()+".txt"] {
				paper.Text = r.Stem() + ".txt"
			}
			if isIssued[r.Stem()+".csv"] {
				paper.Forces = r.Stem() + ".csv"
			}
			if strings.HasPrefix(r.Name(), reportName) {
				if hasReport {
					paper.Map = papers[before].Map
				}
				if hasReport && papers[before].issuedBy.awaiting == paper.issuedBy.awaiting {
					paper.Sheet = papers[before].Sheet
				}
				counts[r.Reader]++
				paper.Number, latest[r.Reader] = counts[r.Reader], len(papers)
			}
			papers = append(papers, paper)
		case hasReport && strings.HasSuffix(r.Path, ".svg"):
			papers[before].Map = r.Path
		case hasReport && strings.HasPrefix(r.Name(), "orders"):
			papers[before].Sheet = r.Path
		}
	}
	return papers
}

var pageTitle = regexp.MustCompile(`<title>(.*?)</title>`)

// describePaper gives a paper its words. Anything but a report goes by the title of its page.
func (c *Campaign) describePaper(paper *Paper, seen *view.View) {
	if paper.Number > 0 {
		paper.Title = "Report"
		if awaited := paper.issuedBy.awaiting; awaited > 0 {
			paper.About = "before the orders for " + report.Turn(seen, awaited)
		}
		return
	}
	file := c.reports[slices.IndexFunc(c.reports, func(r Report) bool { return r.Path == paper.Page })]
	if file.deferred {
		paper.Title = "History of the campaign"
		return
	}
	page, _ := c.textOf(file) // one that is damaged goes by its name, and says so when it is opened
	title := ""
	if found := pageTitle.FindStringSubmatch(page); found != nil {
		title = strings.TrimPrefix(html.UnescapeString(found[1]), seen.Setup().Scenario+": ")
	}
	name := strings.TrimSuffix(file.Name(), ".html")
	paper.Title = english.Spaced(cmp.Or(title, name))
	for _, side := range seen.All(view.Side) {
		if strings.Contains(name+"-", "-for-"+side.Text()+"-") {
			paper.About = "the sheet of " + seen.Show(side) + " alone"
		}
	}
}

// IssuedReport is a report as it was issued, and its place among its reader's.
type IssuedReport struct {
	Paper
	// Markup is the whole of its page.
	Markup string
	// Last is the number of the reader's latest.
	Last int
}

// IssuedReport returns a report to a commander or to the referee, by its number. If he has none such, the error is
// [ErrNoSuchFile]. It is for the caller to see that it goes to one who may read it.
func (c *Campaign) IssuedReport(reader string, number int) (issued *IssuedReport, err error) {
	defer fault.Catch(&err)
	if reader == "" {
		return nil, ErrNoSuchFile
	}
	reports := slices.DeleteFunc(c.papersIn(c.reportsFor(reader)), func(p Paper) bool { return p.Number == 0 })
	if number < 1 || number > len(reports) {
		return nil, ErrNoSuchFile
	}
	paper := reports[number-1]
	return &IssuedReport{Paper: paper, Markup: fault.Must(c.File(reader, paper.Page)), Last: len(reports)}, nil
}
