package main

import (
	"github.com/spf13/pflag"

	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

func battleCommand() command {
	return command{
		name: "battle", operands: "open|close KEY", summary: "Keep the record of a waiting battle under a set of table rules.",
		details: `
"battle open" makes a record in the campaign's folder battles, filled with that battle's forces. It is
a small campaign of its own: play it with answer, status and undo, naming it with -C, or in a browser.

When it has ended, "battle close" stores its outcome as the battle's answer, and shows it. The next
run confirms it. Until then it can be corrected with "warden answer".`,
		examples: []string{"warden battle open battle/rossau --rules quickplay"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			f.StringVar(&o.Ruleset, "rules", "", "the table rules: a ruleset's `name`, or the path of one")
			f.StringArrayVar(&o.Houses, "house", nil, "the `path` of a house rule over them; repeat for more")
			f.StringArrayVar(&o.sets, "set", nil, "one of their options, as `NAME=VALUE`; repeat for more")
			return func(s *session, operands []string) error {
				switch {
				case len(operands) == 2 && operands[0] == "close" && o.Ruleset == "":
					return s.closeBattle(operands[1])
				case len(operands) != 2 || operands[0] != "open" || o.Ruleset == "":
					return usage("Write: battle open KEY --rules NAME, or: battle close KEY")
				}
				if err := o.read(); err != nil {
					return err
				}
				return s.openBattle(operands[1], &o)
			}
		},
	}
}

func (s *session) openBattle(key string, o *setupFlags) (err error) {
	defer fault.Catch(&err)
	c := must(s.open(false))
	closing := s.line("battle close", must(c.Game().Question(key)).Key)
	record := must(c.OpenRecord(key, o.Request))
	c.Close()
	s.campaign = record
	var p report.Page
	p.Write(0, "%s\nIts record is in %s. When that has ended:", referee.Heading(record.Game()), record.Dir)
	p.Exact(2, closing)
	return s.finish(&p, true)
}

func (s *session) closeBattle(key string) (err error) {
	defer fault.Catch(&err)
	c := must(s.open(true))
	answered := c.Game().Answered()
	answer := must(c.CloseRecord(key))
	p := s.describeAnswer(must(c.Game().Question(key)), answer, answered)
	p.Write(0, "Check it. The next run confirms it, and until then %q replaces it.", s.program+" answer")
	return s.finish(p, true)
}
