package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"slices"
	"strings"

	"github.com/emersion/go-message"

	"warden/internal/decoding"
	"warden/internal/english"
)

const longestName = 80 // of an attachment or a media type, as a comment shows it

// readableAttachments lists the extensions of the attachments that may hold orders.
var readableAttachments = []string{"", ".txt", ".text", ".csv", ".tsv", ".xlsx", ".eml", ".html", ".htm", ".md"}

// mailReader is the state of reading one mail.
type mailReader struct {
	*orderReader

	name string // of the file
}

// textOfMail returns the body of a mail, and then each attachment after a form feed.
// depth is how many parts of other mails it lies within.
func (r *orderReader) textOfMail(name string, data []byte, depth int) (string, error) {
	data, err := asSent(name, data)
	if err != nil {
		return "", err
	}
	if bytes.Count(data, []byte("\n")) > mostMailLines {
		return "", refuse(name, "This mail has more than %d lines. Copy the orders into a .txt file.", mostMailLines)
	}
	entity, err := message.Read(bytes.NewReader(data))
	if isUnreadable(err) {
		return "", refuseMail(name, err)
	}
	mail := &mailReader{orderReader: r, name: name}
	texts, err := mail.readPart(entity, depth)
	if err != nil {
		return "", refuseMail(name, err)
	}
	return strings.Join(texts, "\n\f\n"), nil
}

// asSent undoes what an editor or a mail program may have done to a mail in saving it.
func asSent(name string, data []byte) ([]byte, error) {
	isWide := slices.Contains(data[:min(len(data), 4)], 0) // as in UTF-16, which hides its headers
	if isWide {
		text, err := Text(name, data)
		if err != nil {
			return nil, err
		}
		data = []byte(text)
	}
	data = bytes.TrimLeft(bytes.TrimPrefix(data, []byte(decoding.ByteOrderMark)), "\r\n")
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	if bytes.HasPrefix(data, []byte("From ")) { // the envelope of a mailbox
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	return data, nil
}

// isUnreadable reports whether an error in opening a part leaves nothing to read. The mail library is given no
// character sets, so it calls them unknown, and leaves the bytes for [textIn].
func isUnreadable(err error) bool { return err != nil && !message.IsUnknownCharset(err) }

// refuseMail puts an error into words for a referee, unless it is a fault already.
func refuseMail(name string, err error) error {
	if isFault(err) {
		return err
	}
	return refuse(name, "This mail cannot be read: %s. Copy the orders into a .txt file.", err)
}

// readPart returns the text of a part, or those of the parts within it.
func (r *mailReader) readPart(entity *message.Entity, depth int) ([]string, error) {
	r.tally.parts++
	if r.tally.parts > mostParts || depth > deepestMail {
		return nil, refuse(r.name, "This mail has more than %d parts, or they are more than %d deep. "+
			"Copy the orders into a .txt file.", mostParts, deepestMail)
	}
	if parts := entity.MultipartReader(); parts != nil {
		mediaType, _, _ := entity.Header.ContentType()
		return r.readParts(parts, mediaType == "multipart/alternative", depth)
	}
	text, err := r.readSinglePart(entity, depth)
	if err != nil {
		return nil, err
	}
	return []string{text}, nil
}

// readParts returns the texts of every part or, if they are alternatives, those of the best.
func (r *mailReader) readParts(parts message.MultipartReader, alternatives bool, depth int) ([]string, error) {
	var kept []string
	for {
		entity, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return kept, nil
		}
		if isUnreadable(err) {
			return nil, err
		}
		texts, err := r.readPart(entity, depth+1)
		if err != nil {
			return nil, err
		}
		if !alternatives {
			kept = append(kept, texts...)
		} else if hasLostSomething(kept, texts) {
			kept = texts
		}
		if len(strings.Join(kept, "")) > longestOrders {
			return nil, tooLongForOrders(r.name)
		}
	}
}

// hasLostSomething reports whether an alternative should give way to a later one. The earlier is the plainer,
// and is preferred unless it is blank, lacks attachments, or cannot show that words are struck out.
func hasLostSomething(earlier, later []string) bool {
	isBlank := strings.TrimSpace(strings.Join(earlier, "")) == ""
	return isBlank || len(later) > len(earlier) || strings.Contains(strings.Join(later, ""), struckOut)
}

