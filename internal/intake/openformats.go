package intake

import (
	"encoding/xml"
	"slices"
	"strconv"
)

// openFormats finds styles for the numbers that are written to an .ods file.
type openFormats struct {
	content     *markup
	styles      *openStyles
	isForOthers map[string]bool   // by the names of formats: those for dates, times, flags and texts
	isTaken     map[string]bool   // by the names of styles and formats
	general     map[string]string // the styles that have been added, by the names of those that they are like
	format      string            // the name of the general format, once it has been added
}

func newOpenFormats(parts *editedParts, content *markup) *openFormats {
	f := &openFormats{
		content: content, styles: newOpenStyles(),
		isForOthers: map[string]bool{}, isTaken: map[string]bool{}, general: map[string]string{},
	}
	for _, part := range []string{openStylesPart, openContentPart} {
		if !parts.has(part) {
			continue
		}
		checkRead(parts.eachElement(part, func(decoder *xml.Decoder, start xml.StartElement) (bool, error) {
			name := attributeOf(start, "name")
			f.isTaken[name] = true
			switch start.Name.Local {
			case "date-style", "time-style", "boolean-style", "text-style":
				f.isForOthers[name] = true
			case "style", "number-style":
				f.styles.add(mustRead(parts.readElement(decoder, start)))
				return true, nil
			}
			return false, nil
		}))
	}
	return f
}

// shows reports whether a cell of some style shows a number as a number, and reads as text.
func (f *openFormats) shows(style string, number float64, text string) bool {
	format := f.styles.of("table-cell", style).numberFormat
	return !f.isForOthers[format] && f.styles.numberFormats[format].padded(numberText(number)) == text
}

// generalLike returns the name of a style that looks like another, but shows a number as it is.
func (f *openFormats) generalLike(model string) string {
	if f.general[model] != "" {
		return f.general[model]
	}
	list, prefix := f.automaticStyles(), prefixIn(f.content, "style")
	if f.format == "" {
		f.format = f.freeName("N")
		format := &markup{name: xml.Name{Space: prefixIn(f.content, "number"), Local: "number-style"}}
		format.set(prefix, "name", f.format)
		format.children = []*markup{format.kin("number")}
		format.children[0].set(format.name.Space, "min-integer-digits", "1")
		list.children = append(list.children, format)
	}
	// A style that has a name in the program can be a parent. An automatic one cannot, and is copied.
	style := &markup{name: xml.Name{Space: prefix, Local: "style"}}
	style.set(prefix, "family", "table-cell")
	style.set(prefix, "parent-style-name", model)
	for _, automatic := range list.all("style") {
		if automatic.get("name") == model && automatic.get("family") == "table-cell" {
			style = automatic.clone()
		}
	}
	f.general[model] = f.freeName("ce")
	style.set(prefix, "name", f.general[model])
	style.set(prefix, "data-style-name", f.format)
	list.children = append(list.children, style)
	return f.general[model]
}

// automaticStyles returns the list of the styles that have no names in the program, which it adds if need be.
func (f *openFormats) automaticStyles() *markup {
	if f.content.all("automatic-styles") == nil {
		body := slices.IndexFunc(f.content.children, func(m *markup) bool { return m.is("body") })
		f.content.children = slices.Insert(f.content.children, body, f.content.kin("automatic-styles"))
	}
	return f.content.first("automatic-styles")
}

func (f *openFormats) freeName(stem string) string {
	for number := 1; ; number++ {
		if name := stem + strconv.Itoa(number); !f.isTaken[name] {
			f.isTaken[name] = true
			return name
		}
	}
}
