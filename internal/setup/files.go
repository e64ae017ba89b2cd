package setup

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/rulesets"
)

const mostFiles = 2000 // in one ruleset, scenario or house rule

// Source is a file or a folder, on disk or bundled.
type Source struct {
	Name     string // without folder or extension
	Bundled  bool
	files    fs.FS
	root     string // within files
	shown    string // how messages refer to root
	absolute string // its path, if it is on disk
}

// OnDisk returns the file or folder at a path.
func OnDisk(at string) (*Source, error) {
	absolute, err := filepath.Abs(at)
	if err == nil {
		_, err = os.Stat(absolute)
	}
	if err != nil {
		return nil, intake.Unreadable(at, err)
	}
	base := filepath.Base(absolute)
	return &Source{Name: stem(base), files: os.DirFS(filepath.Dir(absolute)), root: base, shown: filepath.ToSlash(filepath.Clean(at)),
		absolute: absolute}, nil
}

func stem(name string) string {
	for _, suffix := range []string{".test.hcl", ".hcl", ".lua"} {
		if before, found := strings.CutSuffix(name, suffix); found {
			return before
		}
	}
	return name
}

// BundledNames lists the bundled rulesets.
func BundledNames() []string { return (&Source{files: rulesets.Bundled(), root: "."}).list(".") }

// FindRuleset returns a bundled ruleset by its name, or else the one at a path.
func FindRuleset(nameOrPath string) (*Source, error) {
	if name := strings.ToLower(nameOrPath); slices.Contains(BundledNames(), name) {
		return &Source{Name: name, Bundled: true, files: rulesets.Bundled(), root: name, shown: name}, nil
	}
	folder, err := OnDisk(nameOrPath)
	if err != nil && !strings.ContainsAny(nameOrPath, `/\.`) {
		err = fault.New("No ruleset or folder is called %q. %s", nameOrPath, english.Suggest(nameOrPath, BundledNames()))
	}
	return folder, err
}

// Scenarios lists the scenarios that a ruleset has of its own.
func (s *Source) Scenarios() []string { return s.list("scenarios") }

func (s *Source) list(folder string) []string {
	entries, _ := fs.ReadDir(s.files, path.Join(s.root, folder))
	names := []string{}
	for _, entry := range entries {
		if entry.IsDir() || path.Ext(entry.Name()) == ".hcl" {
			names = append(names, stem(entry.Name()))
		}
	}
	return names
}

// FindScenario returns, by its name, a scenario of a ruleset or of one that it extends; or else the one at a path.
func (s *Source) FindScenario(nameOrPath string) (*Source, error) {
	chain, err := s.Chain()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, ruleset := range slices.Backward(chain) {
		if names = append(names, ruleset.Scenarios()...); !slices.Contains(names, nameOrPath) {
			continue
		}
		inner := ruleset.within("scenarios/" + nameOrPath)
		if _, err := fs.Stat(inner.files, inner.root); err != nil {
			inner = ruleset.within("scenarios/" + nameOrPath + ".hcl")
		}
		return inner, nil
	}
	folder, err := OnDisk(nameOrPath)
	if err != nil && !strings.ContainsAny(nameOrPath, `/\.`) {
		err = fault.New("%s has no scenario %q, and no file has that name. %s", s.Name, nameOrPath, english.Suggest(nameOrPath, names))
	}
	return folder, err
}

func (s *Source) within(name string) *Source {
	return &Source{Name: stem(path.Base(name)), Bundled: s.Bundled, files: s.files, root: path.Join(s.root, name), shown: path.Join(s.shown, name)}
}

// walk visits, in order of name, the files that are not hidden: each by its path in s.files, below the source, and as shown.
func (s *Source) walk(visit func(at, below, shown string) error) error {
	visited := 0
	return fs.WalkDir(s.files, s.root, func(at string, entry fs.DirEntry, err error) error {
		below := strings.TrimPrefix(strings.TrimPrefix(at, s.root), "/")
		shown := path.Join(s.shown, below)
		switch visited++; {
		case err != nil:
			return intake.Unreadable(shown, err)
		case visited > mostFiles:
			return fault.New("%s holds more than %d files. Give it a folder of its own.", s.shown, mostFiles)
		case below == "" && !entry.IsDir():
			return visit(at, entry.Name(), shown)
		case below != "" && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
			return nil
		case !entry.Type().IsRegular(): // a link in another club's folder could lead to any file of this machine
			return fault.New("%s is a link, or no ordinary file. Put a copy of the file in its place.", shown)
		}
		return visit(at, below, shown)
	})
}

