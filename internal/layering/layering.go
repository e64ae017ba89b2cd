// Package layering answers questions about the layers that a ruleset is made of.
package layering

import (
	"strings"

	"warden/engine/source"
)

// Name returns the name of the ruleset that some layers make: that of the last fork, if there is one.
func Name(layers []*source.Layer) (name string) {
	for _, layer := range layers {
		if !layer.House || layer.Fork {
			name = layer.Name
		}
	}
	return name
}

// Files lists a layer's files whose names end in a suffix, in any letter case.
func Files(layer *source.Layer, suffix string) (files []*source.File) {
	for _, file := range layer.Files {
		if strings.HasSuffix(strings.ToLower(file.Name), suffix) {
			files = append(files, file)
		}
	}
	return files
}

// Clash reports whether a later layer may not change what an earlier one has set.
func Clash(earlier, later *source.Layer) bool {
	return earlier.House && !earlier.Fork && earlier != later
}
