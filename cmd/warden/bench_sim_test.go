package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"warden/internal/setup"
	"warden/internal/sim"
)

// scenarioText is the HCL of a scenario, as it is being written.
type scenarioText struct {
	strings.Builder
}

func (s *scenarioText) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// lattice is a square of towns with a quarter of its roads red, a division of each side in every six
// towns, and a magazine of each side for about every hundred.
func lattice(length int) string {
	const townsInAGroup, groupsToAMagazine = 6, 16
	var text scenarioText
	chance := rand.New(rand.NewPCG(1, 2))
	join := func(town, other int) {
		road := "black"
		if chance.IntN(4) == 0 {
			road = "red"
		}
		text.line(`link "t%d" "t%d" { road = %q }`, town, other, road)
	}
	put := func(kind, side string, town int) {
		text.line("unit \"%s_%s%d\" {\nkind = %[1]q\nside = %[2]q\nat = \"t%[3]d\"\n}", kind, side, town)
	}
	garrison := func(group int) {
		last := (group+1)*townsInAGroup - 1
		back := chance.Perm(townsInAGroup)
		for i, side := range []string{"blue", "red"} {
			put("division", side, last-back[i])
			if group%groupsToAMagazine == 2+i {
				put("magazine", side, last-back[i])
			}
		}
	}
	text.line("scenario { turns = 12 }\nside \"blue\" {}\nside \"red\" {}")
	for town := range length * length {
		column, row := town%length, town/length
		text.line("place \"t%d\" {\nx = %d\ny = %d\nvalue = 1\n}", town, column, row)
		if column > 0 {
			join(town, town-1)
		}
		if row > 0 {
			join(town, town-length)
		}
		if (town+1)%townsInAGroup == 0 {
			garrison(town / townsInAGroup)
		}
	}
	return text.String()
}

func scenarioFile(b *testing.B, text string) (path string) {
	return putFile(b, b.TempDir(), "field.hcl", text)
}

func benchmarkSim(b *testing.B, name string, rules setup.Request, request sim.Request) {
	b.Run(name, func(b *testing.B) {
		loaded, _, err := setup.Gather(rules)
		if err != nil {
			b.Fatal(err)
		}
		request.Variants = []*setup.Loaded{loaded}
		request.Games = b.N
		request.Seed = "bench"
		b.ReportAllocs()
		b.ResetTimer()
		summary := sim.Run(b.Context(), request).Summary()
		if summary.Failed > 0 {
			b.Fatal(summary.Failures)
		}
		b.ReportMetric(float64(summary.Turns)/b.Elapsed().Seconds(), "turns/s")
	})
}

// BenchmarkSim plays Frederick by random orders on lattices, and the bundled
// scenarios by deputies. An operation is a game.
func BenchmarkSim(b *testing.B) {
	for _, size := range []struct{ length, divisions, jobs int }{
		{length: 6, divisions: 12, jobs: 1},
		{length: 6, divisions: 12, jobs: 2},
		{length: 19, divisions: 120, jobs: 1},
		{length: 60, divisions: 1200, jobs: 1},
	} {
		name := fmt.Sprintf("%d_divisions_%d_jobs", size.divisions, size.jobs)
		rules := setup.Request{Ruleset: "frederick", Scenario: scenarioFile(b, lattice(size.length))}
		benchmarkSim(b, name, rules, sim.Request{Jobs: size.jobs, Random: true})
	}
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		benchmarkSim(b, ruleset, setup.Request{Ruleset: ruleset}, sim.Request{Jobs: 1})
	}
}
