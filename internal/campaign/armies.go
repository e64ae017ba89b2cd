package campaign

import (
	"slices"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/paper"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Army is a side of a table game, as it stands.
type Army struct {
	Name, Summary string
	Forces        []report.Force
}

// Armies describes every side of a table game.
func (c *Campaign) Armies() (armies []Army, err error) {
	defer fault.Catch(&err)
	truth := c.game.Truth()
	for _, side := range truth.All(view.Side) {
		army := Army{Name: truth.Show(side), Summary: viewing.Wording(truth, "report.summary", side)}
		army.Forces = underLeaders(truth, report.Forces(truth, viewing.Get(truth, side, "units").Items()))
		for i, force := range army.Forces {
			army.Forces[i].Name = withoutSide(force.Name, army.Name)
		}
		armies = append(armies, army)
	}
	return armies, nil
}

// underLeaders puts each of a side's forces beneath its leader: the first of them that its attributes name, if that
// one names none itself. It leaves alone a list that the ruleset's formations have put in order.
func underLeaders(truth *view.View, forces []report.Force) (listed []report.Force) {
	if slices.ContainsFunc(forces, func(force report.Force) bool { return force.Depth > 0 }) {
		return forces
	}
	named := map[string]string{}
	for _, force := range forces {
		for _, other := range slices.Backward(unitsNamedBy(truth, truth.Lookup(view.Unit, force.ID))) {
			if slices.ContainsFunc(forces, func(own report.Force) bool { return own.ID == other.Text() }) {
				named[force.ID] = other.Text()
			}
		}
	}
	isLed := func(force report.Force) bool { return named[force.ID] != "" && named[named[force.ID]] == "" }
	for _, leader := range forces {
		if isLed(leader) {
			continue
		}
		listed = append(listed, leader)
		for _, force := range forces {
			if isLed(force) && named[force.ID] == leader.ID {
				force.Depth = 1
				listed = append(listed, force)
			}
		}
	}
	return listed
}

// HandoutNames lists the pages that the ruleset has for printing.
func (c *Campaign) HandoutNames() (names []string) {
	for _, block := range outline.All(c.inForce().Rules.Outline(), "handout") {
		names = append(names, outline.Name(block))
	}
	return names
}

// CurrentHandout writes a handout as things stand, whereas those that are issued show the start and the end.
// The file is NAME.html or NAME.pdf. The error may be [ErrNoSuchFile].
func (c *Campaign) CurrentHandout(file string) (body string, err error) {
	defer fault.Catch(&err)
	for _, handout := range fault.Must(referee.Handouts(c.game)) {
		switch file {
		case handout.Name:
			return handout.Text, nil
		case Report{Path: handout.Name}.Stem() + ".pdf":
			return string(fault.Must(paper.PDF(handout.Text))), nil
		}
	}
	return "", ErrNoSuchFile
}
