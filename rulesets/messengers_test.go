package rulesets_test

import (
	"path/filepath"
	"testing"

	"warden/internal/ruletest"
)

func TestAPostBlockAloneGivesARulesetMessengers(t *testing.T) {
	t.Parallel()
	const beacons = "testdata/beacons"
	checkClean(t, beacons)
	runCases(t, must(ruletest.Load(beacons, "")))
}

// These were written for the first release, which sent its couriers by script.
func TestHouseRulesCanStillChangeCouriers(t *testing.T) {
	t.Parallel()
	paths := must(filepath.Glob("testdata/courier_houses/*.test.hcl"))
	if len(paths) == 0 {
		t.Fatal("there are no house rules to try")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			runCases(t, must(ruletest.Load("napoleonic", path)))
			checkClean(t, "napoleonic", path)
		})
	}
}
