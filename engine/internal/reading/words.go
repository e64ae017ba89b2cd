package reading

import "strings"

// wordList is a set of folded words and marks, each with a space on both sides. Lists can be joined with +.
type wordList string

// has reports whether key is in the list. The empty key is in none.
func (l wordList) has(key string) bool {
	return key != "" && strings.Contains(string(l), " "+key+" ")
}

// Marks of punctuation, and the words that do the same job.
const (
	sentenceEnds wordList = " . ! ? ; "
	// finalMarks end a line in such a way that the next cannot carry it on.
	finalMarks wordList = " . ! ? ” "
	// orderBreaks can come between two orders on one line: "d1 scout, d2 rest".
	orderBreaks wordList = " , . and "
	// clauseBreaks can end a name that a player has made up: "named Advance Guard and hold".
	clauseBreaks wordList = " and then . "
	// freeTextEnds always end such a name.
	freeTextEnds wordList = ` , ; ! ? " ” `
	// headEnds follow a date or a name that heads a line: "1 May 1813, ...", "Letter to Ney: ...".
	headEnds wordList = " , : - "

	conjunctions wordList = " and & + / "
	separators   wordList = " , " + conjunctions
	// itemSeparators come between the items of an argument: "via Rahden, then Uchte".
	itemSeparators wordList = separators + " then "
	rangeDashes    wordList = " - – "

	bullets wordList = " - * • · – — + ◦ ▪ ● ‣ | "
	// numberingMarks follow the number of an item in a list: "1." or "1)".
	numberingMarks  wordList = " . ) "
	openingBrackets wordList = " ( [ "
	closingBrackets wordList = " ) ] "

	quotes        wordList = ` " “ ” „ « » ' ‘ ’ `
	openingQuotes wordList = ` “ " „ « `
	closingQuotes wordList = ` ” " » `
	// freshQuotes begin another quotation when they start a line, even if the last was never closed.
	freshQuotes wordList = ` “ " `
)

// The small words of a sentence.
const (
	indefiniteArticles wordList = " a an "
	articles           wordList = " the " + indefiniteArticles
	// titles may come before a unit that is named after its leader: "General von Oberg".
	titles wordList = " the duc duke count comte graf prince marshal general lord sir von de of "
	// fillers add nothing to an order: "d1 will now scout".
	fillers wordList = " will shall is are am to must should please and the then also now "
	// emptyWords are not worth a note by themselves.
	emptyWords wordList = fillers + " immediately "
	// connectives leave a sentence unfinished, so that a line which begins or ends with one is part of another.
	connectives wordList = " and or then the a an of in at by with to on for but will is , : & - ( "
	// commonWords are too common to suggest a flag whose phrase they begin, such as "do not march to the guns".
	commonWords wordList = fillers + connectives + " do after "
)

// Words that deny, withdraw or limit what is said.
const (
	retractions wordList = " cancelled canceled forget ignore disregard scrap scratch belay actually correction "
	negations   wordList = " not dont doesnt never no wont shant cannot cant mustnt shouldnt isnt arent without " +
		" neither nor cancel stop cease rather " + retractions
	// reversals turn a sentence about, so that an idiom in it does not mean what it usually does.
	reversals wordList = negations + " unless except "
	// negationEnds end what a negation denies: "do not attack but hold".
	negationEnds wordList = sentenceEnds + " but "
	alternatives wordList = " or nor "
	conditions   wordList = " if unless should when whenever once otherwise else provided until except "
	exceptions   wordList = " except excepting "
	// otherCases begin what is to be done if a condition is not met.
	otherCases wordList = " otherwise else "
	// sequels bring in the next thing to do: "march without delay and attack".
	sequels wordList = " and then "
	// afterBut may come between "but" and a unit that is left out: "but not for the 2nd".
	afterBut wordList = " not for the "
)

// Words that show a verb or a choice to be used as a noun, and so to order nothing.
const (
	// beforeLeadingNoun make a noun of the first verb in a sentence: "watch for an enemy advance".
	beforeLeadingNoun wordList = articles + " any his their enemy "
	// beforeLaterNoun make a noun of a verb after the order: "hold, and cover its advance".
	beforeLaterNoun wordList = articles + " its his their "
	// beforeChoiceNoun make a noun of a choice: "guard against attack". nounModifiers may come between.
	beforeChoiceNoun wordList = " any their from against await awaiting expect expecting beware wary risk fear case " +
		" prevent repel resist withstand relieve "
	nounModifiers wordList = articles + " enemy of "
	// obviousObjects add nothing to the choice that they follow: "attack the enemy", "defend the town".
	obviousObjects wordList = " enemy town city village place position ground "
)

