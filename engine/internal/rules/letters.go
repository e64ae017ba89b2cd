package rules

import (
	"slices"

	"warden/engine/internal/syntax"
)

// Letters says how commanders write to each other.
type Letters struct {
	// Says are the words that begin a letter. If there are none, nobody can write.
	Says []string
	// ToAnyone is false if a commander can write only to others of his side.
	ToAnyone bool
}

func lettersShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "letters",
		Description: "Lets a commander write to any other, friend or enemy. Without this block he can write only " +
			"to his own side, and only if the `post` block has `letters`. " +
			"The event `letter_sent` says what then happens.",
		Keys: cited(
			syntax.May("says", "The words that begin a letter, as in `letter to NAME: ...`, besides those of `post`."),
		),
	}
}

// compileLetters must come after compilePost.
func (d *decoder) compileLetters() {
	if b := d.Root.One("letters"); b != nil {
		d.origin(b, nil)
		d.Letters = Letters{Says: d.Texts(b, "says"), ToAnyone: true}
	}
	if d.Post != nil {
		d.Letters.Says = slices.Concat(d.Letters.Says, d.Post.Letters)
	}
}
