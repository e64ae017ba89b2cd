package intake

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strings"

	"warden/internal/decoding"
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// formatOfZip names what an archive is, or returns "" if it is a workbook.
func formatOfZip(data []byte) string {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "a damaged Word document, spreadsheet or zip archive"
	}
	for _, file := range archive.File {
		switch file.Name {
		case "xl/workbook.xml":
			return ""
		case "xl/workbook.bin":
			return "a binary workbook (.xlsb)"
		case "word/document.xml":
			return "a Word document"
		case "content.xml":
			return "an OpenDocument file"
		case "Index/Document.iwa":
			return "a Pages or Numbers file"
		case "ppt/presentation.xml":
			return "a PowerPoint file"
		}
	}
	return "a zip archive"
}

// packedParts is the zip archive of a workbook. Only the parts that are asked for are decompressed.
type packedParts struct {
	name  string               // of the file
	files map[string]*zip.File // by partKey
	tally *tally
}

func openParts(name string, data []byte, t *tally) (packedParts, error) {
	parts := packedParts{name: name, files: map[string]*zip.File{}, tally: t}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return parts, err
	}
	for _, file := range archive.File {
		parts.files[partKey(file.Name)] = file
	}
	t.packed += len(data)
	return parts, nil
}

// partKey evens out the ways in which programs spell the path of a part.
func partKey(path string) string { return strings.ToLower(strings.ReplaceAll(path, `\`, "/")) }

func (p packedParts) has(path string) bool { return p.files[partKey(path)] != nil }

// open counts a part by the size that it declares, beyond which package zip gives an error.
func (p packedParts) open(path string) (io.ReadCloser, error) {
	file := p.files[partKey(path)]
	if file == nil {
		return nil, fs.ErrNotExist
	}
	if err := p.tally.addUnpacked(p.name, file.UncompressedSize64); err != nil {
		return nil, err
	}
	return file.Open()
}

// readIndex returns the whole of a part that lists tabs or styles.
func (p packedParts) readIndex(path string) ([]byte, error) {
	part, err := p.open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = part.Close() }()
	data, err := io.ReadAll(io.LimitReader(part, largestIndex+1))
	if len(data) > largestIndex || bytes.Count(data, []byte("<")) > mostTagsInIndex {
		return nil, refuse(p.name, "The styles or names of this workbook take more than %d MB or %d tags, which is "+
			"more than Warden reads. Copy the cells that are needed into a new one.", largestIndex>>20, mostTagsInIndex)
	}
	return data, err
}

func newXMLDecoder(r io.Reader) *xml.Decoder {
	decoder := xml.NewDecoder(r)
	decoder.CharsetReader = decoding.Stream
	return decoder
}

// elementReader reads an element of XML whose start has been met. It reports whether it has read to the element's end.
type elementReader func(decoder *xml.Decoder, start xml.StartElement) (whole bool, err error)

// eachElement goes through a part of any size in little memory.
func (p packedParts) eachElement(path string, read elementReader) error {
	part, err := p.open(path)
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }()
	window := &io.LimitedReader{R: part}
	decoder := newXMLDecoder(window)
	for depth := 0; err == nil; {
		window.N = longestElement
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if err := p.tally.addStored(p.name); err != nil {
				return err
			}
			var whole bool
			whole, err = read(decoder, token)
			if !whole {
				depth++
			}
		case xml.EndElement:
			depth--
		}
		if window.N == 0 || depth > deepestElement {
			return refuse(p.name, "Something in this workbook is more than %d MB long or %d levels deep, which is "+
				"more than Warden reads. Save it again, as .xlsx or .csv.", longestElement>>20, deepestElement)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
