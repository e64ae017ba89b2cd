package campaign

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/rulebook"
)

// reportsToAPage bounds the work of a page of an inbox, since each report means restoring a game.
const reportsToAPage = 6

// InboxRequest says which part of a commander's [Inbox] is wanted.
type InboxRequest struct {
	Commander string
	// From is the number of the latest report to look at, or 0 for his last.
	From        int
	LettersOnly bool
}

// Inbox is a page of what a commander has been told and has written, latest first.
// It comes from his views at his reports, and from his own sheets.
type Inbox struct {
	Deliveries []Delivery
	// Earlier is the From of the next page, or 0 if this is the last.
	Earlier int
	// Latest is his last report.
	Latest Dispatch

	Correspondents []report.Correspondent
	// OrdersTurn is, in words, the turn with whose orders a letter would go. It is empty if he cannot give any now.
	OrdersTurn string
	// Over tells whether the campaign has ended.
	Over bool
	// HowLettersGo is what the rules say of that, in paragraphs.
	HowLettersGo []string
}

// Delivery is what came with one report, and what he wrote after it.
type Delivery struct {
	Dispatch
	*report.Tidings
	// IsDamaged tells whether the store has lost the tidings, which are then empty.
	IsDamaged bool
	// Written is the letters that went with his orders, if this is the last report to have called for those.
	Written []report.Post
	// WrittenFor is the turn of those orders, in words.
	WrittenFor string
	// IsWaiting tells whether he can still change them.
	IsWaiting bool
}

// Inbox gives a page of a commander's news and letters. For a report that he has not had, it gives the first page.
func (c *Campaign) Inbox(request InboxRequest) (inbox *Inbox, err error) {
	defer fault.Catch(&err)
	own := c.view(request.Commander)
	r := c.recollectionOf(idOf(own))
	last := len(r.dispatches)
	inbox = &Inbox{Over: own.Pending().Over}
	if last == 0 {
		return inbox, nil
	}
	inbox.Latest = r.dispatches[last-1]
	if reported := r.viewAt(last); reported != nil {
		inbox.Correspondents = report.Correspondents(reported)
		inbox.HowLettersGo = rulebook.HowLettersGo(c.setupBehind(inbox.Latest).Rules, reported)
	}
	if pending := own.Pending(); pending.OrdersOpen {
		inbox.OrdersTurn = report.Turn(own, pending.OrdersTurn)
	}

	number := last
	if 0 < request.From && request.From < last {
		number = request.From
	}
	for looked := 0; number > 0; number-- {
		hasHad, hasWritten := !request.LettersOnly || r.mayBringLetter(number), r.mayHaveWritten(number, own)
		if !hasHad && !hasWritten {
			continue
		}
		if looked == reportsToAPage {
			break
		}
		looked++
		d := r.delivery(number, request.LettersOnly)
		if hasWritten {
			r.addWritten(&d, own)
		}
		if !d.IsEmpty() || d.IsDamaged || d.Written != nil {
			inbox.Deliveries = append(inbox.Deliveries, d)
		}
	}
	inbox.Earlier = number
	return inbox, nil
}

// recollection looks back over one commander's reports and sheets, and restores no game twice.
type recollection struct {
	*Campaign
	commander  string
	dispatches []Dispatch
	views      map[*journalEntry]*view.View
	sheets     map[int][]string      // the texts that were handed in for him, by turn
	lastChance map[int]*journalEntry // by turn, the last entry after which its orders were awaited
}

func (c *Campaign) recollectionOf(commander string) *recollection {
	r := &recollection{
		Campaign:   c,
		commander:  commander,
		dispatches: c.dispatchesTo(commander),
		views:      map[*journalEntry]*view.View{},
		sheets:     map[int][]string{},
		lastChance: map[int]*journalEntry{},
	}
	for _, e := range c.standing() {
		r.lastChance[e.awaiting] = e
		if e.kind == ordersEntry && e.input.Orders.Commander == commander {
			r.sheets[e.awaiting] = append(r.sheets[e.awaiting], e.input.Orders.Text)
		}
	}
	return r
}

// viewAfter returns his view after an entry, or nil if the store has lost that.
func (r *recollection) viewAfter(e *journalEntry) *view.View {
	if r.views[e] != nil {
		return r.views[e]
	}
	if _, err := r.content(e.game); err != nil {
		r.warnOfDamage("An inbox lacks some news, because the game after "+e.name(), err)
		return nil
	}
	r.views[e] = fault.Must(r.gameAfter(e).View(r.commander))
	return r.views[e]
}

// viewAt is viewAfter for his report of some number. For 0 it gives nil.
func (r *recollection) viewAt(number int) *view.View {
	if number == 0 {
		return nil
	}
	return r.viewAfter(r.entry(r.dispatches[number-1].Page.entry))
}

func (r *recollection) delivery(number int, lettersOnly bool) Delivery {
	d := Delivery{Dispatch: r.dispatches[number-1], Tidings: &report.Tidings{}}
	then := r.viewAt(number)
	if then == nil {
		d.IsDamaged = true
		return d
	}
	d.Tidings = report.NewTidings(then, r.viewAt(number-1))
	if lettersOnly {
		d.Tidings = &report.Tidings{When: d.When, Letters: d.Letters}
	}
	return d
}

// mayBringLetter looks in the text of a report, which is far quicker than restoring its game.
func (r *recollection) mayBringLetter(number int) bool {
	page := r.dispatches[number-1].Page
	at := slices.IndexFunc(r.reports, func(file Report) bool {
		return file.entry == page.entry && file.Reader == page.Reader && file.isReport()
	})
	text, err := r.textOf(r.reports[at])
	return err != nil || report.MayHoldLetter(text)
}

// mayHaveWritten tells, without restoring a game, whether a report is his last to call for some orders, and a letter
// may have gone with those. A letter that would be in doubt or refused today may have been sent then.
func (r *recollection) mayHaveWritten(number int, own *view.View) bool {
	awaited := func(n int) int { return r.entry(r.dispatches[n-1].Page.entry).awaiting }
	turn := awaited(number)
	if number < len(r.dispatches) && awaited(number+1) == turn {
		return false
	}
	isOfLetter := func(remark view.Remark) bool {
		return strings.Contains(strings.ToLower(remark.Message+remark.Reading), "letter")
	}
	return slices.ContainsFunc(r.sheets[turn], func(text string) bool {
		read := fault.Must(own.Read(text))
		return len(read.Letters) > 0 || slices.ContainsFunc(read.Remarks, isOfLetter)
	})
}

func (r *recollection) addWritten(d *Delivery, own *view.View) {
	turn := r.entry(d.Page.entry).awaiting
	if then := r.viewAfter(r.lastChance[turn]); then != nil {
		pending := own.Pending()
		d.Written, d.WrittenFor = report.LettersWritten(then), report.Turn(then, turn)
		d.IsWaiting = pending.OrdersOpen && pending.OrdersTurn == turn
	}
}
