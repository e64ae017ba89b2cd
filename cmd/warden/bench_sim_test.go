package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/internal/setup"
	"warden/internal/sim"
)

// lattice is a square of towns with a quarter of its roads red, a division of each side in every six
// towns, and a magazine of each side for about every hundred.
func lattice(length int) string {
	var text strings.Builder
	chance := rand.New(rand.NewPCG(1, 2))
	text.WriteString("scenario { turns = 12 }\nside \"blue\" {}\nside \"red\" {}\n")
	put := func(kind, side string, town int) {
		fmt.Fprintf(&text, "unit \"%s_%s%d\" {\nkind = %[1]q\nside = %[2]q\nat = \"t%[3]d\"\n}\n", kind, side, town)
	}
	for town := range length * length {
		fmt.Fprintf(&text, "place \"t%d\" {\nx = %d\ny = %d\nvalue = 1\n}\n", town, town%length, town/length)
		for _, other := range []int{town - min(1, town%length), town - length} {
			if other >= 0 && other != town {
				fmt.Fprintf(&text, "link \"t%d\" \"t%d\" { road = %q }\n", town, other, []string{"red", "black", "black", "black"}[chance.IntN(4)])
			}
		}
		if town%6 == 5 {
			order := chance.Perm(6)
			for i, side := range []string{"blue", "red"} {
				if put("division", side, town-order[i]); town/6%16 == 2+i {
					put("magazine", side, town-order[i])
				}
			}
		}
	}
	return text.String()
}

func scenarioFile(b *testing.B, text string) string {
	path := filepath.Join(b.TempDir(), "field.hcl")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

func simulate(b *testing.B, name string, rules setup.Request, request sim.Request) {
	b.Run(name, func(b *testing.B) {
		loaded, _, err := setup.Gather(rules)
		if err != nil {
			b.Fatal(err)
		}
		request.Variants, request.Games, request.Seed = []*setup.Loaded{loaded}, b.N, "bench"
		b.ReportAllocs()
		b.ResetTimer()
		summary := sim.Run(b.Context(), request).Summary()
		if summary.Failed > 0 {
			b.Fatal(summary.Failures)
		}
		b.ReportMetric(float64(summary.Turns)/b.Elapsed().Seconds(), "turns/s")
	})
}

// BenchmarkSim plays Frederick by random orders on lattices, and the bundled scenarios by deputies. An operation is a game.
func BenchmarkSim(b *testing.B) {
	for _, size := range []struct{ length, divisions, jobs int }{{6, 12, 1}, {6, 12, 2}, {19, 120, 1}, {60, 1200, 1}} {
		simulate(b, fmt.Sprintf("%d_divisions_%d_jobs", size.divisions, size.jobs),
			setup.Request{Ruleset: "frederick", Scenario: scenarioFile(b, lattice(size.length))}, sim.Request{Jobs: size.jobs, Random: true})
	}
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		simulate(b, ruleset, setup.Request{Ruleset: ruleset}, sim.Request{Jobs: 1})
	}
}
