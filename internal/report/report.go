package report

import (
	"strings"

	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/paper"
)

// Text writes a commander's latest report. withdrawn names the reports that it replaces.
func Text(v *view.View, withdrawn []string) (text string, err error) {
	defer fault.Catch(&err)
	return latestReport(v, withdrawn).text(v), nil
}

// Position writes where things stand for a commander now, with every sighting that he has.
func Position(v *view.View) (text string, err error) {
	defer fault.Catch(&err)
	return position(v).text(v), nil
}

// PositionPage is [Position] as a page, with the whole map.
func PositionPage(v *view.View) (page string, err error) {
	defer fault.Catch(&err)
	d := position(v)
	if m := Map(v); m != nil {
		d.Map = paper.Figure(m, drawing.Framing{})
	}
	return paper.Page(v.Setup().Layers, "report.html", d.Heading, d), nil
}

// Files returns all that a commander is sent with his latest report: its text
// and its page, a map if there are places, and a sheet if he can give orders.
func Files(v *view.View, withdrawn []string) (files []source.File, err error) {
	defer fault.Catch(&err)
	d := latestReport(v, withdrawn)
	text := d.text(v)
	m := Map(v)
	if m != nil {
		d.Map = paper.Figure(m, drawing.Framing{Close: true})
	}
	page := paper.Page(v.Setup().Layers, "report.html", d.Heading+", "+d.When, d)
	files = InEachForm(text, page, m)
	if v.Pending().OrdersOpen {
		files = append(files, source.File{Name: "orders.txt", Text: fault.Must(OrderSheet(v))})
	}
	return files, nil
}

// InEachForm returns the files of any report: its text, its page and, unless m is nil, the whole of its map.
func InEachForm(text, page string, m *drawing.Map) []source.File {
	files := []source.File{{Name: "report.txt", Text: text}, {Name: "report.html", Text: page}}
	if m != nil {
		svg, _ := m.SVG(drawing.Framing{})
		files = append(files, source.File{Name: "map.svg", Text: svg})
	}
	return files
}

// text fills in the template of the text, and wraps all its lines but those of the sketch.
func (d *Document) text(v *view.View) string {
	var p Page
	for line := range strings.SplitSeq(paper.Text(v.Setup().Layers, "report.txt", d), "\n") {
		switch {
		case strings.TrimSpace(line) == "":
			p.Gap()
		case strings.Contains(d.Sketch, line+"\n"):
			p.Exact(0, line)
		default:
			p.Write(0, "%s", line)
		}
	}
	return p.String()
}

// Map draws what a commander believes, or gives nil if there are no places. It raises a fault if it cannot.
func Map(v *view.View) *drawing.Map {
	return Draw(drawing.Scene{View: v, Title: asHeKnowsIt(v), Subtitle: When(v)})
}

// Draw is [Map] for any scene.
func Draw(s drawing.Scene) *drawing.Map {
	if s.View.Global("places").Len() == 0 {
		return nil
	}
	return fault.Must(drawing.Draw(s))
}
