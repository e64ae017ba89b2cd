package rules_test

import "testing"

func TestCarrierMistakes(t *testing.T) {
	post := func(kind, keys string) string {
		return "search \"go\" { for = \"side\" }\nsearch \"own\" { for = \"unit\" }\nrule \"bare\" {}\n" +
			"post {\n in_touch = true\n carrier \"" + kind + "\" {\n" + keys + "\n}\n}\n"
	}
	const needed = "headquarters = null\n search = \"go\"\n"
	if _, err := load(post("camp", needed)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ text, want string }{
		{post("runner", needed), `a.hcl:6 ... Add kind "runner" {}`},
		{post("camp", `search = "go"`), "Add the line headquarters"},
		{post("camp", "headquarters = 3\n search = \"go\""), "a.hcl:7 ... needs a unit or a place"},
		{post("camp", "headquarters = null\n search = \"own\""), `Give own the line for = "side"`},
		{post("camp", needed+`reports = "order"`), "Did you mean orders?"},
		{post("camp", needed+`undelivered = "bare"`), "This rule needs given"},
		{post("camp", needed) + `attribute "unit" "papers" { type = "flag" }`, `"papers" ... another name`},
		{post("camp", needed) + `rule "r" { send_carrier = true }`, `Only a rule with on = "order_sent"`},
		{"rule \"r\" {\n each = \"unit\"\n ride_on = unit\n}", "This needs a carrier"},
	} {
		_, err := load(c.text)
		wantError(t, c.text, err, c.want)
	}
}
