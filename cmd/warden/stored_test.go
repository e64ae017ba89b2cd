package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/internal/campaign"
	"warden/internal/setup"
)

// missingPaths lists the paths at which the JSON now lacks what was there. It may have more.
func missingPaths(path string, was, now any) (paths []string) {
	switch was := was.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, inner := range was {
			paths = append(paths, missingPaths(path+"."+key, inner, object[key])...)
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(was) {
			return []string{path}
		}
		for i, inner := range was {
			paths = append(paths, missingPaths(path, inner, list[i])...)
		}
	default:
		if was != now {
			return []string{path}
		}
	}
	return paths
}

// The campaigns in testdata/stored were written by releases, and are never written again. See the README there.
func TestStoredCampaignsOpenAndPlayOn(t *testing.T) {
	run := quickRunner(t)
	folders := must(filepath.Glob("testdata/stored/format-*/*"))
	for _, ruleset := range setup.BundledNames() {
		newest := filepath.Join("testdata", "stored", fmt.Sprint("format-", campaign.Format), ruleset)
		if !slices.Contains(folders, newest) {
			t.Errorf("%s is missing", newest)
		}
	}
	for _, folder := range folders {
		t.Run(strings.TrimPrefix(filepath.ToSlash(folder), "testdata/stored/"), func(t *testing.T) {
			c := storedCampaign{t: t, run: run, dir: copyOf(t, folder)}
			c.checkStatuses()
			c.checkReports()
			c.playOn()
		})
	}
}

// storedCampaign is a copy of a folder in testdata/stored.
type storedCampaign struct {
	t   *testing.T
	run runner
	dir string
}

func (c storedCampaign) warden(args ...string) string {
	c.t.Helper()
	return c.run.succeed(c.t, c.dir, append([]string{"warden"}, args...)...)
}

func (c storedCampaign) status() string { return c.warden("status", "--json") }

// checkStatuses compares the status of each reader with the one that the release gave, which is in READER.json.
func (c storedCampaign) checkStatuses() {
	files := must(filepath.Glob(filepath.Join(c.dir, "*.json")))
	if len(files) == 0 {
		c.t.Fatal("it should be stored with its status")
	}
	for _, file := range files {
		args := []string{"status", "--json"}
		reader := strings.TrimSuffix(filepath.Base(file), ".json")
		if reader != "referee" {
			args = append(args, "--as", reader)
		}
		was := decoded(c.t, string(must(os.ReadFile(file))))
		if lost := missingPaths("", was, decoded(c.t, c.warden(args...))); lost != nil {
			c.t.Errorf("the status for %s has changed at %v", reader, lost)
		}
	}
}

func (c storedCampaign) checkReports() {
	c.warden("report")
	if len(papers(c.t, c.dir)) == 0 {
		c.t.Error("its reports are lost")
	}
}

func (c storedCampaign) playOn() {
	stopped := c.status()
	if !strings.Contains(stopped, `"battle/`) && !strings.Contains(stopped, `"entry"`) {
		c.t.Fatal("it should be stopped at a battle")
	}
	c.warden("run", "--auto")
	if c.status() == stopped {
		c.t.Fatal("it does not move")
	}
	c.warden("undo")
	if c.status() != stopped {
		c.t.Error("it does not come back")
	}
	last := decoded(c.t, c.warden("run", "--auto", "--turns", "1000", "--json"))
	if last["over"] != true {
		c.t.Error("it does not come to its end")
	}
	c.warden("verify")
}
