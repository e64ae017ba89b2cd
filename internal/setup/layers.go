package setup

import (
	"path/filepath"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
)

const longestChain = 20 // of forks of forks

// extends returns the key that names the ruleset which this is a fork of, or nil.
func (s *Source) extends() *engine.Node {
	if s.Bundled {
		return nil
	}
	return outline.Key(s.blockMentioning("ruleset", "extends"), "extends")
}

// blockMentioning returns the first block of a type in those of its HCL files that have some word, or nil.
func (s *Source) blockMentioning(blockType, word string) *engine.Node {
	files, _ := s.read(func(name string) bool { return isRule(name) && isHCL(name) })
	return outline.One(parseMentioning(files, word), blockType)
}

// Chain lists a ruleset after those that it extends.
func (s *Source) Chain() ([]*Source, error) {
	chain := []*Source{s}
	for key := s.extends(); key != nil; key = chain[0].extends() {
		base, err := findBase(key)
		if err != nil {
			return nil, err
		}
		if len(chain) == longestChain {
			return nil, fault.At(key.Where, "These rulesets extend each other in a circle. Name a bundled one here.")
		}
		chain = slices.Insert(chain, 0, base)
	}
	return chain, nil
}

// findBase returns the ruleset that an extends key names. A path there starts from the key's own file.
func findBase(extends *engine.Node) (*Source, error) {
	var reader outline.Reader
	name := reader.Value(extends, "text").Text()
	if err := reader.Faults.Err(); err != nil {
		return nil, err
	}
	if !slices.Contains(BundledNames(), name) && !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(filepath.FromSlash(extends.Where.File.Name)), name)
	}
	base, err := FindRuleset(name)
	if err != nil {
		cause := strings.TrimSpace(err.Error() + " " + english.Suggest(filepath.Base(name), BundledNames()))
		return nil, fault.At(extends.Where, "The ruleset that this extends cannot be found. %s", cause)
	}
	return base, nil
}

// Layers reads a ruleset, with any that it extends, and the house rules at some paths.
func Layers(ruleset *Source, houses []string) ([]*source.Layer, error) {
	chain, err := ruleset.Chain()
	if err != nil {
		return nil, err
	}
	var layers []*source.Layer
	for i, folder := range chain {
		layer, err := readLayer(folder)
		if err != nil {
			return nil, err
		}
		layer.Fork = i > 0
		layer.House = layer.Fork
		layers = append(layers, layer)
	}
	added, err := houseLayers(houses)
	return append(layers, added...), err
}

// readLayer reads the rules of one or more sources as a layer, which is named after the first.
func readLayer(sources ...*Source) (*source.Layer, error) {
	layer := &source.Layer{Name: sources[0].Name}
	for _, s := range sources {
		files, err := s.read(isRule)
		if err != nil {
			return nil, err
		}
		layer.Files = append(layer.Files, files...)
	}
	if len(layer.Files) == 0 {
		return nil, fault.New("%s holds no rules. They are files whose names end in .hcl or .lua.", sources[0].shown)
	}
	return layer, nil
}

// houseLayers reads house rules. NAME.hcl and NAME.lua side by side are one, whichever is named.
func houseLayers(paths []string) ([]*source.Layer, error) {
	var layers []*source.Layer
	foundAt := map[string]string{} // by name
	for _, at := range paths {
		sources, err := House(at)
		if err != nil {
			return nil, err
		}
		name := sources[0].Name
		location := stem(sources[0].absolute)
		if earlier, isTaken := foundAt[name]; isTaken {
			if earlier != location {
				return nil, fault.New("Two house rules are called %s. Rename %s.", name, at)
			}
			continue
		}
		foundAt[name] = location
		layer, err := readLayer(sources...)
		if err != nil {
			return nil, err
		}
		layer.House = true
		layers = append(layers, layer)
	}
	return layers, nil
}
