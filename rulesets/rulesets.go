// Package rulesets holds the bundled rulesets, one to a folder.
package rulesets

import (
	"embed"
	"io/fs"
)

//go:embed */*.hcl */scripts */scenarios */tests
var bundled embed.FS

// Bundled returns a folder for each ruleset, named after it. Each has the ruleset's HCL, and the folders scripts,
// scenarios and tests. [warden/engine/source.ReadLayer] reads a ruleset from it, or one of its scenarios.
func Bundled() fs.FS { return bundled }
