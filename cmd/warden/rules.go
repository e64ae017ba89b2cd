package main

import (
	"slices"

	"github.com/spf13/pflag"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/rulebook"
	"warden/internal/setup"
)

func rulesCommand() command {
	return command{
		name: "rules", summary: "Print the rulebook in force, or that of a ruleset.",
		details: `
It is written from the files, and holds nothing of any campaign but its options, so the players may
read it. Each rule is marked as its author's, a ruling of Warden's or a house rule, with the file
that set it and the name by which a house rule can change it.`,
		examples: []string{"warden rules", `warden rules --ruleset napoleonic --about straggl`, "warden rules --format html --out rules.html"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			o.declareRules(f)
			format := f.String("format", "text", "the `format`: text; html, a page for the players; or lua, the types for an editor")
			about := f.String("about", "", "only the rules that hold this `word`, each as it is written in its file")
			out := f.String("out", "", "the `file` to write, in place of printing")
			return func(s *session, _ []string) error {
				if !slices.Contains([]string{"text", "html", "lua"}, *format) {
					return usage("The rules cannot be written as %q. Use text, html or lua.", *format)
				}
				if err := o.read(); err != nil {
					return err
				}
				return s.rules(o.Request, *format, *about, *out)
			}
		},
	}
}

func (s *session) rules(request setup.Request, format, about, out string) (err error) {
	defer fault.Catch(&err)
	loaded, options := s.rulesMeant(request)
	book := rulebook.New(loaded.Rules, loaded.Scripts, options)
	if about != "" {
		book.Narrow(about)
	}
	text := book.Text()
	switch format {
	case "html":
		text = must(book.HTML())
	case "lua":
		text = rulebook.Stubs(loaded.Rules)
	}
	if out != "" {
		fault.Check(writeFile(out, []byte(text)))
		text = "Written: " + out + "\n"
	}
	return s.print(text, book)
}

// rulesMeant loads what a request names over its ruleset or, if it names none, over the campaign's rules.
func (s *session) rulesMeant(request setup.Request) (l *setup.Loaded, options []value.Value) {
	var err error
	if l = (&setup.Loaded{}); request.Ruleset != "" && s.dir == "" {
		l.Rules, l.Scripts, err = setup.LoadRules(must(setup.Layers(must(setup.FindRuleset(request.Ruleset)), request.Houses)))
		fault.Check(err)
		for _, option := range l.Rules.Options {
			options = append(options, option.Initial(&world.World{}))
		}
	} else if c := must(s.open(false)); request.Ruleset == "" && request.Houses == nil {
		if l, options = c.Setup(), slices.Clone(c.Game().World.Options); c.Pending() {
			c.Warnings = append(c.Warnings, "These are the rules of the turn in play. An amendment waits for the next.")
		}
	} else {
		l = must(must(c.Setup().Amended(request, nil)).Load())
		options = slices.Clone(l.Scenario.Start.Options)
	}
	for _, setting := range request.Settings {
		i, v, err := l.Rules.ReadSetting(setting)
		fault.Check(err)
		options[i] = v
	}
	return l, options
}
