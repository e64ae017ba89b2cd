package upload

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/setup"
)

const (
	uploadsFolder = "uploads"
	mostKept      = 500 // in one folder of uploads
	digestPattern = `[0-9a-f]{12}`
)

// notSent takes the place of [intake.NoSuchFile].
const notSent = "That file did not come with the others. Check the spelling, and choose them all at once or as a zip."

var (
	ownFolder = regexp.MustCompile(`^` + digestPattern + `$`)
	// keptAt matches all of a kept file's path that is not of the referee's choosing.
	keptAt = regexp.MustCompile(`\S*` + uploadsFolder + `[/\\]` + digestPattern + `[/\\]`)
)

// Item is a scenario or a house rule that has been uploaded.
type Item struct {
	Name string
	Sort string // [setup.IsScenario] or [setup.IsHouse]
	Path string // by which a [setup.Request] can name it
}

// Keep writes what has been sent into the folder of uploads within a folder: one scenario, or some house rules. It then
// has them checked. If that gives an error, nothing is kept.
func Keep(within string, sent []File, check func([]Item) error) (items []Item, err error) {
	defer fault.Catch(&err)
	files, zipped := unpack(sent)
	files = arrange(files, zipped)
	dir := filepath.Join(within, uploadsFolder, digestOf(files))
	now := time.Now()
	isNew := os.Chtimes(dir, now, now) != nil // if it was sent before, it is now the latest
	if isNew {
		write(dir, files)
	}
	items = itemsIn(dir)
	if err := check(items); err != nil {
		if isNew {
			_ = os.RemoveAll(dir) // if it stays it does no harm, since it is checked whenever it is used
		}
		message := strings.ReplaceAll(AsSent(err.Error()), intake.NoSuchFile, notSent)
		if zipped == "" && len(items) == 1 { // any folder is of Warden's making
			message = strings.ReplaceAll(message, items[0].Name+"/", "")
		}
		return nil, fault.New("%s", message)
	}
	return items, nil
}

// AsSent has a message call each uploaded file by the name that it came with.
func AsSent(message string) string { return keptAt.ReplaceAllString(message, "") }

// arrange puts files in a folder if they belong together. Those of house rules that came loose are each their own.
func arrange(files []File, folder string) []File {
	var rules []*source.File
	for _, file := range files {
		if isRules(file.Name) {
			rules = append(rules, &source.File{Name: file.Name, Text: fault.Must(intake.Text(file.Name, file.Data))})
		}
	}
	if rules == nil {
		fault.Raise("That holds no scenario and no house rule. Their files have names that end in .hcl or .lua. " +
			"Choose those, together with any sheets and pictures that they name.")
	}
	fault.Check(setup.CheckSelfContained(rules))
	switch sort := setup.SortOf(rules); {
	case sort == setup.IsRuleset:
		fault.Raise("That is a ruleset, and only scenarios and house rules can be uploaded. " +
			"Put its folder in the one where Warden was started, and it will be offered.")
	case folder == "" && sort == setup.IsHouse:
		return slices.DeleteFunc(files, func(f File) bool { return !isRules(f.Name) })
	case folder == "":
		folder = cmp.Or(setup.IDOfScenario(rules), setup.HouseName(rules[0].Name))
		checkName(folder)
	}
	for i := range files {
		files[i].Name = folder + "/" + files[i].Name
	}
	return files
}

func isRules(name string) bool {
	return slices.Contains([]string{".hcl", ".lua"}, path.Ext(name)) && !strings.HasSuffix(name, ".test.hcl")
}

func digestOf(files []File) string {
	digest := sha256.New()
	for _, file := range files {
		_, _ = fmt.Fprintf(digest, "%q %d\n%s", file.Name, len(file.Data), file.Data)
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
}

// write makes a folder of some files, whole or not at all.
func write(dir string, files []File) {
	uploads := filepath.Dir(dir)
	check := func(err error) {
		if err != nil {
			fault.Raise("The files cannot be kept in %s: %s.", uploads, fault.Cause(err))
		}
	}
	check(os.MkdirAll(uploads, 0o777))
	if kept, _ := os.ReadDir(uploads); len(kept) >= mostKept {
		fault.Raise("%s holds %d uploads, which is the most. Delete some: each campaign has its own copy of its rules.",
			uploads, mostKept)
	}
	draft, err := os.MkdirTemp(uploads, ".new-")
	check(err)
	defer func() { _ = os.RemoveAll(draft) }() // one that is left is hidden, and is never offered
	for _, file := range files {
		at := filepath.Join(draft, filepath.FromSlash(file.Name))
		check(os.MkdirAll(filepath.Dir(at), 0o777))
		check(os.WriteFile(at, file.Data, 0o666))
	}
	check(os.Rename(draft, dir))
}

// itemsIn lists what the folder of one upload holds. NAME.hcl and NAME.lua are one house rule.
func itemsIn(dir string) (items []Item) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		at := filepath.Join(dir, entry.Name())
		found, err := setup.OnDisk(at)
		if err != nil || isLitter(entry.Name()) {
			continue
		}
		if !slices.ContainsFunc(items, func(item Item) bool { return item.Name == found.Name }) {
			items = append(items, Item{Name: found.Name, Sort: found.Sort(), Path: at})
		}
	}
	return items
}

// List gives what has been uploaded within a folder, in order of name. Of two with one name it gives the later.
func List(within string) []Item {
	latest := map[string]Item{}
	uploadedAt := map[string]time.Time{}
	entries, _ := os.ReadDir(filepath.Join(within, uploadsFolder))
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !ownFolder.MatchString(entry.Name()) {
			continue
		}
		for _, item := range itemsIn(filepath.Join(within, uploadsFolder, entry.Name())) {
			if key := item.Name + " " + item.Sort; info.ModTime().After(uploadedAt[key]) {
				latest[key] = item
				uploadedAt[key] = info.ModTime()
			}
		}
	}
	var items []Item
	for _, key := range slices.Sorted(maps.Keys(latest)) {
		items = append(items, latest[key])
	}
	return items
}
