package main

import (
	"path/filepath"

	"github.com/spf13/pflag"

	"warden/internal/authoring"
	"warden/internal/report"
)

func forkCommand() command {
	return command{
		name:     "fork",
		operands: "BASE DIR",
		summary:  "Start a ruleset or a scenario of your own from another.",
		details: `
A fork is a ruleset, named after its folder, that extends BASE. It holds only your changes, so it
gains from every correction to BASE. With --copy it is a full copy instead, and stands alone.
With --scenario, DIR is a copy of one of the scenarios of BASE.`,
		examples: []string{
			"warden fork frederick club",
			"warden fork hanover our_hanover --copy",
			"warden fork frederick our_war --scenario two_crowns",
			"warden fork napoleonic our_1813 --scenario saxony --sheets xlsx",
		},
		flags:      forkFlags,
		standalone: true,
	}
}

func forkFlags(f *pflag.FlagSet) action {
	whole := f.Bool("copy", false, "copy every file of the ruleset")
	templates := f.Bool("templates", false, "add a copy of the templates of the reports, to change")
	scenario := f.String("scenario", "", "copy the scenario of this `name`, and no rules")
	format := f.String("sheets", "",
		"with --scenario: put its units, places and links in spreadsheets of this `format`, csv or xlsx")
	return func(s *session, operands []string) error {
		isKnownFormat := *format == "csv" || *format == "xlsx"
		switch {
		case len(operands) != 2:
			return usage("Name the ruleset to start from, and a new folder.")
		case *whole && *scenario != "":
			return usage("Give --copy for the rules, or --scenario for a scenario, but not both.")
		case *format != "" && (*scenario == "" || !isKnownFormat):
			return usage("Write --scenario NAME --sheets csv, or --sheets xlsx.")
		}
		base, dir := operands[0], operands[1]
		if *scenario == "" {
			return s.fork(authoring.ForkRequest{Base: base, Dir: dir, Copy: *whole, Templates: *templates})
		}
		request := authoring.ScenarioRequest{Base: base, Scenario: *scenario, Dir: dir, Spreadsheets: *format}
		return s.forkScenario(request)
	}
}

func (s *session) fork(request authoring.ForkRequest) error {
	name := must(authoring.Fork(request))
	dir := request.Dir
	var p report.Page
	p.Write(0, "The ruleset %s is in %s. Begin with %s. To check it, and to play it:",
		name, dir, filepath.Join(dir, "ruleset.hcl"))
	p.Exact(2, s.program+" check "+quoted(dir))
	p.Exact(2, s.program+" run --ruleset "+quoted(dir))
	return s.print(p.String(), map[string]any{"ruleset": name, "path": filepath.ToSlash(dir)})
}

func (s *session) forkScenario(request authoring.ScenarioRequest) error {
	name := must(authoring.ForkScenario(request))
	base, dir := request.Base, request.Dir
	var p report.Page
	p.Write(0, "A copy of the scenario %s is in %s. When you have changed it, check it and play it:", name, dir)
	p.Exact(2, s.program+" check "+quoted(dir)+" --ruleset "+quoted(base))
	p.Exact(2, s.program+" new --ruleset "+quoted(base)+" --scenario "+quoted(dir))
	return s.print(p.String(), map[string]any{"scenario": filepath.Base(dir), "path": filepath.ToSlash(dir)})
}
