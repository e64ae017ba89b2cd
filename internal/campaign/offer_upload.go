package campaign

import (
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/upload"
)

// Uploaded is what has come of adding files to an [Offer].
type Uploaded struct {
	Items []upload.Item
	// Choice is the earlier one with these chosen, and with another ruleset if only that can play them.
	Choice Choice
	// Warnings is what is doubtful in them.
	Warnings []string
}

// Upload keeps a scenario or some house rules among a choice's uploads, if a campaign can be started with them.
func Upload(choice Choice, files []upload.File) (uploaded Uploaded, err error) {
	uploaded.Items, err = upload.Keep(choice.Uploads, files, func(items []upload.Item) error {
		offer, _ := NewOffer(choice) // what is wrong with the earlier choice may be what the upload mends
		choice.Ruleset = offer.Request.Ruleset
		uploaded.Choice = choice.with(items)
		warnings, underChosen := uploaded.Choice.try()
		uploaded.Warnings = warnings
		if underChosen == nil {
			return nil
		}
		for _, ruleset := range offer.Rulesets {
			other := Choice{Ruleset: ruleset, Uploads: choice.Uploads}.with(items)
			if ruleset == choice.Ruleset {
				continue
			}
			if warnings, err := other.try(); err == nil {
				uploaded.Choice = other
				uploaded.Warnings = warnings
				return nil
			}
		}
		return fault.New("That cannot be played under the rules %s, so it has not been kept. "+
			"Mend this, or choose the rules that it is for, and upload it again.\n\n%s",
			english.Spaced(setup.HouseName(choice.Ruleset)), underChosen)
	})
	return uploaded, err
}

// with returns the choice with some uploads chosen too.
func (choice Choice) with(items []upload.Item) Choice {
	choice.Houses = slices.Clone(choice.Houses)
	for _, item := range items {
		if item.Sort == setup.IsScenario {
			choice.Scenario = item.Path
			continue
		}
		isEarlierOne := func(house string) bool { return setup.HouseName(house) == item.Name }
		choice.Houses = append(slices.DeleteFunc(choice.Houses, isEarlierOne), item.Path)
	}
	return choice
}

// try starts a campaign in memory with a choice, and gives its warnings.
func (choice Choice) try() (warnings []string, err error) {
	defer fault.Catch(&err)
	choice.Options = nil // a mistake in one is none of the files'
	loaded, _, err := setup.Gather(fault.Must(NewOffer(choice)).Request)
	fault.Check(err)
	c := start("", loaded, "check")
	defer c.Close()
	return c.Warnings, nil
}
