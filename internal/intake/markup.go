package intake

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// markup is a piece of XML that can be changed and written out again. Unlike an [element], it keeps its prefixes, and
// whatever is not changed keeps its spelling. One without a name is a text, a comment or the like, or else a bundle:
// its children stand in its place, so that a piece can be replaced without knowing its parent.
type markup struct {
	name       xml.Name // whose Space is the prefix
	attributes []xml.Attr
	children   []*markup
	text       string // without its escapes
	written    string // the start tag or the text as the file has it; "" once that has changed
}

// parseMarkup returns a bundle of all that is in a part, which must be in UTF-8.
func parseMarkup(source string) (*markup, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	open := []*markup{{}}
	for {
		start := decoder.InputOffset()
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			return open[0], nil
		}
		if err != nil {
			return nil, err
		}
		parent, piece := open[len(open)-1], &markup{written: source[start:decoder.InputOffset()]}
		switch token := token.(type) {
		case xml.StartElement:
			piece.name, piece.attributes = token.Name, token.Attr
			open = append(open, piece)
		case xml.EndElement:
			if token.Name != parent.name || len(open) > deepestElement {
				return nil, errors.New("its tags are out of order, or too deep")
			}
			open = open[:len(open)-1]
			continue
		case xml.CharData:
			piece.text = string(token)
		}
		parent.children = append(parent.children, piece)
	}
}

func spelt(name xml.Name) string { return strings.TrimPrefix(name.Space+":"+name.Local, ":") }

func (m *markup) writeTo(out *bytes.Buffer) {
	isElement, isEmpty := m.name.Local != "", len(m.children) == 0
	isClosed := strings.HasSuffix(m.written, "/>")
	switch {
	case m.written != "" && (isEmpty || !isClosed):
		out.WriteString(m.written)
	case isElement:
		out.WriteString("<" + spelt(m.name))
		for _, attribute := range m.attributes {
			out.WriteString(" " + spelt(attribute.Name) + `="`)
			_ = xml.EscapeText(out, []byte(attribute.Value)) // writing to memory cannot fail
			out.WriteByte('"')
		}
		if isEmpty {
			out.WriteByte('/')
		}
		out.WriteByte('>')
		isClosed = isEmpty
	default:
		_ = xml.EscapeText(out, []byte(m.text))
	}
	for _, child := range m.children {
		child.writeTo(out)
	}
	if isElement && !isClosed {
		out.WriteString("</" + spelt(m.name) + ">")
	}
}

func (m *markup) is(names ...string) bool { return slices.Contains(names, m.name.Local) }

// all returns the elements of some names that are within m, at any depth, but not those within each other.
func (m *markup) all(names ...string) (found []*markup) {
	for _, child := range m.children {
		if child.is(names...) {
			found = append(found, child)
		} else {
			found = append(found, child.all(names...)...)
		}
	}
	return found
}

// first returns the first of [markup.all] or, if there is none, an empty piece that belongs nowhere.
func (m *markup) first(name string) *markup { return append(m.all(name), &markup{})[0] }

// walk visits m, and then all that is still within it.
func (m *markup) walk(visit func(*markup)) {
	visit(m)
	for _, child := range m.children {
		child.walk(visit)
	}
}

// get returns an attribute with any prefix, or "".
func (m *markup) get(name string) string {
	return attributeOf(xml.StartElement{Attr: m.attributes}, name)
}

// number reads an attribute as a whole number, or else 0.
func (m *markup) number(name string) int { return numberOf(xml.StartElement{Attr: m.attributes}, name) }

// count reads an attribute that says how many times something counts.
func (m *markup) count(name string) int { return min(max(m.number(name), 1), mostRepeats) }

// set gives an attribute a value. The prefix is for one that is not there yet.
func (m *markup) set(prefix, name, value string) {
	i := slices.IndexFunc(m.attributes, func(a xml.Attr) bool { return a.Name.Local == name })
	switch {
	case i < 0:
		m.attributes = append(m.attributes, xml.Attr{Name: xml.Name{Space: prefix, Local: name}, Value: value})
	case m.attributes[i].Value == value:
		return
	default:
		m.attributes[i].Value = value
	}
	m.written = ""
}

// setCount is the reverse of [markup.count], for an attribute with its element's prefix.
func (m *markup) setCount(name string, count int) {
	if count == 1 {
		m.unset(name)
	} else {
		m.set(m.name.Space, name, strconv.Itoa(count))
	}
}

func (m *markup) unset(names ...string) {
	isNamed := func(a xml.Attr) bool { return slices.Contains(names, a.Name.Local) }
	if slices.ContainsFunc(m.attributes, isNamed) {
		m.attributes, m.written = slices.DeleteFunc(m.attributes, isNamed), ""
	}
}

// content returns the text that is directly within an element.
func (m *markup) content() string {
	var text strings.Builder
	for _, child := range m.children {
		text.WriteString(child.text)
	}
	return text.String()
}

func (m *markup) setContent(text string) {
	if text != m.content() {
		m.children = []*markup{{text: text}}
	}
}

// kin returns a new element with the prefix of m.
func (m *markup) kin(name string, children ...*markup) *markup {
	return &markup{name: xml.Name{Space: m.name.Space, Local: name}, children: children}
}

// clone returns a copy that shares nothing with m.
func (m *markup) clone() *markup {
	twin := &markup{name: m.name, attributes: slices.Clone(m.attributes), text: m.text, written: m.written}
	for _, child := range m.children {
		twin.children = append(twin.children, child.clone())
	}
	return twin
}

// replaceWith puts some other pieces, or none, in the place of m.
func (m *markup) replaceWith(pieces ...*markup) { *m = markup{children: pieces} }

// removeChildren takes out the elements of some names that are directly within m.
func (m *markup) removeChildren(names ...string) {
	m.children = slices.DeleteFunc(m.children, func(child *markup) bool { return child.is(names...) })
}

func (m *markup) bytes() []byte {
	var out bytes.Buffer
	m.writeTo(&out)
	return out.Bytes()
}

func (m *markup) rename(name string) {
	if name != m.name.Local {
		m.name.Local, m.written = name, ""
	}
}
