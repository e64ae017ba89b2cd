package intake

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"warden/internal/english"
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
}

// tabChoice says which tab of a workbook to read, as [ReadRows] does.
type tabChoice struct {
	named, usual string
	mustShow     bool // whether that tab is refused if it is hidden
}

// readWorkbook returns the rows of one tab. Its error is always a fault.
func readWorkbook(name string, data []byte, choice tabChoice, t *tally) (rows [][]string, err error) {
	if format := formatOfZip(data); format != "" {
		return nil, refuse(name,
			"This is %s, which Warden does not read. Save it as plain text, .csv or .xlsx.", format)
	}
	defer func() {
		panicked := recover() != nil // the library trusts the file's own indexes
		if panicked || err != nil && !isFault(err) {
			rows = nil
			err = refuse(name, "This workbook is damaged. Save it again, as .xlsx or .csv.")
		}
	}()
	parts, err := openParts(name, data, t)
	if err != nil {
		return nil, err
	}
	w := &workbook{packedParts: parts}
	if err := w.open(); err != nil {
		return nil, err
	}
	return w.readChosenTab(choice)
}

// open reads all that the tabs have in common.
func (w *workbook) open() (err error) {
	if err := w.readPaths(); err != nil {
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

func (w *workbook) readPaths() error {
	data, err := w.readIndex(indexPart)
	if err != nil {
		return err
	}
	var index struct {
		Parts []struct {
			ID           string `xml:"Id,attr"`
			Type, Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	err = newXMLDecoder(bytes.NewReader(data)).Decode(&index)
	w.paths, w.byType = map[string]string{}, map[string]string{}
	for _, part := range index.Parts {
		at, isAbsolute := strings.CutPrefix(part.Target, "/")
		if !isAbsolute {
			at = path.Join("xl", at)
		}
		w.paths[part.ID] = at
		w.byType[path.Base(part.Type)] = at
	}
	return err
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
		w.texts = append(w.texts, text.plain())
		return true, err
	})
}

// listedTab is a tab as the workbook lists it.
type listedTab struct {
	name, path string
	hidden     bool
}

func (w *workbook) tabs() []listedTab {
	var tabs []listedTab
	for _, sheet := range w.file.WorkBook.Sheets.Sheet {
		hidden := sheet.State != "" && sheet.State != "visible"
		tabs = append(tabs, listedTab{name: sheet.Name, path: w.paths[sheet.ID], hidden: hidden})
	}
	return tabs
}

func (w *workbook) readChosenTab(choice tabChoice) ([][]string, error) {
	names := w.file.GetSheetList()
	if len(names) > mostTabs {
		return nil, refuse(w.name, "This workbook has more than %d tabs, which is more than Warden reads. "+
			"Copy the one that is needed into a new workbook.", mostTabs)
	}
	for _, tab := range w.tabs() {
		if !strings.EqualFold(strings.TrimSpace(tab.name), cmp.Or(choice.named, choice.usual)) {
			continue
		}
		if tab.hidden && choice.mustShow {
			return nil, refuse(w.name, "The tab %q is hidden, so it may not be the one that is meant. "+
				"Show it, or delete it.", tab.name)
		}
		return w.readTab(tab)
	}
	if choice.named != "" {
		return nil, refuse(w.name, "This workbook has no tab %q. %s",
			choice.named, english.Suggest(choice.named, names))
	}
	return w.readSoleTab(choice.usual)
}

// helpTab matches what people call a tab that only explains the others.
var helpTab = regexp.MustCompile(`(?i)^\s*(read[ _-]?me|help|about)\s*$`)

// readSoleTab returns the rows of the one visible tab that is not empty, or nil if there is none. A tab of help counts
// only if it is alone.
func (w *workbook) readSoleTab(usual string) ([][]string, error) {
	var found, help [][]string
	var inUse []string
	for _, tab := range w.tabs() {
		if tab.hidden {
			continue
		}
		rows, err := w.readTab(tab)
		if err != nil {
			return nil, err
		}
		if helpTab.MatchString(tab.name) && help == nil {
			help = rows
		} else if len(rows) > 0 {
			found = rows
			inUse = append(inUse, english.Shorten(tab.name, longestName))
		}
	}
	if len(inUse) > 1 {
		return nil, refuse(w.name, "This workbook has the tabs %s, and Warden cannot tell which to read. "+
			"Call that one %q.", english.Series(inUse, "and"), usual)
	}
	if found == nil {
		return help, nil
	}
	return found, nil
}
