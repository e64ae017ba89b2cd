package colour

import "testing"

func TestParse(t *testing.T) {
	const refused = ""
	for text, want := range map[string]string{
		"#b22222":     "#b22222",
		" #B22 ":      "#bb2222",
		"Sky Blue":    "#87ceeb",
		"dark_red":    "#8b0000",
		"blue":        "#14508c",
		"":            refused,
		"#":           refused,
		"b22222":      refused,
		"#b2222":      refused,
		"#b2222222":   refused,
		"#ggg":        refused,
		"#é2":         refused,
		"reddish":     refused,
		`red" x="<b>`: refused,
	} {
		c, ok := Parse(text)
		if ok != (want != refused) || ok && c.String() != want {
			t.Errorf("%q was read as %s (%t), and should be %q", text, c, ok, want)
		}
	}
}

func TestOnlyPaleColoursAreDarkened(t *testing.T) {
	for text, isPale := range map[string]bool{
		"white": true, "gold": true, "#0f0": true, "navy": false, "#b22222": false, "#000": false,
	} {
		c, _ := Parse(text)
		dark := c.Darkened()
		if c.IsPale() != isPale || dark.IsPale() || (dark != c) != isPale {
			t.Errorf("%s (pale: %t) is darkened to %s", text, c.IsPale(), dark)
		}
	}
}
