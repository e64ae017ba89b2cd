package web

import (
	"fmt"
	"maps"
	"net/url"
	"slices"

	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/setup"
)

// whatIfPage is what a change would have done, and the form that makes it.
type whatIfPage struct {
	campaign.Amended
	Changes  []string // in words
	Warnings []string
	Summary  string
	Turns    []otherTurn
	Sent     url.Values
}

// otherTurn is how a turn would have differed.
type otherTurn struct {
	Title string
	Lines []string
}

// whatIf shows its page, unless it returns an error.
func (v *visit) whatIf() error {
	c := v.read()
	change, err := v.amendment(c)
	if err != nil {
		return err
	}
	change.Now = c.Progress().TableGame // whose one turn is all that there is
	amended, err := c.PreviewAmend(change)
	if err != nil {
		return err
	}
	warnings := slices.Clone(c.Warnings)
	comparison, err := c.WhatIf(change)
	if err != nil {
		return err
	}
	words := v.rewording()
	page := whatIfPage{
		Amended: amended,
		Changes: changesInWords(change, must(c.Amendable())),
		Summary: summaryOfComparison(comparison),
		Sent:    maps.Clone(v.r.PostForm),
	}
	for _, name := range []string{"token", "stamp", "do", "house-files", "now"} {
		page.Sent.Del(name)
	}
	if change.Now {
		page.Sent.Set("now", "yes")
	}
	for _, warning := range warnings {
		page.Warnings = append(page.Warnings, words.Message(warning))
	}
	for _, turn := range comparison.Turns {
		lines := slices.Clone(turn.Notes)
		for _, difference := range turn.Differences {
			lines = append(lines, difference.Text)
		}
		if len(lines) > 0 {
			page.Turns = append(page.Turns, otherTurn{english.Capital(turn.Title), words.Accounts(lines)})
		}
	}
	v.render("whatif", c.Stamp(), page)
	return nil
}

func summaryOfComparison(comparison *campaign.Comparison) string {
	turns := english.Counted(comparison.Played, "turn")
	switch {
	case comparison.Played == 0 && comparison.ChangesOpening:
		return "This would have changed the opening. No turn has been played yet."
	case comparison.Played == 0:
		return "No turn has been played yet, so there is nothing to compare."
	case comparison.ChangesOpening:
		return fmt.Sprintf("This would have changed the opening, and %d of the %s so far.", comparison.Changed, turns)
	case comparison.Changed == 0:
		return "This would have changed nothing in the " + turns + " so far."
	}
	return fmt.Sprintf("This would have changed %d of the %s so far.", comparison.Changed, turns)
}

func changesInWords(change campaign.Amendment, amendable *campaign.Amendable) (lines []string) {
	if change.Ruleset != "" {
		lines = append(lines, "Take the rules as this Warden has them")
	}
	for _, house := range change.Houses {
		lines = append(lines, "Add the house rule “"+english.Spaced(setup.HouseName(house))+"”")
	}
	for _, house := range change.DropHouses {
		lines = append(lines, "Drop the house rule “"+english.Spaced(house)+"”")
	}
	for _, setting := range change.Settings {
		option := amendable.Options[slices.IndexFunc(amendable.Options, func(o view.Field) bool {
			return o.Name == setting.Name
		})]
		was := campaign.FieldInWords(amendable.Truth, option)
		option.Default = setting.Value
		now := campaign.FieldInWords(amendable.Truth, option)
		lines = append(lines, english.Spaced(option.Name)+": "+now+", in place of "+was)
	}
	return lines
}
