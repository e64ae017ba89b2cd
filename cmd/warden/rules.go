package main

import (
	"slices"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/fault"
)

func rulesCommand() command {
	return command{
		name:    "rules",
		summary: "Print the rulebook in force, or that of a ruleset.",
		details: `
It is written from the files, and holds nothing of any campaign but its options, so the players may
read it. Each rule is marked as its author's, a ruling of Warden's or a house rule, with the file
that set it and the name by which a house rule can change it.`,
		examples: []string{
			"warden rules",
			"warden rules --ruleset napoleonic --about straggl",
			"warden rules --format html --out rules.html",
		},
		flags: rulesFlags,
	}
}

func rulesFlags(f *pflag.FlagSet) action {
	var chosen setupFlags
	chosen.declareRules(f)
	format := f.String("format", "text",
		"the `format`: text; html, a page for the players; or lua, the types for an editor")
	about := f.String("about", "", "only the rules that hold this `word`, each as it is written in its file")
	out := f.String("out", "", "the `file` to write, in place of printing")
	return func(s *session, _ []string) error {
		if !slices.Contains([]string{"text", "html", "lua"}, *format) {
			return usage("The rules cannot be written as %q. Use text, html or lua.", *format)
		}
		if err := chosen.readSettings(); err != nil {
			return err
		}
		return s.printRules(must(campaign.RulesMeant(s.dir, chosen.Request)), *format, *about, *out)
	}
}

func (s *session) printRules(meant *campaign.Rules, format, about, out string) error {
	book := meant.Book()
	if about != "" {
		book.Narrow(about)
	}
	var text string
	switch format {
	case "html":
		text = must(book.HTML())
	case "lua":
		text = meant.Scripts.Stubs()
	default:
		text = book.Text()
	}
	if out != "" {
		fault.Check(campaign.WriteFile(out, []byte(text)))
		text = "Written: " + out + "\n"
	}
	s.warn(meant.Warnings...)
	return s.print(text, book)
}
