package ruletest

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

// asJSON returns a tree: what [json.Unmarshal] makes of something's JSON.
func asJSON(content any) (tree any) {
	fault.Check(json.Unmarshal(fault.Must(json.Marshal(content)), &tree))
	return tree
}

// show writes a tree for a message.
func show(tree any) string {
	text, _ := json.Marshal(tree) // it came from JSON
	return english.Shorten(string(text), 1000)
}

// child returns the field of a record that has a name, or the item of a list that has it as its number.
func child(tree any, name string) (found any, isThere bool) {
	if list, isList := tree.([]any); isList {
		i, err := strconv.Atoi(name)
		if err != nil || i < 0 || i >= len(list) {
			return nil, false
		}
		return list[i], true
	}
	record, _ := tree.(map[string]any)
	found, isThere = record[name]
	return found, isThere
}

// fieldNames lists those of a record, and gives nil for any other tree.
func fieldNames(tree any) []string {
	record, _ := tree.(map[string]any)
	return slices.Sorted(maps.Keys(record))
}

// lookup follows a path such as "units.b1.at". If it cannot, it says why.
func lookup(tree any, path string) (found any, whyMissing string) {
	names := strings.Split(path, ".")
	for i := 0; i < len(names); i++ {
		inner, isThere := child(tree, names[i])
		if !isThere && i+1 < len(names) { // a field of an answer may have a dot in its name: "lost.b1"
			inner, isThere = child(tree, names[i]+"."+names[i+1])
			if isThere {
				i++
			}
		}
		if !isThere {
			suggestion := english.Suggest(names[i], fieldNames(tree))
			return nil, strings.TrimSpace("there is no " + names[i] + ". " + suggestion)
		}
		tree = inner
	}
	return tree, ""
}

// comparison compares a tree with what a case wants of it.
type comparison struct {
	lacking []string // the paths of the fields that were wanted to be null, and are not there at all
}

// compare says how what is at a path differs from what is wanted, or gives "".
// A record may have more fields than are wanted, unless none are, and a field that it lacks counts as null.
func (c *comparison) compare(path string, got, wanted any) string {
	switch wanted := wanted.(type) {
	case map[string]any:
		if record, isRecord := got.(map[string]any); isRecord && (len(wanted) > 0 || len(record) == 0) {
			return c.compareFields(path, record, wanted)
		}
	case []any:
		if list, isList := got.([]any); isList && len(list) == len(wanted) {
			return c.compareItems(path, list, wanted)
		}
	default:
		if got == wanted {
			return ""
		}
	}
	return path + " should be " + show(wanted) + ", and is " + show(got) + "."
}

func (c *comparison) compareFields(path string, record, wanted map[string]any) string {
	for _, name := range fieldNames(wanted) {
		got, isThere := record[name]
		if difference := c.compare(path+"."+name, got, wanted[name]); difference != "" {
			return difference
		}
		if !isThere {
			c.lacking = append(c.lacking, path+"."+name)
		}
	}
	return ""
}

func (c *comparison) compareItems(path string, list, wanted []any) string {
	for i := range wanted {
		if difference := c.compare(path+"."+strconv.Itoa(i), list[i], wanted[i]); difference != "" {
			return difference
		}
	}
	return ""
}
