package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestAScenarioInSheetsIsTheSameScenario(t *testing.T) {
	t.Parallel()
	for ruleset, scenario := range map[string]string{"frederick": "two_crowns", "hanover": "electorate", "napoleonic": "saxony"} {
		dir := t.TempDir()
		status := func(scenario string) string {
			succeed(t, dir, "warden", "new", "--ruleset", ruleset, "--scenario", scenario, "--seed", "1", "-C", scenario+"-campaign")
			return succeed(t, dir, "warden", "status", "--json", "-C", scenario+"-campaign")
		}
		want := status(scenario)
		for _, format := range []string{"csv", "xlsx"} {
			succeed(t, dir, "warden", "fork", ruleset, format, "--scenario", scenario, "--sheets", format)
			if _, err := os.Stat(filepath.Join(dir, format, "units."+format)); err != nil || status(format) != want {
				t.Errorf("%s differs as %s: %v", scenario, format, err)
			}
		}
	}
}

func TestACampaignKeepsItsOwnCopyOfThePicture(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "warden", "fork", "frederick", "war", "--scenario", "two_crowns")
	scan, err := os.Create(filepath.Join(dir, "war", "scan.png"))
	if err != nil {
		t.Fatal(err)
	}
	_ = png.Encode(scan, image.NewGray(image.Rect(0, 0, 100, 60)))
	scan.Close()
	block := "picture {\nfile = \"scan.png\"\nalign = { gratz = [6, 30], altenau = [13, 16] }\n}\n"
	if err := os.WriteFile(filepath.Join(dir, "war", "scan.hcl"), []byte(block), 0o666); err != nil {
		t.Fatal(err)
	}
	succeed(t, dir, "warden", "new", "--ruleset", "frederick", "--scenario", "war", "-C", "c")
	os.Remove(scan.Name())
	succeed(t, dir, "warden", "run", "--auto", "-C", "c")
	succeed(t, dir, "warden", "verify", "-C", "c")
}
