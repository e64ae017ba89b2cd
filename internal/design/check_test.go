package design

import (
	"slices"
	"strings"
	"testing"

	"warden/internal/fault"
)

func TestAProblemPointsAtItsPlaces(t *testing.T) {
	t.Parallel()
	guard := func(pairs ...any) Edit {
		return set(unit, "blue_guard", append(pairs, "side", "blue", "name", "Guard", "kind", "line_infantry")...)
	}
	for words, c := range map[string]struct {
		edit    Edit
		isError bool
		sort    string
		places  []string
	}{
		"Guard has no figures.":      {guard("at", "0202"), true, unit, []string{"0202"}},
		"Not on the map yet: Guard.": {guard("castings", 5.0), true, unit, nil},
		"Guard, Castings":            {guard("at", "0101", "castings", "many"), true, unit, []string{"0101"}},
		"No river runs":              {set(link, "0101\t0102", "bridge", true), false, link, []string{"0101", "0102"}},
	} {
		w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
		w.do(c.edit)
		problems := fault.Must(w.Check()).Problems
		i := slices.IndexFunc(problems, func(p Problem) bool { return strings.Contains(p.Message, words) })
		got := problems[max(i, 0)]
		if i < 0 || got.IsError != c.isError || got.Sort != c.sort || !slices.Equal(got.Places, c.places) {
			t.Errorf("for %q there are %+v", words, problems)
		}
	}
}

func TestTheRulesSayHowThingsLook(t *testing.T) {
	t.Parallel()
	looks := fault.Must(newWorkshop(t, "napoleonic", nil).Looks([]Thing{
		{Sort: place, Attributes: Attributes{"terrain": []any{"woods", "city"}, "owner": "saxons"}},
		{Sort: link, Attributes: Attributes{"river": true, "bridge": true}},
		{Sort: place, Attributes: Attributes{"terrain": "lava"}},
	}))
	got := slices.Concat(looks[0]["ground"], looks[0]["town"], looks[0]["holder"], looks[1]["way"], looks[1]["border"])
	if !slices.Equal(got, []string{"trees", "city", "saxons", "bridge"}) || len(looks[2]) > 0 {
		t.Errorf("they look like %v", looks)
	}
}

func TestAMistakeBesideNamedSceneryIsTold(t *testing.T) {
	t.Parallel()
	w := begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
	named := Attributes{"kind": "water", "name": "Elbe", "beside": []any{"0101"}}
	w.do(set(scenery, "", "all", []any{named}), set(options, "", "weather", "fog"))
	if first := fault.Must(w.Check()).Problems[0]; !first.IsError || first.Sort != options {
		t.Errorf("the first problem is %+v", first)
	}
}

func TestWhatIsLeftOutIsToldOf(t *testing.T) {
	t.Parallel()
	told := func(w *workshop) (all string) {
		for _, problem := range fault.Must(w.Check()).Problems {
			all += problem.Message + "\n"
		}
		return all
	}
	w := begun(t, "frederick", Beginning{From: "towns"})
	w.do(set(place, "a", "owner", "red"), set(unit, "u", "side", "red", "name", "Guard", "kind", "division", "at", "a"))
	holds(t, told(w), "No units yet: Blue.", "No place has any value", "No place has Blue as its owner",
		"Out of supply from the start: Guard.")
	w = begun(t, "napoleonic", Beginning{From: "hex", Columns: 3, Rows: 3})
	holds(t, told(w), "No place has Blue or Red as its source")
	bundled := map[string]string{"frederick": "four_princes", "hanover": "electorate", "napoleonic": "1815"}
	for ruleset, scenario := range bundled {
		if all := told(begun(t, ruleset, Beginning{From: "copy", Scenario: scenario})); all != "" {
			t.Errorf("%s has: %s", scenario, all)
		}
	}
}
