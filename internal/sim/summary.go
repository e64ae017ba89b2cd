package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/report"
)

const z95 = 1.959964 // standard errors either side, for an interval of 95%

// Estimate is a figure, and the interval in which 95% of such simulations would put the truth.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func rounded(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }

// wilson is the share that some successes are of some trials, with Wilson's interval.
func wilson(successes, trials int64) Estimate {
	if trials == 0 {
		return Estimate{0, 0, 1}
	}
	n, share := float64(trials), float64(successes)/float64(trials)
	centre, spread := share+z95*z95/(2*n), z95*math.Sqrt(share*(1-share)/n+z95*z95/(4*n*n))
	return Estimate{rounded(share), rounded(max(0, centre-spread) / (1 + z95*z95/n)), rounded((centre + spread) / (1 + z95*z95/n))}
}

// Figures is how the games of one variant went.
type Figures struct {
	Games          int64               `json:"games"`
	Turns          int64               `json:"turns"`
	Battles        int64               `json:"battles"`
	Wins           map[string]int64    `json:"wins"`
	WinShares      map[string]Estimate `json:"win_shares"` // of the games that were decided
	FirstContact   *float64            `json:"first_contact"`
	NoContact      int64               `json:"no_contact"`
	BattlesATurn   float64             `json:"battles_a_turn"`
	BattleTurns    float64             `json:"battle_turns"` // in a game
	Losses         map[string]float64  `json:"losses"`       // in a game
	BattlesByPlace map[string]int64    `json:"battles_by_place"`
}

// Difference is what a variant does to one measure.
type Difference struct {
	Measure string  `json:"measure"`
	Before  float64 `json:"baseline"`
	After   float64 `json:"variant"`
	Change  float64 `json:"change"`
	// Margin is how far the change could be out by chance; null with fewer than two games.
	Margin *float64 `json:"margin"`
	Real   bool     `json:"real"`

	words        string
	percent, few bool
}

