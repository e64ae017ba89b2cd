package design

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
)

// The editor's own files are in a hidden folder of the scenario's, which is made at the first change. It has the
// journal, and a copy of each state of a file that the journal names, under its digest. A scenario needs none of it.
const (
	ownFolder   = ".warden-design"
	journalFile = ownFolder + "/journal.json"
)

// mostSteps is how many can be undone.
const mostSteps = 200

// journal is what an editor keeps from one day to the next. One that cannot be read is begun again.
type journal struct {
	// Rules has paths that start from the scenario's folder.
	Rules Choice `json:"rules"`
	// Secret is that of the editor's link, while Home is the digest of the folder's path. So a copy has another.
	Secret string `json:"secret"`
	Home   string `json:"home"`

	Changes []change `json:"changes"`
	// Done is how many of the changes stand. The rest have been undone.
	Done int `json:"done"`
	// Seen has the ids of the latest requests that have been carried out.
	Seen []string `json:"seen"`
	// Unfinished is being made. If Warden is killed meanwhile, it is finished when the folder is next read.
	Unfinished *change `json:"unfinished,omitempty"`
}

// change has the digests of the files that a step changed. A file that is not there has none.
type change struct {
	Label  string `json:"label"`
	Before Stamp  `json:"before"`
	After  Stamp  `json:"after"`
}

func (c change) reversed() change { return change{Label: c.Label, Before: c.After, After: c.Before} }

func (f folder) readJournal() (j journal) {
	err := fault.Try(func() { fault.Check(json.Unmarshal(f.readFile(journalFile), &j)) })
	if err != nil || j.Done < 0 || j.Done > len(j.Changes) {
		return journal{}
	}
	return j
}

func (f folder) saveJournal(j journal) { f.put(journalFile, fault.Must(json.Marshal(j)), 0o600) }

// digestNow gives "" if there is no such file.
func (f folder) digestNow(name string) string {
	if data := f.readFile(name); data != nil {
		return digestOf(data)
	}
	return ""
}

// keepCopies saves both states of each file that is new or differs, and describes the change.
func (f folder) keepCopies(label string, before, after files) change {
	c := change{Label: english.Shorten(label, 80), Before: Stamp{}, After: Stamp{}}
	keep := func(stamp Stamp, name string, data []byte) {
		stamp[name] = digestOf(data)
		if copied := path.Join(ownFolder, stamp[name]); !f.has(copied) {
			f.put(copied, data, 0o600)
		}
	}
	for name, data := range after {
		old, wasThere := before[name]
		if wasThere && slices.Equal(old, data) {
			continue
		}
		keep(c.After, name, data)
		if wasThere {
			keep(c.Before, name, old)
		}
	}
	return c
}

// copyOf gives the bytes that have a digest, and nil for "".
func (f folder) copyOf(digest string) []byte {
	if digest == "" {
		return nil
	}
	data := f.readFile(path.Join(ownFolder, digest))
	if data == nil || digestOf(data) != digest {
		fault.Raise("The copy that this needs is no longer in %s, so nothing has been changed.", ownFolder)
	}
	return data
}

// carryOut makes a change, and saves the journal that tells of it. Files that are not as the change expects are left
// alone, and a fault is raised.
func (f folder) carryOut(c change, old, next journal) {
	for _, name := range c.Before.differences(c.After) {
		f.copyOf(c.After[name])
		if f.digestNow(name) != c.Before[name] {
			fault.Raise("%s has been changed by another program, and this would lose what was done there. "+
				"So nothing has been changed.", name)
		}
	}
	next.Unfinished = &c
	f.saveJournal(next)
	if err := fault.Try(func() { f.finish(next) }); err != nil {
		old.Unfinished = new(c.reversed())
		_ = fault.Try(func() { f.finish(old) }) // if this fails too, the change is finished when it can be
		fault.Check(err)
	}
}

// finish writes each file of an unfinished change that is still as it was before, and saves the journal without it.
func (f folder) finish(j journal) journal {
	c := j.Unfinished
	for _, name := range c.Before.differences(c.After) {
		if f.digestNow(name) == c.Before[name] {
			f.put(name, f.copyOf(c.After[name]), 0o666)
		}
	}
	j.Unfinished = nil
	f.saveJournal(j)
	f.dropUnusedCopies(j)
	return j
}

func (f folder) dropUnusedCopies(j journal) {
	isUsed := map[string]bool{path.Base(journalFile): true}
	for _, c := range j.Changes {
		for _, digest := range slices.AppendSeq(slices.Collect(maps.Values(c.Before)), maps.Values(c.After)) {
			isUsed[digest] = true
		}
	}
	entries, _ := fs.ReadDir(os.DirFS(string(f)), ownFolder)
	for _, entry := range entries {
		if !isUsed[entry.Name()] {
			_ = fault.Try(func() { f.put(path.Join(ownFolder, entry.Name()), nil, 0) }) // it only takes up room
		}
	}
}

// having returns the journal with a request noted as carried out.
func (j journal) having(id string) journal {
	j.Seen = append(slices.Clone(j.Seen[max(0, len(j.Seen)+1-mostSteps):]), english.Shorten(id, 60))
	return j
}

// with returns the journal with a change in place of any that have been undone.
func (j journal) with(c change) journal {
	j.Changes = append(slices.Clone(j.Changes[max(0, j.Done+1-mostSteps):j.Done]), c)
	j.Done = len(j.Changes)
	return j
}
