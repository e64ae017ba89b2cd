package intake

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"warden/internal/decoding"
	"warden/internal/english"
)

const longestName = 80 // of an attachment or a media type, as a comment shows it

// readableAttachments lists the extensions of the attachments that may hold orders.
var readableAttachments = []string{
	"", ".txt", ".text", ".md", ".csv", ".tsv", ".xlsx", ".ods", ".docx", ".odt", ".eml", ".html", ".htm",
}

// usualNames has, by its media type, the name to give an attachment that comes without one.
var usualNames = map[string]string{
	"message/rfc822":            "mail.eml",
	"message/global":            "mail.eml",
	"text/csv":                  "table.csv",
	"text/tab-separated-values": "table.tsv",
	"text/markdown":             "text.md",
}

// mailReader is the state of reading one mail.
type mailReader struct {
	*orderReader

	name string // of the file
}

// textOfMail returns the body of a mail, and then each attachment and its subject, as parts.
// depth is how many parts of other mails it lies within.
func (r *orderReader) textOfMail(name string, data []byte, depth int) (string, error) {
	data, err := asSent(name, data)
	if err != nil {
		return "", err
	}
	if bytes.Count(data, []byte("\n")) > mostMailLines {
		return "", refuse(name, "This mail has more than %d lines. Copy the orders into a .txt file.", mostMailLines)
	}
	body := bufio.NewReader(bytes.NewReader(data))
	header, err := textproto.ReadHeader(body)
	if err != nil {
		return "", refuseMail(name, err)
	}
	mail := &mailReader{orderReader: r, name: name}
	parts, err := mail.readPart(header, body, depth)
	if err != nil {
		return "", refuseMail(name, err)
	}
	if subject := subjectLine(plainHeader(header.Get("Subject"))); subject != "" {
		parts = append(parts, mailPart{text: subject})
	}
	text := joinMailParts(parts)
	if len(text) > longestOrders {
		return "", tooLongForOrders(name)
	}
	return text, nil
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

// refuseMail puts an error into words for a referee, unless it is a fault already.
func refuseMail(name string, err error) error {
	if isFault(err) {
		return err
	}
	return refuse(name, "This mail cannot be read: %s. Copy the orders into a .txt file.", err)
}

// readPart returns the text of a part, or those of the parts within it.
func (r *mailReader) readPart(header textproto.Header, body io.Reader, depth int) ([]mailPart, error) {
	r.tally.parts++
	if r.tally.parts > mostParts || depth > deepestMail {
		return nil, refuse(r.name, "This mail has more than %d parts, or they are more than %d deep. "+
			"Copy the orders into a .txt file.", mostParts, deepestMail)
	}
	if slices.ContainsFunc(headersRead, func(key string) bool { return len(header.Get(key)) > longestHeader }) {
		return nil, refuse(r.name, "This mail has a header of more than %d characters. "+
			"Copy the orders into a .txt file.", longestHeader)
	}
	mediaType, parameters := fieldOf(header, "Content-Type")
	if kind, isMultipart := strings.CutPrefix(mediaType, "multipart/"); isMultipart {
		return r.readParts(textproto.NewMultipartReader(body, parameters["boundary"]), kind, depth)
	}
	raw, err := io.ReadAll(body)
	if err != nil { // The mail is cut short, and there is no telling what came after.
		return nil, err
	}
	part, err := r.readSinglePart(header, raw, depth)
	return []mailPart{part}, err
}

// readParts returns the texts of every part or, if their kind is "alternative", those of the best.
func (r *mailReader) readParts(parts *textproto.MultipartReader, kind string, depth int) ([]mailPart, error) {
	var kept []mailPart
	for {
		next, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return kept, nil
		}
		if err != nil {
			return nil, err
		}
		if kind == "digest" && !next.Header.Has("Content-Type") {
			next.Header.Set("Content-Type", "message/rfc822")
		}
		texts, err := r.readPart(next.Header, next, depth+1)
		if err != nil {
			return nil, err
		}
		if kind != "alternative" {
			kept = append(kept, texts...)
		} else if hasLostSomething(kept, texts) {
			kept = texts
		}
		if len(joinMailParts(kept)) > longestOrders {
			return nil, tooLongForOrders(r.name)
		}
	}
}

// readSinglePart returns the text of a part that holds no others, or a comment that says why it was not read.
func (r *mailReader) readSinglePart(header textproto.Header, raw []byte, depth int) (mailPart, error) {
	mediaType, parameters := fieldOf(header, "Content-Type")
	_, disposition := fieldOf(header, "Content-Disposition")
	file := cmp.Or(plainHeader(cmp.Or(disposition["filename"], parameters["name"])), usualNames[mediaType])
	shown := english.Shorten(cmp.Or(file, plainHeader(mediaType)), longestName)
	if holdsNoText(mediaType) {
		return mailPart{text: comment + "The attachment " + shown + " holds no text."}, nil
	}
	isText := mediaType == "" || strings.HasPrefix(mediaType, "text/")
	isBody := file == "" && slices.Contains([]string{"", "text", "text/plain", "text/html"}, mediaType)
	data, err := decodedBody(header, raw, isText || isBody)
	switch {
	case isBody && err != nil:
		return mailPart{}, err
	case isBody:
		return r.readBody(data, mediaType, parameters)
	case err != nil:
		return notDecoded(shown), nil //nolint:nilerr // the rest of the mail is still read
	case file == "" && !isZip(data):
		return mailPart{
			text: warning + "A part of this mail (" + shown + ") was not read. If it holds orders, send them as text.",
		}, nil
	}
	if declared := parameters["charset"]; declared != "" && isText {
		data = inUTF8(declared, data)
	}
	return r.readAttachment(cmp.Or(file, "document"), data, depth), nil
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

// readAttachment never fails, since the orders may well be in the body. It gives a warning instead.
func (r *mailReader) readAttachment(file string, data []byte, depth int) mailPart {
	extension := extensionOf(file)
	if len(file) > longestName && slices.Contains(readableAttachments, extension) {
		file = english.Shorten(strings.TrimSuffix(file, extension), longestName) + extension
	} else {
		file = english.Shorten(file, longestName)
	}
	text, err := r.textOfFile(file, data, depth+1)
	if err == nil && !slices.Contains(readableAttachments, extension) {
		err = refuse(file, "Warden does not read this kind of file. If it holds orders, send them as text.")
	}
	if err != nil {
		return notRead(err)
	}
	return mailPart{text: comment + "The attachment " + file + ":\n" + text}
}

func notDecoded(file string) mailPart {
	return notRead(refuse(file, "It is damaged, or packed in a way that Warden does not know. "+
		"If it holds orders, send them as text."))
}

// notRead tells of an attachment by the fault that it was refused with.
func notRead(err error) mailPart {
	return mailPart{text: warning + "An attachment was not read. " + strings.ReplaceAll(err.Error(), "\n", " ")}
}
