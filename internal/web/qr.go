package web

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/yeqown/go-qrcode/v2"

	"warden/internal/fault"
)

// quietZone is the margin that scanners need, in squares.
const quietZone = 4

// squares is a [qrcode.Writer] that keeps which squares of a code are dark, by row.
type squares struct{ rows [][]bool }

func (s *squares) Write(matrix qrcode.Matrix) error {
	s.rows = matrix.Bitmap()
	return nil
}

func (*squares) Close() error { return nil }

// qrCode draws an address for a phone's camera. The label is for those who cannot see it.
func qrCode(address, label string) template.HTML {
	var code squares
	level := qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium)
	fault.Check(must(qrcode.NewWith(address, level)).Save(&code))
	var dark strings.Builder
	for y, row := range code.rows {
		for x, isDark := range row {
			if isDark {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	const svg = `<svg class="qr" role="img" aria-label="%s" viewBox="0 0 %d %[2]d" shape-rendering="crispEdges">` +
		`<rect width="%[2]d" height="%[2]d" fill="#fff"/><path d="%s"/></svg>`
	side := len(code.rows) + 2*quietZone
	drawn := fmt.Sprintf(svg, template.HTMLEscapeString(label), side, &dark)
	return template.HTML(drawn) //nolint:gosec // its only words are escaped
}
