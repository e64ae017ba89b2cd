package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

// writeLinks writes a map that is a list of links.
func (w *writer) writeLinks() {
	ids := w.writePlaces()
	w.say("")
	for _, l := range w.links {
		body := ""
		for _, d := range l.details {
			body += "  " + w.setting(d) + "\n"
		}
		if body != "" {
			body = "\n" + body
		}
		w.say("link %q %q {%s}", ids[strings.ToLower(l.from)], ids[strings.ToLower(l.to)], body)
	}
}

// writePlaces writes a place for each end of a link, and returns their ids by their names in lower case.
func (w *writer) writePlaces() map[string]string {
	ids := map[string]string{}
	nameOf := map[string]string{}  // by id
	lastNumber := map[string]int{} // that has been put after each stem
	for _, l := range w.links {
		for _, name := range []string{l.from, l.to} {
			if ids[strings.ToLower(name)] != "" {
				continue
			}
			stem := idStem(name)
			id := stem
			for nameOf[id] != "" || naming.CheckID(id) != nil {
				lastNumber[stem] = max(lastNumber[stem], 1) + 1
				id = stem + "_" + strconv.Itoa(lastNumber[stem])
			}
			if other := nameOf[stem]; other != "" && naming.IDFor(other) == naming.IDFor(name) {
				w.note(fmt.Sprintf("%s and %s are taken for two places. If they are one, spell them alike.",
					other, name))
			}
			ids[strings.ToLower(name)] = id
			nameOf[id] = name
			w.say("place %q { name = %s }", id, quote(name))
		}
	}
	return ids
}

// idStem makes of a name what is a sound id once a number is put after it, and mostly without.
func idStem(name string) string {
	const longest = 50
	stem := naming.IDFor(name)
	stem = strings.ToValidUTF8(stem[:min(len(stem), longest)], "")
	if stem == "" || naming.CheckID(stem+"_2") != nil {
		return "place"
	}
	return stem
}

// setting writes a cell as an attribute, or as a comment if a link cannot have that.
func (w *writer) setting(d detail) string {
	if !w.mayBeAttribute(d.name) {
		w.note("The column " + d.name + " is no attribute of a link, so it is kept as comments.")
		return "# " + d.name + ": " + english.Shorten(d.text, 300)
	}
	attribute, isDeclared := w.linkAttributes[d.name]
	wantsFlag := attribute.Type == "flag" || !isDeclared && d.number == ""
	flag, isFlag := spreadsheet.YesOrNo(d.text)
	switch {
	case isFlag && wantsFlag:
		return d.name + " = " + strconv.FormatBool(flag)
	case attribute.Type == "text" && attribute.Choices == nil:
		return d.name + " = " + quote(d.text)
	}
	return d.name + " = " + cmp.Or(d.number, quote(strings.ToLower(d.text)))
}

// mayBeAttribute reports whether a column could be an attribute of a link. Where no ruleset
// says what links have, any could that has a name of its own which HCL can spell.
func (w *writer) mayBeAttribute(name string) bool {
	isASCII := !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
	if !isASCII || !unicode.IsLetter(rune(name[0])) || strings.HasPrefix(name, "note") {
		return false
	}
	if len(w.linkAttributes) == 0 {
		return !slices.Contains(builtInOfLinks, name)
	}
	attribute, isDeclared := w.linkAttributes[name]
	return isDeclared && attribute.Access != "internal"
}
