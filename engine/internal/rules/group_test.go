package rules_test

import (
	"slices"
	"testing"

	"warden/engine/internal/rules"
	"warden/engine/source"
)

const groups = `kind "wagon" {}
group "movers" { kinds = ["column", "wagon"] }
group "all" { kinds = ["movers", "camp", "column"] }
amend "order" "drill" { for = ["movers"] }
rule "count" { each = "all" }`

// overGroups lays house rules over a fork that has groups of kinds.
func overGroups(houses ...string) (*rules.Ruleset, error) {
	fork := layer("fork", groups)
	fork.House = true
	fork.Fork = true
	return rules.Load(append([]*source.Layer{layer("base", base), fork}, houseRules(houses)...))
}

func TestAGroupStandsForItsKinds(t *testing.T) {
	for _, c := range []struct {
		house         string
		drill, counts []string
	}{
		{"", []string{"column", "wagon"}, []string{"column", "wagon", "camp"}},
		{
			`kind "cart" { like = "wagon" }`,
			[]string{"column", "wagon", "cart"},
			[]string{"column", "wagon", "camp", "cart"},
		},
		{`amend "group" "movers" { kinds = ["camp"] }`, []string{"camp"}, []string{"camp", "column"}},
		{`amend "order" "drill" { for = ["camp"] }`, []string{"camp"}, []string{"column", "wagon", "camp"}},
		{
			// The house rule means its own kind, and the rules beneath still mean their group.
			"kind \"movers\" {}\namend \"order\" \"drill\" { for = [\"movers\"] }",
			[]string{"movers"},
			[]string{"column", "wagon", "camp"},
		},
	} {
		r, err := overGroups(c.house)
		if err != nil {
			t.Fatalf("%s: %v", c.house, err)
		}
		drill, counts := r.Order("drill").Kinds, r.Rules["rule.count"].Each.Kinds
		if !slices.Equal(drill, c.drill) || !slices.Equal(counts, c.counts) {
			t.Errorf("%s: the order is for %v, and the rule for %v", c.house, drill, counts)
		}
	}
}

func TestGroupMistakes(t *testing.T) {
	for text, want := range map[string]string{
		`group "g" { kinds = ["colum"] }`:    "a.hcl:1 ... Did you mean column?",
		`group "g" { kinds = ["g"] }`:        `"g" is not one of the choices`,
		`group "g" { kinds = [] }`:           "names no kind",
		`group "camp" { kinds = ["wagon"] }`: "Choose another name for the group",
		`group "unit" { kinds = ["wagon"] }`: "Choose another name for the group",
	} {
		_, err := overGroups(text)
		wantError(t, text, err, want)
	}
}
