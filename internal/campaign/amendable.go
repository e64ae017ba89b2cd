package campaign

import (
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

// Amendable is what can be changed of a campaign's rules. It has them as any amendment that waits will leave them.
type Amendable struct {
	Ruleset, Title string
	// IsBundled tells whether this Warden has a ruleset of that name, which may be later than the campaign's copy.
	IsBundled bool
	// Houses is the campaign's house rules, by name. Nearby is those in the working folder, by path.
	Houses, Nearby []report.Choice
	// Options has the value of each as its Default.
	Options []view.Field
	// Waits tells whether an amendment waits for the next turn.
	Waits  bool
	IsOver bool
	// Truth has the names of the things that the options offer.
	Truth *view.View
}

// Amendable tells what [Campaign.Amend] can change.
func (c *Campaign) Amendable() (a *Amendable, err error) {
	defer fault.Catch(&err)
	latest := c.latestSetup()
	a = &Amendable{
		Ruleset:   latest.Ruleset(),
		Title:     setup.Describe(latest.Rules).Title,
		IsBundled: slices.Contains(setup.BundledNames(), latest.Ruleset()),
		Waits:     c.head().nextSetup != "",
		IsOver:    c.game.Pending().Over,
		Truth:     c.game.Truth(),
	}
	for _, name := range latest.Houses() {
		a.Houses = append(a.Houses, report.Choice{ID: name, Name: english.Spaced(name)})
	}
	for _, path := range Nearby("")[setup.IsHouse] {
		choice := report.Choice{ID: path, Name: english.Spaced(setup.HouseName(path))}
		if !slices.ContainsFunc(a.Nearby, func(other report.Choice) bool { return other.Name == choice.Name }) {
			a.Nearby = append(a.Nearby, choice) // NAME.hcl and NAME.lua are one
		}
	}
	valued := a.Truth
	if a.Waits {
		trial, _, err := c.game.Amend(latest.Scenario, latest.Scripts.NewHost, true)
		fault.Check(err)
		valued = trial.Truth()
	}
	values := valued.Global("option")
	for _, option := range latest.Rules.Declared("option") {
		a.Options = append(a.Options, filledField(valued, option, values.Get(option.Name)))
	}
	return a, nil
}

// PreviewAmend gives the result and the warnings that [Campaign.Amend] would, and changes nothing.
func (c *Campaign) PreviewAmend(change Amendment) (amended Amended, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { amended = fault.Must(trial.Amend(change)) })
	return amended, nil
}
