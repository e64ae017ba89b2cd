package source

import (
	"fmt"
	"strings"

	"warden/internal/english"
)

// Fault is one thing wrong with an input. Every error that the engine returns is a *Fault, or
// holds several, which its method Unwrap() []error gives in order of file and line.
type Fault struct {
	Where Where
	// Message gives the cause and then the cure, in words for a referee.
	Message string
}

// Error gives the position and the message, and below them the line at fault.
func (f *Fault) Error() string {
	if f.Where.File == nil {
		return f.Message
	}
	text := f.Where.String() + ": " + f.Message
	if snippet := f.Where.snippet(); snippet != "" {
		text += fmt.Sprintf("\n  %4d | %s", f.Where.Line, snippet)
	}
	return text
}

const longestSnippet = 160

// snippet returns the line itself, or "" if the file has no such line.
func (w Where) snippet() string {
	if w.File == nil || w.Line < 1 {
		return ""
	}
	lines := strings.SplitN(w.File.Text, "\n", w.Line+1)
	if len(lines) < w.Line {
		return ""
	}
	line := strings.TrimSpace(lines[w.Line-1])
	if w.File.Included != "" {
		line = strings.ReplaceAll(line, "\t", " | ")
	}
	return english.Shorten(line, longestSnippet)
}
