package reading

// class is a set of the parts that a term can play in a sentence. "To", for one, may lead to a place or to a verb.
type class uint64

// The classes of general English. The files in the folder vocabulary list the words of each, and say what it is for.
const (
	determiner class = 1 << iota
	indefinite
	possessive
	pronoun
	self
	title
	body
	troops
	everyone
	theRest
	nobody
	exception
	companion
	enemy

	going
	taking
	staying
	causing
	leaving
	being
	repeating
	likewise
	respectively

	toRole
	towardRole
	fromRole
	viaRole
	atRole
	road
	conjunction
	contrast
	sequel
	purpose
	reason

	condition
	openEnded
	negation
	alternative
	limit
	timeWord
	hedge
	hearsay
	question
	query
	request
	cancelling
	cancellingAll
	retraction
	amending
	hesitation
	replacing

	filler
	harmless
	lesserVerb
	greeting

	// The rest come from the commander's belief, from the ruleset, or from how the words are written.

	unitName   // one or more of his units
	placeName  // a place
	otherName  // a side, another commander, or a unit that is not his
	figure     // a number
	ruleVerb   // a phrase that gives one of the ruleset's orders, or says to give none
	ruleDetail // a choice, a flag or an idiom of one of them, or the text of an argument
	unknown    // a word that is none of these
	pause      // a comma, a dash or a bracket
	stop       // the end of a sentence
)

// Sets of classes that are often asked for together.
const (
	anyVerb = ruleVerb | going | staying | repeating
	anyRole = toRole | fromRole | viaRole | atRole
	// predicate is what says that a unit is to do something.
	predicate = anyVerb | ruleDetail | placeName
	// joint parts one segment of a sentence from the next.
	joint = pause | conjunction | contrast | sequel
	// cautions are never harmless.
	cautions = condition | negation | alternative | limit | timeWord | hedge | hearsay | query | exception |
		retraction | cancelling | cancellingAll | amending
	// beforeName may stand before a name, and add nothing to it.
	beforeName = determiner | title
)

// classNames gives the class of each section of the vocabulary.
var classNames = map[string]class{
	"determiner": determiner, "indefinite": indefinite, "possessive": possessive, "pronoun": pronoun, "self": self,
	"title": title, "body": body, "troops": troops, "everyone": everyone, "theRest": theRest, "nobody": nobody,
	"exception": exception, "companion": companion, "enemy": enemy,

	"going": going, "taking": taking, "staying": staying, "causing": causing, "leaving": leaving, "being": being,
	"repeating": repeating, "likewise": likewise, "respectively": respectively,

	"to": toRole, "toward": towardRole, "from": fromRole, "via": viaRole, "at": atRole, "road": road,
	"and": conjunction, "contrast": contrast, "then": sequel, "purpose": purpose, "reason": reason,

	"condition": condition, "openEnded": openEnded, "negation": negation, "alternative": alternative, "limit": limit,
	"time": timeWord, "hedge": hedge, "hearsay": hearsay, "question": question, "query": query, "request": request,
	"cancelling": cancelling, "cancellingAll": cancellingAll, "retraction": retraction, "amending": amending,
	"hesitation": hesitation, "replacing": replacing,

	"filler": filler, "harmless": harmless, "lesserVerb": lesserVerb, "greeting": greeting,
}

func (c class) has(some class) bool { return c&some != 0 }
