package mapfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
	"warden/internal/tiling"
)

// link is a row of a list of links.
type link struct {
	from, to string
	details  []detail
}

// detail is a further cell of that row.
type detail struct {
	name, text string
	number     string // as HCL has it, if the text is one
}

func cellName(column, row int) string { return tiling.Letters(column) + strconv.Itoa(row+1) }

func (m *Map) readLinks(rows [][]string, header, from, to int) {
	m.Format = "a list of links"
	names, columns := make([]string, len(rows[header])), map[string]int{}
	for j, heading := range rows[header] {
		names[j] = naming.IDFor(heading)
		if earlier, taken := columns[names[j]]; taken && names[j] != "" {
			m.fail(header+1, "Cells %s and %s both head a column for %s. Keep one.", cellName(earlier, header), cellName(j, header), names[j])
		}
		columns[names[j]] = j
	}
	rowOf := map[[2]string]int{}
	for i, row := range rows {
		if i <= header || len(row) == 0 || spreadsheet.IsComment(row[0]) || slices.Equal(row, rows[header]) {
			continue
		}
		for _, end := range []int{from, to} {
			if end >= len(row) || row[end] == "" {
				m.fail(i+1, "Cell %s is empty, and a link needs a place at each end. Fill it in, or begin the row with #.", cellName(end, i))
			}
		}
		l := link{from: row[from], to: row[to]}
		for j, cell := range row {
			switch {
			case cell == "" || j == from || j == to:
			case j >= len(names) || rows[header][j] == "":
				m.fail(i+1, "Cell %s is under no heading. Give its column one.", cellName(j, i))
			case names[j] != "":
				l.details = append(l.details, m.readDetail(names[j], cell, j, i))
			}
		}
		one, other := strings.ToLower(l.from), strings.ToLower(l.to)
		ends := [2]string{min(one, other), max(one, other)}
		switch earlier, twice := rowOf[ends]; {
		case one == other:
			m.fail(i+1, "Cells %s and %s name the same place. A link needs two.", cellName(from, i), cellName(to, i))
		case twice && !slices.Equal(m.links[earlier].details, l.details):
			m.fail(i+1, "An earlier row links %s and %s too, and says something else of it. A link goes both ways, so keep one row.", l.from, l.to)
		case len(m.links) == mostCells:
			m.fail(i+1, "This list has more than %d links, which is more than Warden reads. Use a part of it.", mostCells)
		case !twice:
			rowOf[ends], m.links = len(m.links), append(m.links, l)
		}
	}
}

func (m *Map) readDetail(name, text string, column, row int) detail {
	number, err := spreadsheet.PlainNumber(text)
	if err != nil {
		m.fail(row+1, "Cell %s: %s", cellName(column, row), err)
	}
	if !plainNumber.MatchString(number) {
		number = ""
	}
	return detail{name, text, number}
}

var plainNumber = regexp.MustCompile(`^-?\d{1,15}(\.\d{1,15})?$`)

func (w *writer) writeLinks() {
	ids, taken, tried := map[string]string{}, map[string]string{}, map[string]int{}
	for _, l := range w.links {
		for _, name := range []string{l.from, l.to} {
			if ids[strings.ToLower(name)] != "" {
				continue
			}
			base := naming.IDFor(name)
			if base = strings.ToValidUTF8(base[:min(len(base), 50)], ""); naming.CheckID(base+"_2") != nil || base == "" {
				base = "place"
			}
			id := base
			for taken[id] != "" || naming.CheckID(id) != nil {
				tried[base]++
				id = base + "_" + strconv.Itoa(tried[base]+1)
			}
			if taken[base] != "" && naming.IDFor(taken[base]) == naming.IDFor(name) {
				w.note(fmt.Sprintf("%s and %s are taken for two places. If they are one, spell them alike.", taken[base], name))
			}
			ids[strings.ToLower(name)], taken[id] = id, name
			w.say("place %q { name = %s }", id, quote(name))
		}
	}
	w.say("")
	anyRules := len(w.schema.Class(value.Link).Attributes) > len(world.NewSchema(nil, nil).Class(value.Link).Attributes)
	for _, l := range w.links {
		body := ""
		for _, d := range l.details {
			body += "  " + w.setting(d, anyRules) + "\n"
		}
		if body != "" {
			body = "\n" + body
		}
		w.say("link %q %q {%s}", ids[strings.ToLower(l.from)], ids[strings.ToLower(l.to)], body)
	}
}

// setting writes a cell as an attribute, or as a comment if the ruleset is known not to have that.
func (w *writer) setting(d detail, anyRules bool) string {
	a := w.schema.Class(value.Link).Attribute(d.name)
	isName := unicode.IsLetter([]rune(d.name)[0]) && !strings.ContainsFunc(d.name, func(r rune) bool { return r > unicode.MaxASCII })
	if a != nil && (a.Internal || !anyRules) || a == nil && anyRules || !isName || strings.HasPrefix(d.name, "note") {
		w.note("The column " + d.name + " is no attribute of a link, so it is kept as comments.")
		return "# " + d.name + ": " + english.Shorten(d.text, 300)
	}
	flag, isFlag := spreadsheet.YesOrNo(d.text)
	switch {
	case isFlag && (a == nil && d.number == "" || a != nil && a.Type.Kind == value.Flag):
		return d.name + " = " + strconv.FormatBool(flag)
	case a != nil && a.Type.Kind == value.Text && a.Type.Choices == nil:
		return d.name + " = " + quote(d.text)
	}
	return d.name + " = " + cmp.Or(d.number, quote(strings.ToLower(d.text)))
}
