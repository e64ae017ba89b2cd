package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/internal/testsize"
)

// This file has random wars of three to six sides. Each side has a commander on the mainland, whose id is c and the
// side's. The home side has a second, and each of the first three has one more on an island.

func frederickWar() subject {
	s := frederick()
	s.scenario, s.watcher, s.hasIntrigue = frederickWarScenario, "c"+homeSide, true
	s.disguise = disguiseIslanders
	s.check = func(p *player) {
		checkSides(p)
		checkFrederickUnits(p) // the referee's edits may break a requirement, such as that of stacking
	}
	s.campaigns = testsize.Of(4, 60)
	return s
}

func napoleonicWar() subject {
	s := napoleonic()
	s.scenario, s.watcher, s.hasIntrigue = napoleonicWarScenario, "c"+homeSide, true
	s.check = func(p *player) {
		checkSides(p)
		checkNapoleonic(p)
	}
	s.campaigns = testsize.Of(2, 40)
	return s
}

// warringSides gives the ids and the blocks of some sides. The first two are allies, and the rest stand anyhow.
func warringSides(r, secret *rand.Rand) (ids, blocks []string) {
	for i := range 3 + r.IntN(4) {
		id := fmt.Sprint("s", i)
		earlier := map[string][]string{}
		for _, other := range ids {
			relation := pick(r, "allies", "neutrals", "enemies", "enemies")
			if id == allySide {
				relation = "allies"
			}
			earlier[relation] = append(earlier[relation], other)
		}
		keys := []string{"allies = " + quoted(earlier["allies"]...), "neutrals = " + quoted(earlier["neutrals"]...)}
		if id == allySide || id == rivalSide {
			keys = append(keys, key("briefing", fmt.Sprint("Betray them on day ", secret.IntN(1000))))
		}
		ids = append(ids, id)
		blocks = append(blocks, block(fmt.Sprintf("side %q", id), keys...))
	}
	return ids, blocks
}

// post is a commander of a random war.
type post struct{ commander, side string }

func mainlandPosts(sides []string) []post {
	posts := []post{{"second", homeSide}}
	for _, side := range sides {
		posts = append(posts, post{"c" + side, side})
	}
	return posts
}

var islandPosts = []post{{"x" + homeSide, homeSide}, {"x" + allySide, allySide}, {"x" + rivalSide, rivalSide}}

func secretBriefing(secret *rand.Rand) string {
	return key("briefing", fmt.Sprint("The password is ", secret.IntN(1000)))
}

func frederickWarScenario(r, secret *rand.Rand) []string {
	sides, blocks := warringSides(r, secret)
	towns := 2*len(sides) + r.IntN(4)
	blocks = append(blocks, frederickMap(r, towns)...)
	for _, at := range islandPosts {
		north, south := at.commander+"north", at.commander+"south"
		blocks = append(blocks,
			block(fmt.Sprintf("commander %q", at.commander), key("side", at.side), secretBriefing(secret)),
			block(fmt.Sprintf("place %q", north), key("note", fmt.Sprint("Gold: ", secret.IntN(1000)))),
			fmt.Sprintf(`place %q {}`, south),
			fmt.Sprintf(`link %q %q {}`, north, south),
			// Where his first division starts is his headquarters, which his own side knows.
			unitBlock(at.commander+"d", "division", at.side, north, key("commander", at.commander)))
		for i := range secret.IntN(3) {
			blocks = append(blocks, unitBlock(fmt.Sprint(at.commander, "d", i), "division", at.side,
				pick(secret, north, south), key("commander", at.commander), key("forts", secret.IntN(4))))
		}
	}
	room := shuffled(r, slices.Repeat(r.Perm(towns), 3))
	for _, at := range mainlandPosts(sides) {
		his := key("commander", at.commander)
		blocks = append(blocks,
			block(fmt.Sprintf("commander %q", at.commander), key("side", at.side)),
			unitBlock(at.commander+"m", "magazine", at.side, town(r.IntN(towns)), his))
		for i := range 2 + r.IntN(2) {
			id := fmt.Sprint(at.commander, "d", i)
			blocks = append(blocks, unitBlock(id, "division", at.side, town(room[0]), his))
			room = room[1:]
		}
	}
	return blocks
}

// The second commander of the home side has an army of two corps, which his orders march as one or take apart.
func napoleonicWarScenario(r, secret *rand.Rand) []string {
	island := region{r: secret, firstColumn: 9, columns: 2}
	mainland := region{r: r, firstColumn: 1, columns: 6}
	sides, blocks := warringSides(r, secret)
	blocks = append(blocks, block("scenario", key("turns", 5), key("start", "1813-05-01")))
	blocks = slices.Concat(blocks, napoleonicMap(r, homeSide, rivalSide), river(r))
	for _, at := range islandPosts {
		blocks = append(blocks, block(fmt.Sprintf("commander %q", at.commander),
			key("side", at.side), key("leader", at.commander+"0"), secretBriefing(secret)))
		blocks = append(blocks, island.army(at.commander, at.side, 1+secret.IntN(2))...)
	}
	for _, at := range mainlandPosts(sides) {
		blocks = append(blocks, commanderBlock(at.commander, at.side, at.commander+"0"))
		blocks = append(blocks, mainland.army(at.commander, at.side, 2+r.IntN(2))...)
	}
	blocks = append(blocks, unitBlock("garrison", "line_infantry", rivalSide, "0502",
		key("commander", "c"+rivalSide), key("castings", 20), key("inside", true)))
	return append(blocks, armyOfCorps(r, mainland.anyHex())...)
}

