package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // so that a part is read in the encoding that it declares

	"warden/engine/source"
	"warden/internal/english"
)

const (
	deepestMail = 10 // parts within parts
	mostParts   = 200
)

// letter is the state of reading one mail.
type letter struct {
	name  string
	parts int
}

// mail returns the body of a mail, and then each attachment after a form feed.
func mail(name string, data []byte, depth int) (string, error) {
	if encoding := guessEncoding(data); encoding != nil && bytes.IndexByte(data, 0) >= 0 { // it has been saved again as UTF-16
		text, err := Text(name, data)
		if data = []byte(text); err != nil {
			return "", err
		}
	}
	data = bytes.TrimLeft(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), "\r\n")
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	if bytes.HasPrefix(data, []byte("From ")) { // the envelope of a mailbox
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	entity, err := message.Read(bytes.NewReader(data))
	var texts []string
	if err == nil || message.IsUnknownCharset(err) { // it is then decoded as any other text is
		texts, err = (&letter{name: name}).part(entity, depth)
	}
	if _, ours := errors.AsType[*source.Fault](err); err != nil && !ours {
		err = refuse(name, "This mail cannot be read: %s. Copy the orders into a .txt file.", err)
	}
	return strings.Join(texts, "\n\f\n"), err
}

func (l *letter) part(entity *message.Entity, depth int) ([]string, error) {
	if l.parts++; l.parts > mostParts || depth > deepestMail {
		return nil, refuse(l.name, "This mail has more than %d parts, or they are more than %d deep. Copy the orders into a .txt file.", mostParts, deepestMail)
	}
	kind, parameters, _ := entity.Header.ContentType()
	if parts := entity.MultipartReader(); parts != nil {
		return l.several(parts, kind == "multipart/alternative", depth)
	}
	data, err := io.ReadAll(entity.Body)
	if err != nil {
		return nil, err
	}
	_, disposition, _ := entity.Header.ContentDisposition()
	file := cmp.Or(disposition["filename"], parameters["name"])
	var text string
	switch {
	case strings.HasPrefix(kind, "image/") || strings.Contains(kind, "signature") || strings.Contains(kind, "card"):
		text = "# The attachment " + english.Shorten(cmp.Or(file, kind), 80) + " holds no text."
	case file != "" || kind == "message/rfc822":
		text = attachment(cmp.Or(file, "mail.eml"), data, depth)
	case kind == "text/html":
		if text, err = Text(l.name, data); err == nil {
			text, err = textOfHTML(l.name, text)
		}
		text = withTables(withoutOwnHeader(text, false))
	case kind == "" || kind == "text/plain":
		if text, err = Text(l.name, data); strings.EqualFold(parameters["format"], "flowed") {
			text = unflow(text, strings.EqualFold(parameters["delsp"], "yes"))
		}
		text = withTables(withoutOwnHeader(text, false))
	default:
		text = "#! A part of this mail (" + english.Shorten(kind, 80) + ") was not read. If it holds orders, send them as text."
	}
	return []string{text}, err
}

// several reads each part or, of alternatives, the plain one unless it has lost something.
func (l *letter) several(parts message.MultipartReader, alternatives bool, depth int) (all []string, err error) {
	for {
		entity, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		var texts []string
		if err == nil || message.IsUnknownCharset(err) {
			texts, err = l.part(entity, depth+1)
		}
		switch blank := strings.TrimSpace(strings.Join(all, "")) == ""; {
		case err != nil:
			return nil, err
		case !alternatives:
			all = append(all, texts...)
		case blank, len(texts) > len(all), strings.Contains(strings.Join(texts, ""), struckOut): // it lacks attachments, or shows no striking out
			all = texts
		}
	}
}

// attachment never fails, since the orders may well be in the body.
func attachment(file string, data []byte, depth int) string {
	file = english.Shorten(file, 80)
	text, err := orders(file, data, depth+1)
	if readable := []string{"", ".txt", ".text", ".csv", ".tsv", ".xlsx", ".eml", ".html", ".htm", ".md"}; err == nil && slices.Contains(readable, strings.ToLower(path.Ext(file))) {
		return "# The attachment " + file + ":\n" + text
	}
	if err == nil {
		err = refuse(file, "Warden does not read this kind of file. If it holds orders, send them as text.")
	}
	return "#! An attachment was not read. " + strings.ReplaceAll(err.Error(), "\n", " ")
}

// unflow joins the lines that a mail program has wrapped, which end in a space.
func unflow(text string, dropSpace bool) string {
	var whole strings.Builder
	open, depth := false, 0
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, ">")
		quotes := len(line) - len(words)
		if words = strings.TrimPrefix(words, " "); !open || quotes != depth {
			whole.WriteString("\n" + strings.Repeat("> ", quotes))
		}
		if open, depth = strings.HasSuffix(words, " ") && words != "-- ", quotes; open && dropSpace {
			words = strings.TrimSuffix(words, " ")
		}
		whole.WriteString(words)
	}
	return strings.TrimPrefix(whole.String(), "\n")
}
