// Package limits has the bounds that both the engine and the command line speak of.
package limits

// NewestFormat is the newest version of the language of rulesets and scenarios that Warden reads.
const NewestFormat = 1

// MostTurns is the limit on the length of a campaign.
const MostTurns = 10_000

// LongestLetter is the limit on the characters of a letter from one commander to another.
const LongestLetter = 2000
