package web

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/report"
)

// tellSubject is the choice on the page of edits that sends news, and changes no thing.
const tellSubject = "tell"

// generalSubjects come before the things.
func generalSubjects() group {
	return group{Name: "General", Choices: slices.Concat(
		[]report.Choice{{ID: tellSubject, Name: "Tell a commander, a side or everyone"}},
		campaign.EditTasks(),
		[]report.Choice{
			{ID: campaign.EditNewUnit, Name: "Add a unit"},
			{ID: campaign.EditOptions, Name: "The options"},
			{ID: campaign.EditCampaign, Name: "The campaign as a whole"},
		},
	)}
}

type editPage struct {
	Groups    []group
	Thing     string // the subject that is chosen
	Form      *report.Form
	IsUnit    bool
	Audiences []group // whom news can be for
	Why       string
}

// group is some subjects of an edit.
type group struct {
	Name    string
	Choices []report.Choice
}

// editPage shows the form of a subject, with anything that has just been sent on it.
func (v *visit) editPage() {
	c := v.read()
	editable := must(c.Editable(cmp.Or(v.r.FormValue("thing"), tellSubject)))
	typed := v.filledIn()
	for i, field := range editable.Fields {
		editable.Fields[i].Default = cmp.Or(typed[field.Name], field.Default)
	}
	page := editPage{
		Groups:    []group{generalSubjects()},
		Thing:     editable.Subject,
		Form:      editable.Form(),
		IsUnit:    editable.Unit != "",
		Audiences: []group{{Name: "Commanders", Choices: c.Commanders()}},
		Why:       v.posted("why"),
	}
	for _, section := range editable.Sections {
		page.Groups = append(page.Groups, group{Name: english.Spaced(section.Name), Choices: section.Things})
		if section.Name == "sides" { // their paths will do for whom to tell
			all := append(slices.Clone(section.Things), report.Choice{ID: "all", Name: "Everyone"})
			page.Audiences = append(page.Audiences, group{Name: "Sides", Choices: all})
		}
	}
	v.render("edit", c.Stamp(), page)
}

func (v *visit) edit() {
	var edited campaign.Edited
	done := v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		edit, takeovers, err := v.readEdit(c)
		if err != nil {
			return err
		}
		edit.Why = strings.TrimSpace(v.posted("why"))
		edited, err = c.Edit(edit, takeovers...)
		return err
	})
	if !done {
		v.editPage()
		return
	}
	v.notify(strings.Join(append([]string{"The edit is made."}, edited.Seats...), "\n"))
	v.goTo("")
}

func (v *visit) readEdit(c *campaign.Campaign) (edit engine.Edit, takeovers []string, err error) {
	subject, news := v.posted("thing"), strings.TrimSpace(v.posted("text"))
	switch {
	case v.r.PostForm.Has("remove"):
		edit.Remove = []string{strings.TrimPrefix(subject, "units.")}
	case subject == tellSubject && news != "":
		edit.Tell = []engine.Setting{{Name: v.posted("commander"), Value: strings.ReplaceAll(news, "\r", "")}}
	default:
		return must(c.Editable(subject)).Edit(v.filledIn())
	}
	return edit, nil, nil
}
