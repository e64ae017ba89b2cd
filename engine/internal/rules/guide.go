package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
)

// GuideTopic is a part of the page that tells a commander how to play. Its expressions are given the commander.
type GuideTopic struct {
	// Name is what the ruleset calls it.
	Name string
	// Heading is the text above it.
	Heading *expr.Expr
	// Paragraphs is a list of texts.
	Paragraphs *expr.Expr
}

func guideShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "guide",
		Labels: []string{"topic"},
		Description: "A part of a player's page of how to play, worked out from the view of the `commander`. " +
			"The topic `aim` follows the description of `victory`. `turn`, `sight` and `letters` take the place of " +
			"the descriptions of other blocks, and any other has a heading of its own. " +
			"Take each number from its option or its formula, so that it stays true.",
		Keys: cited(
			syntax.May("heading", "Its heading. The default is the topic."),
			syntax.Must("paragraphs", "A list of texts. Those that are empty are left out."),
		),
	}
}

func (d *decoder) compileGuide() {
	commander := things(value.Commander)
	for _, b := range d.Root.All("guide") {
		d.checkName(b.Where, b.Name())
		d.origin(b, nil)
		d.Guide = append(d.Guide, GuideTopic{
			Name:       b.Name(),
			Heading:    d.expr(b, "heading", commander, textType),
			Paragraphs: d.expr(b, "paragraphs", commander, listOf(value.Text)),
		})
	}
}
