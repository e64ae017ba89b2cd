// Package rulesets holds the bundled rulesets, one to a folder.
package rulesets

import (
	"embed"
	"io/fs"
)

//go:embed */*.hcl */scripts */scenarios */tests
var bundled embed.FS

// Bundled returns the folders, each named after its ruleset.
func Bundled() fs.FS { return bundled }