func armyOfCorps(r *rand.Rand, at string) []string {
	his := key("commander", "second")
	blocks := []string{unitBlock("host", "formation", homeSide, at, his, key("level", "army"))}
	for _, corps := range []string{"left", "right"} {
		blocks = append(blocks, unitBlock(corps, "formation", homeSide, at, his, key("parent", "host")))
		for i := range 1 + r.IntN(3) {
			kind := pick(r, "line_infantry", "line_infantry", "light_cavalry", "foot_artillery")
			blocks = append(blocks, unitBlock(fmt.Sprint(corps, i), kind, homeSide, at,
				his, key("parent", corps), key("castings", pick(r, 6, 40))))
		}
	}
	return blocks
}

// If this failed, the other properties would pass for wars in which nothing changes.
func TestAlliancesAndPlayersChangeInRandomWars(t *testing.T) {
	t.Parallel()
	s := frederickWar()
	done := map[string]int{}
	for seed := range 40 {
		done[fmt.Sprint(strings.Count(strings.Join(s.randomScenario(seed), ""), `side "`), " sides")]++
	}
	for seed := range 6 {
		p := s.plainPlayer(t, s.randomScenario(seed), seed)
		stood := map[[2]string]string{}
		p.check = func(p *player) {
			for pair, relation := range relationsOfSides(p) {
				if was := stood[pair]; was != "" && was != relation && p.journal[len(p.journal)-1].Run != nil {
					done[relation+" by order"]++
				}
				stood[pair] = relation
			}
		}
		p.until = 4
		p.play()
		for sort, times := range p.intrigue.done {
			done[sort] += times
		}
	}
	for _, sort := range []string{
		"3 sides", "4 sides", "5 sides", "6 sides", "relation", "join", "retire", "change sides", "hand over", "order",
		"allies by order", "neutrals by order", "enemies by order",
	} {
		if done[sort] == 0 {
			t.Errorf("this never came up: %s", sort)
		}
	}
}

// A unit of the ally stands with the watcher's for a turn. The referee then puts it in one secret place or another.
// Whether or not the two sides have fallen out, and even if the watcher was its commander, he must not learn which.
func TestAFriendWhoHasLeftIsNotFollowed(t *testing.T) {
	t.Parallel()
	for ruleset, war := range map[string]struct {
		blocks   []string
		hideouts [2]string
	}{
		"frederick": {hideouts: [2]string{"cave", "marsh"}, blocks: []string{
			`place "camp" {}`, `place "far" {}`, `place "cave" {}`, `place "marsh" {}`,
			unitBlock("own", "division", "home", "camp", key("commander", "watcher")),
			unitBlock("guest", "division", "ally", "camp"),
			unitBlock("foe", "division", "rival", "far"),
		}},
		"napoleonic": {hideouts: [2]string{"2001", "3001"}, blocks: []string{
			block(`grid "hex"`, `legend = { "." = {} }`, "rows = "+quoted(strings.Repeat(".", 40))),
			unitBlock("own", "line_infantry", "home", "0101", key("commander", "watcher"), key("castings", 50)),
			unitBlock("guest", "line_infantry", "ally", "0101", key("castings", 50)),
			unitBlock("foe", "line_infantry", "rival", "4001", key("castings", 50)),
		}},
	} {
		blocks := append(war.blocks, `scenario { turns = 9 }`,
			`side "home" { allies = ["ally"] }`, `side "ally" {}`, `side "rival" {}`,
			`commander "watcher" { side = "home" }`, `commander "colleague" { side = "home" }`)
		for parting, edits := range map[string][]string{
			"still allies":   nil,
			"at peace":       {"sides.home.neutrals=ally"},
			"at war":         {"sides.home.allies=none"},
			"a colleague's":  {"units.guest.commander=colleague"},
			"once his own":   {"units.guest.commander=watcher", "units.guest.commander=ally"},
			"of an old side": {"units.guest.commander=colleague", "commanders.watcher.side=rival"},
		} {
			var sent [2][]string
			for twin, hideout := range war.hideouts {
				p := newPlayer(t, ruleset, blocks, 0)
				p.readsReports, p.illustrated = true, "watcher"
				p.run(engine.Run{})
				p.run(engine.Run{Force: true})
				for _, setting := range append(slices.Clip(edits), "units.guest.at="+hideout) {
					path, text, _ := strings.Cut(setting, "=")
					p.apply(engine.Input{Edit: &engine.Edit{Set: []engine.Setting{{Name: path, Value: text}}}})
				}
				for range 3 {
					p.run(engine.Run{Force: true})
				}
				sent[twin] = p.sent["watcher"]
			}
			if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
				t.Errorf("%s, %s: he learns where the unit went\n%s", ruleset, parting, diff)
			}
			if !strings.Contains(strings.Join(sent[0], ""), `"friends":[{`) {
				t.Errorf("%s, %s: he never saw the unit", ruleset, parting)
			}
		}
	}
}
