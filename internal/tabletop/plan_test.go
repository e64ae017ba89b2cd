package tabletop_test

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"warden/internal/tabletop"
)

// element is one of an SVG.
type element struct {
	XMLName  xml.Name
	ViewBox  string    `xml:"viewBox,attr"`
	D        string    `xml:"d,attr"`
	X        float64   `xml:"x,attr"`
	Y        float64   `xml:"y,attr"`
	Size     float64   `xml:"font-size,attr"`
	Length   float64   `xml:"textLength,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func (e element) all() []element {
	all := []element{e}
	for _, child := range e.Children {
		all = append(all, child.all()...)
	}
	return all
}

var printablePath = regexp.MustCompile(`^(M[-\d. MLHVQCZmlhvqcz]+)?$`)

// readPlan checks that a plan is XML, and has only what can be printed.
func readPlan(t *testing.T, svg string) (root element) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		t.Fatal(err)
	}
	for _, e := range root.all()[1:] {
		if !slices.Contains([]string{"g", "path", "text"}, e.XMLName.Local) || !printablePath.MatchString(e.D) {
			t.Errorf("the plan has a %s, with the outline %q", e.XMLName.Local, e.D)
		}
	}
	if strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") || len(svg) > 36_000 {
		t.Errorf("the plan, of %d bytes, is too long or has a length that is no number", len(svg))
	}
	return root
}

// checkWordsAreApart looks at the labels, the key and the marks, which are those words that have a length.
func (e element) checkWordsAreApart(t *testing.T) {
	t.Helper()
	var width, height float64
	if _, err := fmt.Sscanf(e.ViewBox, "0 0 %g %g", &width, &height); err != nil {
		t.Fatal(err)
	}
	var taken []tabletop.Rectangle
	for _, text := range e.Children {
		if text.Length == 0 {
			continue
		}
		r := tabletop.Rectangle{
			Of: text.Text, Left: text.X, Right: text.X + text.Length, Top: text.Y - text.Size*0.7, Bottom: text.Y,
		}
		if r.Left < 0 || r.Top < 0 || r.Right > width || r.Bottom > height {
			t.Errorf("%q is off the page", r.Of)
		}
		if i := slices.IndexFunc(taken, func(other tabletop.Rectangle) bool { return overlap(r, other) }); i >= 0 {
			t.Errorf("%q is written over %q", r.Of, taken[i].Of)
		}
		taken = append(taken, r)
	}
}

// captions counts the words that are written on pieces or along the grid.
func (e element) captions(words ...string) (count int) {
	for _, text := range e.all() {
		if text.Length == 0 && slices.Contains(words, text.Text) {
			count++
		}
	}
	return count
}

var lengthInWords = regexp.MustCompile(`(\d+) (ft|in)\b`)

func inchesIn(words string) (inches float64) {
	for _, part := range lengthInWords.FindAllStringSubmatch(words, -1) {
		n, _ := strconv.ParseFloat(part[1], 64)
		if part[2] == "ft" {
			n *= 12
		}
		inches += n
	}
	return inches
}

func needNamed(needs []tabletop.Need, prefix string) tabletop.Need {
	if i := slices.IndexFunc(needs, func(n tabletop.Need) bool { return strings.HasPrefix(n.Name, prefix) }); i >= 0 {
		return needs[i]
	}
	return tabletop.Need{Amount: "0"}
}

func (r trial) checkNeeds() {
	needs, plan := r.table.Needs(r.entries), readPlan(r.T, r.table.Plan(r.entries))
	checkCount := func(name string, count int) {
		if got := needNamed(needs, name).Amount; got != strconv.Itoa(count) {
			r.Errorf("the list has %s of %s, and the plan %d", got, name, count)
		}
	}
	for _, piece := range r.field.Pieces {
		drawn := plan.captions(piece.Name, cmp.Or(needNamed(needs, piece.Name).Mark, piece.Name))
		checkCount(piece.Name, drawn)
		if piece.Owned != nil && drawn > *piece.Owned {
			r.Errorf("%d of %s are used, and %d owned", drawn, piece.ID, *piece.Owned)
		}
		for _, p := range r.Pieces {
			across, down := p.Right-p.Left, p.Bottom-p.Top
			if p.Of == piece.ID && (max(across, down) != piece.Width || min(across, down) != piece.Depth) {
				r.Errorf("%v is not at its true size", p)
			}
		}
	}
	checkCount("Works", len(r.Works))

	lines := map[string][][]complex128{"Water": r.Waters, "Walls": r.Walls, "Road": nil, "Track": nil}
	crossings := map[string]int{}
	for _, e := range r.field.Edges {
		switch e.Way {
		case "road":
			lines["Road"] = append(lines["Road"], r.Ways[e.To])
			crossings[cmp.Or(e.Border, "bridge")] += timesCrossed(r.Ways[e.To], r.Waters)
		case "track":
			lines["Track"] = append(lines["Track"], r.Ways[e.To])
			crossings[cmp.Or(e.Border, "ford")] += timesCrossed(r.Ways[e.To], r.Waters)
		default:
			crossings[e.Border]++
		}
	}
	checkCount("Bridge", crossings["bridge"])
	checkCount("Ford", crossings["ford"])
	for name, all := range lines {
		inches := 0.0
		for _, l := range all {
			for i := 1; i < len(l); i++ {
				inches += cmplx.Abs(l[i] - l[i-1])
			}
		}
		if listed := inchesIn(needNamed(needs, name).Amount); listed < inches-0.5 || listed > inches+12 {
			r.Errorf("the list has %g inches of %s, and the plan %g", listed, name, inches)
		}
	}
}

func TestAwkwardFieldsStillGiveAPlan(t *testing.T) {
	t.Parallel()
	hcl := town("hub", 0, 0)
	for i := range 12 { // all to the east, and some on top of each other or of the hub
		hcl += town(fmt.Sprint("t", i), i/2*40, i/2*3) + fmt.Sprintf("link \"hub\" \"t%d\" {}\n", i)
	}
	b := boardOf(t, "fan", hcl, false)
	long := strings.Repeat(`<Llanfair & "pwll"> `, 9) + "\x01"
	for name, spoil := range map[string]func(f *tabletop.Field){
		"as it is":    func(*tabletop.Field) {},
		"empty":       func(f *tabletop.Field) { *f = tabletop.Field{} },
		"unknown":     func(f *tabletop.Field) { f.Place, f.Edges[0].To = "nowhere", "elsewhere" },
		"tiny":        func(f *tabletop.Field) { f.Width, f.Depth, f.WaterWidth, f.ClearOfCorners = 24, 24, 30, 99 },
		"narrow":      func(f *tabletop.Field) { f.Width, f.Depth = 24, 288 },
		"long":        func(f *tabletop.Field) { f.Width, f.Depth = 288, 24 },
		"no numbers":  func(f *tabletop.Field) { f.Width, f.WaterWidth, f.RoadWidth = math.NaN(), math.Inf(1), -1 },
		"vast pieces": func(f *tabletop.Field) { f.Pieces[0].Width, f.Pieces[2].Depth = 1e18, math.NaN() },
		"crowded": func(f *tabletop.Field) {
			f.Width, f.Depth, f.Scattered = 288, 144, tabletop.Counts{"wood": 40, "hill": 30, "pond": 1 << 30}
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := b.plainField("hub")
			f.Middle, f.Scattered, f.Walled = tabletop.Counts{"block": 3}, tabletop.Counts{"wood": 2, "other": 1}, true
			f.Pieces[0].Name, f.Pieces[2].Name, f.Words = long, "", map[string]string{"road": long}
			entries := []tabletop.Entry{{Mark: "<&", Side: "nobody", Works: 2, WorksWidth: 6, WorksDepth: 2}}
			for i := range f.Edges {
				f.Edges[i].Name, f.Edges[i].Border = long, []string{"", "bridge", "water"}[i%3]
				entries = append(entries, tabletop.Entry{Mark: "WW", Side: "red", From: f.Edges[i].To})
			}
			spoil(&f)
			table := tabletop.Lay(b.view, f)
			readPlan(t, table.Plan(entries)).checkWordsAreApart(t)
			for _, need := range append(table.Needs(entries), table.LeftOut()...) {
				if need.Name == "" || need.Amount == "" || need.Amount[0] < '1' {
					t.Errorf("the list has %q", need)
				}
			}
		})
	}
}
