package authoring

import (
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/rulebook"
	"warden/internal/setup"
)

// ForkRequest says which ruleset to start from, and where the new one goes.
type ForkRequest struct {
	Base, Dir string
	// Copy copies every file of the base, where otherwise the fork extends it.
	Copy bool
	// Templates adds a copy of the templates of the reports.
	Templates bool
}

// Fork writes a new ruleset in a new folder, and returns its name.
func Fork(request ForkRequest) (name string, err error) {
	defer fault.Catch(&err)
	name = filepath.Base(request.Dir)
	if slices.Contains(setup.BundledNames(), strings.ToLower(name)) {
		fault.Raise("A fork is named after its folder, and %s is the name of a bundled ruleset. Choose another.", name)
	}
	base := fault.Must(setup.FindRuleset(request.Base))
	rules, scripts := load(base)
	var files []*source.File
	if request.Templates {
		files = paper.Templates()
	}
	if request.Copy {
		files = append(files, fault.Must(base.Copy(request.Dir))...)
	} else {
		files = append(files, base.ThinFork(rules, request.Dir)...)
	}
	return name, setup.WriteNew(request.Dir, append(files, rulebook.EditorFiles(scripts)...))
}

// ScenarioRequest says which scenario of a ruleset to copy, and where the copy goes.
type ScenarioRequest struct {
	Base, Scenario, Dir string
	// Spreadsheets is "csv" or "xlsx", to have its units, places and links put in files of that format; or empty.
	Spreadsheets string
}

// ForkScenario writes a copy of a scenario in a new folder, and returns the name of the original.
func ForkScenario(request ScenarioRequest) (name string, err error) {
	defer fault.Catch(&err)
	base := fault.Must(setup.FindRuleset(request.Base))
	scenario := fault.Must(base.FindScenario(request.Scenario))
	files := fault.Must(scenario.Copy(request.Dir))
	if request.Spreadsheets != "" {
		files = fault.Must(scenario.InSheets(files, request.Spreadsheets))
	}
	return scenario.Name, setup.WriteNew(request.Dir, files)
}
