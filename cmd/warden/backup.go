package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/report"
)

func backupCommand() command {
	return command{
		name:     "backup",
		operands: "FILE",
		summary:  "Write a checked copy of the campaign's record.",
		details: fmt.Sprintf(`
It is safe at any moment, even while the campaign is being served. The one file has all that is
needed to play on, and every secret. It takes the place of no file but an earlier backup.

Warden also keeps a copy from before each of the last %d turns, in the campaign's folder backups.
Those are on the same disk, so put yours on another.`, campaign.KeptCopies),
		examples: []string{"warden backup our-war.db"},
		flags:    func(*pflag.FlagSet) action { return backUp },
	}
}

func backUp(s *session, operands []string) error {
	if len(operands) != 1 || operands[0] == "" {
		return usage("Give the name of one file to write.")
	}
	file := operands[0]
	backup := must(campaign.BackUp(s.dir, file))
	s.warn(backup.Warnings...)
	for _, dir := range backup.TableGames {
		s.warn(fmt.Sprintf("%s is a record of its own, and is not in this copy. To copy it too, name it with -C.", dir))
	}
	var p report.Page
	p.Write(0, "%s is a sound copy of %s, at turn %d. To put it back:", file, backup.Dir, backup.Turn)
	p.Exact(2, fmt.Sprintf("%s restore %s -C %s", s.program, quoted(file), quoted(backup.Dir)))
	return s.print(p.String(), map[string]any{"path": file})
}
