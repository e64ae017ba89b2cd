package setup

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
)

// Limits on one ruleset, scenario or house rule.
const (
	mostFiles = 2000
	mostBytes = 32 << 20
)

// foundFile is a file of a source, by each of its names.
type foundFile struct {
	at    string // its path in the source's file system
	below string // its path below the source, or its own name if it is the source
	shown string // how messages refer to it
}

// walk visits the files that are not hidden and are no campaign's, in order of name.
func (s *Source) walk(visit func(foundFile) error) error {
	visited := 0
	return fs.WalkDir(s.files, s.root, func(at string, entry fs.DirEntry, err error) error {
		visited++
		below := strings.TrimPrefix(strings.TrimPrefix(at, s.root), "/")
		file := foundFile{at: at, below: below, shown: path.Join(s.shown, below)}
		if err != nil {
			return intake.Unreadable(file.shown, err)
		}
		isRoot := below == ""
		isHidden := !isRoot && strings.HasPrefix(entry.Name(), ".")
		switch {
		case visited > mostFiles:
			return fault.New("%s holds more than %d files. Give it a folder of its own.", s.shown, mostFiles)
		case entry.IsDir() && (isHidden || !isRoot && s.holdsCampaign(at)):
			return fs.SkipDir
		case isHidden || entry.IsDir():
			return nil
		case isRoot:
			file.below = entry.Name()
		case !entry.Type().IsRegular(): // a link in another club's folder could lead to any file of this machine
			return fault.New("%s is a link, or no ordinary file. Put a copy of the file in its place.", file.shown)
		}
		return visit(file)
	})
}

// CampaignStore is the name of the file by which a campaign's folder is known.
const CampaignStore = "campaign.db"

func (s *Source) holdsCampaign(folder string) bool {
	_, err := fs.Stat(s.files, path.Join(folder, CampaignStore))
	return err == nil
}

// HCLPaths lists the files of HCL in a folder, by their paths below it, in the order in which they are read.
func (s *Source) HCLPaths() (paths []string, err error) {
	err = s.walk(func(file foundFile) error {
		if isHCL(strings.ToLower(file.below)) {
			paths = append(paths, file.below)
		}
		return nil
	})
	return paths, err
}

// read returns the files that wanted accepts. It is given their paths below the source, in lower case.
// With an error it also returns those that it had come to.
func (s *Source) read(wanted func(name string) bool) (files []*source.File, err error) {
	size := 0
	err = s.walk(func(file foundFile) error {
		if !wanted(strings.ToLower(file.below)) {
			return nil
		}
		text, err := s.readText(file)
		files = append(files, &source.File{Name: file.shown, Text: text})
		size += len(text)
		if size > mostBytes {
			return fault.New("The files of %s come to more than %d MB. Keep only its own there.",
				s.shown, mostBytes>>20)
		}
		return err
	})
	return files, err
}

func (s *Source) readText(file foundFile) (string, error) {
	opened, err := s.files.Open(file.at)
	if err != nil {
		return "", intake.Unreadable(file.shown, err)
	}
	defer opened.Close()
	data, err := intake.ReadAll(file.shown, opened, mostBytes)
	if err != nil {
		return "", err
	}
	return intake.Text(file.shown, data)
}

func isTest(name string) bool { return strings.HasSuffix(name, ".test.hcl") }

// isHCL reports whether a file is HCL other than cases.
func isHCL(name string) bool { return path.Ext(name) == ".hcl" && !isTest(name) }

func isTemplate(name string) bool {
	return path.Dir(name) == "templates" && slices.Contains([]string{".html", ".txt", ".css"}, path.Ext(name))
}

// isRule reports whether a file belongs in a layer.
func isRule(name string) bool {
	if strings.HasPrefix(name, "scenarios/") || strings.HasPrefix(name, "tests/") {
		return false
	}
	return isHCL(name) || path.Ext(name) == ".lua" || isTemplate(name)
}

// HasRules reports whether a source holds any HCL or Lua besides cases. One that cannot be read may, so it counts.
func (s *Source) HasRules() bool {
	files, err := s.read(isRule)
	return err != nil || len(files) > 0
}

// Tests reads the cases of a ruleset or a house rule.
func (s *Source) Tests() ([]*source.File, error) { return s.read(isTest) }

func (s *Source) isFolder() bool {
	info, err := fs.Stat(s.files, s.root)
	return err == nil && info.IsDir()
}

// ScenarioFiles reads the HCL of a scenario, and the files that it names.
// A scenario that is one file may have any extension.
func (s *Source) ScenarioFiles() ([]*source.File, error) {
	isOneFile := !s.isFolder()
	files, err := s.read(func(name string) bool { return isOneFile || isHCL(name) })
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fault.New("%s holds no scenario. That is one or more files whose names end in .hcl.", s.shown)
	}
	return s.withIncluded(files)
}

// loadScenario also returns the files that the scenario was read from.
func (s *Source) loadScenario(
	rules *engine.Rules, settings []engine.Setting,
) (*engine.Scenario, []*source.File, error) {
	files, err := s.ScenarioFiles()
	if err != nil {
		return nil, nil, err
	}
	scenario, err := rules.LoadScenario(files, settings)
	return scenario, files, err
}

// exampleOrders reads the first orders that a scenario comes with, by commander. A scenario of one file has none.
func (s *Source) exampleOrders() (map[string]string, error) {
	if !s.isFolder() {
		return nil, nil
	}
	files, err := s.read(func(name string) bool { return path.Dir(name) == "orders" && path.Ext(name) == ".txt" })
	examples := map[string]string{}
	for _, file := range files {
		examples[strings.TrimSuffix(path.Base(file.Name), ".txt")] = file.Text
	}
	return examples, err
}

// parseMentioning parses those of some files that hold any of some words, which is quicker than parsing all.
// It leaves out a file that is not sound, whose mistakes are for the loader to report.
func parseMentioning(files []*source.File, words ...string) *engine.Node {
	var mentioning []*source.File
	for _, file := range files {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(file.Text, word) }) {
			mentioning = append(mentioning, file)
		}
	}
	root, _ := engine.Parse(mentioning)
	return root
}
