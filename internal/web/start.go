package web

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warden/internal/campaign"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

// startPage offers what is bundled, and what lies in the folder that Warden was started in. A form can name nothing else.
type startPage struct {
	Rulesets, Scenarios, Houses []string
	Ruleset, Scenario, Chosen   string
	Description, Seed           string
	Options                     *report.Form
	request                     setup.Request
}

func nearby() map[string][]string {
	found := map[string][]string{}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".test.hcl") || campaign.Exists(name) {
			continue
		}
		inner, _ := fs.Glob(os.DirFS(name), "*.[hl][cu][la]")
		if source, err := setup.OnDisk(name); err == nil && (inner != nil || filepath.Ext(name) == ".hcl" || filepath.Ext(name) == ".lua") {
			found[source.Sort()] = append(found[source.Sort()], "./"+name)
		}
	}
	return found
}

func (v *visit) readStart() (page *startPage, err error) {
	here := nearby()
	page = &startPage{Rulesets: append(setup.BundledNames(), here[setup.IsRuleset]...), Houses: here[setup.IsHouse], Seed: v.r.PostFormValue("seed"), Options: &report.Form{}}
	defer fault.Catch(&err)
	among := func(name string, choices []string) string {
		return choices[max(0, slices.Index(choices, v.r.PostFormValue(name)))]
	}
	page.Ruleset = among("ruleset", page.Rulesets)
	houses := slices.DeleteFunc(slices.Clone(v.r.PostForm["house"]), func(name string) bool { return !slices.Contains(page.Houses, name) })
	source := must(setup.FindRuleset(page.Ruleset))
	for _, ruleset := range slices.Backward(must(source.Chain())) {
		page.Scenarios = append(page.Scenarios, ruleset.Scenarios()...)
	}
	if page.Scenarios = append(page.Scenarios, here[setup.IsScenario]...); page.Scenarios != nil {
		page.Scenario = among("scenario", page.Scenarios)
	}
	page.Chosen, page.request = strings.Join(houses, ","), setup.Request{Ruleset: page.Ruleset, Scenario: page.Scenario, Houses: houses}
	loaded, _, err := setup.Gather(page.request)
	fault.Check(err)
	var fields []belief.Field
	given := v.filledIn()
	for i, option := range loaded.Rules.Options {
		text := option.Type.Typed(loaded.Scenario.Start.Options[i])
		if chosen := given[option.Name]; v.r.PostFormValue("was") == page.Ruleset+" "+page.Scenario+" "+page.Chosen && chosen != text && chosen != "" {
			text, page.request.Settings = chosen, append(page.request.Settings, rules.Setting{Name: option.Name, Value: chosen})
		}
		fields = append(fields, declared(option, text))
	}
	page.Description, page.Options = loaded.Rules.Description, report.NewForm(&world.World{}, fields)
	return page, nil
}

func (v *visit) startPage() {
	page, err := v.readStart()
	if err != nil {
		v.problem = cmp.Or(v.problem, err.Error())
	}
	v.render("start", "", page)
}

func (v *visit) start() {
	if dir := v.dir(); dir != "" && campaign.Exists(dir) || v.folder != dir {
		panic(refusal{http.StatusConflict, "The campaign has been started already."})
	}
	page, err := v.readStart()
	if err != nil || v.r.PostFormValue("do") != "start" {
		v.startPage()
		return
	}
	stem := must(setup.FindRuleset(page.Ruleset)).Name + "-campaign"
	dir := cmp.Or(v.folder, stem)
	for n := 2; campaign.Exists(dir); n++ {
		dir = fmt.Sprintf("%s-%d", stem, n)
	}
	c, err := campaign.New(dir, page.request, page.Seed)
	if err == nil {
		if v.campaign = c; !v.r.PostForm.Has("examples") {
			c.DropExamples()
		}
		err = c.Commit()
	}
	if v.close(); err != nil {
		v.status, v.problem = http.StatusUnprocessableEntity, err.Error()
		v.startPage()
		return
	}
	v.naming.Lock()
	v.Dir = dir
	v.naming.Unlock()
	for _, warning := range c.Warnings {
		v.notify("Warning: " + warning)
	}
	v.notify("A new campaign is in the folder " + dir + ". Send each commander his own link, from the page Links.")
	v.goTo("")
}
