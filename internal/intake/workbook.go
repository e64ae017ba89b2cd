package intake

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Where a workbook keeps its list of tabs and the list of its other parts, and where two of those usually are.
const (
	tabsPart    = "xl/workbook.xml"
	indexPart   = "xl/_rels/workbook.xml.rels"
	usualStyles = "xl/styles.xml"
	usualTexts  = "xl/sharedStrings.xml"
)

// workbook is an open .xlsx file. The library reads its tabs' names, its styles and its properties. The cells are read
// here, since the library builds a whole tab in memory to tell the type, style or formula of one.
type workbook struct {
	packedParts

	file    *excelize.File    // without any cells
	paths   map[string]string // of the parts that the index lists, by their ids
	byType  map[string]string // the same, by the last word of their types, such as "styles"
	texts   []string          // the shared strings, to which cells refer by number
	formats numberFormats
	// uncalculated says that its writer left the formulas to whichever program opens it, and stored 0 for each.
	uncalculated bool

	forOrders bool             // whether what is struck out or hidden is marked
	richTexts map[int]richText // for orders only: the shared strings that are in runs, by their numbers
}

// readExcelTabs lists the tabs of an .xlsx file. The library may panic if it is damaged.
func readExcelTabs(parts packedParts, forOrders bool) ([]listedTab, error) {
	w := &workbook{packedParts: parts, forOrders: forOrders, richTexts: map[int]richText{}}
	if err := w.open(); err != nil {
		return nil, err
	}
	var tabs []listedTab
	for _, sheet := range w.file.WorkBook.Sheets.Sheet {
		tabs = append(tabs, listedTab{
			name:   sheet.Name,
			hidden: sheet.State != "" && sheet.State != "visible",
			read:   func() (tabContent, error) { return w.readTab(w.paths[sheet.ID]) },
		})
	}
	return tabs, checkTabCount(w.name, len(tabs))
}

// open reads all that the tabs have in common.
func (w *workbook) open() (err error) {
	w.paths, w.byType, err = w.readPaths(indexPart, "xl")
	if err != nil {
		return err
	}
	w.file, err = w.openWithoutCells()
	if err != nil {
		return err
	}
	w.formats, err = readNumberFormats(w.file)
	if err != nil {
		return err
	}
	calculation, err := w.file.GetCalcProps()
	if err != nil {
		return err
	}
	w.uncalculated = calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	return w.readTexts()
}

// openWithoutCells gives the library an archive of just the parts that it is needed for.
func (w *workbook) openWithoutCells() (*excelize.File, error) {
	var slim bytes.Buffer
	packer := zip.NewWriter(&slim)
	for _, name := range []string{"_rels/.rels", tabsPart, usualStyles} {
		from := name
		if name == usualStyles {
			from = w.pathOf("styles", usualStyles)
		}
		if !w.has(from) {
			continue
		}
		data, err := w.readIndex(from)
		if err != nil {
			return nil, err
		}
		part, _ := packer.CreateHeader(&zip.FileHeader{Name: name}) // writing to memory cannot fail
		_, _ = part.Write(data)
	}
	_ = packer.Close()
	return excelize.OpenReader(&slim)
}

// readPaths returns the paths that an index lists, from some folder, by their ids and by the last word of their types.
func (w *workbook) readPaths(part, folder string) (byID, byType map[string]string, err error) {
	data, err := w.readIndex(part)
	if err != nil {
		return nil, nil, err
	}
	var index struct {
		Parts []struct {
			ID           string `xml:"Id,attr"`
			Type, Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	err = newXMLDecoder(bytes.NewReader(data)).Decode(&index)
	byID, byType = map[string]string{}, map[string]string{}
	for _, part := range index.Parts {
		at, isAbsolute := strings.CutPrefix(part.Target, "/")
		if !isAbsolute {
			at = path.Join(folder, at)
		}
		byID[part.ID] = at
		byType[path.Base(part.Type)] = at
	}
	return byID, byType, err
}

// pathOf returns where the index says that the part of some type is or, if there is none there, the usual place.
func (w *workbook) pathOf(partType, usual string) string {
	if listed := w.byType[partType]; w.has(listed) {
		return listed
	}
	return usual
}

func (w *workbook) readTexts() error {
	textsPart := w.pathOf("sharedStrings", usualTexts)
	if !w.has(textsPart) {
		return nil
	}
	return w.eachElement(textsPart, func(decoder *xml.Decoder, start xml.StartElement) (bool, error) {
		if start.Name.Local != "si" {
			return false, nil
		}
		if len(w.texts) >= MostCells {
			return false, refuse(w.name, "This workbook has more than %d cells of text, which is more than Warden "+
				"reads. Delete what is not needed.", MostCells)
		}
		var text richText
		err := decoder.DecodeElement(&text, &start)
		if w.forOrders && text.Runs != nil {
			w.richTexts[len(w.texts)] = text
		}
		w.texts = append(w.texts, text.plain())
		return true, err
	})
}

// strikes reports whether the font of a cell's style is struck out.
func (w *workbook) strikes(style int) bool {
	styles := w.file.Styles
	if styles == nil || styles.CellXfs == nil || styles.Fonts == nil || style < 0 || style >= len(styles.CellXfs.Xf) {
		return false
	}
	id := styles.CellXfs.Xf[style].FontID
	if id == nil || *id < 0 || *id >= len(styles.Fonts.Font) {
		return false
	}
	strike := styles.Fonts.Font[*id].Strike
	return strike != nil && *strike.Val
}

// ruleStrikes reports whether the style that a rule of conditional formatting gives is struck out.
func (w *workbook) ruleStrikes(style int) bool {
	styles := w.file.Styles
	if styles == nil || styles.Dxfs == nil || style < 0 || style >= len(styles.Dxfs.Dxfs) {
		return false
	}
	font := styles.Dxfs.Dxfs[style].Font
	return font != nil && font.Strike != nil && *font.Strike.Val
}
