package setup

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/outline"
	"warden/rulesets"
)

// Source is a file or a folder, on disk or bundled, that holds a ruleset, a house rule or a scenario.
type Source struct {
	Name     string // without folder or extension
	Bundled  bool
	files    fs.FS  // what it is read from
	root     string // its path within files
	shown    string // how messages refer to root
	absolute string // its path, if it is on disk
}

// OnDisk returns the file or folder at a path. It is an error if there is none.
func OnDisk(at string) (*Source, error) {
	absolute, err := filepath.Abs(at)
	if err == nil {
		_, err = os.Stat(absolute)
	}
	if err != nil {
		return nil, intake.Unreadable(at, err)
	}
	base := filepath.Base(absolute)
	return &Source{
		Name:     stem(base),
		files:    os.DirFS(filepath.Dir(absolute)),
		root:     base,
		shown:    filepath.ToSlash(filepath.Clean(at)),
		absolute: absolute,
	}, nil
}

// stem takes the extension from the name of a file of cases, HCL or Lua, and leaves any other name as it is.
func stem(name string) string {
	for _, suffix := range []string{".test.hcl", ".hcl", ".lua"} {
		if before, found := strings.CutSuffix(name, suffix); found {
			return before
		}
	}
	return name
}

// looksLikePath reports whether someone who typed a text must have meant a path by it, and not a name.
func looksLikePath(text string) bool { return strings.ContainsAny(text, `/\.`) }

// BundledNames lists the bundled rulesets, in order of name.
func BundledNames() []string { return listNames(rulesets.Bundled(), ".") }

// listNames names the folders and the HCL files in a folder. The list is empty, and not nil, if there are none.
func listNames(files fs.FS, folder string) []string {
	entries, _ := fs.ReadDir(files, folder)
	names := []string{}
	for _, entry := range entries {
		if entry.IsDir() || path.Ext(entry.Name()) == ".hcl" {
			names = append(names, stem(entry.Name()))
		}
	}
	return names
}

// FindRuleset returns a bundled ruleset by its name, or else the one at a path.
func FindRuleset(nameOrPath string) (*Source, error) {
	if name := strings.ToLower(nameOrPath); slices.Contains(BundledNames(), name) {
		return &Source{Name: name, Bundled: true, files: rulesets.Bundled(), root: name, shown: name}, nil
	}
	ruleset, err := OnDisk(nameOrPath)
	if err != nil && !looksLikePath(nameOrPath) {
		suggestion := english.Suggest(nameOrPath, BundledNames())
		return nil, fault.New("No ruleset or folder is called %q. %s", nameOrPath, suggestion)
	}
	return ruleset, err
}

// Scenarios lists the scenarios that a ruleset has of its own.
func (s *Source) Scenarios() []string { return listNames(s.files, path.Join(s.root, "scenarios")) }

// FindScenario returns, by its name, a scenario of a ruleset or of one that it extends; or else the one at a path.
func (s *Source) FindScenario(nameOrPath string) (*Source, error) {
	chain, err := s.Chain()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, ruleset := range slices.Backward(chain) {
		own := ruleset.Scenarios()
		if slices.Contains(own, nameOrPath) && !ruleset.yieldsToFolder(nameOrPath) {
			return ruleset.ownScenario(nameOrPath), nil
		}
		names = append(names, own...)
	}
	scenario, err := OnDisk(nameOrPath)
	if err != nil && !looksLikePath(nameOrPath) {
		return nil, fault.New("%s has no scenario %q, and no file has that name. %s",
			s.Name, nameOrPath, english.Suggest(nameOrPath, names))
	}
	return scenario, err
}

// yieldsToFolder reports whether the name of a bundled scenario means the referee's own folder of that name instead.
// It does if that holds a scenario, so that a newly bundled one never takes the place of his. The name of the
// ruleset's usual scenario does not, since that is played without being asked for.
func (s *Source) yieldsToFolder(name string) bool {
	folder, err := OnDisk(name)
	if !s.Bundled || err != nil {
		return false
	}
	return s.UsualScenario() != name && folder.blockMentioning("side", "side") != nil
}

// UsualScenario names the one that a ruleset's own files say is played unless another is asked for, or gives "".
func (s *Source) UsualScenario() string {
	var reader outline.Reader
	return reader.Text(s.blockMentioning("ruleset", "scenario"), "scenario")
}

// ownScenario returns the folder, or else the file, of a scenario that [Source.Scenarios] lists.
func (s *Source) ownScenario(name string) *Source {
	folder := s.within("scenarios/" + name)
	if _, err := fs.Stat(folder.files, folder.root); err == nil {
		return folder
	}
	return s.within("scenarios/" + name + ".hcl")
}

func (s *Source) within(name string) *Source {
	return &Source{
		Name:    stem(path.Base(name)),
		Bundled: s.Bundled,
		files:   s.files,
		root:    path.Join(s.root, name),
		shown:   path.Join(s.shown, name),
	}
}

// House returns the folder at a path, or the file there with any NAME.hcl, NAME.lua and NAME.test.hcl beside it.
// Without an error there is at least one.
func House(at string) ([]*Source, error) {
	named, err := OnDisk(at)
	if err != nil {
		return nil, err
	}
	if stem(at) == at {
		return []*Source{named}, nil
	}
	var siblings []*Source
	for _, suffix := range []string{".hcl", ".lua", ".test.hcl"} {
		if sibling, err := OnDisk(stem(at) + suffix); err == nil {
			siblings = append(siblings, sibling)
		}
	}
	return siblings, nil
}

// HouseName returns the name of the house rule at a path, or the name itself.
func HouseName(nameOrPath string) string { return stem(path.Base(filepath.ToSlash(nameOrPath))) }
