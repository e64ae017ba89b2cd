package tabletop

// Geometry is where everything is on a table, in inches.
type Geometry struct {
	Ways      map[string][]complex128 // from the hub, by neighbour
	Waters    [][]complex128
	Crossings [][2]complex128
	Pieces    []Rectangle
	Walls     [][]complex128
	Arrows    map[string]complex128 // by mark
	Markers   []Rectangle
	Works     []Rectangle
}

// Rectangle is a piece, by its id, or something of an entry's, by its mark.
type Rectangle struct {
	Of                       string
	Left, Top, Right, Bottom float64
}

func rectangleOf(of string, b box) Rectangle {
	first, last := b.at(-1-1i), b.at(1+1i)
	return Rectangle{of, real(first), imag(first), real(last), imag(last)}
}

// Geometry gives the tests what [Table.Plan] draws.
func (t *Table) Geometry(entries []Entry) Geometry {
	g := Geometry{Ways: map[string][]complex128{}, Arrows: map[string]complex128{}}
	for _, e := range t.exits {
		g.Ways[e.To] = e.path
	}
	for _, c := range t.courses {
		g.Waters = append(g.Waters, c.path)
	}
	for _, c := range t.crossings {
		g.Crossings = append(g.Crossings, [2]complex128{c.from, c.to})
	}
	for _, p := range t.pieces {
		g.Pieces = append(g.Pieces, rectangleOf(t.field.Pieces[p.kind].ID, p.box))
	}
	walls, _ := t.walls()
	for _, wall := range walls {
		g.Walls = append(g.Walls, wall)
	}
	d := t.deploy(entries, t.newPage())
	for _, a := range d.arrows {
		g.Arrows[a.Mark] = t.onRim(a.position)
	}
	for _, m := range d.markers {
		g.Markers = append(g.Markers, rectangleOf(m.Mark, m.box))
	}
	for _, w := range d.works {
		g.Works = append(g.Works, rectangleOf(w.Mark, w.box))
	}
	return g
}
