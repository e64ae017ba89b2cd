package rules

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// Chart has results by key, where a key is a word, a number or a range of numbers.
type Chart struct {
	// Name is what the ruleset calls it.
	Name string
	// Origin says where its block comes from.
	Origin *source.Origin

	rows []chartRow // in the order written
}

// chartRow is one result of a chart.
type chartRow struct {
	key         string // as it is written
	isRange     bool   // whether the key is a number or a range of them
	least, most int    // the ends of that range, which are within it
	result      value.Value
}

// Look returns the result for a word or a number. It raises a fault if there is none.
func (c *Chart) Look(key value.Value) value.Value {
	if row := c.find(key); row != nil {
		return row.result
	}
	var keys []string
	for _, row := range c.rows {
		keys = append(keys, row.key)
	}
	panic(fault.New("The chart %s has no row for %s. Its rows are %s.",
		c.Name, key.Describe(), english.Series(keys, "and")))
}

// find returns the first row for a word or a number, or nil.
func (c *Chart) find(key value.Value) *chartRow {
	for i := range c.rows {
		if row := &c.rows[i]; row.matches(key) {
			return row
		}
	}
	return nil
}

func (r *chartRow) matches(key value.Value) bool {
	if key.Kind() == value.Numeric {
		return r.covers(key.Number().Int())
	}
	return r.key == key.Text()
}

func (r *chartRow) covers(n int) bool { return r.isRange && r.least <= n && n <= r.most }

func (r *chartRow) overlaps(other *chartRow) bool {
	if !r.isRange || !other.isRange {
		return false
	}
	return r.covers(other.least) || other.covers(r.least)
}

// rangeKey matches a key such as "3", "1-5", "1..5", "12+" or "..4".
var rangeKey = regexp.MustCompile(`^(?:(-?\d{1,9})(?:(?:-|\.\.)(-?\d{1,9})|(\+))?|\.\.(-?\d{1,9}))$`)

// The groups of rangeKey.
const (
	groupFirst = 1 + iota // the 3 of "3", or the 1 of "1-5"
	groupLast             // the 5 of "1-5"
	groupPlus             // the + of "12+"
	groupUpTo             // the 4 of "..4"
)

// parseChartRow makes a row, as yet without its result, from a key.
func parseChartRow(key string) chartRow {
	groups := rangeKey.FindStringSubmatch(key)
	if groups == nil {
		return chartRow{key: key}
	}
	number := func(group int) int {
		n, _ := strconv.Atoi(groups[group]) // The pattern admits only numbers that fit.
		return n
	}
	row := chartRow{key: key, isRange: true, least: number(groupFirst)}
	switch {
	case groups[groupUpTo] != "":
		row.least = math.MinInt
		row.most = number(groupUpTo)
	case groups[groupPlus] != "":
		row.most = math.MaxInt
	case groups[groupLast] != "":
		row.most = number(groupLast)
	default:
		row.most = row.least
	}
	return row
}

// declareCharts reads the charts, and declares a roll for each that has dice.
func (d *decoder) declareCharts() {
	for _, b := range d.Root.All("chart") {
		chart := &Chart{Name: b.Name(), Origin: d.origin(b, nil)}
		d.Charts[chart.Name] = chart
		for _, entry := range d.Entries(b.Key("rows")) {
			d.addChartRow(chart, entry)
		}
		faultsBefore := len(d.Faults)
		if b.Key("dice") != nil {
			roll := d.declareRoll(b, chart.Origin)
			d.checkCovered(chart, b, roll)
		}
		if len(d.Faults) == faultsBefore { // A number that the dice can show is not reported twice.
			d.checkGaps(chart, b)
		}
	}
}

func (d *decoder) addChartRow(chart *Chart, entry *syntax.Key) {
	row := parseChartRow(entry.Name)
	row.result = d.Value(entry, anyType)
	for _, earlier := range chart.rows {
		if row.overlaps(&earlier) {
			d.Faults.Add(entry.Where, "The rows %q and %q overlap. Give each number one row.", earlier.key, row.key)
		}
	}
	chart.rows = append(chart.rows, row)
}

// checkCovered adds a fault for the first total that a roll can show and a chart has no row for.
func (d *decoder) checkCovered(chart *Chart, b *syntax.Block, roll *Roll) {
	for _, throw := range roll.Dice {
		for total := throw.Least(); total <= throw.Most(); total++ {
			if chart.find(value.OfInt(total)) == nil {
				d.Faults.Add(b.Key("rows").Where, "%s can show %d, and the chart %s has no row for it. Add one.",
					throw, total, chart.Name)
				return
			}
		}
	}
}

// checkGaps adds a fault wherever numbers fall between two of a chart's rows.
func (d *decoder) checkGaps(chart *Chart, b *syntax.Block) {
	ranges := slices.DeleteFunc(slices.Clone(chart.rows), func(row chartRow) bool { return !row.isRange })
	slices.SortFunc(ranges, func(x, y chartRow) int { return cmp.Compare(x.least, y.least) })
	for i := 1; i < len(ranges); i++ {
		lower := ranges[i-1]
		upper := ranges[i]
		if upper.least > math.MinInt && lower.most < upper.least-1 {
			d.Faults.Add(b.Key("rows").Where,
				"The chart %s has a gap between its rows %q and %q. Add a row for %d, or widen one of those.",
				chart.Name, lower.key, upper.key, lower.most+1)
		}
	}
}

// chartSet has a ruleset's charts by name. Its methods are the functions by which expressions read them.
type chartSet map[string]*Chart

func (d *decoder) chartFunctions() []*expr.Function {
	charts := chartSet(d.Charts)
	name := expr.Var{Name: "name", Type: syntax.OneOf(sortedKeys(charts))}
	return []*expr.Function{
		{
			Name:        "chart",
			Description: "The result in a chart for a word or a number.",
			Params:      []expr.Var{name, variable("key", value.Any)},
			Returns:     expr.Returning(anyType),
			Call:        charts.look,
		},
		{
			Name:        "rows",
			Description: "The keys of a chart, in the order written.",
			Params:      []expr.Var{name},
			Returns:     expr.Returning(listOf(value.Text)),
			Call:        charts.keys,
		},
	}
}

func (charts chartSet) named(name value.Value) *Chart {
	if name.IsNull() {
		fault.Raise("This needs the name of a chart.")
	}
	return charts[name.Text()]
}

// look is chart(name, key).
func (charts chartSet) look(_ *world.World, args []value.Value) value.Value {
	return charts.named(args[0]).Look(args[1])
}

// keys is rows(name).
func (charts chartSet) keys(w *world.World, args []value.Value) value.Value {
	rows := charts.named(args[0]).rows
	keys := w.Scratch.Make(len(rows))
	for i := range rows {
		keys[i] = value.OfText(rows[i].key)
	}
	return value.OfList(keys)
}
