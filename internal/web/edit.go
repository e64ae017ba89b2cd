package web

import (
	"cmp"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/report"
)

// tellSubject is the choice on the page of edits that sends news, and changes no thing.
const tellSubject = "tell"

// generalSubjects come before the things.
var generalSubjects = group{
	Name: "General",
	Choices: []report.Choice{
		{ID: tellSubject, Name: "Tell a commander something"},
		{ID: campaign.EditNewUnit, Name: "Add a unit"},
		{ID: campaign.EditOptions, Name: "The options"},
		{ID: campaign.EditCampaign, Name: "The campaign as a whole"},
	},
}

type editPage struct {
	Groups     []group
	Thing      string // the subject that is chosen
	Form       *report.Form
	IsUnit     bool
	Commanders []report.Choice
	Why        string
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
		Groups:     []group{generalSubjects},
		Thing:      editable.Subject,
		Form:       report.NewForm(editable.Truth, editable.Fields),
		IsUnit:     editable.Unit != "",
		Commanders: c.Commanders(),
		Why:        v.posted("why"),
	}
	for _, section := range editable.Sections {
		page.Groups = append(page.Groups, group{Name: report.Spaced(section.Name), Choices: section.Things})
	}
	v.render("edit", c.Stamp(), page)
}

func (v *visit) edit() {
	done := v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		_, err := c.Edit(v.readEdit(c))
		return err
	})
	if !done {
		v.editPage()
		return
	}
	v.notify("The edit is made.")
	v.goTo("")
}

func (v *visit) readEdit(c *campaign.Campaign) engine.Edit {
	subject, news := v.posted("thing"), strings.TrimSpace(v.posted("text"))
	edit := engine.Edit{Why: strings.TrimSpace(v.posted("why"))}
	switch {
	case v.r.PostForm.Has("remove"):
		edit.Remove = []string{strings.TrimPrefix(subject, "units.")}
	case subject == tellSubject && news != "":
		edit.Tell = []engine.Setting{{Name: v.posted("commander"), Value: strings.ReplaceAll(news, "\r", "")}}
	default:
		edit.Set = must(c.Editable(subject)).Changes(v.filledIn())
	}
	return edit
}