// read returns the files that wanted accepts. It is given their paths below the source, in lower case.
func (s *Source) read(wanted func(name string) bool) (files []*source.File, err error) {
	size := 0
	err = s.walk(func(at, below, shown string) error {
		if !wanted(strings.ToLower(below)) {
			return nil
		}
		text, err := s.text(at, shown)
		if files, size = append(files, &source.File{Name: shown, Text: text}), size+len(text); size > syntax.LargestFile {
			return fault.New("The files of %s come to more than %d MB. Keep only its own there.", s.shown, syntax.LargestFile>>20)
		}
		return err
	})
	return files, err
}

func (s *Source) text(at, shown string) (string, error) {
	file, err := s.files.Open(at)
	if err != nil {
		return "", intake.Unreadable(shown, err)
	}
	defer file.Close()
	data, err := intake.ReadAll(shown, file, syntax.LargestFile)
	if err != nil {
		return "", err
	}
	return intake.Text(shown, data)
}

func isTest(name string) bool { return strings.HasSuffix(name, ".test.hcl") }

func isRule(name string) bool {
	isTemplate := path.Dir(name) == "templates" && slices.Contains([]string{".html", ".txt", ".css"}, path.Ext(name))
	return (path.Ext(name) == ".hcl" || path.Ext(name) == ".lua" || isTemplate) && !isTest(name) &&
		!strings.HasPrefix(name, "scenarios/") && !strings.HasPrefix(name, "tests/")
}

func (s *Source) noRules() error {
	return fault.New("%s holds no rules. They are files whose names end in .hcl or .lua.", s.shown)
}

// layer reads the HCL and Lua of a ruleset or a house rule.
func (s *Source) layer(house bool) (*source.Layer, error) {
	files, err := s.read(isRule)
	if err == nil && len(files) == 0 {
		err = s.noRules()
	}
	return &source.Layer{Name: s.Name, House: house, Files: files}, err
}

// House returns the folder at a path, or the file there with any NAME.hcl, NAME.lua and NAME.test.hcl beside it.
func House(at string) (sources []*Source, err error) {
	named, err := OnDisk(at)
	if err != nil {
		return nil, err
	}
	if stem(at) == at {
		return []*Source{named}, nil
	}
	for _, suffix := range []string{".hcl", ".lua", ".test.hcl"} {
		if folder, err := OnDisk(stem(at) + suffix); err == nil {
			sources = append(sources, folder)
		}
	}
	return sources, nil
}

// Tests reads the cases of a ruleset or a house rule.
func (s *Source) Tests() ([]*source.File, error) { return s.read(isTest) }

// ScenarioFiles reads the HCL of a scenario, and the files that it names. A file that is named by itself may have any extension.
func (s *Source) ScenarioFiles() ([]*source.File, error) {
	info, err := fs.Stat(s.files, s.root)
	alone := err == nil && !info.IsDir()
	files, err := s.read(func(name string) bool { return alone || path.Ext(name) == ".hcl" && !isTest(name) })
	if err == nil && len(files) == 0 {
		err = fault.New("%s holds no scenario. That is one or more files whose names end in .hcl.", s.shown)
	}
	if err != nil {
		return nil, err
	}
	return s.withIncluded(files, alone)
}

// loadScenario also returns the files that it was read from.
func (s *Source) loadScenario(r *rules.Ruleset, settings []rules.Setting) (*scenario.Scenario, []*source.File, error) {
	files, err := s.ScenarioFiles()
	if err != nil {
		return nil, nil, err
	}
	loaded, err := scenario.Load(r, files, settings)
	return loaded, files, err
}

// exampleOrders reads the first orders that a scenario comes with, by commander.
func (s *Source) exampleOrders() (map[string]string, error) {
	if info, err := fs.Stat(s.files, s.root); err != nil || !info.IsDir() {
		return nil, nil //nolint:nilerr // a scenario of one file has none
	}
	files, err := s.read(func(name string) bool { return path.Dir(name) == "orders" && path.Ext(name) == ".txt" })
	examples := map[string]string{}
	for _, file := range files {
		examples[strings.TrimSuffix(path.Base(file.Name), ".txt")] = file.Text
	}
	return examples, err
}
