package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAScenarioInSpreadsheetsIsTheSameScenario(t *testing.T) {
	run := quickRunner(t)
	scenarios := map[string]string{"frederick": "two_crowns", "hanover": "electorate", "napoleonic": "saxony"}
	for ruleset, scenario := range scenarios {
		dir := t.TempDir()
		firstStatus := func(scenario string) string {
			folder := scenario + "-campaign"
			run.succeed(t, dir, "warden", "new", "-C", folder,
				"--ruleset", ruleset, "--scenario", scenario, "--seed", "1")
			return run.succeed(t, dir, "warden", "status", "--json", "-C", folder)
		}
		want := firstStatus(scenario)
		for _, format := range []string{"csv", "xlsx"} {
			fork := format // the name of its folder
			run.succeed(t, dir, "warden", "fork", ruleset, fork, "--scenario", scenario, "--sheets", format)
			if _, err := os.Stat(filepath.Join(dir, fork, "units."+format)); err != nil {
				t.Error(err)
			}
			if got := firstStatus(fork); got != want {
				t.Errorf("%s differs as %s", scenario, format)
			}
		}
	}
}

func TestACampaignKeepsItsOwnCopyOfThePicture(t *testing.T) {
	run := quickRunner(t)
	dir := t.TempDir()
	run.succeed(t, dir, "warden", "fork", "frederick", "war", "--scenario", "two_crowns")
	var picture strings.Builder
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 100, 60))); err != nil {
		t.Fatal(err)
	}
	scan := putFile(t, dir, "war/scan.png", picture.String())
	putFile(t, dir, "war/scan.hcl", `picture {
		file  = "scan.png"
		align = { gratz = [6, 30], altenau = [13, 16] }
	}`)
	run.succeed(t, dir, "warden", "new", "--ruleset", "frederick", "--scenario", "war", "-C", "c")
	if err := os.Remove(scan); err != nil {
		t.Fatal(err)
	}
	run.succeed(t, dir, "warden", "run", "--auto", "-C", "c")
	run.succeed(t, dir, "warden", "verify", "-C", "c")
}
