package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/internal/campaign"
	"warden/internal/setup"
)

// missing lists the paths at which now lacks what was there. It may have more.
func missing(path string, was, now any) (paths []string) {
	switch was := was.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, inner := range was {
			paths = append(paths, missing(path+"."+key, inner, object[key])...)
		}
		return paths
	case []any:
		list, _ := now.([]any)
		if len(list) != len(was) {
			return []string{path}
		}
		for i, inner := range was {
			paths = append(paths, missing(path, inner, list[i])...)
		}
		return paths
	}
	return map[bool][]string{true: {path}}[was != now]
}

func decoded(t *testing.T, text string) (v map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return v
}

// The records in testdata/stored were written by releases, and are never written again. See the README there.
func TestStoredCampaignsOpenAndPlayOn(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob("testdata/stored/format-*/*")
	for _, ruleset := range setup.BundledNames() {
		if newest := filepath.Join("testdata", "stored", fmt.Sprint("format-", campaign.Format), ruleset); !slices.Contains(folders, newest) {
			t.Errorf("%s is missing", newest)
		}
	}
	for _, folder := range folders {
		t.Run(strings.TrimPrefix(filepath.ToSlash(folder), "testdata/stored/"), func(t *testing.T) {
			t.Parallel()
			dir := copyOf(t, folder)
			warden := func(words ...string) string { return succeed(t, dir, append([]string{"warden"}, words...)...) }
			seen, _ := filepath.Glob(filepath.Join(folder, "*.json"))
			for _, file := range seen {
				words := []string{"status", "--json"}
				if reader := strings.TrimSuffix(filepath.Base(file), ".json"); reader != "referee" {
					words = append(words, "--as", reader)
				}
				if lost := missing("", decoded(t, string(must(os.ReadFile(file)))), decoded(t, warden(words...))); lost != nil {
					t.Errorf("%s has changed at %v", file, lost)
				}
			}
			stopped := warden("status", "--json")
			if len(seen) == 0 || !strings.Contains(stopped, `"battle/`) && !strings.Contains(stopped, `"entry"`) {
				t.Fatal("it should be stored with its status, and stopped at a battle")
			}
			if warden("report"); len(papers(t, dir)) == 0 {
				t.Error("its reports are lost")
			}
			warden("run", "--auto")
			if warden("status", "--json") == stopped {
				t.Fatal("it does not move")
			}
			if warden("undo"); warden("status", "--json") != stopped {
				t.Error("it does not come back")
			}
			if over := decoded(t, warden("run", "--auto", "--turns", "1000", "--json"))["over"]; over != true {
				t.Error("it does not come to its end")
			}
			warden("verify")
		})
	}
}
