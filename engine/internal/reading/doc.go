// Package reading reads a commander's orders from English, against what he knows.
//
// [Read] turns a text into a [belief.Sheet]. It knows no game: the names come from the commander's belief, and the
// words for orders from the ruleset. Only the English around them is fixed, and words.go lists that. Nothing is
// guessed, and nothing is dropped in silence: a line gives an order or a letter, has a problem, or is listed as
// skipped, and the words of an order that are not acted on are kept as its note.
//
// # How a text becomes a sheet
//
// Take this mail:
//
//	Hi Sam,
//
//	1st and 2nd Divisions: advance to
//	Minden with all speed
//	> What are your orders?
//
// First the names and phrases that mean something to this commander are gathered into a lexicon (lexicon.go). It has
// a phrasebook (phrasebook.go) for each class of thing, and one each for verbs, keywords and choices. Then:
//
//  1. Lines that only surround the orders, such as the quotation here, are set aside (mail.go).
//  2. Each line is cut into tokens, which are words and marks (token.go). On a map with a grid, the ways of writing a
//     cell's number are made alike (cells.go).
//  3. The lines are sorted (lines.go). Comments and signatures are skipped, and letters to other commanders are read
//     apart (letter.go). The rest are joined into paragraphs, since a mail program may break a line anywhere.
//  4. A paragraph is cut into sentences (paragraph.go). A sentence begins with the units that it is addressed to
//     (address.go), here "1st and 2nd Divisions". A line that begins with none is a stray (stray.go). "Hi Sam," is
//     skipped, but a stray that looks like an order is an error. A diplomatic order has no unit (diplomacy.go).
//  5. The rest of the sentence is read as a clause, once for each unit (sentence.go). The verb, "advance", says which
//     order it is (verb.go). Its arguments follow, here "to Minden" (argument.go, item.go), and may be given by a turn
//     of phrase that the ruleset declares (idiom.go). What is left, "with all speed", becomes the note, with a warning
//     if its writer may expect it to be acted on (note.go). The sentence may first be cut at each "then" (plan.go).
//  6. The order is checked against the rules, as far as the commander knows, and is put on the sheet.
//
// [CheckStamp] is a separate guard against a text that is another commander's or another turn's (stamp.go,
// heading.go).
//
// # Terms
//
// A verb is a phrase that names an order ("fall back"), a keyword is one that introduces an argument ("by way of"),
// and a choice is one of the fixed words that an argument can be ("defend"). The plain form of an order is that of
// the pre-filled sheet, "UNIT: VERB ...".
//
// A line is a number from 1, as a problem gives it; an index counts from 0. Most functions here look at a run of
// tokens ts, at an index i. Those that match something return the index after it, or i if it is not there.
package reading
