package campaign

import (
	"cmp"
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Stage says what a campaign waits for.
type Stage int

// The stages.
const (
	AwaitsRun     Stage = iota // nothing is awaited, so a run plays on
	AwaitsOrders               // orders have been called for, whether or not they are in
	AwaitsAnswers              // questions wait, and then a run
	AwaitsEntry                // a table game waits to be told what happens next
	Over                       // the campaign has ended
)

// Progress is how far a campaign has got.
type Progress struct {
	Stage Stage
	// TableGame tells whether its rules only ask questions, as those for a battle on the table do.
	TableGame bool
	// Truth is the referee's view. It changes as the campaign does.
	Truth *view.View
	// When is the moment in words, and Heading has a line before it that names the campaign.
	When, Heading string
	// OrdersTurn is, in words, the turn whose orders are awaited. It is empty at any other stage.
	OrdersTurn string
	// Owing is the commanders whose stored orders hold up that turn, whatever is in the in-tray.
	Owing []Owed
	// Questions have no answer yet. Those in Answered have one, which the next run will use.
	Questions, Answered []view.Question
	// Result says who has won. It is empty until the campaign is over.
	Result string
}

// Progress tells how far the campaign has got.
func (c *Campaign) Progress() Progress {
	truth := c.game.Truth()
	pending := truth.Pending()
	p := Progress{
		TableGame: c.isTableGame(),
		Truth:     truth,
		When:      report.When(truth),
		Heading:   referee.Heading(c.game),
		Questions: pending.Questions,
		Answered:  pending.Answered,
	}
	for _, id := range pending.Owing {
		p.Owing = append(p.Owing, owedBy(fault.Must(c.game.View(id))))
	}
	switch {
	case pending.Over:
		p.Stage = Over
		p.Result = report.Result(truth, pending.Winner)
	case pending.OrdersOpen:
		p.Stage = AwaitsOrders
		p.OrdersTurn = report.Turn(truth, pending.OrdersTurn)
	case len(p.Questions) > 0 && p.TableGame:
		p.Stage = AwaitsEntry
	case len(p.Questions) > 0:
		p.Stage = AwaitsAnswers
	}
	return p
}

// Commanders lists the commanders, in the scenario's order.
func (c *Campaign) Commanders() (all []report.Choice) {
	truth := c.game.Truth()
	for _, commander := range truth.All(view.Commander) {
		all = append(all, report.ChoiceOf(truth, commander))
	}
	return all
}

// Situation is where things stand, and all that can be done next.
type Situation struct {
	Progress
	// Senders has each commander, at the stage AwaitsOrders.
	Senders []Sender
	// Prompts has what can be entered for each of the Questions, at the stage AwaitsEntry.
	Prompts []Prompt
	// CanReuse tells whether anything that is awaited now was set aside by an undo.
	CanReuse bool
	// Histories is the pages that can be shared with everyone, at the stage Over.
	Histories []Report
}

// OrdersState says what has become of a commander's orders for the turn.
type OrdersState int

// The states of orders. A file in the in-tray counts before a stored sheet, since the next run takes it.
const (
	OrdersMissing OrdersState = iota // he has neither a sheet nor a file
	OrdersUnclear                    // his sheet names no unit
	OrdersRefused                    // some lines of his sheet are refused, or in doubt
	OrdersStored                     // his sheet is stored, and has no errors
	OrdersInTray                     // he has a file in the in-tray, which has not been checked
	ExampleInTray                    // the file in the in-tray is the scenario's example, unchanged
	OrdersNotOwed                    // he has neither, and the turn does not wait for him
)

// HoldsUp reports whether orders in this state keep a run from moving, unless it is forced.
func (s OrdersState) HoldsUp() bool {
	return s == OrdersMissing || s == OrdersUnclear || s == OrdersRefused
}

// Sender is a commander, and the state of his orders.
type Sender struct {
	ID, Name string
	State    OrdersState
	// HasSheet tells whether he has one stored, whatever is in the in-tray.
	HasSheet bool
	// Refused and InDoubt count lines of his stored sheet.
	Refused, InDoubt int
	// File is below the campaign's folder. It is his file in the in-tray or, if he has none, where one can be saved.
	File string
}

// Errors says what is wrong with his stored sheet: "1 refused and 2 in doubt".
func (s Sender) Errors() string { return errorsInWords(s.Refused, s.InDoubt) }

// HeldUp reports whether any commander's orders keep a run from moving, unless it is forced.
func (s *Situation) HeldUp() bool {
	return slices.ContainsFunc(s.Senders, func(sender Sender) bool { return sender.State.HoldsUp() })
}

// AnySender reports whether any commander's orders are in one of some states.
func (s *Situation) AnySender(states ...OrdersState) bool {
	return slices.ContainsFunc(s.Senders, func(sender Sender) bool { return slices.Contains(states, sender.State) })
}

// Situation tells where things stand, and what can be done next.
func (c *Campaign) Situation() (s *Situation, err error) {
	defer fault.Catch(&err)
	return c.situation(), nil
}

func (c *Campaign) situation() *Situation {
	s := &Situation{Progress: c.Progress(), CanReuse: c.canReuse()}
	switch s.Stage {
	case AwaitsOrders:
		s.Senders = c.senders()
	case AwaitsEntry:
		for _, q := range s.Questions {
			s.Prompts = append(s.Prompts, c.promptFor(q))
		}
	case Over:
		for _, r := range c.reportsFor(engine.Referee) {
			if r.wasIssuedAs(historyName) {
				s.Histories = append(s.Histories, r)
			}
		}
	}
	return s
}

func (c *Campaign) senders() (all []Sender) {
	inTray := map[*view.View]string{}
	for _, name := range c.trayNames() {
		if v, err := c.writerOf(name); err == nil {
			inTray[v] = name
		}
	}
	for _, v := range referee.Views(c.game) {
		name, sheet := inTray[v], v.Sheet()
		s := Sender{ID: idOf(v), Name: v.Show(v.Commander()), File: inTrayPath(cmp.Or(name, idOf(v)+".txt"))}
		if sheet != nil {
			s.HasSheet = true
			s.Refused, s.InDoubt = viewing.LinesWithErrors(sheet)
		}
		switch {
		case name != "" && c.holdsExample(v, name):
			s.State = ExampleInTray
		case name != "":
			s.State = OrdersInTray
		case sheet == nil && len(v.Pending().Owing) == 0:
			s.State = OrdersNotOwed
		case sheet == nil:
			s.State = OrdersMissing
		case sheet.Unclear:
			s.State = OrdersUnclear
		case s.Refused+s.InDoubt > 0:
			s.State = OrdersRefused
		default:
			s.State = OrdersStored
		}
		all = append(all, s)
	}
	return all
}
