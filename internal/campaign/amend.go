package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
)

// Amendment is a change to the rules of a running campaign.
type Amendment struct {
	setup.Request          // what it names is added, or replaces what has the same name
	DropHouses    []string // by name
	Now           bool     // even in the middle of a turn
}

// latest returns the setup in force, or the one that waits for the next turn.
func (c *Campaign) latest() *setup.Loaded { return c.setupOf(cmp.Or(c.head().pending, c.head().setup)) }

// Setup returns what the campaign is played with now.
func (c *Campaign) Setup() *setup.Loaded { return c.setupOf(c.head().setup) }

// Pending reports whether other rules wait for the next turn.
func (c *Campaign) Pending() bool { return c.head().pending != 0 }

// Amend changes the rules from the next turn whose orders have not begun to be
// carried out, and reports whether they are in force already.
func (c *Campaign) Amend(change Amendment) (inForce bool, err error) {
	defer fault.Catch(&err)
	if c.game.Over {
		fault.Raise("The campaign is over, so its rules cannot be changed.")
	}
	amended, err := c.latest().Amended(change.Request, change.DropHouses)
	if err != nil {
		return false, err
	}
	loaded, err := amended.Load()
	if err != nil {
		return false, err
	}
	c.warnOfForgetting(c.latest().Rules, loaded.Rules)
	c.setupCount++
	c.setups[c.setupCount] = loaded
	if change.Now || c.game.Awaiting > 0 && c.game.Awaiting == c.game.World.Turn {
		c.adopt(amendStep, c.setupCount)
		return true, nil
	}
	trial := c.gameAt(c.head())
	trial.Phase, trial.Job, trial.Agenda = 0, 0, nil // as it will be between turns
	trial, err = trial.Adopt(loaded.Scenario, loaded.Scripts)
	fault.Check(err)
	fault.Check(referee.CheckTemplates(trial))
	s := c.following(amendStep, input{})
	s.pending = c.setupCount
	c.addStep(s)
	return false, nil
}

func (c *Campaign) warnOfForgetting(old, next *rules.Ruleset) {
	for _, class := range value.Classes() {
		for _, a := range old.Schema.Class(class).Stored() {
			if !a.Internal && !next.Schema.Class(class).Stores(a.Name) {
				c.Warnings = append(c.Warnings, fmt.Sprintf("The new rules do not keep a %s's %s, so it will be forgotten. If that is not meant: warden undo", class, a.Name))
			}
		}
	}
}

func (c *Campaign) adopt(kind string, id int) {
	loaded := c.setupOf(id)
	g, err := c.game.Adopt(loaded.Scenario, loaded.Scripts)
	fault.Check(err)
	fault.Check(referee.CheckTemplates(g))
	s := c.following(kind, input{})
	c.game, s.setup, s.pending = g, id, 0
	c.addStep(s)
}

// Check refuses a request, or a seed, that is not what the campaign is played with.
func (c *Campaign) Check(request setup.Request, seed string) (err error) {
	defer fault.Catch(&err)
	loaded := c.latest()
	difference, err := loaded.Difference(request)
	if err != nil {
		return err
	}
	options := loaded.Scenario.Start.Options
	if c.head().pending == 0 {
		options = c.game.World.Options
	}
	for i, setting := range request.Settings {
		at, v, err := loaded.Rules.ReadSetting(setting)
		fault.Check(err)
		last := !slices.ContainsFunc(request.Settings[i+1:], func(s rules.Setting) bool { return s.Name == setting.Name })
		if last && !value.Equal(v, options[at]) {
			difference = fmt.Sprintf("%s=%s", setting.Name, options[at])
		}
	}
	if seed != "" && seed != c.game.Seed {
		difference = "another seed"
	}
	if difference != "" {
		fault.Raise("The campaign in %s is played with %s. Leave out the flag to play on, name a new folder with -C to start afresh, "+
			"or change its rules with: warden amend", c.Dir, difference)
	}
	return nil
}
