package intake

import (
	"cmp"
	"slices"
)

// setting is a property that a style turns on, turns off, or leaves as it is in the style that it is based on.
type setting int

const (
	unset setting = iota
	switchedOff
	switchedOn
)

// settingOf reads an element such as <w:strike/> or <w:strike w:val="0"/>, which may be nil.
func settingOf(e *element) setting {
	switch {
	case e == nil:
		return unset
	case slices.Contains([]string{"0", "false", "off"}, e.attribute("val")):
		return switchedOff
	}
	return switchedOn
}

func isSwitchedOn(e *element) bool { return settingOf(e) == switchedOn }

// textLook is as much of the format of some text as bears on whether it is read.
type textLook struct{ strike, doubleStrike, vanish setting }

// formatOf reads the properties of a run of text.
func formatOf(properties *element) textLook {
	return textLook{
		strike:       settingOf(properties.child("strike")),
		doubleStrike: settingOf(properties.child("dstrike")),
		vanish:       settingOf(properties.child("vanish")),
	}
}

// with returns f, overruled by whatever another format sets.
func (f textLook) with(over textLook) textLook {
	return textLook{
		strike:       cmp.Or(over.strike, f.strike),
		doubleStrike: cmp.Or(over.doubleStrike, f.doubleStrike),
		vanish:       cmp.Or(over.vanish, f.vanish),
	}
}

func (f textLook) visibility() visibility {
	isStruck := f.strike == switchedOn || f.doubleStrike == switchedOn
	return max(struck.onlyIf(isStruck), hidden.onlyIf(f.vanish == switchedOn))
}

// wordStyle is a style, with all that it has from those that it is based on.
type wordStyle struct {
	format textLook
	isItem bool // whether its paragraphs are the items of a list
}

// wordStyles has the styles of one document.
type wordStyles struct {
	byID           map[string]wordStyle
	defaults       textLook
	usualParagraph string // the id of the style of a paragraph that names none
}

func readWordStyles(root *element) wordStyles {
	styles := wordStyles{
		byID:     map[string]wordStyle{},
		defaults: formatOf(root.child("docDefaults").child("rPrDefault").child("rPr")),
	}
	own, basedOn := map[string]wordStyle{}, map[string]string{}
	for style := range root.all("style") {
		id := style.attribute("styleId")
		own[id] = wordStyle{format: formatOf(style.child("rPr")), isItem: style.child("pPr").child("numPr") != nil}
		basedOn[id] = style.child("basedOn").attribute("val")
		if style.attribute("type") == "paragraph" && isTrue(style.attribute("default")) {
			styles.usualParagraph = id
		}
	}
	for id, whole := range own {
		base := basedOn[id]
		for depth := 0; base != "" && depth < deepestElement; depth++ { // a damaged file may have them in a ring
			whole.format = own[base].format.with(whole.format)
			base = basedOn[base]
		}
		styles.byID[id] = whole
	}
	return styles
}

// ofRun returns the format of a run with some properties, in a paragraph of some format.
func (s wordStyles) ofRun(paragraph textLook, properties *element) textLook {
	return paragraph.with(s.byID[properties.child("rStyle").attribute("val")].format).with(formatOf(properties))
}
