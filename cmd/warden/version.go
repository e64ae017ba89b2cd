package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/limits"
)

// version is set by cmd/release, through the linker.
var version = "development"

func versionCommand() command {
	return command{
		name:       "version",
		summary:    "Print the version, and the formats that it reads.",
		details:    "A campaign or a ruleset in a later format needs a newer Warden.",
		examples:   []string{"warden version"},
		flags:      func(*pflag.FlagSet) action { return printVersion },
		standalone: true,
	}
}

func printVersion(s *session, _ []string) error {
	text := fmt.Sprintf("warden %s (engine revision %d, record format %d, ruleset format %d)\n",
		version, engine.Revision, campaign.Format, limits.NewestFormat)
	return s.print(text, map[string]any{
		"version":         version,
		"engine_revision": engine.Revision,
		"record_format":   campaign.Format,
		"ruleset_format":  limits.NewestFormat,
	})
}
