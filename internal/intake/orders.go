package intake

import (
	"bytes"
	"path"
	"regexp"
	"strings"
)

const (
	// LargestOrders is the most bytes to read of a file of orders, which may be a mail with pictures in it.
	LargestOrders = 25 << 20

	longestOrders = 1 << 20 // the most bytes of text that such a file may give
	longestSample = 1 << 16 // how many of a file's first bytes are looked at to guess its form
)

var (
	mimeHeader = regexp.MustCompile(`(?mi)^(mime-version|content-type|content-transfer-encoding|message-id|received):`)
	htmlStart  = regexp.MustCompile(`(?i)^\s*<(!doctype html|html|body|div|p|table)\b`)
)

// Orders returns the words of an order sheet, whatever kind of file they came in, or a fault. Whatever is left
// out of them is told of in a line that begins with #, or with #! if it may have held orders. The words are
// never blank: an empty file gives such a comment. The text that comes with a fault holds no orders.
func Orders(name string, data []byte) (string, error) {
	text, err := textOfFile(name, data, 0)
	if len(text) > longestOrders {
		return "", refuse(name,
			"This holds more than %d MB of text, which is more than any orders. Is it the right file?",
			longestOrders>>20)
	}
	if strings.TrimSpace(text) == "" { // a failed save must not pass for a wish to give no orders
		text = "# There is no text in this file."
	}
	return text, err
}

// textOfFile reads orders in any format. depth is how many parts of mails the file lies within.
func textOfFile(name string, data []byte, depth int) (string, error) {
	extension := extensionOf(name)
	if isZip(data) || extension == ".csv" || extension == ".tsv" {
		rows, err := ReadRows(name, data, "", "orders")
		if err != nil {
			return "", err
		}
		return textOfRows(rows), nil
	}
	if extension == ".eml" || looksLikeMail(data) {
		return textOfMail(name, data, depth)
	}
	text, err := Text(name, data)
	if err != nil {
		return "", err
	}
	if extension == ".html" || extension == ".htm" || htmlStart.MatchString(text) {
		text, err = textOfHTML(name, text)
		if err != nil {
			return "", err
		}
	}
	return rewritePastedRows(commentOutHeader(text, forwardedOrPasted)), nil
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// looksLikeMail reports whether the first paragraph of a file has a sender, and a line that only a mail
// program would write.
func looksLikeMail(data []byte) bool {
	sample := bytes.ReplaceAll(data[:min(len(data), longestSample)], []byte("\r"), nil)
	header, _, _ := bytes.Cut(sample, []byte("\n\n"))
	return mimeHeader.Match(header) && senderLine.Match(header)
}
