package belief

// Window is a belief with nothing exported. The public view.View is defined on it, so that the engine can make a
// View by conversion, and yet no name of this package shows in the public API.
type Window struct{ belief *Belief }

// Window returns the one window onto a belief.
func (b *Belief) Window() *Window {
	if b.window == nil {
		b.window = &Window{belief: b}
	}
	return b.window
}

// Belief returns what the window looks onto.
func (w *Window) Belief() *Belief { return w.belief }
