package engine_test

import "testing"

func TestConnectedKeepsToThePlacesGiven(t *testing.T) {
	t.Parallel()
	const searches = `
search "wary" {
  for     = "unit"
  blocked = place == "ford"
}
attribute "band" "reach" { type = "text" }
`
	for call, want := range map[string]string{
		`connected("ride", unit, "crag", ["keep", "ford", "crag"])`: "keep, ford, crag",
		`connected("ride", unit, "crag", ["keep", "crag"])`:         "crag",
		`connected("ride", unit, "ford", ["keep", "crag"])`:         "keep, crag",
		`connected("wary", unit, "crag", ["keep", "ford"])`:         "ford",
		`connected("ride", unit, "crag", [])`:                       "",
	} {
		rule := "rule \"look\" {\nduring = \"evening\"\neach = \"band\"\nset { reach = join(\", \", " + call + ") }\n}"
		g := must(borderUnder([2]string{"a.hcl", searches + rule}))
		apply(t, g, forcedRun)
		if got := attribute(g.Truth(), "elliots", "reach"); got != want {
			t.Errorf("%s gives %q, and not %q", call, got, want)
		}
	}
}
