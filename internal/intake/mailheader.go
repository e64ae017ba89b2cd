package intake

import (
	"bytes"
	"cmp"
	"io"
	"mime"
	"net/url"
	"regexp"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/textproto"

	"warden/internal/decoding"
)

var headersRead = []string{"Subject", "Content-Type", "Content-Disposition", "Content-Transfer-Encoding"}

var (
	// quotedOrComment matches a text in quotation marks, or else a comment in brackets, which may hold one more.
	quotedOrComment = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:^|\s|;)\((?:[^()]|\([^()]*\))*\)|\([^()]*\)\s*(?:;|$)`)
	// looseParameter matches a parameter as careless programs write one, with spaces or signs that should be quoted.
	looseParameter  = regexp.MustCompile(`;\s*([\w-]+)(\*?)\s*=\s*(?:"([^"]*)"|([^;]*))`)
	notAlphanumeric = regexp.MustCompile(`[^a-z0-9]`)

	replyMark   = regexp.MustCompile(`(?i)^(re|aw|sv|antw|odp|r)(\[\d+\])?\s?:\s*`)
	forwardMark = regexp.MustCompile(`(?i)^((fwd?|wg|tr|rv)\s?:\s*)+`)
)

// fieldOf returns the value of a header such as Content-Type, in lower case, and its parameters. Comments are dropped.
func fieldOf(header textproto.Header, key string) (value string, parameters map[string]string) {
	field := quotedOrComment.ReplaceAllStringFunc(header.Get(key), func(found string) string {
		if found[0] == '"' {
			return found
		}
		return strings.Repeat(";", min(strings.Count(found[:1]+found[len(found)-1:], ";"), 1))
	})
	value, _, _ = strings.Cut(field, ";")
	_, parameters, _ = mime.ParseMediaType(field)
	if parameters == nil {
		parameters = map[string]string{}
	}
	for _, found := range looseParameter.FindAllStringSubmatch(field, -1) {
		name, text := strings.ToLower(found[1]), strings.TrimSpace(found[3]+found[4])
		if pieces := strings.SplitN(text, "'", 3); found[2] == "*" && len(pieces) == 3 { // CHARSET'LANGUAGE'TEXT
			raw, _ := url.PathUnescape(pieces[2])
			text = decoding.Text([]byte(raw), pieces[0])
		}
		parameters[name] = cmp.Or(parameters[name], text)
	}
	return strings.ToLower(strings.TrimSpace(value)), parameters
}

// plainHeader undoes the =?charset?...?= in which a header may give a subject or the name of a file, and puts it on
// one line.
func plainHeader(written string) string {
	decoder := mime.WordDecoder{CharsetReader: decoding.Stream}
	text, _ := decoder.DecodeHeader(written)
	return tidyCell(decoding.Text([]byte(cmp.Or(text, written)), ""))
}

// subjectLine returns the line that stands for the subject of a mail, or "" if that is only the subject of the mail
// which it answers. A reply's is taken to have been added to if it has a colon, or more than a few words.
func subjectLine(written string) string {
	const fewWords = 3
	subject := forwardMark.ReplaceAllString(written, "")
	isReply := replyMark.MatchString(subject)
	for replyMark.MatchString(subject) {
		subject = subject[len(replyMark.FindString(subject)):]
	}
	if subject == "" || isReply && len(strings.Fields(subject)) <= fewWords && !strings.Contains(subject, ":") {
		return ""
	}
	return "Subject: " + subject
}

// decodedBody undoes the transfer encoding of a part. A text in one that is not known is taken as it stands, since
// programs put all sorts of words there for "none".
func decodedBody(header textproto.Header, raw []byte, isText bool) ([]byte, error) {
	encoding, _ := fieldOf(header, "Content-Transfer-Encoding")
	encoding = notAlphanumeric.ReplaceAllString(encoding, "")
	if encoding == "quotedprintable" {
		encoding = "quoted-printable"
	}
	var bare message.Header // with no character set, which is left for [textIn]
	bare.Set("Content-Transfer-Encoding", encoding)
	entity, err := message.New(bare, bytes.NewReader(raw))
	if isPacked := strings.Contains(encoding, "uu"); err != nil && (!isText || isPacked) {
		return nil, err
	}
	return io.ReadAll(entity.Body)
}
