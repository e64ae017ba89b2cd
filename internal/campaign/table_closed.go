package campaign

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine"

	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/store"
)

// This file keeps a table game and its campaign from disagreeing in silence. Closing a table game only stores an
// answer, so it counts as closed if one of its endings gives an answer that the campaign has been given.

// Disagreement is a table game that has been changed since it was closed, so that it no longer gives the answer
// that its campaign has.
type Disagreement struct {
	// Campaign and TableGame are the two folders.
	Campaign, TableGame string
	// Key and Heading are those of the question.
	Key, Heading string
	// Stored and Now are, in words, the fields in which the campaign's answer and the table game's differ.
	Stored, Now string
	// IsOver is false, and Now is empty, if the table game is being played again.
	IsOver bool
	// IsUsed tells whether a run has used the campaign's answer. Step picks that out for [Campaign.UndoToAnswer].
	IsUsed bool
	Step   int

	closedAt int // the id of the table game's journal entry whose ending was closed
}

// Name is that of the table game's folder.
func (d Disagreement) Name() string { return filepath.Base(d.TableGame) }

// Disagreements lists those between a campaign and its table games, or between a table game and its campaign.
// Whatever cannot be read is passed over.
func (c *Campaign) Disagreements() (all []Disagreement) {
	owner, dirs := c, tableGameDirs(c.Dir)
	if ownerDir := OwnerOf(c.Dir); ownerDir != "" && isChangedSinceItEnded(c.Dir) {
		opened, err := c.rulesCache.Open(ownerDir, ToRead)
		if err != nil {
			return nil
		}
		defer opened.Close()
		owner, dirs = opened, []string{c.Dir}
	}
	for _, dir := range slices.DeleteFunc(dirs, func(dir string) bool { return !isChangedSinceItEnded(dir) }) {
		_ = fault.Try(func() {
			tableGame := fault.Must(c.rulesCache.Open(dir, ToRead))
			defer tableGame.Close()
			if d := owner.disagreementWith(tableGame); d != nil {
				all = append(all, *d)
			}
		})
	}
	return all
}

// isChangedSinceItEnded tells, without loading its rules, whether anything has been done to a table game after an
// ending. Apart from its start, only an ending issues files.
func isChangedSinceItEnded(dir string) (isChanged bool) {
	_ = peek(dir, func(s *store.Store) {
		journal := s.Journal()
		isEnding := func(e store.Entry) bool { return e.Parent != 0 && len(e.Files) > 0 }
		isChanged = slices.ContainsFunc(journal[:len(journal)-1], isEnding)
	})
	return isChanged
}

// answersTo lists the journal entries, of some, that answer the question with a stamp.
func answersTo(stamp string, entries []*journalEntry) []*journalEntry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *journalEntry) bool { return e.input.Question != stamp })
}

// disagreementWith gives nil if there is none.
func (c *Campaign) disagreementWith(tableGame *Campaign) *Disagreement {
	stamp := tableGame.inForce().ScenarioName
	answers := answersTo(stamp, c.standing())
	if len(answers) == 0 {
		return nil
	}
	last := answers[len(answers)-1]
	before := c.gameAfter(c.entry(last.parent))
	q, _ := awaits(before.Pending(), stamp)
	table := c.tableUnder(q, tableGame.inForce().Layers)
	answerFrom := func(played *engine.Game) map[string]string {
		if !played.Pending().Over {
			return nil
		}
		return fault.Must(referee.TableAnswer(before, q, table, played))
	}
	closedAt, closed := tableGame.endingAmong(answers, answerFrom)
	stored, now := last.input.Answer.Fields, answerFrom(tableGame.game)
	// The referee may have changed what was closed. Only what has changed in the table game counts.
	names := differing(closed, now)
	names = slices.DeleteFunc(names, func(name string) bool { return now != nil && stored[name] == now[name] })
	if closedAt == 0 || len(names) == 0 {
		return nil
	}
	d := &Disagreement{Campaign: c.Dir, TableGame: tableGame.Dir, Key: q.Key, Heading: q.Heading, closedAt: closedAt}
	d.Stored = c.askingIn(before, q).someInWords(stored, names)
	if now != nil {
		d.IsOver, d.Now = true, c.askingIn(before, q).someInWords(now, names)
	}
	_, isAwaited := awaits(c.game.Pending(), stamp)
	d.IsUsed, d.Step = !isAwaited, last.id
	return d
}

// endingAmong finds the latest of some answers that an ending of a table game gives, whether or not that ending stands.
// It returns the id of the ending's journal entry, or 0, and its answer.
func (c *Campaign) endingAmong(
	answers []*journalEntry, answerFrom func(played *engine.Game) map[string]string,
) (id int, fields map[string]string) {
	latest := -1
	for _, e := range c.journal[1:] {
		issuesFiles := slices.ContainsFunc(c.reports, func(r Report) bool { return r.entry == e.id })
		if !issuesFiles && e.kind != editEntry { // an edit may change what has ended
			continue
		}
		given := answerFrom(c.gameAfter(e))
		for i, answer := range answers {
			if given != nil && i >= latest && maps.Equal(answer.input.Answer.Fields, given) {
				latest, id, fields = i, e.id, given
			}
		}
	}
	return id, fields
}

// differing names the fields in which two answers differ.
func differing(one, other map[string]string) (names []string) {
	for _, name := range slices.Concat(slices.Collect(maps.Keys(one)), slices.Collect(maps.Keys(other))) {
		if one[name] != other[name] {
			names = append(names, name)
		}
	}
	return names
}

// someInWords says what an answer has in those of its fields that are named.
func (a asking) someInWords(answer map[string]string, names []string) string {
	var sentences []string
	for _, field := range a.fields(answer) {
		if slices.Contains(names, field.Name) && field.Text != "" {
			sentences = append(sentences, a.labelled(field)+".")
		}
	}
	return strings.Join(sentences, " ")
}

// PutBack returns a table game that disagrees with its campaign to the ending with which it was closed.
func (c *Campaign) PutBack() (err error) {
	defer fault.Catch(&err)
	disagreements := c.Disagreements()
	if !c.isTableGame() || len(disagreements) == 0 {
		return fault.New("The record does not disagree with its campaign, so there is nothing to put back.")
	}
	c.goBack(c.entry(disagreements[0].closedAt), nil, nil)
	return nil
}
