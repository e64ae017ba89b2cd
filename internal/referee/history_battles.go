package referee

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/report"
	"warden/internal/viewing"
)

// pastBattle is a battle in the history. Templates know its fields by these names.
type pastBattle struct {
	Place, When, Result string
	Sides               []string // each with its strength and its losses
}

// veteran is a unit that has fought, whether or not it has lasted to the end.
type veteran struct {
	Name, Side, Battles string

	id       string
	sideRank int
}

// howSettled has the words for a battle that did not reach the table.
var howSettled = map[string]string{"dice": "settled by dice", "walkover": "a walkover"}

// pastBattles tells of all that have been fought, and then of each unit's.
func pastBattles(truth *view.View) (battles []pastBattle, veterans []veteran) {
	for _, battle := range truth.Global("fought").Items() {
		battles = append(battles, pastBattle{
			Place:  viewing.PlaceInWords(truth, battle.Get("place")),
			When:   english.Capital(report.Turn(truth, int(battle.Get("turn").Float()))),
			Result: resultOf(truth, battle),
			Sides:  sidesIn(truth, battle),
		})
		for _, force := range battle.Get("forces").Items() {
			id, side := force.Get("id").Text(), force.Get("side")
			told := report.BattleInWords(truth, battle.Get("place"), force)
			if at := slices.IndexFunc(veterans, func(v veteran) bool { return v.id == id }); at >= 0 {
				veterans[at].Battles += "; " + told
			} else if force.Get("is_unit").Bool() {
				veterans = append(veterans, veteran{
					Name: force.Get("name").Text(), Side: truth.Show(side), Battles: english.Capital(told),
					id: id, sideRank: side.Rank(),
				})
			}
		}
	}
	slices.SortStableFunc(veterans, func(a, b veteran) int { return cmp.Compare(a.sideRank, b.sideRank) })
	return battles, veterans
}

func resultOf(truth *view.View, battle view.Value) string {
	remarks := []string{howSettled[battle.Get("how").Text()]}
	result := "Drawn"
	if winners := battle.Get("winners"); !winners.IsNull() {
		var names []string
		for _, side := range winners.Items() {
			names = append(names, truth.Show(side))
		}
		result = "Won by " + english.Series(names, "and")
		remarks = slices.Insert(remarks, 0, battle.Get("margin").Text())
	}
	remarks = slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" })
	return result + english.Aside(strings.Join(remarks, ", "))
}

func sidesIn(truth *view.View, battle view.Value) (lines []string) {
	for _, camp := range battle.Get("camps").Items() {
		for _, side := range camp.Items() {
			var strength, lost float64
			for _, force := range battle.Get("forces").Items() {
				if force.Get("side").Equal(side) {
					strength += force.Get("strength").Float()
					lost += force.Get("lost").Float()
				}
			}
			line := truth.Show(side) + ": " + english.Counted(int(strength), battle.Get("counted_in").Text())
			lines = append(lines, line+report.LossInWords(lost))
		}
	}
	return lines
}
