package rules_test

import "testing"

func TestNewsThatShowsAnOldValueIsDoubted(t *testing.T) {
	const more = "set { men = unit.men + 5 }\n"
	outcome := func(name, body string) string { return "outcome \"" + name + "\" {\n" + body + "\n}\n" }
	for body, stale := range map[string]string{
		more + `tell = "It has ${unit.men}."`:                           "unit.men",
		more + `referee = "${plural(unit.men, "man", "men")}"`:          "unit.men",
		more + "news {\n to = sides\n text = \"${unit.men}\"\n}":        "unit.men",
		more + outcome("a", `tell = "${unit.men}"`):                     "unit.men",
		outcome("a", more+`tell = "${unit.men}"`):                       "unit.men",
		"set { men = 3 }\n" + `tell = "${unit.men} of ${3}"`:            "unit.men",
		"set { at = to }\n" + `tell = "It has gone to ${unit.at.name}"`: "unit.at",
		`set "to" { name = "New" }` + "\n" + `tell = "${to.name}"`:      "to.name",

		more + `tell = "It has ${unit.men + 5}, and had ${unit.men}."`:                "",
		"set { men = 0 }\n" + `tell = "It has lost all ${unit.men}."`:                 "",
		more + `tell = "It has ${5 + unit.men}."`:                                     "",
		more + `tell = unit.men == 0 ? "It is raised." : "It grows."`:                 "",
		more + `tell = "${[for unit in to.units : unit.men]}"`:                        "",
		more + `tell = "unit.men ${unit.name}"`:                                       "",
		more + "let { before = unit.men }\n" + `tell = "It had ${before}."`:           "",
		"set { at = to }\n" + `tell = "From ${unit.at} to ${to}."`:                    "",
		`set "to" { name = "New" }` + "\n" + `tell = "${unit.name}"`:                  "",
		outcome("a", "when = turn > 1\n"+more) + outcome("b", `tell = "${unit.men}"`): "",
	} {
		r, err := load("rule \"r\" {\n given = { unit = \"unit\", to = \"place\" }\n" + body + "\n}")
		if err != nil {
			t.Fatal(err)
		}
		doubts := r.Doubts(func(string) bool { return true }).Err()
		if stale != "" {
			wantError(t, body, doubts, "a.hcl: ... shows "+stale+" as it was ... let {")
		} else if doubts != nil {
			t.Errorf("%s\ngave: %v", body, doubts)
		}
	}
}

func TestAnOrdersNewsIsDoubtedLikeARules(t *testing.T) {
	r, err := load(`amend "order" "drill" { tell = "It has ${unit.men}." }`)
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, "drill", r.Doubts(func(string) bool { return true }).Err(), "a.hcl:1: ... shows unit.men")
}
