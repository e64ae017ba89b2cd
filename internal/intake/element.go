package intake

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
)

// element is a piece of XML that is held whole in memory: an element or, if it has no name, a text. Names are without
// their prefixes. Its methods take nil for an element that has nothing in it, so that calls may be chained.
type element struct {
	name       string
	text       string
	attributes []xml.Attr
	children   []*element
}

// readTree returns the outermost element of a part.
func (p packedParts) readTree(path string) (*element, error) {
	part, err := p.open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = part.Close() }()
	size := p.files[partKey(path)].UncompressedSize64
	if size > largestDocument {
		return nil, refuse(p.name, "This file unpacks to more than %d MB of text and formatting, which is more than "+
			"Warden reads. Copy what is needed into a new one.", largestDocument>>20)
	}
	whole := &element{}
	builder := treeBuilder{packedParts: p, decoder: newXMLDecoder(part)}
	if err := builder.fill(whole, 0); !errors.Is(err, io.EOF) {
		return nil, err
	}
	for _, child := range whole.children {
		if child.name != "" {
			return child, nil
		}
	}
	return nil, io.ErrUnexpectedEOF
}

// readOptionalTree is readTree for a part that need not be there.
func (p packedParts) readOptionalTree(path string) (*element, error) {
	if !p.has(path) {
		return &element{}, nil
	}
	return p.readTree(path)
}

// readElement returns the element whose start a decoder has just met.
func (p packedParts) readElement(decoder *xml.Decoder, start xml.StartElement) (*element, error) {
	e := &element{name: start.Name.Local, attributes: start.Attr}
	builder := treeBuilder{packedParts: p, decoder: decoder}
	return e, builder.fill(e, 0)
}

// treeBuilder is the state of reading one element, with all that is within it.
type treeBuilder struct {
	packedParts

	decoder  *xml.Decoder
	elements int // so far
}

// fill reads the children of an element, up to its end.
func (b *treeBuilder) fill(parent *element, depth int) error {
	for {
		token, err := b.decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.CharData:
			err = b.add(parent, &element{text: string(token)}, depth)
		case xml.StartElement:
			err = b.add(parent, &element{name: token.Name.Local, attributes: token.Attr}, depth)
		}
		if err != nil {
			return err
		}
	}
}

func (b *treeBuilder) add(parent, child *element, depth int) error {
	b.elements++
	if b.elements > mostElements || depth > deepestElement {
		return refuse(b.name, "This file has more than %d elements, or they are more than %d levels deep, which is "+
			"more than Warden reads. Copy what is needed into a new one.", mostElements, deepestElement)
	}
	parent.children = append(parent.children, child)
	if err := b.tally.addStored(b.name); err != nil || child.name == "" {
		return err
	}
	return b.fill(child, depth+1)
}

// attribute returns the value of an attribute, or "".
func (e *element) attribute(name string) string {
	if e == nil {
		return ""
	}
	return attributeOf(xml.StartElement{Attr: e.attributes}, name)
}

// count reads an attribute that says how many times something counts, as a number from 1 to most.
func (e *element) count(name string, most int) int {
	count, _ := strconv.Atoi(e.attribute(name))
	return min(max(count, 1), most)
}

// child returns the first child of some name, or nil.
func (e *element) child(name string) *element {
	if e == nil {
		return nil
	}
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

// all gives the elements of some name that are within e, at any depth, but not those within each other.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) { e.visit(name, yield) }
}

func (e *element) visit(name string, yield func(*element) bool) (goesOn bool) {
	if e == nil {
		return true
	}
	for _, child := range e.children {
		if child.name == name && !yield(child) || child.name != name && !child.visit(name, yield) {
			return false
		}
	}
	return true
}
