package sim

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"
)

// This file draws the plots of a page, as SVG. Their titles are not escaped.

// The parts of a plot, as formats.
const (
	// plotOpening takes its height and its title.
	plotOpening = `<svg viewBox="0 0 420 %.0f" role="img" aria-label="%s">` +
		`<text x="0" y="16" font-size="14">%[2]s</text><g font-size="11">`
	plotClosing = `</g></svg>`
	// plotBar takes its left, top, right and bottom.
	plotBar = `<path d="M%.1f %.1fH%.1fV%.0fH%.1[1]fz" fill="#9db7cf" stroke="#14508c"/>`
	// plotWhisker takes its y, and the x of each end.
	plotWhisker = `<path d="M%.1[2]f %.1[1]fH%.1[3]fm0 -5v10M%.1[2]f %.1[1]fm0 -5v10" ` +
		`fill="none" stroke="#222" stroke-width="1.5"/>`
	// plotText takes its x, its y, the part of it that stands there, and the text.
	plotText = `<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`
)

// bar is a percentage, with its likely range.
type bar struct {
	label string
	Estimate
}

// plotOfShares draws each bar on a row of its own, which leaves room for any number of names.
func plotOfShares(title string, bars []bar) template.HTML {
	const left, width, top, rowHeight, halfBar = 140.0, 250.0, 30.0, 24.0, 9.0
	highest := 1e-9
	for _, b := range bars {
		highest = max(highest, b.High)
	}
	x := func(percent float64) float64 { return left + width*percent/highest }

	var svg strings.Builder
	fmt.Fprintf(&svg, plotOpening, top+rowHeight*float64(len(bars)), title)
	for i, b := range bars {
		y := top + rowHeight*(float64(i)+0.5)
		fmt.Fprintf(&svg, plotText, left-6, y+4, "end", html.EscapeString(b.label))
		fmt.Fprintf(&svg, plotBar, left, y-halfBar, x(b.Value), y+halfBar)
		fmt.Fprintf(&svg, plotWhisker, y, x(b.Low), x(b.High))
		fmt.Fprintf(&svg, plotText, x(b.High)+4, y+4, "start", fmt.Sprintf("%.0f", b.Value))
	}
	return template.HTML(svg.String() + plotClosing) //nolint:gosec // the labels are escaped
}

// plotByTurn draws a column for each turn from the first: its count, times a scale.
func plotByTurn(title string, counts []int64, scale float64) template.HTML {
	const width, top, height, labels, lastShown = 420.0, 44.0, 130.0, 190.0, 99
	var values []float64
	for turn := 1; turn < len(counts) && turn <= lastShown; turn++ {
		values = append(values, float64(counts[turn])*scale)
	}
	highest := slices.Max(append([]float64{1e-9}, values...))
	decimals := 0
	if highest < 10 {
		decimals = 1
	}
	spacing := width / float64(max(len(values), 3))
	halfWidth := min(spacing*0.4, 40)
	labelEvery := 1 + len(values)/21

	var svg strings.Builder
	fmt.Fprintf(&svg, plotOpening, labels+10, title)
	for i, value := range values {
		x, y := spacing*(float64(i)+0.5), top+height*(1-value/highest)
		fmt.Fprintf(&svg, plotBar, x-halfWidth, y, x+halfWidth, top+height)
		if i%labelEvery == 0 {
			figure := strings.TrimPrefix(strconv.FormatFloat(value, 'f', decimals, 64), "0.0")
			fmt.Fprintf(&svg, plotText, x, y-4, "middle", figure)
			fmt.Fprintf(&svg, plotText, x, labels, "middle", strconv.Itoa(i+1))
		}
	}
	return template.HTML(svg.String() + plotClosing) //nolint:gosec // it has only numbers
}
