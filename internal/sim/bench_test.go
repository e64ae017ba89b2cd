package sim

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/internal/setup"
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

func load(t testing.TB, request setup.Request, files ...string) *setup.Loaded {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(t.TempDir(), files[i])
		if err := os.WriteFile(path, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
		if files[i] == "scenario.hcl" {
			request.Scenario = path
		} else {
			request.Houses = append(request.Houses, path)
		}
	}
	loaded, _, err := setup.Gather(request)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func play(b *testing.B, loaded *setup.Loaded, random bool) {
	b.ReportAllocs()
	b.ResetTimer()
	summary := Run(b.Context(), Request{Variants: []*setup.Loaded{loaded}, Games: b.N, Jobs: 1, Seed: "bench", Random: random}).Summary()
	if summary.Failed > 0 {
		b.Fatal(summary.Failures)
	}
	b.ReportMetric(float64(summary.Turns)/b.Elapsed().Seconds(), "turns/s")
}

// BenchmarkLattice plays Frederick by random orders, with 12, 120 and 1,200 divisions.
func BenchmarkLattice(b *testing.B) {
	for _, length := range []int{6, 19, 60} {
		loaded := load(b, setup.Request{Ruleset: "frederick"}, "scenario.hcl", lattice(length))
		b.Run(fmt.Sprint(length), func(b *testing.B) { play(b, loaded, true) })
	}
}

// BenchmarkDeputies plays the bundled scenarios.
func BenchmarkDeputies(b *testing.B) {
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		loaded := load(b, setup.Request{Ruleset: ruleset})
		b.Run(ruleset, func(b *testing.B) { play(b, loaded, false) })
	}
}
