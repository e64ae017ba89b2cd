// Package engine plays a wargame campaign under any ruleset. It does no I/O and knows no game.
//
// Load the rules with [LoadRules] and a scenario with [Rules.LoadScenario], and start a game with [New]. Then ask
// [Game.Pending] what is awaited, give it with [Game.Apply], and tell each commander what his [Game.View] holds.
// Inputs are plain data, and the same seed and inputs always give the same game. docs/go.md is a short tour.
//
// # How a turn is played
//
// A turn is a list of phases, and a phase a list of jobs: that of its kind, then its rules, then its scripts' hooks. A
// job does its work at once or puts tasks on the agenda, which is emptied before the next job begins. Each job and
// task is a transaction. If it asks a question that has no answer, its changes are taken back and the game stops;
// once answered, it runs again from its start. No call stack is ever saved, so a game can be saved between any two
// tasks. docs/turn.md follows one turn through the files of this package.
package engine
