package scenario

import (
	"testing"

	"warden/engine/source"
)

func TestAPictureIsAlignedByTwoPlacesOrByATriangle(t *testing.T) {
	const towns = `
place "a" {
  x = 0
  y = 0
}
place "b" {
  x = 100
  y = 100
}
place "between" {
  x = 30
  y = 30
}
place "c" {
  x = 100
  y = 0
}
place "twin" {
  x = 0
  y = 0
}
place "loose" { name = "Adrift" }
`
	const hexes = "grid \"hex\" {\nlegend = { \".\" = {} }\nrows = [\"...\", \"...\", \"...\"]\n}\n"
	const sound = ""
	for _, c := range []struct{ places, align, want string }{
		{towns, "a = [0, 0], b = [90, 90]", sound},
		{towns, "a = [0, 0], b = [90, 90], c = [90, 0]", sound},
		{towns, "a = [0, 0], b = [90, 90], loose = [90, 0]", sound},
		{towns, "a = [0, 0], b = [1000, 0], c = [500, 11]", sound},
		{towns, "a = [0, 0], b = [1000, 0], c = [500, 9]", "in a line on the picture ... wide triangle"},
		{towns, "a = [5, 5], b = [5, 5], c = [5, 5]", "in a line on the picture"},
		{towns, "a = [0, 0], b = [90, 90], between = [90, 0]", "in a line on the map ... wide triangle"},
		{towns, "a = [0, 0], loose = [90, 90], twin = [90, 0]", "in a line on the map"},
		{towns, "a = [0, 0], loose = [90, 90], Adrift = [90, 0]", "in a line on the map"},
		{towns, "a = [0, 0], b = [90, 90], c = [90, 0], loose = [0, 90]", "this one has 4 ... Keep the three"},
		{towns, "a = [0, 0]", "name two places"},
		{towns, "a = [0, 0], twin = [90, 90]", "the same x and y"},
		{hexes, `"0101" = [0, 0], "0201" = [90, 90], "0301" = [90, 0]`, sound},
		{hexes, `"0101" = [0, 0], "0201" = [90, 90], "0302" = [90, 0]`, "in a line on the map"},
	} {
		text := "side \"blue\" {}\n" + c.places + "picture {\nfile = \"scan.png\"\nalign = { " + c.align + " }\n}\n"
		scan := &source.File{Name: "scan.png", Text: "100 100 AAAA", Included: "picture:scan.png:"}
		_, err := Load(loadRules(t), []*source.File{scan, {Name: "s.hcl", Text: text}}, nil)
		if c.want != sound {
			wantError(t, c.align, err, c.want)
		} else if err != nil {
			t.Errorf("%s: %v", c.align, err)
		}
	}
}
