package setup

import (
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/outline"
)

// CheckSelfContained returns a fault if some files from elsewhere have a key by which they could name a path on this
// machine. Those that name sheets and pictures need no check, since they are held to their own folder.
func CheckSelfContained(files []*source.File) error {
	for _, block := range outline.All(parseMentioning(files, "ruleset"), "ruleset") {
		for _, name := range []string{"extends", "scenario"} {
			if key := outline.Key(block, name); key != nil {
				return fault.At(key.Where, "An upload cannot have %s here, since that names other files. "+
					"Take it out or, if this is a ruleset, put its folder in the one where Warden was started.", name)
			}
		}
	}
	for _, block := range outline.All(parseMentioning(files, "table"), "table") {
		if name := outline.Name(block); looksLikePath(name) {
			return fault.At(block.Where, "An upload cannot name the path %q. Give the name of a ruleset.", name)
		}
	}
	return nil
}

// IDOfScenario makes an id of the name that a scenario gives itself. It is empty if there is none.
func IDOfScenario(files []*source.File) string {
	var reader outline.Reader // any fault is for the loader to report
	return naming.IDFor(reader.Text(outline.One(parseMentioning(files, "scenario"), "scenario"), "name"))
}
