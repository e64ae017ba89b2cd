// Package tabletop lays out the table for a battle, and draws its plan.
//
// The ground depends only on the map, the ruleset's scenery and the table, so a place is the same each time that it is
// fought over, and for every reader. What one reader knows of the forces is then drawn on top. All lengths are in
// inches, from the north-west corner.
package tabletop

// Field is what a ruleset's battle block says of the ground. Its JSON is that of the engine's record.
type Field struct {
	Place string `json:"place"` // its id
	// Layout tells one arrangement of the same scenery from another.
	Layout int `json:"layout"`
	// Width is from west to east, and Depth from north to south.
	Width float64 `json:"width"`
	Depth float64 `json:"depth"`
	// RoadWidth and WaterWidth are those of the club's roads and waterways.
	RoadWidth  float64 `json:"road_width"`
	WaterWidth float64 `json:"water_width"`
	// ClearOfCorners is how near to a corner of the table a force may enter, or 0 if it enters just where it comes.
	ClearOfCorners float64 `json:"clear_of_corners"`

	// Pieces is the kinds of scenery that there are, in the ruleset's order.
	Pieces []Piece `json:"pieces"`
	// Middle is the pieces that stand close around the middle of the table, and Scattered those that may be anywhere.
	Middle    Counts `json:"middle"`
	Scattered Counts `json:"scattered"`
	// Drawn has, by the kind of a mark in the scenario's scenery, the pieces that stand for one near the place.
	Drawn map[string]Counts `json:"drawn"`
	// Edges has one for each neighbour of the place.
	Edges []Edge `json:"edges"`
	// Walled is true if there are walls round the middle. They are no part of the ground, since they can come and go.
	Walled bool `json:"walled"`
	// Words has the ruleset's own word for any of these signs: road, track, water, bridge, ford, walls and works.
	Words map[string]string `json:"words"`
}

// Counts tells how many are wanted of some pieces, by their ids.
type Counts map[string]int

// Piece is a kind of scenery in a club's collection.
type Piece struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Sign is how it is drawn: trees, hills, marsh, water, rough, field or buildings.
	Sign  string  `json:"sign"`
	Width float64 `json:"width"`
	Depth float64 `json:"depth"`
	// Owned is how many the club has, or nil for as many as are wanted.
	Owned *int `json:"owned"`
}

// Edge is what lies toward one neighbour.
type Edge struct {
	To   string `json:"to"`   // its id
	Name string `json:"name"` // what the plan calls it
	// Way is road, track or empty.
	Way string `json:"way"`
	// Border is what lies across the link: water, bridge, ford or empty. A bridge or a ford is over water. Which of the
	// three it is can change, and can be a secret, so nothing else on the table may depend on that.
	Border string `json:"border"`
	// Beside is the pieces that stand along that part of the edge.
	Beside Counts `json:"beside"`
}

// Entry is where some forces come onto the table.
type Entry struct {
	// Mark is a letter or two, by which the timetable names it.
	Mark string
	Side string // its id
	// From is the id of the place that they come from, which need not be a neighbour. It is empty for those who are
	// on the table already.
	From string
	// Across is true of those who stay on the far side of the border with that place.
	Across bool
	// Works is how many pieces of works they have, each of which is of the size WorksWidth by WorksDepth.
	Works                  int
	WorksWidth, WorksDepth float64
}
