package reading

import (
	"cmp"
	"strings"
)

// omissionMark begins a line that stands for an attachment, or another part of a mail, which could not be read.
const omissionMark = "#!"

// readLines goes through the text, and gathers the lines that may hold orders into paragraphs.
func (r *reader) readLines() {
	var paragraph tokens
	for index := 0; index < len(r.lines); index++ {
		r.stamped = r.stamped || r.hasStamp(index)
		ts := r.tokensOf(index).withoutCommentQuote()
		if r.isWrappedComment(index, ts) {
			r.skip(index+1, cmp.Or(r.unread[index-1], skipComment))
			continue
		}
		ts = ts.withoutNumberSign()

		hasBegun := len(paragraph) > 0 || r.sheet.HasOrders()
		if hasBegun && isClosing(r.lines[index]) {
			r.signed = true
		} else if r.signed && r.endsSignature(ts) {
			r.signed = false
		}

		isAside := len(ts) == 0 || r.isSetAside(index, ts)
		if !isAside && !r.beginsLetter(ts) {
			paragraph = append(paragraph, ts...)
			continue
		}
		r.readParagraph(paragraph)
		paragraph = nil
		if isAside {
			r.passOver(index, ts)
		} else {
			index = r.readLetter(index, ts)
			r.belowLetter = true
		}
	}
	r.readParagraph(paragraph)
}

// tokensOf returns the tokens of the line at an index, ready to be matched against the lexicon.
func (r *reader) tokensOf(index int) tokens {
	return r.withFullKinds(r.withCells(tokenize(r.lines[index], index+1)))
}

// withoutCommentQuote drops the quotation mark that a spreadsheet puts before a comment that has a comma in it.
func (ts tokens) withoutCommentQuote() tokens {
	if ts.at(0).key == `"` && ts[1:].isComment() {
		return ts[1:]
	}
	return ts
}

// withoutNumberSign drops the # of "#1 Division", which is no comment. It changes ts.
func (ts tokens) withoutNumberSign() tokens {
	if number := ts.at(1); ts.isComment() && number.isNumber() && !number.spaced {
		ts[1].opens = true
		return ts[1:]
	}
	return ts
}

// isSetAside reports whether a line is quoted, a comment, or part of a signature.
func (r *reader) isSetAside(index int, ts tokens) bool {
	return r.unread[index] != "" || ts.isComment() || r.signed
}

// passOver accounts for a line that is empty or set aside.
func (r *reader) passOver(index int, ts tokens) {
	if len(ts) == 0 {
		return
	}
	line, reason := index+1, r.unread[index]
	switch {
	case reason == skipSignature && r.isOrderOrLetter(ts):
		r.addError(line, nil,
			"This looks like an order, but it is below the -- that begins a signature. Move it above that line.")
	case reason != "":
		r.skip(line, reason)
		r.rememberQuotedOrder(ts)
	case strings.HasPrefix(strings.TrimSpace(r.lines[index]), omissionMark):
		r.addWarning(line, nil, "If that holds orders, they have not been given.")
	case ts.isComment():
		r.skip(line, skipComment)
	default:
		r.skip(line, skipSignature)
	}
}

// isOrderOrLetter reports whether a line plainly begins an order, a dealing or a letter.
func (r *reader) isOrderOrLetter(ts tokens) bool {
	return r.beginsLetter(ts) || r.isOrder(ts) || r.beginsDealing(ts, 0)
}

// endsSignature reports whether a line below "Regards" may be an order after all, as a postscript is.
func (r *reader) endsSignature(ts tokens) bool {
	return r.isOrderOrLetter(ts) || r.holdsOrder(ts) || r.looksAddressed(ts)
}

// looksAddressed reports whether a line begins with a unit's name, however spelt, and a colon.
func (r *reader) looksAddressed(ts tokens) bool {
	start := r.afterOpening(ts, 0)
	if to := r.addressAt(ts, start); to.found() {
		return ts.at(to.end).key == ":"
	}
	return r.units.hasNear(ts, start) && ts.index(":") >= 0
}
