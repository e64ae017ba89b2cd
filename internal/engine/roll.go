package engine

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// counter names a roll or a question that can come up more than once in a turn.
type counter struct {
	Label     string `json:"label"`
	Subject   string `json:"subject"`
	Encounter string `json:"encounter"`
}

// count returns how often something has come up this turn, and adds one.
func (g *Game) count(c counter) int {
	n := g.counts[c]
	g.counts[c] = n + 1
	if g.Quiet {
		return n
	}
	g.World.OnRollback(func() {
		if g.counts[c] = n; n == 0 {
			delete(g.counts, c)
		}
	})
	return n
}

// EnteredRoll is the real dice that have been entered under one key and not yet used.
type EnteredRoll struct {
	Label   string `json:"label"`
	Subject string `json:"subject"`
	Place   string `json:"place,omitempty"`
	Totals  []int  `json:"totals"`
}

func (e EnteredRoll) key() string { return strings.TrimSuffix(e.Label+"/"+e.Subject+"@"+e.Place, "@") }

// String gives the roll as it is typed.
func (e EnteredRoll) String() string {
	return e.key() + "=" + strings.ReplaceAll(strings.Trim(fmt.Sprint(e.Totals), "[]"), " ", ",")
}

// Roll throws the dice of a label for a subject, or takes the next total entered
// for them. notation may be empty where the ruleset declares the label.
func (g *Game) Roll(label string, subject value.Value, notation string) int {
	var throw dice.Dice
	origin, declared := g.origin, g.Rules.Rolls[label]
	switch {
	case notation != "":
		var err error
		throw, err = dice.Parse(notation)
		fault.Check(err)
	case declared == nil:
		fault.Raise("No roll is called %q. %s Or say which dice to throw.", label, english.Suggest(label, slices.Collect(maps.Keys(g.Rules.Rolls))))
	default:
		throw = declared.Dice[0]
	}
	if declared != nil {
		origin = declared.Origin
	}
	if subject.IsNull() {
		fault.Raise("The roll %s needs a subject: the unit, side or place that it is for.", label)
	}
	key := counter{Label: label, Subject: subject.Text()}
	for i, place := range g.encounter {
		if i > 0 {
			key.Encounter += "-"
		}
		key.Encounter += place.ID
	}
	count := g.count(key)
	total, faces := throw.Roll(g.Seed, dice.Key{Turn: g.World.Turn, Label: label, Subject: key.Subject, Encounter: key.Encounter, Count: count})
	how := ""
	entered, isEntered := g.takeEntered(key, throw)
	if isEntered {
		total = entered
	}
	if g.World.Explain == nil {
		return total
	}
	if isEntered {
		how = " (entered)"
	} else if len(faces) > 1 {
		how = " " + fmt.Sprint(faces)
	}
	entry := g.explain(origin, g.rollers(subject), "%s/%s rolls %d on %s%s", label, key.Subject, total, throw, how)
	entry.Roll, entry.Entered = true, isEntered
	entry.Key = fmt.Sprintf("%d, %s, %s, %s, %d", g.World.Turn, label, key.Subject, key.Encounter, count)
	return total
}

// rollFor makes a rule's roll, and gives its total or, if it is repeated, the list of them.
func (g *Game) rollFor(rule *rules.Rule, given []value.Value) value.Value {
	const mostTimes = 1000
	w, roller := g.World, given[0]
	if rule.Roll.By == value.Side && roller.Kind() == value.Unit {
		roller = w.Slot(roller.Ref(), world.Side)
	}
	if rule.Times == nil {
		return value.OfInt(g.Roll(rule.Roll.Label, roller, ""))
	}
	times := rule.Times.Number(w, given...)
	if !times.IsWhole() || times.Sign() < 0 || times.Int() > mostTimes {
		panic(fault.At(rule.Times.Where, "A roll can be made from 0 to %d times, and this comes to %s.", mostTimes, times))
	}
	totals := w.Scratch.Make(times.Int())
	for i := range totals {
		totals[i] = value.OfInt(g.Roll(rule.Roll.Label, roller, ""))
	}
	return value.OfList(totals)
}

// rollers lists whom a roll concerns: its subject and, for a side, its units in the encounter.
func (g *Game) rollers(subject value.Value) []value.Value {
	all := []value.Value{subject}
	for _, place := range g.encounter {
		for _, unit := range g.World.UnitsAt(place).Items() {
			if subject.Kind() == value.Side && g.World.Slot(unit.Ref(), world.Side).Ref() == subject.Ref() {
				all = append(all, unit)
			}
		}
	}
	return all
}

