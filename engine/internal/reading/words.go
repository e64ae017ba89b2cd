package reading

import "strings"

// This file has the lists of marks, and the short lists of words that rules ask for by name.

// wordList is a set of folded words and marks, each with a space on both sides. Lists can be joined with +.
type wordList string

// has reports whether key is in the list. The empty key is in none.
func (l wordList) has(key string) bool {
	if key == "" {
		return false
	}
	// To look for the key between two spaces would be plainer, but joining them costs a tenth of all reading.
	list := string(l)
	for from := 1; from < len(list); {
		offset := strings.Index(list[from:], key)
		if offset < 0 {
			break
		}
		start := from + offset
		if list[start-1] == ' ' && strings.HasPrefix(list[start+len(key):], " ") {
			return true
		}
		from = start + 1
	}
	return false
}

// Marks of punctuation, and the words that do the same job.
const (
	sentenceEnds wordList = " . ! ? ; "
	pauses       wordList = " , - – — ( ) [ ] … "
	// freeTextEnds end a name that a player has made up.
	freeTextEnds wordList = ` , ; ! ? " ” ( `
	// headEnds follow a date or a name that heads a line: "1 May 1813, ...", "Letter to Ney: ...".
	headEnds    wordList = " , : - "
	separators  wordList = " , and & + / "
	rangeDashes wordList = " - – "
	// cellJoiners may come between a cell's column and its row: "08-16".
	cellJoiners wordList = " - / "
	// crosses may mean that what they are beside is not to be done.
	crosses wordList = " ✗ ✘ ❌ ❎ 🚫 ⛔ ≠ ¿ ❓ ❔ 🤔 ← "

	// dittoMarks repeat the order above.
	dittoMarks wordList = ` " “ ” 〃 ^ ↑ `

	bullets wordList = " - * • · – — + ◦ ▪ ● ‣ | "
	// numberingMarks follow the number of an item in a list: "1." or "1)".
	numberingMarks  wordList = " . ) "
	openingBrackets wordList = " ( [ "
	closingBrackets wordList = " ) ] "

	quotes        wordList = ` " “ ” „ « » ' ‘ ’ `
	openingQuotes wordList = ` “ " „ « `
	closingQuotes wordList = ` ” " » `
)

// The lists of vocabulary/lists.txt, which says what each is for.
var (
	ordinals      = sections()["ordinals"]
	cardinals     = sections()["cardinals"]
	romanNumerals = sections()["romanNumerals"]

	ordinalSuffixes    = listed("ordinalSuffixes")
	numberSigns        = listed("numberSigns")
	rangeWords         = listed("rangeWords")
	saints             = listed("saints")
	quarters           = listed("quarters")
	everyday           = listed("everyday")
	firstNames         = listed("firstNames")
	ceasing            = listed("ceasing")
	inPerson           = listed("inPerson")
	housekeeping       = listed("housekeeping")
	articles           = listed("articles")
	percentSigns       = listed("percentSigns")
	lesser             = listed("lesser")
	beforeOtherAmounts = listed("beforeOtherAmounts")
	otherCases         = listed("otherCases")
	reversals          = listed("reversals")
	beforeDetailAsNoun = listed("beforeDetailAsNoun")
	nounModifiers      = listed("nounModifiers")
	obviousObjects     = listed("obviousObjects")
	takesUnitAsObject  = listed("takesUnitAsObject")
	aboutOrders        = listed("aboutOrders")

	auxiliaries         = listed("auxiliaries")
	ownerHeadingWords   = listed("ownerHeadingWords") + months
	ownerHeadingFillers = listed("ownerHeadingFillers")

	correspondents = listed("correspondents")
	speakers       = listed("speakers")
	dealingTails   = listed("dealingTails")
	beforeDealing  = listed("beforeDealing")
	afterDealing   = listed("afterDealing")
	treaties       = listed("treaties")
	treatyVerbs    = listed("treatyVerbs")
	intentions     = listed("intentions")

	months            = listed("months")
	beforeMonths      = listed("beforeMonths")
	periods           = listed("periods")
	amAndPM           = listed("amAndPM")
	timesAndDistances = listed("timesAndDistances")

	cellWords    = listed("cellWords")
	beforeTimes  = listed("beforeTimes")
	afterAmounts = listed("afterAmounts")
)
