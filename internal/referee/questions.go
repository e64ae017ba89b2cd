package referee

import (
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/report"
)

// Waiting writes each of some questions under a heading. A passage that their sheets have in common is given once.
func Waiting(p *report.Page, questions []view.Question) {
	const shortestPassage = 300 // bytes. A shorter one is more likely to be a fact that two happen to share.
	written := map[string]bool{}
	for _, q := range questions {
		passages := strings.Split(q.Sheet, "\n\n")
		for i, passage := range passages {
			heading, _, hasHeading := strings.Cut(passage, ":\n")
			if written[passage] && hasHeading && len(passage) >= shortestPassage {
				passages[i] = heading + ": as above."
			}
			written[passage] = true
		}
		q.Sheet = strings.Join(passages, "\n\n")
		p.Section("WAITING: " + q.Key)
		Question(p, q)
	}
}

// Question writes a question in full, with the fields of its answer.
func Question(p *report.Page, q view.Question) {
	p.Write(2, "%s", q.Heading)
	if q.Sheet != "" {
		p.Gap()
		p.Write(2, "%s", q.Sheet)
	}
	p.Gap()
	p.Write(2, "The answer, from %s:", strings.Replace(q.For, engine.Referee, "the referee", 1))
	for _, field := range q.Fields {
		p.Write(4, "%s=%s  %s", field.Name, placeholder(field), field.Description)
	}
}

// placeholder shows what can be typed for a field: "red|blue", or "WHOLE_NUMBER".
func placeholder(field view.Field) string {
	if field.Choices != nil {
		return strings.Join(field.Choices, "|")
	}
	return strings.ToUpper(strings.ReplaceAll(field.Type, " ", "_"))
}
