package intake

import (
	"cmp"
	"strconv"
)

// styleName names a style of an OpenDocument file. Two families, such as "text" and "paragraph", may share a name.
type styleName struct{ family, name string }

// openStyle is a style, without what it has from its parent.
type openStyle struct {
	parent       string
	format       textLook
	numberFormat string // its name
	hidesTab     bool
}

// openStyles has the styles of one OpenDocument file.
type openStyles struct {
	byName        map[styleName]openStyle
	whole         map[styleName]openStyle // those that have been asked for, with what they have from their parents
	numberFormats map[string]numberFormat
}

func newOpenStyles() *openStyles {
	return &openStyles{
		byName:        map[styleName]openStyle{},
		whole:         map[styleName]openStyle{},
		numberFormats: map[string]numberFormat{},
	}
}

// addAll adds the styles that are anywhere within an element.
func (s *openStyles) addAll(e *element) {
	for style := range e.all("style") {
		s.add(style)
	}
	for style := range e.all("number-style") {
		s.add(style)
	}
}

// add adds an element that is a style or a number-style.
func (s *openStyles) add(e *element) {
	if e.name == "number-style" {
		s.numberFormats[e.attribute("name")] = openNumberFormat(e.child("number"))
		return
	}
	text := e.child("text-properties")
	s.byName[styleName{e.attribute("family"), e.attribute("name")}] = openStyle{
		parent:       e.attribute("parent-style-name"),
		numberFormat: e.attribute("data-style-name"),
		hidesTab:     e.child("table-properties").attribute("display") == "false",
		format: textLook{
			strike: settingUnless("none",
				cmp.Or(text.attribute("text-line-through-style"), text.attribute("text-line-through-type"))),
			vanish: settingUnless("true", text.attribute("display")),
		},
	}
}

// settingUnless reads an attribute that is switched on by any value but one.
func settingUnless(off, value string) setting {
	switch value {
	case "":
		return unset
	case off:
		return switchedOff
	}
	return switchedOn
}

func openNumberFormat(number *element) numberFormat {
	const mostFigures = 30
	if isTrue(number.attribute("grouping")) { // its noughts are not those of a label
		return numberFormat{}
	}
	digits, _ := strconv.Atoi(number.attribute("min-integer-digits"))
	decimals, _ := strconv.Atoi(cmp.Or(number.attribute("min-decimal-places"), number.attribute("decimal-places")))
	return numberFormat{digits: min(digits, mostFigures), decimals: min(max(decimals, 0), mostFigures)}
}

// of returns a style with all that it has from its parents. One that is not there has nothing.
func (s *openStyles) of(family, name string) openStyle {
	style, isKnown := s.whole[styleName{family, name}]
	if isKnown {
		return style
	}
	style, isKnown = s.byName[styleName{family, name}]
	for depth := 0; style.parent != "" && depth < deepestElement; depth++ { // a damaged file may have them in a ring
		parent := s.byName[styleName{family, style.parent}]
		style.parent = parent.parent
		style.format = parent.format.with(style.format)
		style.numberFormat = cmp.Or(style.numberFormat, parent.numberFormat)
	}
	if isKnown {
		s.whole[styleName{family, name}] = style
	}
	return style
}

func (s *openStyles) formatOf(family, name string) textLook { return s.of(family, name).format }
