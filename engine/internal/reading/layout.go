package reading

import (
	"cmp"
	"strings"
)

// omissionMark begins a line that stands for an attachment, or another part of a mail, which could not be read.
const omissionMark = "#!"

// layout is the stage that sorts the lines of a text by what stands around them, before any sentence is read.
// Each of its steps goes once through the rows and marks some. The last hands the rest on, in paragraphs.
type layout struct {
	*reader
	rows     []row
	stampRow int // the index of the line where this turn's pre-filled sheet begins, or the number of lines
}

// row is a line, or a part of one, with what has been found out about it.
type row struct {
	line int
	text string // less what is struck out, and less the time and name of a chat message
	ts   tokens
	// barred is the text of the letter that it opens, if that is sent word for word; or "".
	barred string

	aside    string // why it is not read at all, as its writer is told; or ""
	withheld string // why its orders are not to be carried out; or ""
	doubt    string // why its orders are carried out only if they are confirmed; or ""
	refusal  string // why it is an error whatever it says; or ""

	isMerged      bool // whether its words have gone to another row, as those of a letter or a form do
	isWeighty     bool // whether, if it is withheld, it holds the turn though it has nothing of an order in it
	isStruck      bool // whether all its words are struck out
	beginsMessage bool // in a chat log
	isSubject     bool // whether it is the subject of a mail, in which case ts lacks the label

	heading  *heading  // that it is, or begins with
	envelope *envelope // of the dispatch whose header it ends
	letter   *letter   // that begins with it
}

// isOpen reports whether a row has words, and no step has yet found what they are.
func (w *row) isOpen() bool {
	isTaken := w.aside != "" || w.refusal != "" || w.isMerged || w.isSubject || w.envelope != nil || w.letter != nil
	return len(w.ts) > 0 && !isTaken
}

func (w *row) isGap() bool { return len(w.ts) == 0 && w.text != partBreak }

// addDoubt puts a row in doubt, unless it is already.
func (w *row) addDoubt(why string) { w.doubt = cmp.Or(w.doubt, why) }

// readLines sorts the lines of the text, and reads those that may hold orders.
func (r *reader) readLines() {
	l := newLayout(r)
	l.markComments()
	l.closeUpStruckLines()
	l.markSubjects()
	l.joinForms()
	l.findHeadings()
	l.findLetters()
	l.addressDispatches()
	l.applyHeadings()
	l.markAnswers()
	l.markSignatures()
	l.readRows()
	r.settle()
	l.readSubjects()
	r.settle()
}

// newLayout takes the steps that tell the writer's own words from those that he has struck out or only passes on.
func newLayout(r *reader) *layout {
	l := &layout{reader: r, rows: make([]row, len(r.lines))}
	for i, text := range r.lines {
		l.rows[i] = row{line: i + 1, text: text, aside: r.unread[i]}
	}
	l.unwrapReceipts()
	l.liftBarredLetters()
	l.dropForumQuotations()
	l.dropStruckText()
	l.dropChatPrefixes()
	for i := range l.rows {
		l.rows[i].ts = r.tokensOf(l.rows[i].text, i+1)
	}
	l.markReplies()
	return l
}

// tokensOf returns the tokens of some text on a line, ready to be matched against the lexicon.
func (r *reader) tokensOf(text string, line int) tokens {
	return r.withFullKinds(r.withCells(tokenize(text, line)))
}

// markComments sets aside the lines that begin with #, and the ends that a mail program has broken off them.
func (l *layout) markComments() {
	l.stampRow = l.findStamp()
	for i := range l.rows {
		w := &l.rows[i]
		w.ts = w.ts.withoutCommentQuote()
		if l.isWrappedComment(i) {
			w.aside = cmp.Or(l.rows[i-1].aside, skipComment)
			continue
		}
		w.ts = w.ts.withoutNumberSign()
		if w.aside == "" && w.ts.isComment() {
			w.aside = skipComment
		}
	}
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
		return ts.asLineFrom(1)
	}
	return ts
}

// asLineFrom returns the tokens from i on, as a line of their own. It changes ts.
func (ts tokens) asLineFrom(i int) tokens {
	if i < len(ts) {
		ts[i].opens, ts[i].spaced = true, true
	}
	return ts[i:]
}

// markSignatures sets aside "Regards" below the orders, and what follows it up to any postscript.
func (l *layout) markSignatures() {
	hasBegun, isSigned := false, false
	for i := range l.rows {
		w := &l.rows[i]
		if w.aside == skipSignature && l.isLostInSignature(w.ts) {
			w.refusal = "This looks like an order, but it is below the -- that begins a signature. " +
				"Move it above that line."
		}
		if !w.isOpen() {
			continue
		}
		isSigned = hasBegun && isClosing(w.text) || isSigned && !l.endsSignature(w.ts)
		if isSigned {
			w.aside = skipSignature
		}
		hasBegun = true
	}
}

// isLostInSignature reports whether a line below "--" is too like an order to be passed over.
func (l *layout) isLostInSignature(ts tokens) bool {
	return l.isOrderOrLetter(ts) || l.holdsCommand(ts) || ts.isPostscript() && l.mayBeOwnOrder(ts)
}

// endsSignature reports whether a line below "Regards" may matter after all, as a postscript does.
func (l *layout) endsSignature(ts tokens) bool {
	mayBeOrder := l.mayBeOwnOrder(ts) && !l.isWriterAt(ts, 0) || l.scan(ts).holds(staying|repeating)
	return mayBeOrder || ts.isPostscript() || ts.holds(afterthoughtWords) || l.isOrderOrLetter(ts) ||
		l.holdsOrder(ts) || l.looksAddressed(ts)
}

// isPostscript reports whether a line begins with "PS" or "P.S.".
func (ts tokens) isPostscript() bool {
	return ts.at(0).in(" ps pps ") || ts.at(0).key == "p" && ts.at(2).in(" s p ")
}

// readRows accounts for every row. It gathers the open ones into paragraphs, which end where the doubt changes.
func (l *layout) readRows() {
	var paragraph tokens
	for i := range l.rows {
		w := &l.rows[i]
		isRead := w.isOpen() && w.withheld == ""
		if !isRead || w.doubt != l.doubtAbove {
			l.readParagraph(paragraph)
			paragraph, l.doubtAbove = nil, w.doubt
		}
		if isRead {
			paragraph = append(paragraph, w.ts...)
		} else {
			l.accountFor(i)
		}
	}
	l.readParagraph(paragraph)
	l.doubtAbove = ""
}

// accountFor deals with a row that is in no paragraph.
func (l *layout) accountFor(index int) {
	switch w := &l.rows[index]; {
	case len(w.ts) == 0 && w.beginsMessage:
		l.skip(w.line, skipHeading)
	case len(w.ts) == 0 || w.isMerged || w.isSubject:
	case w.refusal != "":
		l.addError(w.line, nil, "%s", w.refusal)
	case w.aside == skipComment && strings.HasPrefix(strings.TrimSpace(w.text), omissionMark):
		l.addWarning(w.line, nil, "If that holds orders, they have not been given.")
	case w.aside != "":
		l.skip(w.line, w.aside)
		l.rememberQuotedOrder(index)
	case w.withheld != "" && (w.letter != nil || w.isWeighty || l.mayMatter(w.ts)):
		l.offerAsNote(w.ts, w.withheld)
	case w.letter != nil:
		l.send(w)
	default:
		l.skip(w.line, skipTalk)
	}
}
