package intake

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"warden/internal/decoding"
	"warden/internal/fault"
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// The formats of archives that are read, as a message names them.
const (
	excelFormat     = "a workbook"
	openSheetFormat = "an OpenDocument spreadsheet"
	wordFormat      = "a Word document"
	openTextFormat  = "an OpenDocument text"
	damagedFormat   = "a damaged Word document, spreadsheet or zip archive"
)

// formatOfZip names what an archive is.
func formatOfZip(data []byte) string {
	parts, err := openParts("", data, &tally{})
	if err != nil {
		return damagedFormat
	}
	return parts.format()
}

func (p packedParts) format() string {
	switch {
	case p.has(tabsPart):
		return excelFormat
	case p.has("xl/workbook.bin"):
		return "a binary workbook (.xlsb)"
	case p.matching(wordBodyPart) != nil:
		return wordFormat
	case p.has(openContentPart):
		return p.openFormat()
	case p.has("Index/Document.iwa"):
		return "a Pages or Numbers file"
	case p.has("ppt/presentation.xml"):
		return "a PowerPoint file"
	}
	return "a zip archive"
}

// openFormat tells which kind of OpenDocument file this is.
func (p packedParts) openFormat() string {
	mediaType, _ := p.readIndex("mimetype")
	switch kind := strings.TrimPrefix(string(mediaType), "application/vnd.oasis.opendocument."); {
	case strings.HasPrefix(kind, "spreadsheet"):
		return openSheetFormat
	case strings.HasPrefix(kind, "text"):
		return openTextFormat
	}
	return "an OpenDocument file other than a text or a spreadsheet"
}

// packedParts is the zip archive of a workbook or a document. Only the parts that are asked for are decompressed.
type packedParts struct {
	name  string               // of the file
	files map[string]*zip.File // by partKey
	tally *tally
}

// unpack opens an archive, and returns what read makes of it. Its error is always a fault: either one that read has
// raised or, after any other panic, that the file is damaged. The library for workbooks trusts a file's own indexes.
// kind is what that fault calls the file.
func unpack[T any](name, kind string, data []byte, t *tally, read func(packedParts) T) (result T, err error) {
	defer func() {
		if recover() != nil {
			err = refuse(name, "This %s is damaged. Save it again, with no password.", kind)
		}
	}()
	defer fault.Catch(&err)
	return read(fault.Must(openParts(name, data, t))), nil
}

// checkRead ends the reading within [unpack] if there is an error. One that is no fault means a damaged file.
func checkRead(err error) {
	if err != nil && !isFault(err) {
		panic(err)
	}
	fault.Check(err)
}

// mustRead is [checkRead] for a function that also gives a result.
func mustRead[T any](result T, err error) T {
	checkRead(err)
	return result
}

func openParts(name string, data []byte, t *tally) (packedParts, error) {
	parts := packedParts{name: name, files: map[string]*zip.File{}, tally: t}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return parts, refuse(name, "This is %s. Save it again.", damagedFormat)
	}
	for _, file := range archive.File {
		parts.files[partKey(file.Name)] = file
	}
	t.packed += len(data)
	return parts, nil
}

// matching returns the paths that match a pattern, in order.
func (p packedParts) matching(pattern *regexp.Regexp) (paths []string) {
	for path := range p.files {
		if pattern.MatchString(path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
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
	isEmpty := true
	for depth := 0; err == nil; {
		window.N = longestElement
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if err := p.tally.addStored(p.name); err != nil {
				return err
			}
			isEmpty = false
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
	if errors.Is(err, io.EOF) && !isEmpty {
		return nil
	}
	return err
}
