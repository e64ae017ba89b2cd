package ruletest

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

func (t *trial) view(commander string) *belief.Belief {
	v, err := t.game.View(commander)
	fault.Check(err)
	return v
}

// status is the truth if commander is empty.
func (t *trial) status(commander string) *report.Status {
	status, err := referee.Status(t.game)
	if commander != "" {
		status, err = report.ViewStatus(t.view(commander))
	}
	t.must(err)
	return status
}

func (t *trial) expect(b *syntax.Block) {
	commander := strings.Join(b.Labels, "")
	status := t.status(commander)
	t.values(b.Key("status"), status)
	t.absent(b, status)
	text, err := referee.Report(t.game, nil)
	if commander != "" {
		text, err = report.Text(t.view(commander), nil)
	}
	t.must(err)
	t.words(b.Key("report_has"), text, true)
	t.words(b.Key("report_lacks"), text, false)
}

// absent checks that a status has none of the paths in a block's key of that name.
func (t *trial) absent(b *syntax.Block, status *report.Status) {
	for _, path := range t.Texts(b, "absent") {
		t.expected++
		if got, missing := lookup(asJSON(status), path); missing == "" {
			t.Faults.Add(b.Key("absent").Where, "%s should be absent, and is %s.", path, show(got))
		}
	}
}

// words checks that a text holds, or lacks, each phrase of a key. Letter case and line breaks do not count.
func (t *trial) words(key *syntax.Key, text string, wanted bool) {
	flat := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }
	for _, phrase := range t.Value(key, world.ListOf(world.Of(value.Text))).Texts() {
		t.expected++
		if strings.Contains(flat(text), flat(phrase)) != wanted {
			t.Faults.Add(key.Where, "The words %q should %s in:\n%s", phrase, map[bool]string{true: "be", false: "not be"}[wanted], text)
		}
	}
}

// values checks a document against the paths and values of a key.
func (t *trial) values(key *syntax.Key, document any) {
	if key == nil {
		return
	}
	tree := asJSON(document)
	for _, entry := range t.Entries(key) {
		t.expected++
		wanted := t.Value(entry, world.Of(value.Any)).Plain()
		if got, missing := lookup(tree, entry.Name); missing != "" {
			t.Faults.Add(entry.Where, "%s should be %s, but %s", entry.Name, show(wanted), missing)
		} else if difference := compare(entry.Name, got, wanted); difference != "" {
			t.Faults.Add(entry.Where, "%s", difference)
		}
	}
}

func asJSON(document any) (tree any) {
	text, err := json.Marshal(document)
	fault.Check(err)
	fault.Check(json.Unmarshal(text, &tree))
	return tree
}

func show(tree any) string {
	text, _ := json.Marshal(tree) // it came from JSON
	return english.Shorten(string(text), 1000)
}

// lookup follows a path such as "units.b1.at". If it cannot, it says why.
func lookup(tree any, path string) (found any, missing string) {
	for name := range strings.SplitSeq(path, ".") {
		object, _ := tree.(map[string]any)
		list, _ := tree.([]any)
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(list) {
			tree = list[i]
		} else if inner, ok := object[name]; ok {
			tree = inner
		} else {
			return nil, strings.TrimSpace("there is no " + name + ". " + english.Suggest(name, slices.Collect(maps.Keys(object))))
		}
	}
	return tree, ""
}

// compare says how what is at a path differs from what is wanted, or gives "".
// A record may have more fields than are wanted, unless none are, and a field that it lacks counts as null.
func compare(path string, got, wanted any) string {
	object, isObject := got.(map[string]any)
	list, isList := got.([]any)
	switch wanted := wanted.(type) {
	case map[string]any:
		if isObject && (len(wanted) > 0 || len(object) == 0) {
			for _, name := range slices.Sorted(maps.Keys(wanted)) {
				if difference := compare(path+"."+name, object[name], wanted[name]); difference != "" {
					return difference
				}
			}
			return ""
		}
	case []any:
		if isList && len(list) == len(wanted) {
			for i := range wanted {
				if difference := compare(path+"."+strconv.Itoa(i), list[i], wanted[i]); difference != "" {
					return difference
				}
			}
			return ""
		}
	default:
		if got == wanted {
			return ""
		}
	}
	return path + " should be " + show(wanted) + ", and is " + show(got) + "."
}
