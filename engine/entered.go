package engine

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file keeps the real dice that the referee has entered, until the rolls that they stand for come up.

// enteredRoll is the real dice that have been entered under one key and not yet used. Its JSON is a stored format.
type enteredRoll struct {
	Label   string `json:"label"`
	Subject string `json:"subject"`
	Place   string `json:"place,omitempty"` // if set, they are only for an encounter there
	Totals  []int  `json:"totals"`          // the first is used next
}

// key gives "LABEL/SUBJECT" or "LABEL/SUBJECT@PLACE".
func (e enteredRoll) key() string {
	if e.Place == "" {
		return e.Label + "/" + e.Subject
	}
	return e.Label + "/" + e.Subject + "@" + e.Place
}

// String gives the roll as it is typed.
func (e enteredRoll) String() string {
	totals := make([]string, len(e.Totals))
	for i, total := range e.Totals {
		totals[i] = strconv.Itoa(total)
	}
	return e.key() + "=" + strings.Join(totals, ",")
}

// enterRolls stores real dice. They replace any left over under the same key
// from an earlier run, so that typing a command again does not enter them twice.
func (g *Game) enterRolls(texts []string) {
	var fresh []enteredRoll
	for _, text := range texts {
		e, err := g.parseEnteredRoll(text)
		if err != nil {
			fault.Raise("--roll %s: %s", text, err)
		}
		sameKey := func(other enteredRoll) bool { return other.key() == e.key() }
		g.state.Entered = slices.DeleteFunc(g.state.Entered, sameKey)
		if i := slices.IndexFunc(fresh, sameKey); i >= 0 {
			fresh[i].Totals = append(fresh[i].Totals, e.Totals...)
		} else {
			fresh = append(fresh, e)
		}
	}
	g.state.Entered = append(g.state.Entered, fresh...)
	slices.SortFunc(g.state.Entered, func(a, b enteredRoll) int { return strings.Compare(a.key(), b.key()) })
}

// enteredShape matches LABEL/SUBJECT[@PLACE]=TOTAL[,TOTAL...], and captures those four parts.
var enteredShape = regexp.MustCompile(`^([^/=@]+)/([^=@]+)(?:@([^=]+))?=(\s*-?\d{1,9}\s*(?:,\s*-?\d{1,9}\s*)*)$`)

// parseEnteredRoll reads a roll as it is typed. The result has ids where the text may have had names.
func (g *Game) parseEnteredRoll(text string) (enteredRoll, error) {
	parts := enteredShape.FindStringSubmatch(text)
	if parts == nil {
		return enteredRoll{}, fault.New("Write it as LABEL/SUBJECT=TOTAL, with commas between several totals.")
	}
	e := enteredRoll{Label: parts[1], Subject: parts[2], Place: parts[3]}
	known := g.enterableRolls()
	roll := known[e.Label]
	if roll == nil {
		cure := english.Offer(e.Label, slices.Collect(maps.Keys(known)))
		return enteredRoll{}, fault.New("No roll is called %q. %s", e.Label, cure)
	}
	var badTotal, badPlace, badSubject error
	e.Totals, badTotal = parseTotals(parts[4], roll.Dice)
	if e.Place != "" {
		e.Place, badPlace = g.findID(value.Place, e.Place)
	}
	if roll.By != value.Any {
		e.Subject, badSubject = g.findID(roll.By, e.Subject)
	} else {
		e.Subject, badSubject = g.findAnyID(e.Subject)
	}
	return e, cmp.Or(badTotal, badPlace, badSubject)
}

// findID returns the id of the thing that a person means by an id or a name.
func (g *Game) findID(class value.Kind, name string) (string, error) {
	thing, err := g.world.Find(class, name)
	if err != nil {
		return "", err
	}
	return thing.Value().Text(), nil
}

// findAnyID is findID for a thing of any class. It gives back a text that names nothing, since a script may roll for a
// unit that is yet to come.
func (g *Game) findAnyID(name string) (string, error) {
	var things []value.Value
	for _, class := range []value.Kind{value.Unit, value.Side, value.Commander, value.Place} {
		things = append(things, g.world.All(class).Items()...)
	}
	ids := slices.Compact(slices.Sorted(slices.Values(value.OfList(g.world.CalledAmong(things, name)).Texts())))
	switch len(ids) {
	case 0:
		return name, nil
	case 1:
		return ids[0], nil
	}
	return "", fault.New("More than one thing is called %q. Use %s.", name, english.Series(ids, "or"))
}

// parseTotals reads whole numbers with commas between. It refuses one that none of the known dice, if any, can show.
func parseTotals(text string, known []dice.Dice) (totals []int, err error) {
	for digits := range strings.SplitSeq(text, ",") {
		total, _ := strconv.Atoi(strings.TrimSpace(digits)) // enteredShape has matched it
		canShow := func(throw dice.Dice) bool {
			_, possible := throw.Read(total)
			return possible
		}
		if len(known) > 0 && !slices.ContainsFunc(known, canShow) {
			throw := known[0]
			return nil, fault.New("%s cannot show %d. Enter the total before modifiers, from %d to %d.",
				throw, total, throw.Least(), throw.Most())
		}
		totals = append(totals, total)
	}
	return totals, nil
}

// enterableRolls returns every roll that dice can be entered for, by label: those of the scripts and those of the HCL.
func (g *Game) enterableRolls() map[string]*rules.Roll {
	all := map[string]*rules.Roll{}
	for label, notations := range g.scripts.rolls() {
		roll := &rules.Roll{Label: label, By: value.Any}
		for _, notation := range notations {
			roll.Dice = append(roll.Dice, fault.Must(dice.Parse(notation)))
		}
		all[label] = roll
	}
	maps.Copy(all, g.rules.Rolls)
	return all
}

// takeEntered uses up the next total that has been entered for a roll, if there is one.
func (g *Game) takeEntered(key dice.Key, throw dice.Dice) (total int, found bool) {
	e := g.enteredFor(key)
	if e == nil {
		return 0, false
	}
	before := e.Totals
	total, possible := throw.Read(before[0])
	if !possible {
		where := source.Where{File: &source.File{Name: "--roll " + e.String()}}
		panic(fault.At(where,
			"This roll turned out to be on %s, which cannot show %d. Enter it again.", throw, before[0]))
	}
	e.Totals = before[1:]
	g.world.OnRollback(func() { e.Totals = before })
	return total, true
}

// enteredFor returns the dice that are left for a roll, or nil. It prefers those tied to a place of this encounter.
func (g *Game) enteredFor(key dice.Key) *enteredRoll {
	var untied *enteredRoll
	for i := range g.state.Entered {
		e := &g.state.Entered[i]
		if e.Label != key.Label || e.Subject != key.Subject || len(e.Totals) == 0 {
			continue
		}
		if e.Place == "" {
			untied = e
		} else if slices.ContainsFunc(g.encounter, func(place *value.Ref) bool { return place.ID == e.Place }) {
			return e
		}
	}
	return untied
}

// lapseRolls forgets the dice that have been entered, and warns of any that were not used.
func (g *Game) lapseRolls() {
	for _, e := range g.state.Entered {
		if len(e.Totals) > 0 {
			g.warn("The dice entered as %s were not needed, and have lapsed.", e)
		}
	}
	g.state.Entered = nil
}
