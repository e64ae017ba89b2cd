package paper

import (
	"regexp"
	"strings"
	"unicode"
)

// pathCommand matches a letter of a path, with the numbers that follow it.
var pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)

// numbersPerSegment says how many numbers each command that is understood takes: move, line, horizontal line,
// vertical line, quadratic curve and cubic curve.
var numbersPerSegment = map[rune]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'q': 4, 'c': 6}

// tracer is what a path is drawn on: a PDF, or something that only measures it.
type tracer interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	CurveBezierCubicTo(x1, y1, x2, y2, x, y float64)
	ClosePath()
}

// pathPen is the state of drawing one <path>. A point is a complex number, x + yi in the SVG's coordinates,
// so that points can be added and scaled.
type pathPen struct {
	out   tracer
	frame svgFrame
	here  complex128
	start complex128 // where it last moved to, and where closing the path takes it
}

func (p *printer) drawPath(frame svgFrame, a svgAttributes) {
	paint := p.usePaint(frame.scale, a)
	if paint == "" || !strings.HasPrefix(a["d"], "M") {
		return
	}
	if dashes := numbersIn(a["stroke-dasharray"]); dashes != nil {
		for i := range dashes {
			dashes[i] *= frame.scale
		}
		p.SetDashPattern(dashes, 0)
		defer p.SetDashPattern(nil, 0)
	}
	trace(a["d"], frame, p)
	p.DrawPath(paint)
}

// trace follows the data of a path.
func trace(data string, frame svgFrame, out tracer) {
	pen := &pathPen{out: out, frame: frame}
	for _, command := range pathCommand.FindAllString(data, -1) {
		pen.follow(rune(command[0]), numbersIn(command[1:]))
	}
}

// follow carries out a command, as many times as it has numbers for. With a letter in lower case, the numbers
// count from where the pen is.
func (pen *pathPen) follow(letter rune, numbers []float64) {
	command := unicode.ToLower(letter)
	if command == 'z' {
		pen.out.ClosePath()
		pen.here = pen.start
		return
	}
	count, known := numbersPerSegment[command]
	if !known {
		return
	}
	for ; len(numbers) >= count; numbers = numbers[count:] {
		points := pen.pointsOf(command, unicode.IsLower(letter), numbers[:count])
		pen.addSegment(command, points)
		pen.here = points[len(points)-1]
		if command == 'm' {
			pen.start = pen.here
			command = 'l' // any further points of a move are lines
		}
	}
}

// pointsOf returns the points of one segment, with its end last.
func (pen *pathPen) pointsOf(command rune, relative bool, numbers []float64) (points []complex128) {
	var origin complex128
	if relative {
		origin = pen.here
	}
	switch command {
	case 'h':
		return []complex128{complex(real(origin)+numbers[0], imag(pen.here))}
	case 'v':
		return []complex128{complex(real(pen.here), imag(origin)+numbers[0])}
	}
	for i := 0; i < len(numbers); i += 2 {
		points = append(points, origin+complex(numbers[i], numbers[i+1]))
	}
	return points
}

func (pen *pathPen) addSegment(command rune, points []complex128) {
	switch command {
	case 'm':
		pen.out.MoveTo(pen.onPage(points[0]))
	case 'c':
		pen.addCurve(points[0], points[1], points[2])
	case 'q': // PDF has only cubic curves, and this one is the same shape
		control, end := points[0], points[1]
		pen.addCurve(pen.here+(control-pen.here)*2/3, end+(control-end)*2/3, end)
	default:
		pen.out.LineTo(pen.onPage(points[0]))
	}
}

func (pen *pathPen) addCurve(firstControl, secondControl, end complex128) {
	x1, y1 := pen.onPage(firstControl)
	x2, y2 := pen.onPage(secondControl)
	x, y := pen.onPage(end)
	pen.out.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
}

func (pen *pathPen) onPage(point complex128) (x, y float64) {
	return pen.frame.onPage(real(point), imag(point))
}
