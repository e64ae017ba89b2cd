package campaign

import (
	"slices"

	"warden/internal/setup"
)

// TableOffer is the rules under which a question's table game can be opened.
type TableOffer struct {
	// Offer has the rulesets that the question can be played under, and any of the club's own, which may extend them.
	*Offer
	Heading string // of the question
}

// TableOffer is [NewOffer] for the table game of a question. It gives nil if that no longer waits, or has none.
// With any other error it still returns as much as it has found.
func (c *Campaign) TableOffer(form *FromForm, choice Choice) (*TableOffer, error) {
	q, err := c.questionMeant("", form)
	rulesets := c.tableRulesets(q)
	if err != nil || rulesets == nil {
		return nil, ErrStale
	}
	isForOthers := func(name string) bool {
		return slices.Contains(setup.BundledNames(), name) && !slices.Contains(rulesets, name)
	}
	if choice.Ruleset == "" || isForOthers(choice.Ruleset) {
		choice.Ruleset = rulesets[0]
	}
	offer, err := NewOffer(choice)
	offer.Rulesets = slices.DeleteFunc(offer.Rulesets, isForOthers)
	return &TableOffer{Offer: offer, Heading: q.Heading}, err
}
