package referee

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/pack"
)

// Odds is how the ruleset's dice would settle a battle.
type Odds struct {
	// Results goes from the first camp's wins, by way of any draw, to the second's.
	Results []Chance
	// Remarks gives the losses to be expected, and says so if the figures are only a sample. It may be empty.
	Remarks string
}

// Chance is one way in which a battle can end.
type Chance struct {
	Words  string
	Chance float64 // from 0 to 1
}

// Percent never rounds what is only unlikely to 0, nor what is only likely to 100.
func (c Chance) Percent() string {
	switch percent := math.Round(c.Chance * 100); {
	case percent == 0:
		return "under 1%"
	case percent == 100 && c.Chance < 1:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// OddsOf gives those of the battle that the referee's sheet is of. They are nil if dice cannot settle it, or if the
// rules fail when they try; a run then says why.
func OddsOf(truth *view.View, sheet *pack.Sheet) *Odds {
	reckoned, canSettle, err := truth.Evaluate("battle.odds", view.Of(sheet.Question))
	if err != nil || !canSettle {
		return nil
	}
	const draw = -1
	odds := &Odds{}
	for _, camp := range []int{0, draw, 1} {
		for _, result := range reckoned.Get("results").Items() {
			if int(result.Get("camp").Float()) != camp {
				continue
			}
			words := "A draw"
			if camp != draw {
				words = "Won by " + sheet.CampInWords(truth, camp) + english.Aside(result.Get("margin").Text())
			}
			odds.add(words, result.Get("chance").Float())
		}
	}
	odds.Remarks = meanLosses(truth, sheet, reckoned.Get("losses").Items())
	if !reckoned.Get("exact").Bool() {
		odds.Remarks = strings.TrimSpace(odds.Remarks + " These come from a sample, so each may be a few points out.")
	}
	return odds
}

func (o *Odds) add(words string, chance float64) {
	if at := slices.IndexFunc(o.Results, func(c Chance) bool { return c.Words == words }); at >= 0 {
		o.Results[at].Chance += chance
	} else {
		o.Results = append(o.Results, Chance{words, chance})
	}
}

// meanLosses is empty where the rules keep none.
func meanLosses(truth *view.View, sheet *pack.Sheet, byCamp []view.Value) string {
	if byCamp[0].Float()+byCamp[1].Float() == 0 {
		return ""
	}
	inWords := func(camp int) string {
		lost := english.Counted(int(math.Round(byCamp[camp].Float())), sheet.CountedIn)
		return lost + " for " + sheet.CampInWords(truth, camp)
	}
	return "The losses would average " + inWords(0) + ", and " + inWords(1) + "."
}
