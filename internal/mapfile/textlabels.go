package mapfile

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// textLabel is some words in quotes, on a line of Text Mapper's.
type textLabel struct {
	text string
	use  labelUse
}

// labelUse says how good a claim a label has to name its hex. The best is the least.
type labelUse int

const (
	taggedAsName labelUse = iota // name="Ulm"
	plainLabel
	turnedOrNudged
	notAName // it has another tag, or is drawn outside the hex
)

var (
	// quotedLabel has groups for the tag, the text and the transforms. Between the last two may come a size.
	quotedLabel = regexp.MustCompile(`(?:\b([a-z]+)=)?["“„]([^"“”]*)["”“](?:\s*\d+\b)?((?:\s*[a-zA-Z]+\([^)]*\))*)`)
	translation = regexp.MustCompile(`translate\(\s*([-+.\d]+)[\s,]*([-+.\d]*)`)
)

// splitLabels parts the words that follow a hex or a path from the labels among them. It drops any comment.
func (m *Map) splitLabels(text string, line int) (words string, labels []textLabel) {
	const longest = 10_000
	if len(text) > longest {
		m.fail(line, "This line has more than %d characters after its hex or path. Shorten it.", longest)
	}
	for _, parts := range quotedLabel.FindAllStringSubmatch(text, -1) {
		labels = append(labels, textLabel{text: parts[2], use: useOfLabel(parts[1], parts[3])})
	}
	text, _, _ = strings.Cut(quotedLabel.ReplaceAllString(text, " "), " #")
	if strings.ContainsAny(text, `"“”„`) {
		m.note(fmt.Sprintf("A quotation mark on line %d is not closed, so what follows it is no label.", line))
	}
	return strings.Join(strings.Fields(text), " "), labels
}

func useOfLabel(tag, transforms string) labelUse {
	const toEdge = 86 // from the centre of a hex or a square, in Text Mapper's units
	var moved point
	for _, parts := range translation.FindAllStringSubmatch(transforms, -1) {
		east, _ := strconv.ParseFloat(parts[1], 64)
		south, _ := strconv.ParseFloat(parts[2], 64)
		moved = moved.plus(point{east, south})
	}
	switch {
	case tag == "name":
		return taggedAsName
	case tag != "" || math.Hypot(moved.x, moved.y) > toEdge:
		return notAName
	case transforms != "":
		return turnedOrNudged
	}
	return plainLabel
}
