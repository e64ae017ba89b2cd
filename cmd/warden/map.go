package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"warden/internal/authoring"
	"warden/internal/english"
	"warden/internal/mapfile"
	"warden/internal/report"
)

func mapCommand() command {
	return command{
		name:     "map",
		operands: "info|import FILE",
		summary:  "Describe a map, or turn it into a scenario's map file.",
		details: `
FILE is from Tiled (.tmx, .tmj, .json), Text Mapper (.txt) or Worldographer (.wxx), or is a spreadsheet
(.csv, .xlsx, .ods) with a grid, a list of hexes or a list of links. "map info" also takes a scenario.

"map import" writes a small HCL file with a legend to edit, and beside it a picture to check it by.`,
		examples: []string{
			"warden map info sketch.csv",
			"warden map import sketch.csv --out map.hcl --ruleset hanover",
		},
		flags:      mapFlags,
		standalone: true,
	}
}

func mapFlags(f *pflag.FlagSet) action {
	var request authoring.MapRequest
	f.StringVar(&request.Out, "out", "", "the `file` that import writes")
	f.StringVar(&request.Ruleset, "ruleset", "",
		"fill in the legend and the roads with the attributes of the ruleset of this `name`")
	f.BoolVar(&request.Hexes, "hex", false, "read a spreadsheet's grid as hexes")
	f.BoolVar(&request.Squares, "square", false, "read a map from Text Mapper as squares")
	return func(s *session, operands []string) error {
		hasOut := request.Out != ""
		switch {
		case len(operands) != 2 || operands[0] != "info" && operands[0] != "import":
			return usage("Write: map info FILE, or: map import FILE --out FILE")
		case (operands[0] == "import") != hasOut:
			return usage("--out goes with map import, which needs it.")
		case hasOut && !mapfile.IsHCL(request.Out):
			return usage("A scenario reads only .hcl files. Give --out a name that ends so.")
		}
		request.Path = operands[1]
		m := must(authoring.ReadMap(request))
		return s.print(mapText(request, m), m)
	}
}

func mapText(request authoring.MapRequest, m *authoring.Map) string {
	var p report.Page
	p.Write(0, "%s is from %s: a %s map of %s and %s.",
		request.Path, m.Format, m.Shape, english.Counted(len(m.Places), "place"), english.Counted(m.Links, "link"))
	p.Section("Legend:")
	for _, terrain := range m.Legend {
		p.Exact(2, fmt.Sprintf("%s  %s (%d)", terrain.Letter, terrain.Name, terrain.Places))
	}
	p.Section("Please note:")
	writeEach(&p, 2, m.Notes)
	if m.Picture != "" {
		p.Section("")
		p.Gap()
		p.Write(0, "The map is in %s. Check it by the picture %s, fill in its legend, "+
			"and put it in a scenario's folder.", request.Out, m.Picture)
	}
	return p.String()
}
