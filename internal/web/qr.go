package web

import (
	"fmt"
	"html/template"
	"strings"

	"rsc.io/qr"
)

// quietZone is the margin that scanners need, in squares.
const quietZone = 4

// qrCode draws an address for a phone's camera. The label is for those who cannot see it.
func qrCode(address, label string) template.HTML {
	code := must(qr.Encode(address, qr.M))
	var dark strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	const svg = `<svg class="qr" role="img" aria-label="%s" viewBox="0 0 %d %[2]d" shape-rendering="crispEdges">` +
		`<rect width="%[2]d" height="%[2]d" fill="#fff"/><path d="%s"/></svg>`
	side := code.Size + 2*quietZone
	drawn := fmt.Sprintf(svg, template.HTMLEscapeString(label), side, &dark)
	return template.HTML(drawn) //nolint:gosec // its only words are escaped
}
