package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/rules"
)

// version is set by cmd/release, through the linker.
var version = "development"

func versionCommand() command {
	return command{
		name: "version", summary: "Print the version, and the formats that it reads.", standalone: true,
		details:  "A campaign or a ruleset in a later format needs a newer Warden.",
		examples: []string{"warden version"},
		flags: func(*pflag.FlagSet) func(*session, []string) error {
			return func(s *session, _ []string) error {
				return s.print(
					fmt.Sprintf("warden %s (engine revision %d, record format %d, ruleset format %d)\n", version, engine.Revision, campaign.Format, rules.Format),
					map[string]any{"version": version, "engine_revision": engine.Revision, "record_format": campaign.Format, "ruleset_format": rules.Format})
			}
		},
	}
}
