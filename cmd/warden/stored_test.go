package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/internal/campaign"
	"warden/internal/setup"
	"warden/internal/store"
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

func TestAnUpgradeKeepsAllAndIsMadeOnlyByAChange(t *testing.T) {
	run := quickRunner(t)
	for ruleset, unit := range map[string]string{"frederick": "b1", "napoleonic": "souham"} {
		folder := filepath.Join("testdata", "stored", "format-1", ruleset)
		old := must(os.ReadFile(filepath.Join(folder, "campaign.db")))
		c := storedCampaign{t: t, run: run, dir: copyOf(t, folder)}
		past := func() string { return c.warden("status", "--turn", "1", "--json") + c.warden("why", unit, "--json") }
		before := past()
		steps := len(decoded(t, c.warden("verify", "--json"))["steps"].([]any))
		c.warden("backup", "kept.db")
		if !bytes.Equal(must(os.ReadFile(filepath.Join(c.dir, "campaign.db"))), old) {
			t.Errorf("%s: reading it has changed it", ruleset)
		}

		c.warden("report", "--turn", "1") // which commits
		reports := papers(t, c.dir)
		if found := store.Inspect(filepath.Join(c.dir, "campaign.db")); found.Format != campaign.Format ||
			found.Damage != nil || len(found.Journal) != steps || past() != before {
			t.Errorf("%s: it is not upgraded whole: format %d, %q", ruleset, found.Format, found.Damage)
		}
		c.checkStatuses()

		putFile(t, c.dir, "campaign.db", "")
		c.warden("repair")
		c.checkStatuses()

		for _, copied := range []string{"kept.db", "backups/format-1.db"} {
			if format := store.Inspect(filepath.Join(c.dir, copied)).Format; format != 1 {
				t.Errorf("%s: %s is in format %d", ruleset, copied, format)
			}
			c.warden("restore", copied, "-C", "again")
			restored := papers(t, filepath.Join(c.dir, "again"))
			for path, text := range reports {
				if restored[path] != text {
					t.Errorf("%s: %s gives another %s", ruleset, copied, path)
				}
			}
		}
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
