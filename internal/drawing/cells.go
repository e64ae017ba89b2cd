package drawing

import "slices"

// This file fits signs into a cell of a grid. They are set in rows, and shrunk together as far as they have to be.

// cellPitch is the distance between the centres of two cells that share an edge.
const cellPitch = 60

// packing is one way to set some signs in a cell.
type packing struct {
	boxes  []rect  // of each sign at full size, about the origin
	origin point   // where that goes on the map
	scale  float64 // up to 1
}

// standInCell draws all the signs of a cell.
func (a *artist) standInCell(p *place, signs []*sign) {
	const roomForNumber = 17 // how far below the centre the signs must end
	limits := append(edgesOf(a.corners(p)), edge{through: p.at + roomForNumber*1i, outward: 1i})
	var best packing
	for perRow := range len(signs) {
		boxes := inRows(signs, perRow+1)
		for _, lift := range []point{0, -3i, -6i} {
			if scale := scaleToFit(boxes, p.at+lift, limits); scale > best.scale {
				best = packing{boxes: boxes, origin: p.at + lift, scale: scale}
			}
		}
	}
	for i, s := range signs {
		centre := best.origin + best.boxes[i].centre()*pt(best.scale, 0)
		s.box = around(centre, s.width*best.scale, s.height*best.scale)
		a.room.take(s.box)
		a.signs.scaled(centre, best.scale, s.draw)
	}
}

// inRows sets signs in rows that are centred on the origin, and returns the box of each. Any short row is at the top.
func inRows(signs []*sign, perRow int) (boxes []rect) {
	const gap = 1.5
	top := 0.0
	for len(signs) > 0 {
		row := signs[:(len(signs)-1)%perRow+1]
		signs = signs[len(row):]
		var width, height float64
		for _, s := range row {
			width += s.width + gap
			height = max(height, s.height+gap)
		}
		left := -width / 2
		for _, s := range row {
			boxes = append(boxes, around(pt(left+(s.width+gap)/2, top+height/2), s.width, s.height))
			left += s.width + gap
		}
		top += height
	}
	for i, b := range boxes {
		boxes[i] = around(b.centre()-pt(0, top/2), b.width(), b.height())
	}
	return boxes
}

// edge is a straight line that signs may not cross.
type edge struct {
	through point
	outward point // an offset of one pixel, at right angles to it
}

// edgesOf returns those of a cell, drawn in a little so that no sign touches them.
func edgesOf(corners []point) (edges []edge) {
	const clearance = 1.5
	for i, corner := range corners {
		outward := heading(corner, corners[(i+1)%len(corners)]) * -1i // since the corners go clockwise
		edges = append(edges, edge{through: corner - outward*clearance, outward: outward})
	}
	return edges
}

// along returns how far an offset goes in a direction.
func along(offset, direction point) float64 {
	return real(offset)*real(direction) + imag(offset)*imag(direction)
}

// scaleToFit returns the greatest scale, up to 1, at which boxes that are set about an origin cross no edge.
func scaleToFit(boxes []rect, origin point, edges []edge) float64 {
	scales := []float64{1}
	for _, e := range edges {
		furthest := 0.0
		for _, b := range boxes {
			for _, corner := range b.corners() {
				furthest = max(furthest, along(corner, e.outward))
			}
		}
		scales = append(scales, along(e.through-origin, e.outward)/furthest)
	}
	return slices.Min(scales)
}
