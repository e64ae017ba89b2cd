package web

import (
	"errors"
	"net/http"

	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/rulebook"
	"warden/internal/setup"
)

type helpPage struct {
	*rulebook.Guide
	IsAmended bool // whether other rules have come into force since it was true
}

func (v *visit) help() {
	guide, isAmended, err := v.read().Guide(v.reader)
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(&refusal{http.StatusNotFound, "This page is written with your first report, which has yet to come."})
	}
	fault.Check(err)
	if guide.Fault != nil {
		v.Complain("How to play is shown without the ruleset's guide. " + guide.Fault.Error())
	}
	v.render("help", "", helpPage{Guide: guide, IsAmended: isAmended})
}

type rulesPage struct {
	*rulebook.Book
	Sections   []rulesSection
	ForReferee bool
}

// rulesSection is a chapter, with the steps of its working set apart from the rest.
type rulesSection struct {
	Title          string
	Plain, Working []*rulebook.Entry
}

func (v *visit) rules() {
	page := rulesPage{Book: must(v.read().Rules(setup.Request{})).Book(), ForReferee: v.isReferee()}
	for _, chapter := range page.Chapters {
		section := rulesSection{Title: chapter.Title}
		for _, entry := range chapter.ForReaders() {
			if entry.IsWorking() {
				section.Working = append(section.Working, entry)
			} else {
				section.Plain = append(section.Plain, entry)
			}
		}
		if section.Plain != nil || section.Working != nil {
			page.Sections = append(page.Sections, section)
		}
	}
	v.render("rules", "", page)
}
