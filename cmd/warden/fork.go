package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/rulebook"
	"warden/internal/setup"
)

func forkCommand() command {
	return command{
		name: "fork", operands: "BASE DIR", summary: "Start a ruleset or a scenario of your own from another.", standalone: true,
		details: `
A fork is a ruleset, named after its folder, that extends BASE. It holds only your changes, so it
gains from every correction to BASE. With --copy it is a full copy instead, and stands alone.
With --scenario, DIR is a copy of one of the scenarios of BASE.`,
		examples: []string{"warden fork frederick club", "warden fork hanover our_hanover --copy", "warden fork frederick our_war --scenario two_crowns",
			"warden fork napoleonic our_1813 --scenario saxony --sheets xlsx"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			whole := f.Bool("copy", false, "copy every file of the ruleset")
			templates := f.Bool("templates", false, "add a copy of the templates of the reports, to change")
			scenario := f.String("scenario", "", "copy the scenario of this `name`, and no rules")
			sheets := f.String("sheets", "", "with --scenario: put its units, places and links in spreadsheets of this `format`, csv or xlsx")
			return func(s *session, operands []string) error {
				switch {
				case len(operands) != 2:
					return usage("Name the ruleset to start from, and a new folder.")
				case *whole && *scenario != "":
					return usage("Give --copy for the rules, or --scenario for a scenario, but not both.")
				case *sheets != "" && (*scenario == "" || *sheets != "csv" && *sheets != "xlsx"):
					return usage("Write --scenario NAME --sheets csv, or --sheets xlsx.")
				case *scenario != "":
					return s.forkScenario(operands[0], *scenario, operands[1], *sheets)
				}
				return s.fork(operands[0], operands[1], *whole, *templates)
			}
		},
	}
}

func (s *session) fork(base, dir string, whole, templates bool) (err error) {
	defer fault.Catch(&err)
	name := filepath.Base(dir)
	if slices.Contains(setup.BundledNames(), strings.ToLower(name)) {
		return fault.New("A fork is named after its folder, and %s is the name of a bundled ruleset. Choose another.", name)
	}
	folder := must(setup.FindRuleset(base))
	r, _, err := setup.LoadRules(must(setup.Layers(folder, nil)))
	fault.Check(err)
	files := folder.ThinFork(r, dir)
	if whole {
		files = must(folder.Copy(dir))
	}
	if templates {
		files = slices.Concat(paper.Templates(), files)
	}
	fault.Check(setup.WriteNew(dir, append(files, rulebook.EditorFiles(r)...)))
	var p report.Page
	p.Write(0, "The ruleset %s is in %s. Begin with %s. To check it, and to play it:", name, dir, filepath.Join(dir, "ruleset.hcl"))
	p.Exact(2, s.program+" check "+quoted(dir))
	p.Exact(2, s.program+" run --ruleset "+quoted(dir))
	return s.print(p.String(), map[string]any{"ruleset": name, "path": filepath.ToSlash(dir)})
}

func (s *session) forkScenario(base, name, dir, sheets string) (err error) {
	defer fault.Catch(&err)
	folder := must(must(setup.FindRuleset(base)).FindScenario(name))
	files := must(folder.Copy(dir))
	if sheets != "" {
		files = must(folder.InSheets(files, sheets))
	}
	fault.Check(setup.WriteNew(dir, files))
	var p report.Page
	p.Write(0, "A copy of the scenario %s is in %s. When you have changed it, check it and play it:", folder.Name, dir)
	p.Exact(2, s.program+" check "+quoted(dir)+" --ruleset "+quoted(base))
	p.Exact(2, s.program+" new --ruleset "+quoted(base)+" --scenario "+quoted(dir))
	return s.print(p.String(), map[string]any{"scenario": filepath.Base(dir), "path": filepath.ToSlash(dir)})
}

// must raises an error, for a function that catches it.
func must[T any](v T, err error) T {
	fault.Check(err)
	return v
}
