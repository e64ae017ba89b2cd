package campaign

import (
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/pack"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/store"
)

// Amendment is a change to the rules of a running campaign.
type Amendment struct {
	setup.Request          // what it names is added, or replaces what has the same name
	DropHouses    []string // by name
	Now           bool     // even in the middle of a turn
}

// Amended says when new rules come into force.
type Amended struct {
	// InForce tells whether they have come in at once.
	InForce bool
	// From is, in words, the turn with which they begin. It is empty if they are in force.
	From string
}

// Amend changes the rules from the next turn whose orders have not begun to be carried out. Those of a table
// game change at once, since it has no runs to bring them in.
func (c *Campaign) Amend(change Amendment) (amended Amended, err error) {
	defer fault.Catch(&err)
	if c.game.Pending().Over {
		fault.Raise("The campaign is over, so its rules cannot be changed.")
	}
	loaded, err := amendSetup(c.latestSetup(), change.Request, change.DropHouses)
	if err != nil {
		return Amended{}, err
	}
	c.warnOfForgetting(c.latestSetup().Rules, loaded.Rules)
	key := c.addSetup(loaded)

	turn, awaited := turnOf(c.game), awaitedTurn(c.game)
	if change.Now || c.isTableGame() || awaited > 0 && awaited == turn {
		c.adopt(amendEntry, key)
		if len(pack.Sheets(c.game.Truth())) > 0 {
			c.warn("A battle waits, and its pack is still that of the old rules. Before you print it: warden run")
		}
		return Amended{InForce: true}, nil
	}
	// A fault in the new rules is better met now than in the middle of a run.
	trial, _, err := c.game.Amend(loaded.Scenario, loaded.Scripts.NewHost, true)
	fault.Check(err)
	fault.Check(referee.CheckTemplates(trial))
	e := c.nextEntry(amendEntry, input{})
	e.nextSetup = key
	c.addEntry(e, engine.Outcome{})
	return Amended{From: report.Turn(c.game.Truth(), turn+1)}, nil
}

// amendSetup loads a setup with what a request names added, and some house rules dropped.
func amendSetup(old *setup.Loaded, request setup.Request, drop []string) (*setup.Loaded, error) {
	amended, err := old.Amended(request, drop)
	if err != nil {
		return nil, err
	}
	return amended.Load()
}

func (c *Campaign) warnOfForgetting(old, next *engine.Rules) {
	for class := view.Unit; class <= view.Campaign; class++ {
		kept := storedAttributes(next, class)
		for _, name := range storedAttributes(old, class) {
			if !slices.Contains(kept, name) {
				c.warn("The new rules do not keep a %s's %s, so it will be forgotten. "+
					"If that is not meant: warden undo", class, name)
			}
		}
	}
}

// storedAttributes names the attributes of a class that are neither worked out nor the engine's own.
func storedAttributes(rules *engine.Rules, class view.Kind) (names []string) {
	for _, attribute := range rules.Declared(class.String()) {
		if attribute.Access == "" {
			names = append(names, attribute.Name)
		}
	}
	return names
}

// adopt brings in the setup that has a key, by an entry of some kind.
func (c *Campaign) adopt(kind string, key store.Key) {
	g, outcome := underRules(c.game, c.setupOf(key))
	fault.Check(referee.CheckTemplates(g))
	c.game = g
	e := c.nextEntry(kind, input{})
	e.setup = key
	e.nextSetup = ""
	c.addEntry(e, outcome)
}

// underRules returns a copy of a game under another setup.
func underRules(g *engine.Game, loaded *setup.Loaded) (*engine.Game, engine.Outcome) {
	amended, outcome, err := g.Amend(loaded.Scenario, loaded.Scripts.NewHost, false)
	fault.Check(err)
	return amended, outcome
}
