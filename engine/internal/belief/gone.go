package belief

// NoteWhoHasGone marks the sightings whose places the commander now knows to be empty, as the ruleset's drawing.gone
// tells from his world alone. The mark stays, since the units that found them empty will move on.
func (b *Belief) NoteWhoHasGone() {
	const oldestAsked = 5 // in turns; a map shows none so old
	gone := b.Rules.Drawing.Gone
	if gone == nil {
		return
	}
	for i, s := range b.Sightings {
		if !s.IsGone && b.World.Turn-s.Seen.Turn <= oldestAsked {
			b.Sightings[i].IsGone = gone.Holds(b.World, s.Record(b.World).With("time", s.Seen.Time.Value()))
		}
	}
}
