package drawing

import (
	"math"
	"slices"
)

// outline is a kind of shape. It takes least numbers, and any further groups of more.
type outline struct {
	least, more int
	trace       func(*pen, []float64)
}

func (o outline) takes(count int) bool {
	return o.trace != nil && (count == o.least || o.more > 0 && count > o.least && (count-o.least)%o.more == 0)
}

var outlines = map[string]outline{
	"box": {4, 0, func(p *pen, n []float64) { p.polygon(pointsOf(2, n[0], n[1], n[2], n[1], n[2], n[3], n[0], n[3])) }},
	"spire": {4, 0, func(p *pen, n []float64) {
		p.polygon(pointsOf(2, n[0]-n[2]/2, n[1], n[0]+n[2]/2, n[1], n[0], n[1]+n[3]))
	}},
	"disc":   {3, 0, func(p *pen, n []float64) { p.dot(point{n[0], n[1], n[2]}) }},
	"oval":   {4, 0, func(p *pen, n []float64) { p.polygon(arc(n[0], n[1], n[2], n[3], 1)) }},
	"dome":   {4, 0, func(p *pen, n []float64) { p.polygon(arc(n[0], n[1], n[2], n[3], 0.5)) }},
	"poly":   {6, 2, func(p *pen, n []float64) { p.polygon(pointsOf(2, n...)) }},
	"blob":   {6, 2, func(p *pen, n []float64) { p.polygon(rounded(pointsOf(2, n...), true)) }},
	"rock":   {6, 2, func(p *pen, n []float64) { p.polygon(roughened(pointsOf(2, n...))) }},
	"line":   {5, 2, func(p *pen, n []float64) { p.stroke(widened(pointsOf(2, n[1:]...), n[0])) }},
	"curve":  {7, 2, func(p *pen, n []float64) { p.stroke(rounded(widened(pointsOf(2, n[1:]...), n[0]), false)) }},
	"limb":   {6, 3, func(p *pen, n []float64) { p.stroke(rounded(pointsOf(3, n...), false)) }},
	"ring":   {4, 0, func(p *pen, n []float64) { p.stroke(widened(arc(n[0], n[1], n[2], n[2], 1), n[3])) }},
	"arch":   {4, 0, arch},
	"gear":   {4, 0, gear},
	"truss":  {5, 0, truss},
	"leaves": {4, 0, leaves},
}

// point is a place, with the radius of a stroke there.
type point struct{ x, y, r float64 }

func (a point) towards(b point, t float64) point {
	return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t, a.r + (b.r-a.r)*t}
}

func pointsOf(each int, numbers ...float64) (points []point) {
	for group := range slices.Chunk(numbers, each) {
		var n [3]float64
		copy(n[:], group)
		points = append(points, point{n[0], n[1], n[2]})
	}
	return points
}

func widened(points []point, width float64) []point {
	for i := range points {
		points[i].r = width / 2
	}
	return points
}

// arc is part of an ellipse, anticlockwise from its right.
func arc(x, y, radiusX, radiusY, turns float64) []point {
	const sides = 48
	points := make([]point, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * turns * float64(i) / sides)
		points[i] = point{x: x + radiusX*cos, y: y + radiusY*sin}
	}
	return points
}

// rounded cuts the corners off a line again and again. An open one keeps its ends.
func rounded(points []point, closed bool) []point {
	for range 3 {
		var cut []point
		for i, from := range points {
			to := points[(i+1)%len(points)]
			cut = append(cut, from.towards(to, 0.25), from.towards(to, 0.75))
		}
		if !closed {
			cut = slices.Concat(points[:1], cut[:len(cut)-2], points[len(points)-1:])
		}
		points = cut
	}
	return points
}

// scatter is a number from -1 to 1 that looks random but depends only on n.
func scatter(n float64) float64 {
	_, fraction := math.Modf(math.Abs(n*n*0.7548777 + n*0.5698403))
	return 2*fraction - 1
}

// roughened breaks a polygon's sides into crags.
func roughened(points []point) (rough []point) {
	for i, from := range points {
		to := points[(i+1)%len(points)]
		rough = append(rough, from)
		steps := math.Hypot(to.x-from.x, to.y-from.y) / 4
		for step := 1.0; step < steps-0.5; step++ {
			at, luck := from.towards(to, step/steps), float64(len(rough))+from.x
			rough = append(rough, point{x: at.x + 1.5*scatter(luck), y: at.y + scatter(luck+99)})
		}
	}
	return rough
}

func arch(p *pen, n []float64) {
	x, y, half, height := n[0], n[1], n[2]/2, n[3]
	p.polygon(append(arc(x, y+height-half, half, half, 0.5), pointsOf(2, x-half, y, x+half, y)...))
}

func gear(p *pen, n []float64) {
	var points []point
	for i := range 4 * int(n[3]) {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / n[3])
		radius := n[2] - float64(i/2%2)*min(4, n[2]/4)
		points = append(points, point{x: n[0] + radius*cos, y: n[1] + radius*sin})
	}
	p.polygon(points)
}

func truss(p *pen, n []float64) {
	from, to, width := point{n[1], n[2], 0}, point{n[3], n[4], 0}, n[0]
	length := math.Hypot(to.x-from.x, to.y-from.y)
	side := func(t float64, which int) point {
		at, out := from.towards(to, t), (float64(which%2)-0.5)*width/length
		return point{at.x + out*(to.y-from.y), at.y - out*(to.x-from.x), 0.45}
	}
	bays := max(1, int(length/width))
	for i := range bays {
		p.stroke([]point{side(float64(i)/float64(bays), i), side(float64(i+1)/float64(bays), i+1)})
	}
	for which := range 2 {
		p.stroke(widened([]point{side(0, which), side(1, which)}, 1+width/7))
	}
}

// leaves heaps clumps in an oval, from its top down, and shades each by itself.
func leaves(p *pen, n []float64) {
	x, y, radiusX, radiusY := n[0], n[1], n[2], n[3]
	size := min(5, 1.5+radiusY/3)
	for dy := radiusY - size/2; dy > -radiusY; dy -= size * 0.8 {
		reach := radiusX * math.Sqrt(1-dy*dy/(radiusY*radiusY))
		for dx := -reach + size/2; dx < reach; dx += size * 1.3 {
			luck := dx*3 + dy*7 + x
			p.polygon(arc(x+dx+scatter(luck)*size/3, y+dy+scatter(luck+9)*size/3, size*1.15, size*0.8, 1))
			p.commit()
		}
	}
}
