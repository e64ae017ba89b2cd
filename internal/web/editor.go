package web

import (
	"cmp"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"

	"warden/internal/authoring"
	"warden/internal/campaign"
	"warden/internal/design"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/sim"
)

// editorPage is for the editor, and for the page that comes before it.
type editorPage struct {
	startPage // for its limits, and its words for what is offered
	Folder    string
	Rules     *design.Declarations
	// Script is what the editor's script is given.
	Script map[string]any
}

func (v *visit) editorFrame() frame {
	return frame{Title: folderName(v.editor.Dir()), Tabs: []tab{{Name: "Back to the editor"}}}
}

// editorOffer lists the rules and the scenarios that the editor's forms may name.
func (v *visit) editorOffer() *campaign.Offer {
	uploads := v.club.Dir
	if v.Editor != nil {
		uploads = ""
	}
	nearby, request := campaign.Nearby(uploads), v.editor.Request()
	offer := &campaign.Offer{
		Request:   request,
		Rulesets:  append(setup.BundledNames(), nearby[setup.IsRuleset]...),
		Houses:    nearby[setup.IsHouse],
		Scenarios: append(v.editor.Scenarios(), nearby[setup.IsScenario]...),
	}
	offer.Rulesets = withPaths(offer.Rulesets, request.Ruleset)
	offer.Houses = withPaths(offer.Houses, request.Houses...)
	return offer
}

// withPaths has a list spell some paths as they are given, and adds any that it lacks.
func withPaths(list []string, paths ...string) []string {
	for _, path := range paths {
		isSame := func(other string) bool { return must(filepath.Abs(other)) == must(filepath.Abs(path)) }
		if i := slices.IndexFunc(list, isSame); slices.Contains(list, path) {
			continue
		} else if i >= 0 && !slices.Contains(setup.BundledNames(), list[i]) {
			list[i] = path
		} else {
			list = append(list, path)
		}
	}
	return list
}

func (v *visit) editorHome() {
	page := editorPage{
		startPage: startPage{
			Offer:     v.editorOffer(),
			Sent:      v.r.Form,
			Once:      newOnce(),
			MostMB:    (largestUpload - largestForm) >> 20,
			Games:     usualGames,
			MostGames: mostGames,
		},
		Folder: v.editor.Dir(),
		Rules:  v.editor.Declarations(),
	}
	if v.r.Method == http.MethodGet {
		page.Sent = v.r.URL.Query()
	}
	name := "begin"
	if v.editor.IsBegun() {
		name = "editor"
		page.Script = map[string]any{
			"rules":  page.Rules,
			"key":    v.editor.Key(),
			"token":  formToken(v.secret),
			"base":   v.base(),
			"mostMB": page.MostMB,
		}
	}
	v.renderIn(frame{Title: folderName(v.editor.Dir())}, name, "", page)
}

// finishInEditor ends a form of the editor's first page, which says why if there is an error.
func (v *visit) finishInEditor(err error) {
	if err != nil {
		v.refuse(err)
		v.editorHome()
	} else {
		v.goTo("")
	}
}

func (v *visit) beginScenario() {
	b := design.Beginning{
		From:     v.posted("from"),
		Name:     english.Shorten(english.Tidy(v.posted("name")), 80),
		IsPointy: v.posted("top") == "pointy",
		Cells:    v.posted("cells"),
		Files:    v.sentFiles(v.posted("from")),
		Scenario: v.posted("scenario"),
	}
	b.Columns, _ = strconv.Atoi(v.posted("columns")) // what is no number is refused as 0 is
	b.Rows, _ = strconv.Atoi(v.posted("rows"))
	if b.From == "grid" {
		b.From = "hex"
		if v.posted("top") == "square" {
			b.From = "square"
		}
	}
	if b.From == "copy" && !slices.Contains(v.editorOffer().Scenarios, b.Scenario) {
		v.finishInEditor(fault.New("Choose the scenario to copy."))
		return
	}
	notes, err := v.editor.Begin(b)
	for _, note := range notes {
		v.notify(note)
	}
	if err == nil {
		v.done = &deed{}
	}
	v.finishInEditor(err)
}

func (v *visit) chooseEditorsRules() {
	offer := v.editorOffer()
	choice := design.Choice{Ruleset: v.posted("ruleset"), Houses: v.r.PostForm["house"]}
	isStrange := func(house string) bool { return !slices.Contains(offer.Houses, house) }
	if !slices.Contains(offer.Rulesets, choice.Ruleset) || slices.ContainsFunc(choice.Houses, isStrange) {
		v.finishInEditor(fault.New("Those rules are no longer here. Choose again."))
		return
	}
	v.finishInEditor(v.editor.Choose(choice))
}

func (v *visit) startFromEditor() {
	name := cmp.Or(english.Tidy(v.posted("name")), folderName(v.editor.Dir())+" campaign")
	if err := v.startCampaign(v.editor.Request(), name); err != nil {
		v.finishInEditor(err)
	} else if v.Editor != nil {
		v.notify("Another day, come back to it by running Warden's serve in the folder " + v.editor.Dir() + ".")
	}
}

func (v *visit) simulateFromEditor() {
	if v.posted("do") == "stop" {
		v.useSimulator()
		return
	}
	err := v.simulate(nil, func(request sim.Request) (*authoring.Simulation, error) {
		return authoring.NewSimulation(authoring.SimRequest{Request: request, Baseline: v.editor.Request()})
	})
	if err != nil {
		v.finishInEditor(err)
	}
}

func (v *visit) previewPage() {
	m, seen, err := v.editor.Preview()
	fault.Check(err)
	v.renderIn(v.editorFrame(), "map", "", chartOf(m, seen))
}

func (v *visit) printMap() {
	across, _ := strconv.Atoi(v.r.FormValue("across"))
	pdf := must(v.editor.Print(across))
	v.w.Header().Set("Content-Disposition", `attachment; filename="map.pdf"`)
	v.document("map.pdf", string(pdf))
}
