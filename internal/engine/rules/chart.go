package rules

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"

	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Chart is a table of results.
type Chart struct {
	Name   string
	Origin *source.Origin
	rows   []row
}

type row struct {
	key         string
	isRange     bool
	least, most int
	result      value.Value
}

// Look returns the result for a word or a number, and raises a fault if there is none.
func (c *Chart) Look(key value.Value) value.Value {
	for i := range c.rows {
		if r := &c.rows[i]; key.Kind() == value.Numeric && r.covers(key.Number().Int()) || key.Kind() != value.Numeric && r.key == key.Text() {
			return r.result
		}
	}
	var keys []string
	for _, r := range c.rows {
		keys = append(keys, r.key)
	}
	panic(fault.New("The chart %s has no row for %s. Its rows are %s.", c.Name, key.Describe(), english.Series(keys, "and")))
}

func (r row) covers(n int) bool { return r.isRange && r.least <= n && n <= r.most }

var rangeKey = regexp.MustCompile(`^(?:(-?\d{1,9})(?:(?:-|\.\.)(-?\d{1,9})|(\+))?|\.\.(-?\d{1,9}))$`)

func parseRow(key string) row {
	parts := rangeKey.FindStringSubmatch(key)
	if parts == nil {
		return row{key: key}
	}
	r := row{key: key, isRange: true}
	r.least, _ = strconv.Atoi(parts[1])
	r.most, _ = strconv.Atoi(parts[2] + parts[4])
	switch {
	case parts[4] != "":
		r.least = math.MinInt
	case parts[3] != "":
		r.most = math.MaxInt
	case parts[2] == "":
		r.most = r.least
	}
	return r
}

func (d *decoder) declareRolls() {
	for _, b := range d.Root.All("roll") {
		d.declareRoll(b, d.origin(b, nil))
	}
	for _, b := range d.Root.All("chart") {
		chart := &Chart{Name: b.Name(), Origin: d.origin(b, nil)}
		d.Charts[chart.Name] = chart
		for _, entry := range d.Entries(b.Key("rows")) {
			r := parseRow(entry.Name)
			r.result = d.Value(entry, world.Of(value.Any))
			for _, earlier := range chart.rows {
				if r.isRange && (earlier.covers(r.least) || earlier.isRange && r.covers(earlier.least)) {
					d.Faults.Add(entry.Where, "The rows %q and %q overlap. Give each number one row.", earlier.key, r.key)
				}
			}
			chart.rows = append(chart.rows, r)
		}
		before := len(d.Faults)
		if b.Key("dice") != nil {
			d.checkCovered(chart, b, d.declareRoll(b, chart.Origin))
		}
		if len(d.Faults) == before {
			d.checkGaps(chart, b)
		}
	}
}

// checkGaps finds numbers that fall between a chart's rows.
func (d *decoder) checkGaps(chart *Chart, b *Block) {
	ranges := slices.DeleteFunc(slices.Clone(chart.rows), func(r row) bool { return !r.isRange })
	slices.SortFunc(ranges, func(x, y row) int { return cmp.Compare(x.least, y.least) })
	for i := 1; i < len(ranges); i++ {
		if last := ranges[i-1].most; last < ranges[i].least-1 && ranges[i].least > math.MinInt {
			d.Faults.Add(b.Key("rows").Where, "The chart %s has a gap between its rows %q and %q. Add a row for %d, or widen one of those.",
				chart.Name, ranges[i-1].key, ranges[i].key, last+1)
		}
	}
}

func (d *decoder) declareRoll(b *Block, origin *source.Origin) *Roll {
	d.checkName(b.Where, b.Name())
	roll := &Roll{Label: b.Name(), Origin: origin, By: d.class(b, "by", "unit", "side", "place", "commander", "any")}
	if earlier := d.Rolls[roll.Label]; earlier != nil {
		d.Faults.Add(b.Where, "There is already a roll called %q, at %s. Choose another name.", roll.Label, earlier.Origin.Where)
	}
	notations := d.Texts(b, "dice")
	if len(notations) == 0 {
		notations = []string{""}
	}
	for _, notation := range notations {
		if throw, err := dice.Parse(notation); !d.Note(b.Key("dice").Where, err) {
			roll.Dice = append(roll.Dice, throw)
		}
	}
	d.Rolls[roll.Label] = roll
	return roll
}

func (d *decoder) checkCovered(chart *Chart, b *Block, roll *Roll) {
	for _, throw := range roll.Dice {
		for total := throw.Least(); total <= throw.Most(); total++ {
			if fault.Try(func() { chart.Look(value.OfInt(total)) }) != nil {
				d.Faults.Add(b.Key("rows").Where, "%s can show %d, and the chart %s has no row for it. Add one.", throw, total, chart.Name)
				return
			}
		}
	}
}

func (d *decoder) roll(b *Block) *Roll { return d.Rolls[d.choice(b, "roll", sortedKeys(d.Rolls)...)] }

func (d *decoder) chartFunctions() []*expr.Function {
	charts := d.Charts
	name := expr.Var{Name: "name", Type: oneOf(sortedKeys(charts))}
	find := func(name value.Value) *Chart {
		if name.IsNull() {
			fault.Raise("This needs the name of a chart.")
		}
		return charts[name.Text()]
	}
	return []*expr.Function{
		{Name: "chart", Description: "The result in a chart for a word or a number.", Params: []expr.Var{name, variable("key", value.Any)},
			Returns: expr.Returning(world.Of(value.Any)),
			Call:    func(_ *world.World, args []value.Value) value.Value { return find(args[0]).Look(args[1]) }},
		{Name: "rows", Description: "The keys of a chart, in the order written.", Params: []expr.Var{name},
			Returns: expr.Returning(world.ListOf(world.Of(value.Text))),
			Call: func(w *world.World, args []value.Value) value.Value {
				rows := find(args[0]).rows
				keys := w.Scratch.Make(len(rows))
				for i := range rows {
					keys[i] = value.OfText(rows[i].key)
				}
				return value.OfList(keys)
			}},
	}
}