// Words for the units that a sheet has not named: "All the others hold".
const (
	beforeTheRest wordList = " the all "
	theRest       wordList = " others other remaining remainder everyone everybody "
)

// The words between the steps of a plan.
const (
	thens wordList = " then afterwards thereafter "
	// beforeStep may come between one of those and the next order: "then he is to march", "then on to Minden".
	beforeStep wordList = fillers + " , : he it they you i we on onward onwards continue back at once "
)

// The words around a diplomatic order.
const (
	// speakers may come before it: "We hereby declare war on Saxony".
	speakers wordList = " i we hereby will shall now also please "
	// dealingTails may come after the side's name, and add nothing.
	dealingTails wordList = " . ! ; , ( and now immediately please " + closingQuotes
	// beforeDealing, at the end of a line, may run on into one in the next: "We shall not".
	beforeDealing wordList = negations + " i we will shall may might would could should must to or and then "
	// afterDealing, at the start of a line, may carry on one in the line above: "but only in June".
	afterDealing wordList = " but or only in on after before against provided next "
	// treaties show that a line is about diplomacy if it also names a side, or has one of the treatyVerbs.
	treaties    wordList = " alliance alliances ally peace treaty truce armistice neutrality war offer "
	treatyVerbs wordList = " accept accepts break breaks declare declares "
	// intentions make a dealing sound like a promise or a threat: "I will declare war on Saxony".
	intentions wordList = " will shall "
	// salutations come before the name in a line that is meant as a letter: "Dear Ney", "Write to Ney".
	salutations wordList = " dear to write tell the "
	// correspondents are whom a letter speaks of without a name: "Ally with me".
	correspondents wordList = " me us you him them "
)

// The words of headings.
const (
	// headingWords mark a line that gives no order as a heading: "Orders for turn 3".
	headingWords wordList = " orders order turn "
	// ownerHeadingWords, with a side's or a commander's name, say whose orders follow: "East, July".
	ownerHeadingWords wordList = " orders turn " + months
	// ownerHeadingFillers may be in such a heading too: "Orders for the East".
	ownerHeadingFillers wordList = " the of for from "
)

// Numbers, dates and times.
const (
	ordinalSuffixes wordList = " st nd rd th d "
	percentSigns    wordList = " % percent "
	// lesser make a number the most that is meant: "under 300 points", "300 points or less".
	lesser wordList = " less fewer under below most "
	// beforeOtherAmounts show a number to be the unit's own strength: "with all 400 points".
	beforeOtherAmounts wordList = " with all its our my your "

	months wordList = " january february march april may june july august september october november december "
	// beforeMonths show that "March" is the month and no order: "Orders for March".
	beforeMonths wordList = " for of in orders "
	// beforeDates make a month or a day into a time for an order: "in November", "on 3 May".
	beforeDates wordList = " in on by until during "
	// periods do so after "next".
	periods   wordList = " turn day morning week month year "
	timeWords wordList = " tomorrow tonight later noon midday midnight dusk nightfall afternoon evening oclock "
	amAndPM   wordList = " am pm "
	// timesAndDistances are what a number may count besides troops. They are in the singular.
	timesAndDistances wordList = periods + " hour step grid square hex hexe mile km league "
)

// The words around the number of a cell.
const (
	cellWords wordList = " hex hexes hexagon square grid "
	// cellJoiners may come between a cell's column and its row: "08-16".
	cellJoiners wordList = " - / "
	// beforeTimes and afterAmounts show a number to be a time, a year or a strength, and so no cell.
	beforeTimes  wordList = " by before after until till around about year "
	afterAmounts wordList = " hours hour hrs hr h am pm oclock uhr men man strong troops figures castings " +
		" points pts horse foot guns sabres yards paces "
)

// ordinals are the words for 1st, 2nd and so on, in order.
var ordinals = []string{
	"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
	"eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth",
	"nineteenth", "twentieth",
}

// The words of a fraction such as "two thirds".
var (
	numerators   = map[string]int64{"a": 1, "one": 1, "two": 2, "three": 3}
	denominators = map[string]int64{"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
)