// takeEntered prefers dice that are tied to this encounter.
func (g *Game) takeEntered(key counter, throw dice.Dice) (int, bool) {
	for _, tied := range []bool{true, false} {
		for i := range g.Entered {
			e := &g.Entered[i]
			here := slices.ContainsFunc(g.encounter, func(place *value.Ref) bool { return place.ID == e.Place })
			if e.Label != key.Label || e.Subject != key.Subject || len(e.Totals) == 0 || tied && !here || !tied && e.Place != "" {
				continue
			}
			total, possible := throw.Read(e.Totals[0])
			if !possible {
				panic(fault.At(source.Where{File: &source.File{Name: "--roll " + e.String()}},
					"This roll turned out to be on %s, which cannot show %d. Enter it again.", throw, e.Totals[0]))
			}
			before := e.Totals
			e.Totals = e.Totals[1:]
			g.World.OnRollback(func() { e.Totals = before })
			return total, true
		}
	}
	return 0, false
}

var enteredShape = regexp.MustCompile(`^([^/=@]+)/([^=@]+)(?:@([^=]+))?=(\s*-?\d{1,9}\s*(?:,\s*-?\d{1,9}\s*)*)$`)

// enterRolls stores real dice. They replace any left over under the same key
// from an earlier run, so that typing a command again does not enter them twice.
func (g *Game) enterRolls(texts []string) {
	var fresh []EnteredRoll
	for _, text := range texts {
		e, err := g.readRoll(text)
		if err != nil {
			fault.Raise("--roll %s: %s", text, err)
		}
		sameKey := func(other EnteredRoll) bool { return other.key() == e.key() }
		g.Entered = slices.DeleteFunc(g.Entered, sameKey)
		if i := slices.IndexFunc(fresh, sameKey); i >= 0 {
			fresh[i].Totals = append(fresh[i].Totals, e.Totals...)
		} else {
			fresh = append(fresh, e)
		}
	}
	g.Entered = append(g.Entered, fresh...)
	slices.SortFunc(g.Entered, func(a, b EnteredRoll) int { return strings.Compare(a.key(), b.key()) })
}

// RollLabels returns every roll that dice can be entered for.
func (g *Game) RollLabels() map[string]*rules.Roll {
	all := map[string]*rules.Roll{}
	maps.Copy(all, g.scripts.Rolls())
	maps.Copy(all, g.Rules.Rolls)
	return all
}

func (g *Game) readRoll(text string) (e EnteredRoll, err error) {
	parts := enteredShape.FindStringSubmatch(text)
	if parts == nil {
		return e, fault.New("Write it as LABEL/SUBJECT=TOTAL, with commas between several totals.")
	}
	labels := g.RollLabels()
	roll := labels[parts[1]]
	if roll == nil {
		return e, fault.New("No roll is called %q. %s", parts[1], english.Suggest(parts[1], slices.Collect(maps.Keys(labels))))
	}
	e = EnteredRoll{Label: parts[1], Subject: parts[2]}
	find := func(class value.Kind, name string) string {
		ref, problem := g.World.Find(class, name)
		if problem != nil {
			err = problem
		}
		return ref.Value().Text()
	}
	if roll.By != value.Any {
		e.Subject = find(roll.By, e.Subject)
	}
	if parts[3] != "" {
		e.Place = find(value.Place, parts[3])
	}
	for digits := range strings.SplitSeq(parts[4], ",") {
		total, _ := strconv.Atoi(strings.TrimSpace(digits))
		shows := func(throw dice.Dice) bool { _, ok := throw.Read(total); return ok }
		if len(roll.Dice) > 0 && !slices.ContainsFunc(roll.Dice, shows) {
			throw := roll.Dice[0]
			return e, fault.New("%s cannot show %d. Enter the total before modifiers, from %d to %d.", throw, total, throw.Least(), throw.Most())
		}
		e.Totals = append(e.Totals, total)
	}
	return e, err
}

func (g *Game) lapseRolls() {
	for _, e := range g.Entered {
		if len(e.Totals) > 0 {
			g.warn("The dice entered as %s were not needed, and have lapsed.", e)
		}
	}
	g.Entered = nil
}
