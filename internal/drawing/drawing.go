// Package drawing draws a world as a map, in SVG.
//
// It is handed one world, the truth or what a commander believes, and can reach no other. The
// SVG keeps to paths, plain text and one picture, with every style in an attribute, so that it
// needs no style sheet and can be turned into PDF. No meaning is carried by colour alone.
package drawing

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/expr"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Scene is what to draw.
type Scene struct {
	Rules *rules.Ruleset
	World *world.World
	scenario.Backdrop
	Title, Subtitle string
	Sightings       []belief.Sighting
	Tints           []Tint
	Roads           map[*value.Ref]bool // links of a grid to draw as roads, where there are no rules to say
}

// Tint shades some places, and has an entry in the key.
type Tint struct {
	Places      []*value.Ref
	Colour      string
	Mark, Words string // Mark is written on each place
}

// Map is a scene that has been drawn.
type Map struct {
	// Ground is what does not change from turn to turn.
	Ground string

	labels          []rect // every counter and name that was placed
	title, subtitle string
	overlay         string
	spots           []spot
	whole, focus    rect
	key             []keyEntry
}

// artist is the state of one drawing.
type artist struct {
	Scene
	looks   *rules.Drawing
	at      []point // by place
	project func(x, y float64) point
	room    *room
	used    map[string]bool // the signs that the key must explain
	extra   []keyEntry
	focus   rect
	spots   []spot
}

// Draw draws a scene.
func Draw(s Scene) (m *Map, err error) {
	defer fault.Catch(&err)
	a := &artist{Scene: s, looks: &s.Rules.Drawing, room: newRoom(), used: map[string]bool{}}
	a.at, a.project = survey(s.World)
	var ground, lines, signs, words canvas
	a.drawGround(&ground)
	a.drawAreas(&lines)
	a.drawCrossings(&lines)
	towns := a.drawTowns(&signs)
	stacks := a.drawStacks(&lines, &signs)
	sightings := a.drawSightings(&signs)
	var whole rect
	for _, p := range a.at {
		whole = whole.with(around(p, 76, 76))
	}
	for _, l := range slices.Concat(towns, stacks, sightings, a.sceneryNames()) {
		l.style.size *= max(1, min(whole.width()/1400, 1.4)) // a large map is seen from further off
		a.write(&lines, &words, l)
	}
	m = &Map{Ground: ground.String(), overlay: lines.String() + signs.String() + words.String(), spots: a.spots,
		title: s.Title, subtitle: s.Subtitle, labels: a.room.boxes, key: a.key()}
	m.whole = whole.with(a.room.bounds.grown(12)).atLeast(420, 160)
	m.focus = m.whole
	if !a.focus.empty() && m.whole.width() > 1400 {
		m.focus = a.focus.grown(90).atLeast(760, 520).within(m.whole)
	}
	return m, nil
}

// Framing says how much of a map to show.
type Framing struct {
	// Close crops a large map to the forces on it.
	Close bool
	// Spots adds an unseen circle over each place and counter, with its id, for a page to make clickable.
	Spots bool
	// GroundID, if not empty, is the id of an element of the same page that holds the map's Ground.
	GroundID string
}

// SVG returns the map, with its title and key, and its width.
func (m *Map) SVG(f Framing) (svg string, width int) {
	shown, ground := m.whole, m.Ground
	if f.Close {
		shown = m.focus
	}
	if f.GroundID != "" {
		ground = `<use href="#` + f.GroundID + `"/>`
	}
	const margin, top = 16, 62
	scale := max(1, shown.width()/1100) // of the title and the key
	w, h := shown.width()/scale, shown.height()/scale
	var frame, key canvas
	frame.text(pt(margin, 32), m.title, style{size: min(22, 22*(w-60)/textWidth(m.title, 22, true)), bold: true, colour: ink})
	frame.text(pt(margin, 51), m.subtitle, style{size: min(14, 14*(w-60)/textWidth(m.subtitle, 14, false)), italic: true, colour: ink})
	frame.path(new(pen).stamp(pt(margin+w-14, 52), "l6-28 6 28-6-7z"), ink, "", 0, "")
	frame.text(pt(margin+w-8, 20), "N", style{size: 12, centred: true, colour: ink})
	frame.path(new(pen).box(rect{margin - 4, top - 4, margin + w + 4, top + h + 4}), "", ink, 2, "")
	frame.path(new(pen).box(rect{margin, top, margin + w, top + h}), "", ink, 0.7, "")
	bottom := drawKey(&key, m.key, margin, top+h+26, w)
	spots := ""
	if f.Spots {
		spots = m.spotsMarkup()
	}
	width = int((w + 2*margin) * scale)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" role="img" aria-label="%s" `+
		`font-family="Georgia, 'Times New Roman', 'Liberation Serif', serif" stroke-linejoin="round" stroke-linecap="round">`+"\n"+
		`<path d="M0 0H%.0[1]fV%.0[2]fH0z" fill="%[4]s"/>`+"\n"+
		`<svg x="%d" y="%d" width="%.0f" height="%.0f" viewBox="%.0f %.0f %.0f %.0f">`+"\n%s%s%s</svg>\n%s%s</svg>\n",
		w+2*margin, bottom, escape("Map: "+m.title+". "+m.subtitle), paper,
		margin, top, w, h, shown.Left, shown.Top, shown.width(), shown.height(), ground, m.overlay, spots, frame.String(), key.String()), width
}

// escape also drops the characters that XML does not allow.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// ask works out one of the ruleset's expressions, which gives otherwise if it has none.
func (a *artist) ask(e *expr.Expr, of, otherwise value.Value) value.Value {
	if e == nil {
		return otherwise
	}
	return e.Eval(a.World, of)
}

func (a *artist) thing(class value.Kind, v value.Value) *value.Ref {
	if v.Kind() == class {
		return v.Ref()
	}
	if v.Kind() == value.Text {
		return a.World.Lookup(class, v.Text())
	}
	return nil
}

// livery is how a side is told from others: by its colour, and by whether its signs are solid or hollow.
type livery struct{ colour, fill, mark string }

func (a *artist) livery(side *value.Ref) livery {
	names := []string{"blue", "red", "green", "black", "yellow", "purple"}
	colours := map[string]string{"blue": "#14508c", "red": "#b3400c", "green": "#00684d", "black": "#222", "yellow": "#8a6a00", "purple": "#7d3c78"}
	colour := cmp.Or(colours[a.ask(a.looks.Colour, side.Value(), value.Null()).Text()], colours[side.ID], colours[names[side.Index%len(names)]])
	a.used["side "+side.ID] = true
	if side.Index%2 == 0 {
		return livery{colour, colour, "#fff"}
	}
	return livery{colour, "#fff", colour}
}

// spot marks where a click means a place, or some units in it.
type spot struct {
	at    point
	place *value.Ref
	units []string
}

func (m *Map) spotsMarkup() string {
	var c canvas
	for _, s := range m.spots {
		radius, units := 30, ""
		if s.units != nil {
			radius, units = 17, ` data-units="`+strings.Join(s.units, " ")+`"`
		}
		fmt.Fprintf(&c, `<circle cx="%.0f" cy="%.0f" r="%d" data-place="%s"%s/>`, real(s.at), imag(s.at), radius, s.place.ID, units)
	}
	return `<g fill="transparent">` + c.String() + `</g>`
}
