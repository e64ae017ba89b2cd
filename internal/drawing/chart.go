package drawing

import "math"

// Chart is a map for a page that pans and zooms it, and lets it be pointed at. Its JSON is for that page's script.
type Chart struct {
	// Drawing is the elements of the map, to go inside an svg element. It has no title and no key.
	Drawing string `json:"-"`
	// Key is the key, as an svg element of its own that is narrow enough for a phone.
	Key string `json:"-"`
	// Title says what the map shows, and when.
	Title string `json:"-"`
	// Whole is around all that is drawn, and Forces around those of the view. Without any, that is the whole too.
	Whole  Box `json:"whole"`
	Forces Box `json:"forces"`
	// Places has the x and y of each, by its id.
	Places map[string][2]int `json:"places"`
	Marks  []Mark            `json:"marks"`
	// Cell has the corners of a cell of the grid, clockwise about its centre. It is nil if there is no grid.
	Cell [][2]int `json:"cell"`
}

// Box is the left, top, width and height of a part of a map.
type Box [4]int

// Mark is a sign on a map that has more to tell than is written beside it.
type Mark struct {
	Box Box `json:"box"`
	// Label is around the words that are written beside it, or nil if it has none.
	Label *Box   `json:"label,omitempty"`
	Place string `json:"place"`
	// Units is the ids of those that a counter stands for, the highest first. It is nil for a sighting or a friend.
	Units []string `json:"units,omitempty"`
	// Details is all that is known of a sighting or a friend, in lines.
	Details []string `json:"details,omitempty"`
}

// Chart returns the map in parts.
func (m *Map) Chart() *Chart {
	const keyWidth = 320
	c := &Chart{
		Drawing: m.Ground + m.overlay,
		Key:     m.keySVG(keyWidth),
		Title:   m.title + ". " + m.subtitle,
		Whole:   boxOf(m.whole),
		Forces:  boxOf(m.whole),
		Places:  map[string][2]int{},
		Marks:   append([]Mark{}, m.marks...),
	}
	for _, p := range m.places {
		c.Places[p.id] = [2]int{int(real(p.at)), int(imag(p.at))}
	}
	for _, corner := range m.cell {
		c.Cell = append(c.Cell, [2]int{int(real(corner)), int(imag(corner))})
	}
	if !m.forces.isEmpty() {
		c.Forces = boxOf(m.forces)
	}
	return c
}

// marked completes the mark of a sign that has been stood, and whose label has been written in some box.
func (s *sign) marked(written rect) Mark {
	mark, label := s.mark, boxOf(written)
	mark.Box, mark.Label, mark.Place = boxOf(s.box), &label, s.place.thing.Text()
	return mark
}

func boxOf(r rect) Box {
	round := func(length float64) int { return int(math.Round(length)) }
	return Box{round(r.left), round(r.top), round(r.width()), round(r.height())}
}