// Summary is what `warden sim --json` prints.
type Summary struct {
	Ruleset  string `json:"ruleset"`
	Scenario string `json:"scenario"`
	Seed     string `json:"seed"`
	Policy   string `json:"policy"`
	Figures
	Variant     *Figures     `json:"variant,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	Failed      int          `json:"failed"`
	Failures    []Failure    `json:"failures"`
	Interrupted bool         `json:"interrupted"`

	result *Result
}

func (r *Result) sides() []value.Value { return r.Variants[0].Scenario.Start.All(value.Side).Items() }

func (r *Result) name(thing value.Value) string { return r.Variants[0].Scenario.Start.Show(thing) }

func (r *Result) figures(t *Tally) Figures {
	m, sides := t.Measures, r.sides()
	f := Figures{Games: m[turnsPlayed].Count, Turns: m[turnsPlayed].Total, Battles: m[battlesFought].Total, BattleTurns: rounded(m[evenings].mean()),
		Wins: map[string]int64{"none": m[drawn].Total}, WinShares: map[string]Estimate{}, Losses: map[string]float64{}, BattlesByPlace: map[string]int64{}}
	f.BattlesATurn = rounded(float64(f.Battles) / float64(max(f.Turns, 1)))
	for i, side := range sides {
		f.Wins[side.Text()], f.WinShares[side.Text()] = m[firstWins+i].Total, wilson(m[firstWins+i].Total, f.Games-m[drawn].Total)
		f.Losses[side.Text()] = rounded(m[firstWins+len(sides)+i].mean())
	}
	var met Sum
	for turn, games := range t.Contacts {
		if turn == 0 {
			f.NoContact = games
		} else {
			met.merge(Sum{Count: games, Total: games * int64(turn)})
		}
	}
	if mean := rounded(met.mean()); met.Count > 0 {
		f.FirstContact = &mean
	}
	for i, place := range r.Variants[0].Scenario.Start.All(value.Place).Items() {
		if t.ByPlace[i] > 0 {
			f.BattlesByPlace[place.Text()] = t.ByPlace[i]
		}
	}
	return f
}

// differences tests each measure's changes, game by game. The margin is widened for few games, as
// Student's t is, and for there being several measures, so that chance alone seldom makes any look real.
func (r *Result) differences() (all []Difference) {
	const z, fewestGames = 2.6, 10
	add := func(at int, measure, words string) {
		change := r.Changes[at]
		d := Difference{Measure: measure, Before: rounded(r.Tallies[0].Measures[at].mean()), After: rounded(r.Tallies[1].Measures[at].mean()),
			Change: rounded(change.mean()), words: words, percent: strings.HasPrefix(measure, "wins"), few: change.Count < fewestGames}
		if freedom := float64(change.Count - 1); freedom > 0 {
			margin := rounded(change.standardError() * (z + (z*z*z+z)/(4*freedom) + 9/(freedom*freedom)))
			d.Margin, d.Real = &margin, !d.few && math.Abs(d.Change) > margin
		}
		all = append(all, d)
	}
	for i, side := range r.sides() {
		add(firstWins+i, "wins."+side.Text(), "Games won by "+r.name(side))
	}
	add(contactTurn, "first_contact", "Turn of first contact")
	add(battlesFought, "battles", "Battles in a game")
	for i, side := range r.sides() {
		if r.Variants[0].Rules.Losses.Of != nil {
			add(firstWins+len(r.sides())+i, "losses."+side.Text(), "Losses of "+r.name(side))
		}
	}
	return all
}

// Summary sums up a result.
func (r *Result) Summary() *Summary {
	base := r.Variants[0]
	s := &Summary{Ruleset: base.Rules.Name, Scenario: base.Scenario.Name, Seed: r.Seed, Policy: map[bool]string{true: "random", false: "deputy"}[r.Random],
		Figures: r.figures(r.Tallies[0]), Failed: r.Failed, Failures: append([]Failure{}, r.Failures...), result: r}
	if s.Interrupted = int(s.Games)+s.Failed < r.Games; len(r.Tallies) > 1 {
		variant := r.figures(r.Tallies[1])
		s.Variant, s.Differences = &variant, r.differences()
	}
	return s
}

func (s *Summary) heading() string {
	text := fmt.Sprintf("%s of %s (%s), by %s, from the seed %s.", english.Counted(s.Games, "game"), s.Scenario, s.Ruleset,
		map[string]string{"random": "random orders", "deputy": "deputies"}[s.Policy], s.Seed)
	if s.result.Change != "" {
		text += " The change is " + s.result.Change + "."
	}
	if s.Interrupted {
		text += fmt.Sprintf(" It was stopped short of %d.", s.result.Games)
	}
	return text
}

// findings gives the figures in sentences.
func (s *Summary) findings(f *Figures) (lines []string) {
	r := s.result
	for _, side := range r.sides() {
		if share := f.WinShares[side.Text()]; f.Wins["none"] < f.Games {
			lines = append(lines, fmt.Sprintf("%s won %d: %.0f%% of those decided (likely %.0f%% to %.0f%%).",
				r.name(side), f.Wins[side.Text()], 100*share.Value, 100*share.Low, 100*share.High))
		}
	}
	if f.Wins["none"] > 0 {
		lines = append(lines, english.Counted(f.Wins["none"], "game")+" had no winner.")
	}
	if !r.Variants[0].Rules.TakesOrders() {
		return lines
	}
	if f.FirstContact != nil {
		lines = append(lines, fmt.Sprintf("The armies first met in turn %.1f, on average.", *f.FirstContact))
	}
	if f.NoContact > 0 {
		lines = append(lines, fmt.Sprintf("In %s they never met.", english.Counted(f.NoContact, "game")))
	}
	lines = append(lines, fmt.Sprintf("There were %.2f battles a turn. A game had %.1f, in %.1f of its turns: that many club evenings at the least.",
		f.BattlesATurn, float64(f.Battles)/float64(max(f.Games, 1)), f.BattleTurns))
	for _, side := range r.sides() {
		if losses := r.Variants[0].Rules.Losses; losses.Of != nil {
			lines = append(lines, fmt.Sprintf("%s lost %.1f %s in a game.", r.name(side), f.Losses[side.Text()], cmp.Or(losses.In, "units")))
		}
	}
	return lines
}

func (d Difference) sentence() string {
	figure := func(x float64) string {
		if d.percent {
			return fmt.Sprintf("%.0f%%", 100*x)
		}
		return fmt.Sprintf("%.2f", x)
	}
	verdict := "That could be chance"
	switch {
	case d.few:
		return fmt.Sprintf("%s: from %s to %s. That is too few games to tell.", d.words, figure(d.Before), figure(d.After))
	case d.Real:
		verdict = "The difference is real"
	case d.Margin != nil && *d.Margin == 0 && d.Change == 0:
		return fmt.Sprintf("%s: %s, the same in every game.", d.words, figure(d.Before))
	}
	if d.Margin != nil {
		verdict += " (give or take " + figure(*d.Margin) + ")"
	}
	return fmt.Sprintf("%s: from %s to %s. %s.", d.words, figure(d.Before), figure(d.After), verdict)
}

// Text writes the summary for a terminal.
func (s *Summary) Text() string {
	var p report.Page
	list := func(heading string, lines []string) {
		p.Section(heading)
		for _, line := range lines {
			p.Write(2, "%s", line)
		}
	}
	if p.Write(0, "%s", s.heading()); s.Games > 0 {
		list("As the rules stand:", s.findings(&s.Figures))
	}
	if s.Variant != nil && s.Games > 0 {
		list("With the change:", s.findings(s.Variant))
		list("What the change does, on the same dice:", s.changes())
	}
	p.Section("Left out, " + english.Counted(s.Failed, "game") + " that could not be finished:")
	for _, failure := range s.Failures {
		if p.Write(2, "Game %d: %s", failure.Game, failure.Error); failure.Saved != "" {
			p.Exact(4, "To look into it: warden status -C "+failure.Saved)
		}
	}
	if more := s.Failed - len(s.Failures); more > 0 {
		p.Write(2, "And %d more.", more)
	}
	return p.String()
}

func (s *Summary) changes() (lines []string) {
	for _, d := range s.Differences {
		lines = append(lines, d.sentence())
	}
	if lines != nil && !s.result.Random && !slices.ContainsFunc(s.result.Changes, func(change Sum) bool { return change.Squares > 0 }) {
		lines = append(lines, "Nothing differed. If the change is a new order, deputies never give it: try --policy random.")
	}
	return lines
}
