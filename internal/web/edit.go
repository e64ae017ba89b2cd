package web

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/report"
)

// tellSubject is the choice on the page of edits that sends news, and changes no thing.
const tellSubject = "tell"

// generalSubjects come before the things. A table game has nobody to send news or orders to, and no seats.
func generalSubjects(c *campaign.Campaign) group {
	general, whole := group{Name: "General"}, "The battle as a whole"
	if !c.Progress().TableGame {
		tell := report.Choice{ID: tellSubject, Name: "Tell a commander, a side or everyone"}
		general.Choices = append([]report.Choice{tell}, campaign.EditTasks()...)
		whole = "The campaign as a whole"
	}
	general.Choices = append(general.Choices,
		report.Choice{ID: campaign.EditNewUnit, Name: "Add a unit"},
		report.Choice{ID: campaign.EditOptions, Name: "The options"})
	if len(must(c.Editable(campaign.EditCampaign)).Fields) > 0 {
		general.Choices = append(general.Choices, report.Choice{ID: campaign.EditCampaign, Name: whole})
	}
	return general
}

type editPage struct {
	Groups    []group
	Thing     string // the subject that is chosen
	When      string // the moment that a draft is for
	Form      *report.Form
	Shown     []view.Field // with the values that they have, for the part "shown values"
	IsUnit    bool
	Audiences []group // whom news can be for

	// What has been sent, and refused.
	Audience, News, Why string
	Remove              bool
}

// group is some choices, under a heading.
type group struct {
	Name    string
	Choices []report.Choice
}

// editPage shows the form of a subject as it stands now, with any changes that have just been sent on it.
func (v *visit) editPage() {
	c := v.read()
	general := generalSubjects(c)
	usual := general.Choices[0].ID
	editable, err := c.Editable(cmp.Or(v.r.FormValue("thing"), usual))
	if err != nil { // it may have been taken out of play since the page that led here was made
		v.refuse(err)
		editable = must(c.Editable(usual))
	}
	page := editPage{
		Groups:    []group{general},
		Thing:     editable.Subject,
		When:      report.When(editable.Truth),
		IsUnit:    editable.Unit != "",
		Audiences: []group{{Name: "Commanders", Choices: c.Commanders()}},
		Audience:  v.posted("commander"),
		News:      v.posted("text"),
		Why:       v.posted("why"),
		Remove:    v.r.PostForm.Has("remove"),
	}
	if editable.HasValues() {
		page.Shown = editable.Fields
	}
	editable.Fields = withEntered(editable.Fields, v.changedFields())
	page.Form = editable.Form()
	for _, section := range editable.Sections {
		page.Groups = append(page.Groups, group{Name: english.Spaced(section.Name), Choices: section.Things})
		if section.Class == view.Side { // their paths will do for whom to tell
			all := append(slices.Clone(section.Things), report.Choice{ID: "all", Name: "Everyone"})
			page.Audiences = append(page.Audiences, group{Name: "Sides", Choices: all})
		}
	}
	v.render("edit", c.Stamp(), page)
}

// shownPrefix begins the names of the hidden inputs that say what a form's fields held when it was made.
const shownPrefix = "was."

// changedFields returns the declared inputs that the reader has changed from what he was shown, with any that he has
// emptied. So a form that has grown stale cannot put back the old value of a field that he never touched.
func (v *visit) changedFields() map[string]string {
	filled, changed := v.filledIn(), map[string]string{}
	for key := range v.r.PostForm {
		name, isField := strings.CutPrefix(key, fieldPrefix)
		shown := strings.ReplaceAll(v.posted(shownPrefix+name), "\r", "")
		isAsShown := v.r.PostForm.Has(shownPrefix+name) && campaign.IsSameEntry(filled[name], shown)
		if isField && !isAsShown {
			changed[name] = filled[name]
		}
	}
	return changed
}

// withEntered returns a copy of some fields, in which those that have been entered hold that.
func withEntered(fields []view.Field, entered map[string]string) []view.Field {
	fields = slices.Clone(fields)
	for i, field := range fields {
		if text, isEntered := entered[field.Name]; isEntered {
			fields[i].Default = text
		}
	}
	return fields
}

func (v *visit) edit() {
	done := v.makeEdit(strings.TrimSpace(v.posted("why")), v.readEdit)
	if done {
		v.goTo("")
		return
	}
	if v.wasStale() {
		v.problem = "The campaign has moved on since that page was made, so nothing has been stored. " +
			"The form now shows how things stand, with your own changes. Look again, and then send it again."
	}
	v.editPage()
}

// editReader gives what [campaign.Campaign.Edit] takes, less the reason.
type editReader func(c *campaign.Campaign) (edit engine.Edit, takeovers []string, err error)

// makeEdit makes the edit of a form, tells what has come of it, and reports whether it has been made.
func (v *visit) makeEdit(why string, read editReader) (done bool) {
	return v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		edit, takeovers, err := read(c)
		if err != nil {
			return err
		}
		edit.Why = why
		edited, err := c.Edit(edit, takeovers...)
		if err != nil {
			return err
		}
		lines, words := []string{"The edit is made."}, v.rewording()
		for _, seat := range edited.Seats {
			lines = append(lines, words.Message(seat))
		}
		v.notify(strings.Join(lines, "\n"))
		return nil
	})
}

func (v *visit) readEdit(c *campaign.Campaign) (edit engine.Edit, takeovers []string, err error) {
	subject, news := v.posted("thing"), strings.TrimSpace(v.posted("text"))
	switch {
	case v.r.PostForm.Has("remove"):
		edit.Remove = []string{strings.TrimPrefix(subject, "units.")}
		return edit, nil, nil
	case subject == tellSubject && news != "":
		edit.Tell = []engine.Setting{{Name: v.posted("commander"), Value: strings.ReplaceAll(news, "\r", "")}}
		return edit, nil, nil
	}
	editable, err := c.Editable(subject)
	if err != nil {
		return edit, nil, err
	}
	if editable.HasValues() {
		return editable.Edit(v.changedFields())
	}
	return editable.Edit(v.filledIn())
}