// readSinglePart returns the text of a part that holds no others, or a comment that says why it was not read.
func (r *mailReader) readSinglePart(entity *message.Entity, depth int) (string, error) {
	data, err := io.ReadAll(entity.Body)
	if err != nil {
		return "", err
	}
	mediaType, parameters, _ := entity.Header.ContentType()
	_, disposition, _ := entity.Header.ContentDisposition()
	file := plainName(cmp.Or(disposition["filename"], parameters["name"]))
	switch {
	case holdsNoText(mediaType):
		return "# The attachment " + english.Shorten(cmp.Or(file, mediaType), longestName) + " holds no text.", nil
	case file != "" || mediaType == "message/rfc822":
		if declared := parameters["charset"]; declared != "" && strings.HasPrefix(mediaType, "text/") {
			data = inUTF8(declared, data)
		}
		return r.textOfAttachment(cmp.Or(file, "mail.eml"), data, depth), nil
	case mediaType == "" || mediaType == "text/plain" || mediaType == "text/html":
		return r.readBody(data, mediaType, parameters)
	}
	shown := english.Shorten(mediaType, longestName)
	return "#! A part of this mail (" + shown + ") was not read. If it holds orders, send them as text.", nil
}

// plainName undoes the =?charset?...?= in which a header may give the name of a file.
func plainName(written string) string {
	decoder := mime.WordDecoder{CharsetReader: decoding.Stream}
	name, _ := decoder.DecodeHeader(written)
	return cmp.Or(name, written)
}

// inUTF8 decodes an attachment that declares its character set. One that is no text after all comes back as it is.
func inUTF8(declared string, data []byte) []byte {
	text, err := textIn(declared, "", data)
	if err != nil {
		return data
	}
	return []byte(text)
}

// holdsNoText reports whether a media type is that of a picture, a digital signature or a visiting card.
func holdsNoText(mediaType string) bool {
	return strings.HasPrefix(mediaType, "image/") ||
		strings.Contains(mediaType, "signature") ||
		strings.Contains(mediaType, "card")
}

// readBody reads what the sender typed, as plain text or as HTML.
func (r *mailReader) readBody(data []byte, mediaType string, parameters map[string]string) (string, error) {
	read := textIn
	if mediaType == "text/html" {
		read = textOfHTML
	}
	text, err := read(parameters["charset"], r.name, data)
	if err != nil {
		return "", err
	}
	if mediaType != "text/html" && strings.EqualFold(parameters["format"], "flowed") {
		text = unflow(text, strings.EqualFold(parameters["delsp"], "yes"))
	}
	return tidyOrders(r.name, text, forwardedOnly)
}

// textOfAttachment never fails, since the orders may well be in the body. It gives a warning comment instead.
func (r *mailReader) textOfAttachment(file string, data []byte, depth int) string {
	file = english.Shorten(file, longestName)
	text, err := r.textOfFile(file, data, depth+1)
	if err == nil && !slices.Contains(readableAttachments, extensionOf(file)) {
		err = refuse(file, "Warden does not read this kind of file. If it holds orders, send them as text.")
	}
	if err != nil {
		return "#! An attachment was not read. " + strings.ReplaceAll(err.Error(), "\n", " ")
	}
	return "# The attachment " + file + ":\n" + text
}

// unflow joins the lines that a mail program has wrapped, which end in a space. dropSpace says that the
// program added that space itself.
func unflow(text string, dropSpace bool) string {
	var whole strings.Builder
	wrapped := false // whether the line before goes on in this one
	quotesBefore := 0
	for line := range strings.SplitSeq(text, "\n") {
		unquoted := strings.TrimLeft(line, ">")
		quotes := len(line) - len(unquoted)
		if !wrapped || quotes != quotesBefore {
			whole.WriteString("\n" + strings.Repeat("> ", quotes))
		}
		quotesBefore = quotes

		words := strings.TrimPrefix(unquoted, " ")
		wrapped = strings.HasSuffix(words, " ") && words != "-- " // which begins a signature
		if wrapped && dropSpace {
			words = strings.TrimSuffix(words, " ")
		}
		whole.WriteString(words)
	}
	return strings.TrimPrefix(whole.String(), "\n")
}
