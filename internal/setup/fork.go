package setup

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
)

const longestChain = 20 // of forks of forks

// outline parses the HCL of a source, as far as it can. Mistakes are left for the loader to report.
func (s *Source) outline(wanted func(text string) bool) *syntax.Block {
	files, _ := s.read(func(name string) bool { return isRule(name) && path.Ext(name) == ".hcl" })
	return syntax.Parse(slices.DeleteFunc(files, func(f *source.File) bool { return !wanted(f.Text) }), &fault.List{})
}

// extends returns the line that names the ruleset which this is a fork of, or nil.
func (s *Source) extends() *syntax.Key {
	if s.Bundled {
		return nil
	}
	return s.outline(func(text string) bool { return strings.Contains(text, "extends") }).One("ruleset").Key("extends")
}

// Chain lists a ruleset after those that it extends.
func (s *Source) Chain() ([]*Source, error) {
	chain := []*Source{s}
	for key := s.extends(); key != nil; key = chain[0].extends() {
		var r syntax.Reader
		name := r.Text(&syntax.Block{Keys: []*syntax.Key{key}}, key.Name)
		if !slices.Contains(BundledNames(), name) && !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(filepath.FromSlash(key.Where.File.Name)), name)
		}
		base, err := FindRuleset(name)
		switch {
		case len(r.Faults) > 0:
			return nil, r.Faults.Err()
		case err != nil:
			return nil, fault.At(key.Where, "The ruleset that this extends cannot be found. %s", strings.TrimSpace(err.Error()+" "+
				english.Suggest(filepath.Base(name), BundledNames())))
		case len(chain) == longestChain:
			return nil, fault.At(key.Where, "These rulesets extend each other in a circle. Name a bundled one here.")
		}
		chain = slices.Insert(chain, 0, base)
	}
	return chain, nil
}

// HasRules reports whether a source holds any HCL or Lua besides cases.
func (s *Source) HasRules() bool {
	files, err := s.read(isRule)
	return err != nil || len(files) > 0
}

// ThinFork returns the files of a ruleset in dir that extends this one.
func (s *Source) ThinFork(r *rules.Ruleset, dir string) []*source.File {
	text := fmt.Sprintf(`# The rules of %s, with your changes. Any .hcl or .lua file in this folder is a house rule over them.
# To see every rule, with the name by which to change it: warden rules --ruleset %s

ruleset {
  extends = %q
  title   = %q
}
`, s.Name, filepath.ToSlash(dir), s.nameFrom(dir), filepath.Base(dir))
	if len(r.Options) > 0 {
		text += "\n# To change an option, take the # from the start of its line, and alter the value.\n"
	}
	for _, option := range r.Options {
		initial := option.Initial(&world.World{}).String()
		if option.Default != nil {
			initial = r.Root.Find("option", option.Name).Key("default").Written()
		}
		text += fmt.Sprintf("\n# %s\n# amend \"option\" %q { default = %s }\n", option.Origin.Text, option.Name, initial)
	}
	return []*source.File{{Name: "ruleset.hcl", Text: text}}
}

// nameFrom returns what a fork in dir calls this ruleset.
func (s *Source) nameFrom(dir string) string {
	if s.Bundled {
		return s.Name
	}
	from, _ := filepath.Abs(dir)
	relative, err := filepath.Rel(from, s.absolute)
	if err != nil {
		relative = s.absolute
	}
	return filepath.ToSlash(relative)
}

// Copy returns every file of a source as it is, by its path below it. If it is a fork, its copy in dir extends the same ruleset.
func (s *Source) Copy(dir string) (files []*source.File, err error) {
	chain, err := s.Chain()
	if err != nil {
		return nil, err
	}
	extends := s.extends()
	err = s.walk(func(at, below, shown string) error {
		data, err := fs.ReadFile(s.files, at)
		if err != nil {
			return intake.Unreadable(shown, err)
		}
		if extends != nil && extends.Where.File.Name == shown {
			data = []byte(strings.Replace(extends.Where.File.Text, extends.Written(), strconv.Quote(chain[len(chain)-2].nameFrom(dir)), 1))
		}
		files = append(files, &source.File{Name: below, Text: string(data)})
		return nil
	})
	if err == nil && len(files) == 1 && path.Base(s.root) == files[0].Name { // a file by itself may name others beside it
		root, _ := scenario.Parse(files)
		for _, block := range including(root) {
			_, file, _ := scenario.Included(block)
			data, err := fs.ReadFile(s.files, path.Join(path.Dir(s.root), file))
			if files = append(files, &source.File{Name: file, Text: string(data)}); err != nil {
				return nil, intake.Unreadable(file, err)
			}
		}
	}
	return files, err
}

// WriteNew makes a folder of some files, whole or not at all. It overwrites nothing.
func WriteNew(dir string, files []*source.File) error {
	if entries, err := os.ReadDir(dir); len(entries) > 0 || err != nil && !os.IsNotExist(err) {
		return fault.New("%s is there already, and Warden overwrites nothing. Name a new folder.", dir)
	}
	parent := filepath.Dir(filepath.Clean(dir))
	err := os.MkdirAll(parent, 0o777)
	draft := ""
	if err == nil {
		draft, err = os.MkdirTemp(parent, ".new-*")
		defer func() { _ = os.RemoveAll(draft) }()
	}
	for _, file := range files {
		at := filepath.Join(draft, "files", filepath.FromSlash(file.Name))
		if err == nil {
			err = os.MkdirAll(filepath.Dir(at), 0o777)
		}
		if err == nil {
			err = os.WriteFile(at, []byte(file.Text), 0o666)
		}
	}
	if err == nil {
		_ = os.Remove(dir) // if it is there, it is empty
		err = os.Rename(filepath.Join(draft, "files"), dir)
	}
	if err != nil {
		return fault.New("%s cannot be made: %s. Name a new folder, where you may write.", dir, err)
	}
	return nil
}
