package intake

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"strings"
)

// editedParts is an archive of which some parts are being changed. Its methods run within [unpack].
type editedParts struct {
	packedParts

	// These are by partKey.
	trees    map[string]*markup
	replaced map[string]string
	dropped  map[string]bool
}

func newEditedParts(parts packedParts) *editedParts {
	return &editedParts{
		packedParts: parts,
		trees:       map[string]*markup{},
		replaced:    map[string]string{},
		dropped:     map[string]bool{},
	}
}

// source returns a part as it was before any change.
func (p *editedParts) source(path string) string {
	part := mustRead(p.open(path))
	defer func() { _ = part.Close() }()
	return string(mustRead(io.ReadAll(part)))
}

// tree returns a part to be changed in place. One that is not there is empty, and is not saved.
func (p *editedParts) tree(path string) *markup {
	if !p.has(path) {
		return &markup{}
	}
	if p.trees[partKey(path)] == nil {
		source := p.source(path)
		if strings.Count(source, "<") > MostCells {
			checkRead(refuse(p.name, "This workbook has more than %d tags in one part, which is more than Warden "+
				"changes. "+editByHand, MostCells))
		}
		p.trees[partKey(path)] = mustRead(parseMarkup(source))
	}
	return p.trees[partKey(path)]
}

// repack returns the archive, which was read from original, with its changes. The other parts are copied as they are.
func (p *editedParts) repack(original []byte) []byte {
	const typePart = "mimetype" // which OpenDocument wants first, and not compressed
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	if p.has(typePart) {
		mediaType := []byte(p.source(typePart))
		size := uint64(len(mediaType))
		header := &zip.FileHeader{
			Name: typePart, CRC32: crc32.ChecksumIEEE(mediaType), CompressedSize64: size, UncompressedSize64: size,
		}
		mustRead(mustRead(packer.CreateRaw(header)).Write(mediaType))
	}
	for _, file := range mustRead(zip.NewReader(bytes.NewReader(original), int64(len(original)))).File {
		key := partKey(file.Name)
		content := bytes.NewBufferString(p.replaced[key])
		if tree := p.trees[key]; tree != nil {
			tree.writeTo(content)
		}
		switch {
		case key == typePart || p.dropped[key]:
		case content.Len() == 0:
			checkRead(packer.Copy(file))
		default:
			header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: file.Modified}
			mustRead(content.WriteTo(mustRead(packer.CreateHeader(header))))
		}
	}
	checkRead(packer.Close())
	return packed.Bytes()
}
