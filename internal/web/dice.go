package web

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
)

// This file has the part of the run's form where real dice are entered.

// mostDice is how many rolls can be entered for one run.
const mostDice = 100

// die is a row of that form. Its inputs are named "dice.NUMBER.roll" and so on.
type die struct {
	Number                      int
	Roll, Subject, Total, Place string // as they have been entered

	Description string             // of the roll
	Subjects    []campaign.Section // that it can be made for
}

// enteredDice lists the rows that have anything in them.
func (v *visit) enteredDice() (rows []die) {
	for number := 1; number <= mostDice; number++ {
		entered := func(part string) string {
			return strings.TrimSpace(v.r.FormValue(fmt.Sprintf("dice.%d.%s", number, part)))
		}
		row := die{Number: number, Roll: entered("roll"), Subject: entered("subject")}
		row.Total, row.Place = entered("total"), entered("place")
		if row.Roll != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// diceRows gives the rows that have been entered, each with what its roll can be made for, and then an empty one.
func (v *visit) diceRows(rolls []view.Field) []die {
	rows, last := v.enteredDice(), 0
	for i, row := range rows {
		last = row.Number
		if at := slices.IndexFunc(rolls, func(roll view.Field) bool { return roll.Name == row.Roll }); at >= 0 {
			rows[i].Description = rolls[at].Description
			rows[i].Subjects = v.read().Rollers(rolls[at].Type)
		}
	}
	if last < mostDice {
		rows = append(rows, die{Number: last + 1})
	}
	return rows
}

func rollChoices(rolls []view.Field) (choices []report.Choice) {
	for _, roll := range rolls {
		name := english.Spaced(roll.Name) + english.Aside(english.Series(roll.Choices, "or"))
		choices = append(choices, report.Choice{ID: roll.Name, Name: name})
	}
	return choices
}

// realDice gives the dice of the form as the engine takes them: first any that are typed so in the field "rolls".
func (v *visit) realDice() ([]string, error) {
	all := slices.Collect(strings.FieldsSeq(v.posted("rolls")))
	for _, row := range v.enteredDice() {
		if row.Subject == "" || row.Total == "" {
			return nil, fault.New("For the roll %q, choose whom it is for and enter its total.",
				english.Spaced(row.Roll))
		}
		subject := row.Subject
		if row.Place != "" {
			subject += "@" + row.Place
		}
		all = append(all, row.Roll+"/"+subject+"="+row.Total)
	}
	return all, nil
}
