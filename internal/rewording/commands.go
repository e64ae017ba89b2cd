package rewording

import (
	"regexp"
	"strings"
)

// This file deals with the cures that are commands, flags or patterns to type.

// pages names the page that does the work of a command. The first that fits is meant.
var pages = []struct{ command, page string }{
	{"undo --orders", "Now"},
	{"undo", "Undo"},
	{"amend", "Amend"},
	{"run", "Now"},
	{"restore", "Backups"},
	{"repair", "Backups"},
}

var (
	// sentence matches one, with the spaces after it. A command ends its line, and has no full stop.
	sentence = regexp.MustCompile(`.+?(?:[.?!] +|$)`)
	// commandAtEnd matches "If that is not meant: warden undo", and captures what stands on each side of the program.
	commandAtEnd = regexp.MustCompile(`^(.+): warden (.+)$`)
	// typing matches a command, a flag, or a pattern such as commanders.NEW.side and LABEL/SUBJECT.
	typing = regexp.MustCompile(`\bwarden [a-z]+|(^|[ (])(--[a-z]|-C\b)|\w[.=/][A-Z]{2,}\b[^:]|\b[A-Z]{2,}[.=/][a-z]`)
	// flagAsSource matches a flag that only says where some input came from, as in "--roll a/b=1: ...".
	flagAsSource = regexp.MustCompile(`^--[a-z-]+ `)
)

// withoutCommands has each cure in a line name a page in place of a command. It drops those that no page has.
func withoutCommands(line string) string {
	line = flagAsSource.ReplaceAllString(line, "")
	reworded := sentence.ReplaceAllStringFunc(line, func(cure string) string {
		if !typing.MatchString(cure) {
			return cure
		}
		return pointingToPage(cure)
	})
	if reworded == "" {
		return line // better the wrong words than none
	}
	return strings.TrimRight(reworded, " ")
}

// pointingToPage gives "" for a cure that no page has.
func pointingToPage(cure string) string {
	parts := commandAtEnd.FindStringSubmatch(cure)
	if parts == nil {
		return ""
	}
	purpose, command := parts[1], parts[2]
	for _, p := range pages {
		if strings.HasPrefix(command, p.command) && !typing.MatchString(purpose) {
			return purpose + ": see the page " + p.page + "."
		}
	}
	return ""
}
