package report

import (
	"fmt"

	"warden/engine/view"
	"warden/internal/viewing"
)

// battlesWaiting gives the heading of each that a commander has a sheet for.
func battlesWaiting(v *view.View) (headings []string) {
	for _, sheet := range v.Global("battles").Items() {
		headings = append(headings, sheet.Get("heading").Text())
	}
	return headings
}

// battlesInWords adds up a unit's battles, and tells of the last. It is empty if it has fought none.
func battlesInWords(v *view.View, unit view.Value) string {
	battles, err := v.Get(unit, "battles")
	if err != nil || battles.Kind() != view.List || battles.Len() == 0 {
		return ""
	}
	last := battles.At(battles.Len() - 1)
	place := last.Get("place")
	if place.Kind() != view.Place || resultsInWords[last.Get("result").Text()] == "" {
		return "" // the rules mean something else by that name
	}
	if battles.Len() == 1 {
		return BattleInWords(v, place, last)
	}
	won, lost := 0, 0.0
	for _, battle := range battles.Items() {
		lost += battle.Get("lost").Float()
		if battle.Get("result").Text() == "won" {
			won++
		}
	}
	inAll := fmt.Sprintf("%d (%d won)%s", battles.Len(), won, LossInWords(lost))
	return inAll + "; the last, " + BattleInWords(v, place, last)
}

var resultsInWords = map[string]string{"won": "victory", "lost": "defeat", "drawn": "draw"}

// BattleInWords tells a unit's part in a battle at some place, such as "victory at Ligny, losing 4".
func BattleInWords(v *view.View, place, part view.Value) string {
	return resultsInWords[part.Get("result").Text()] + " at " + viewing.PlaceInWords(v, place) +
		LossInWords(part.Get("lost").Float())
}

// LossInWords is such as ", losing 4", to end a phrase with. It is empty for 0.
func LossInWords(lost float64) string {
	if lost == 0 {
		return ""
	}
	return fmt.Sprintf(", losing %.6g", lost)
}
