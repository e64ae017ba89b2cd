package sim

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/layering"
	"warden/internal/outline"
	"warden/internal/setup"
)

// Summary is what `warden sim --json` prints.
type Summary struct {
	Ruleset  string `json:"ruleset"`
	Scenario string `json:"scenario"`
	Seed     string `json:"seed"`
	Policy   string `json:"policy"` // "deputy" or "random"
	// Figures is those of the baseline.
	Figures
	// Variant and Differences are set only in a comparison.
	Variant     *Figures     `json:"variant,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	Failed      int          `json:"failed"`
	Failures    []Failure    `json:"failures"` // the first few
	Interrupted bool         `json:"interrupted"`

	result   *Result
	baseline baseline
}

// Figures is how the games of one variant went. Sides and places go by their ids.
type Figures struct {
	Games          int64               `json:"games"`
	Turns          int64               `json:"turns"`         // in all
	Battles        int64               `json:"battles"`       // in all
	TableBattles   int64               `json:"table_battles"` // those of them that a club would have had to fight
	Wins           map[string]int64    `json:"wins"`          // with the draws under "none"
	WinShares      map[string]Estimate `json:"win_shares"`    // of the games that were decided
	SharedWins     map[string]int64    `json:"shared_wins"`   // as an ally of the winner, besides its own wins
	FirstContact   *float64            `json:"first_contact"` // its mean turn; nil if the armies never met
	NoContact      int64               `json:"no_contact"`    // the games in which they did not
	BattlesATurn   float64             `json:"battles_a_turn"`
	BattleTurns    float64             `json:"battle_turns"` // in a game
	Losses         map[string]float64  `json:"losses"`       // in a game
	BattlesByPlace map[string]int64    `json:"battles_by_place"`
	// TableTurns is those of a game that have a battle for the table.
	TableTurns float64 `json:"-"`
}

// Estimate is a figure, and the interval in which 95% of such simulations would put the truth.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Difference is what a variant does to the mean of one measure.
type Difference struct {
	Measure string  `json:"measure"`
	Before  float64 `json:"baseline"`
	After   float64 `json:"variant"`
	Change  float64 `json:"change"`
	// Margin is how far the change could be out by chance; null with fewer than two games.
	Margin *float64 `json:"margin"`
	// Real tells whether the change is beyond its margin, in enough games to tell.
	Real bool `json:"real"`

	words       string // the measure, for a reader
	isShare     bool   // whether it is shown as a percentage
	tooFewGames bool
}

// baseline is what a summary needs to know of the first variant's rules and scenario.
type baseline struct {
	printed *view.View // the map, and who is playing
	sides   []view.Value
	// lossesIn is what losses are counted in, such as "divisions". It is empty if the ruleset counts none.
	lossesIn string
}

func baselineOf(variant *setup.Loaded) baseline {
	b := baseline{printed: variant.Scenario.Map()}
	b.sides = b.printed.All(view.Side)
	if losses := outline.One(variant.Rules.Outline(), "losses"); outline.Key(losses, "total") != nil {
		var reader outline.Reader
		b.lossesIn = cmp.Or(reader.Text(losses, "counted_in"), "units")
	}
	return b
}

// Summary sums up a result.
func (r *Result) Summary() *Summary {
	base := baselineOf(r.Variants[0])
	s := &Summary{
		Ruleset:  layering.Name(base.printed.Setup().Layers),
		Scenario: base.printed.Setup().Scenario,
		Seed:     r.Seed,
		Policy:   "deputy",
		Figures:  base.figures(r.Tallies[0]),
		Failed:   r.Failed,
		Failures: append([]Failure{}, r.Failures...),
		result:   r,
		baseline: base,
	}
	if r.Random {
		s.Policy = "random"
	}
	s.Interrupted = int(s.Games)+s.Failed < r.Games
	if len(r.Tallies) > 1 {
		variant := base.figures(r.Tallies[1])
		s.Variant = &variant
		s.Differences = r.differences(base)
	}
	return s
}

func (b baseline) figures(t *Tally) Figures {
	measures := t.Measures
	f := Figures{
		Games:          measures[turnsPlayed].Count,
		Turns:          measures[turnsPlayed].Total,
		Battles:        measures[battlesFought].Total,
		TableBattles:   measures[tableBattles].Total,
		TableTurns:     measures[tableTurns].mean(),
		Wins:           map[string]int64{"none": measures[drawn].Total},
		WinShares:      map[string]Estimate{},
		SharedWins:     map[string]int64{},
		BattleTurns:    rounded(measures[battleTurns].mean()),
		Losses:         map[string]float64{},
		BattlesByPlace: map[string]int64{},
	}
	f.BattlesATurn = rounded(float64(f.Battles) / float64(max(f.Turns, 1)))
	f.FirstContact, f.NoContact = t.firstContact()
	decided := f.Games - measures[drawn].Total
	for i, side := range b.sides {
		wins := measures[winsOf(i)].Total
		f.Wins[side.Text()] = wins
		f.WinShares[side.Text()] = wilson(wins, decided)
		f.SharedWins[side.Text()] = measures[sharedWinsOf(i)].Total
		f.Losses[side.Text()] = rounded(measures[lossesOf(i)].mean())
	}
	for i, place := range b.printed.All(view.Place) {
		if t.ByPlace[i] > 0 {
			f.BattlesByPlace[place.Text()] = t.ByPlace[i]
		}
	}
	return f
}

// firstContact gives the mean turn of first contact, or nil if no game had one, and how many games had none.
func (t *Tally) firstContact() (meanTurn *float64, gamesWithout int64) {
	var met Sum
	for turn, games := range t.Contacts {
		if turn == 0 {
			gamesWithout = games
		} else {
			met.merge(Sum{Count: games, Total: games * int64(turn)})
		}
	}
	if met.Count == 0 {
		return nil, gamesWithout
	}
	mean := rounded(met.mean())
	return &mean, gamesWithout
}

// differences compares the variant with the baseline in each measure that a reader is shown.
func (r *Result) differences(base baseline) (all []Difference) {
	for i, side := range base.sides {
		all = append(all, r.difference(winsOf(i), "wins."+side.Text(), "Games won by "+base.printed.Show(side)))
	}
	for i, side := range base.sides {
		hasShared := func(t *Tally) bool { return t.Measures[sharedWinsOf(i)].Total > 0 }
		if slices.ContainsFunc(r.Tallies, hasShared) {
			words := "Games won by an ally of " + base.printed.Show(side)
			all = append(all, r.difference(sharedWinsOf(i), "shared_wins."+side.Text(), words))
		}
	}
	all = append(all,
		r.difference(contactTurn, "first_contact", "Turn of first contact"),
		r.difference(battlesFought, "battles", "Battles in a game"))
	for i, side := range base.sides {
		if base.lossesIn != "" {
			all = append(all, r.difference(lossesOf(i), "losses."+side.Text(), "Losses of "+base.printed.Show(side)))
		}
	}
	return append(all, r.difference(tableBattles, "table_battles", "Battles for the table"))
}

// difference tests the changes, game by game, in the measure at an index.
func (r *Result) difference(index int, measure, words string) Difference {
	const fewestGames = 10
	change := r.Changes[index]
	d := Difference{
		Measure:     measure,
		Before:      rounded(r.Tallies[0].Measures[index].mean()),
		After:       rounded(r.Tallies[1].Measures[index].mean()),
		Change:      rounded(change.mean()),
		words:       words,
		isShare:     strings.HasPrefix(measure, "wins.") || strings.HasPrefix(measure, "shared_wins."),
		tooFewGames: change.Count < fewestGames,
	}
	if change.Count > 1 {
		margin := rounded(change.margin())
		d.Margin = &margin
		d.Real = !d.tooFewGames && math.Abs(d.Change) > margin
	}
	return d
}

// margin tells how far the mean of two or more numbers could be out by chance. It is widened for few of them,
// as Student's t is, and for there being several measures, so that chance alone seldom makes any look real.
func (s Sum) margin() float64 {
	const z = 2.6
	freedom := float64(s.Count - 1)
	return s.standardError() * (z + (z*z*z+z)/(4*freedom) + 9/(freedom*freedom))
}

// rounded keeps four decimal places. Adding 0 turns -0 into 0.
func rounded(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }

// wilson is the share that some successes are of some trials, with Wilson's interval.
func wilson(successes, trials int64) Estimate {
	const z = 1.959964 // standard errors either side, for an interval of 95%
	if trials == 0 {
		return Estimate{High: 1}
	}
	n := float64(trials)
	share := float64(successes) / n
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Estimate{
		Value: rounded(share),
		Low:   rounded(max(0, centre-spread) / scale),
		High:  rounded((centre + spread) / scale),
	}
}
