package intake

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"warden/internal/english"
)

// listedTab is a tab as its workbook lists it.
type listedTab struct {
	name   string
	hidden bool
	read   func() (tabContent, error) // to be called once
}

// tabContent is what a tab holds.
type tabContent struct {
	rows   [][]string
	asides []string // for orders only: comments on what was not read
}

// tabChoice says which tab of a workbook to read, as [ReadRows] does.
type tabChoice struct {
	named, usual string
	// forOrders passes over a hidden tab whatever it is called, lets a tab be known by its headings, marks what is
	// struck out or hidden, and tells of the other tabs.
	forOrders bool
}

// readWorkbook reads one tab of an .xlsx or .ods file. Its error is always a fault.
func readWorkbook(name string, data []byte, choice tabChoice, t *tally) (tabContent, error) {
	return unpack(name, "workbook", data, t, func(parts packedParts) tabContent {
		var tabs []listedTab
		switch parts.format() {
		case excelFormat:
			tabs = mustRead(readExcelTabs(parts, choice.forOrders))
		case openSheetFormat:
			tabs = readOpenTabs(parts, choice.forOrders)
		default:
			checkRead(refuse(name, "This is %s, which Warden does not read here. "+
				"Save it as plain text, .csv or .xlsx.", parts.format()))
		}
		chosen, content := choice.among(name, tabs)
		if choice.forOrders {
			content.asides = append(content.asides, commentsOnOtherTabs(tabs, chosen)...)
		}
		return content
	})
}

func checkTabCount(name string, tabs int) error {
	if tabs > mostTabs {
		return refuse(name, "This workbook has more than %d tabs, which is more than Warden reads. "+
			"Copy the one that is needed into a new workbook.", mostTabs)
	}
	return nil
}

// among returns the index of the tab to read, or -1 if all are empty, and what it holds. It runs within [unpack].
func (c tabChoice) among(name string, tabs []listedTab) (int, tabContent) {
	var names []string
	for i, tab := range tabs {
		isWanted := strings.EqualFold(strings.TrimSpace(tab.name), cmp.Or(c.named, c.usual))
		if isWanted && (!tab.hidden || !c.forOrders) {
			return i, mustRead(tab.read())
		}
		names = append(names, tab.name)
	}
	if c.named != "" {
		checkRead(refuse(name, "This workbook has no tab %q. %s", c.named, english.Suggest(c.named, names)))
	}
	return c.soleTab(name, tabs)
}

// helpTab matches what people call a tab that only explains the others.
var helpTab = regexp.MustCompile(`(?i)^\s*(read[ _-]?me|help|about)\s*$`)

// soleTab finds the one visible tab that is not empty or, for orders, the one that has their headings. A tab of help
// counts only if it is alone.
func (c tabChoice) soleTab(name string, tabs []listedTab) (int, tabContent) {
	contents := make([]tabContent, len(tabs))
	var help, inUse, headed []int
	for i, tab := range tabs {
		if tab.hidden {
			continue
		}
		contents[i] = mustRead(tab.read())
		tabs[i].read = func() (tabContent, error) { return contents[i], nil }
		switch {
		case len(contents[i].rows) == 0:
		case helpTab.MatchString(tab.name) && help == nil:
			help = []int{i}
		case c.forOrders && slices.ContainsFunc(contents[i].rows, isHeadings):
			headed, inUse = append(headed, i), append(inUse, i)
		default:
			inUse = append(inUse, i)
		}
	}
	if len(inUse) > 1 && len(headed) != 1 {
		var names []string
		for _, i := range inUse {
			names = append(names, english.Shorten(tabs[i].name, longestName))
		}
		checkRead(refuse(name, "This workbook has the tabs %s, and Warden cannot tell which to read. "+
			"Call that one %q.", english.Series(names, "and"), c.usual))
	}
	if found := slices.Concat(headed, inUse, help); found != nil {
		return found[0], contents[found[0]]
	}
	return -1, tabContent{}
}

// commentsOnOtherTabs tells of each tab but the one that was read, unless it is known to be empty.
func commentsOnOtherTabs(tabs []listedTab, chosen int) (lines []string) {
	for i, tab := range tabs {
		name := english.Shorten(tidyCell(tab.name), longestName)
		switch {
		case i == chosen:
		case tab.hidden:
			lines = append(lines, fmt.Sprintf("%sThe tab %q is hidden, and was not read.", warning, name))
		case helpTab.MatchString(name):
			lines = append(lines, fmt.Sprintf("%sThe tab %q was not read.", comment, name))
		default:
			if content, err := tab.read(); err != nil || len(content.rows) > 0 {
				lines = append(lines, fmt.Sprintf("%sThe tab %q was not read.", warning, name))
			}
		}
	}
	return lines
}
