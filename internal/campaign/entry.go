package campaign

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
)

// EntryRequest is an entry from the page of a table game.
type EntryRequest struct {
	Stamp  string            // of its question
	Fields map[string]string // by name, as they are typed
	// Auto leaves the entry to the rules.
	Auto bool
	// IsConfirmed tells whether the players have agreed to what [Unconfirmed] told them.
	IsConfirmed bool
}

// Unconfirmed refuses an entry that the players must be asked about: one that is left to the rules, one that is sure
// to end the game, or one that the ruleset has a doubt of.
type Unconfirmed struct {
	// Entry is the entry in words.
	Entry string
	// Happenings is what the rules would do, if it is left to them.
	Happenings []string
	// Reasons says why they are asked.
	Reasons []string
}

// Error gives the reasons.
func (u *Unconfirmed) Error() string { return strings.Join(u.Reasons, " ") }

// Enter makes an entry in a table game. The error may be [ErrStale], or an [*Unconfirmed].
func (c *Campaign) Enter(request EntryRequest) (err error) {
	defer fault.Catch(&err)
	q, err := c.questionMeant("", &FromForm{Reader: engine.Referee, Stamp: request.Stamp})
	if err != nil {
		return err
	}
	if !c.isTableGame() {
		return fault.New("This is no table record, so it takes no entries.")
	}
	a, answer := c.askingIn(c.game, q), engine.Answer{Key: q.Key, Auto: request.Auto}
	if !request.Auto {
		answer.Fields = c.completeEntry(a, request.Fields)
	}
	trial := fault.Must(c.game.Clone(""))
	outcome, err := trial.Apply(engine.Input{Answer: &answer})
	if err != nil {
		return a.withLabel(err, answer.Fields)
	}
	if !request.IsConfirmed {
		if doubt := a.doubtOf(answer, trial, outcome); doubt != nil {
			return doubt
		}
	}
	c.answer(q, answer)
	return nil
}

// completeEntry gives those of some fields that are wanted. It raises a fault if any that are needed are blank.
func (c *Campaign) completeEntry(a asking, given map[string]string) map[string]string {
	wanted := map[string]string{}
	var missing []string
	for _, field := range a.fields(given) {
		switch {
		case !field.Optional && !field.isGiven:
			missing = append(missing, field.Label)
		case !field.isGiven:
		case field.Type == "text" && field.Choices == nil:
			wanted[field.Name] = c.firstSpelling(field.Name, strings.TrimSpace(field.Text))
		case field.Type == "list of whole number":
			wanted[field.Name] = strings.ReplaceAll(field.Text, ".", ",") // a phone's number pad may have no comma
		default:
			wanted[field.Name] = field.Text
		}
	}
	if missing != nil {
		fault.Raise("This entry still needs: %s.", english.Series(missing, "and"))
	}
	return wanted
}

// firstSpelling gives a text with the capitals that it had when it was first entered in a field, since a phone adds
// capitals of its own accord.
func (c *Campaign) firstSpelling(field, text string) string {
	for _, e := range c.standing() {
		if e.input.Answer != nil && strings.EqualFold(e.input.Answer.Fields[field], text) {
			return e.input.Answer.Fields[field]
		}
	}
	return text
}

// withLabel rewords the engine's refusal of one field, which has the name that is typed for it, with its label.
func (a asking) withLabel(refusal error, given map[string]string) error {
	for _, field := range a.fields(given) {
		reason, isThis := strings.CutPrefix(refusal.Error(), "In "+a.Key+", "+field.Name+" cannot be that. ")
		if isThis {
			return fault.New("%s: %s", field.Label, strings.Replace(reason, field.Name+" cannot be", "It cannot be", 1))
		}
	}
	return refusal
}

// doubtOf gives what the players must be asked before an entry is made, or nil. It has been made in a trial.
func (a asking) doubtOf(answer engine.Answer, trial *engine.Game, outcome engine.Outcome) *Unconfirmed {
	doubt := &Unconfirmed{Entry: a.answerInWords(answer)}
	if !answer.Auto {
		asked := a.evaluate("confirm", a.answerOf(a.fields(answer.Fields)))
		if asked.Text() != "" {
			doubt.Reasons = append(doubt.Reasons, asked.Text())
		}
	}
	// To ask about an end that Warden's dice bring would be to show them before they are accepted.
	hasRolled := slices.ContainsFunc(outcome.Entries, func(line engine.Entry) bool { return line.Kind == "roll" })
	next := trial.Pending()
	switch {
	case next.Over && (answer.Auto || !hasRolled):
		doubt.Reasons = append(doubt.Reasons, endingInWords(trial.Truth()))
	case answer.Auto && len(next.Questions) > 0:
		doubt.Reasons = append(doubt.Reasons, "Next would come: "+next.Questions[0].Heading)
	}
	if answer.Auto {
		doubt.Happenings = referee.Account(trial, outcome.Entries)
	} else if doubt.Reasons == nil {
		return nil
	}
	return doubt
}

func endingInWords(ended *view.View) string {
	winner := ended.Lookup(view.Side, ended.Pending().Winner)
	if winner.IsNull() {
		return "This ends the battle, with no winner."
	}
	return "This ends the battle, with victory for " + ended.Show(winner) + "."
}
