// Package promised holds Warden to the names that users rely on, as docs/promises.md describes. It is for tests only.
package promised

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// listPath is where a package keeps its promised names. Each line is "GROUP: NAME NAME ...".
const listPath = "testdata/promised.list"

const namesToALine = 8

// Names is what scripts, rulesets and house rules can rely on, by group. A name may be in its group several times.
type Names map[string][]string

// Add puts some names in a group.
func (n Names) Add(group string, names ...string) { n[group] = append(n[group], names...) }

// Check fails the test if the names differ from those in its package's testdata/promised.list.
// With update, new ones are added to that file instead. Nothing is ever taken from it.
func (n Names) Check(t *testing.T, update bool) {
	t.Helper()
	listed := read(t)
	for _, group := range slices.Sorted(maps.Keys(listed)) {
		if gone := without(listed[group], n[group]); gone != nil {
			t.Errorf("%s: users rely on these, and they are gone: %v", group, gone)
		}
	}
	for _, group := range slices.Sorted(maps.Keys(n)) {
		if added := without(n[group], listed[group]); added != nil && !update {
			t.Errorf("%s: if these new names are to be kept for ever, run this test with -update: %v", group, added)
		}
	}
	if update && !t.Failed() {
		n.write(t)
	}
}

func read(t *testing.T) Names {
	t.Helper()
	text, err := os.ReadFile(listPath)
	if err != nil {
		t.Fatal(err)
	}
	listed := Names{}
	for line := range strings.Lines(string(text)) {
		group, names, _ := strings.Cut(line, ":")
		listed.Add(group, strings.Fields(names)...)
	}
	return listed
}

func (n Names) write(t *testing.T) {
	t.Helper()
	var text strings.Builder
	for _, group := range slices.Sorted(maps.Keys(n)) {
		for line := range slices.Chunk(distinct(n[group]), namesToALine) {
			text.WriteString(group + ": " + strings.Join(line, " ") + "\n")
		}
	}
	if err := os.WriteFile(listPath, []byte(text.String()), 0o666); err != nil {
		t.Fatal(err)
	}
}

// without lists the names that are not among others, or gives nil.
func without(names, others []string) (rest []string) {
	for _, name := range distinct(names) {
		if !slices.Contains(others, name) {
			rest = append(rest, name)
		}
	}
	return rest
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
