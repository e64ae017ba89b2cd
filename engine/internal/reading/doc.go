// Package reading reads a commander's orders from English, against what he knows.
//
// [Read] turns a text into a [belief.Sheet]. It knows no game: the names come from the commander's belief, the words
// for orders from the ruleset, and general English from the lists in the folder vocabulary. No guess is carried out,
// and nothing is dropped in silence. A line is read, is in doubt with a reading that its writer may confirm, is
// refused, or is listed as skipped.
//
// # How a text becomes a sheet
//
// Take this mail:
//
//	Hi Sam,
//
//	Please send the 1st to Minden with all speed, and the rest dig in.
//	> What are your orders?
//
// First the names and phrases that mean something to this commander are gathered into a lexicon (lexicon.go). The text
// then goes through five stages, and each stage's files are named after it.
//
//  1. The layout sorts the lines by what stands around them. It sets aside what is quoted, struck out or said by
//     others, applies headings, and takes out letters (letter*.go). What is left is paragraphs of tokens.
//  2. The scan cuts a paragraph into terms, taking the longest thing that it can find at each token: a unit, a place, a
//     number, a phrase of the ruleset, or one of English. Each term has its classes (class.go): "send" is a verb for
//     going, and "with all speed" is harmless.
//  3. Each sentence is marked with moods, so that nothing is acted on that is denied, supposed or only given as a
//     reason. Its subjects are found, here "the 1st" and "the rest", and it becomes a statement for each. A sentence
//     with no subject goes on with the statement before it, corrects it, or is a stray.
//  4. When the whole text has been read, the statements are settled (settle.go): only then is it known who "the rest"
//     are, and what has been taken back.
//  5. To settle one is to fit it to an order, for each of its units. A verb or a place chooses the order, and the other
//     terms fill its arguments. Every term that is left must be harmless, or else the order is in doubt. Last, the
//     order is checked against the rules, as far as the commander knows.
//
// A diplomatic order has no unit, and is read whole (diplomacy.go). [CheckStamp] is a separate guard against a text
// that is another commander's or another turn's.
//
// # Words
//
// A verb is a phrase that names an order ("fall back"), and a keyword is one that leads to an argument ("by way of").
// A detail gives an argument by itself: it is a flag, a choice ("defend") or an idiom. A segment is the part of a
// sentence between two commas, or words such as "and". The plain form of an order is that of the pre-filled sheet,
// "UNIT: VERB ...".
//
// A line is a number from 1, as a problem gives it; an index counts from 0. Most functions here look at a run of
// tokens or terms ts, at an index i. Those that match something return the index after it, or i if it is not there.
package reading
