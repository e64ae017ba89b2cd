package campaign

import (
	"bytes"

	"warden/engine"
	"warden/internal/fault"
)

// What can come of replaying a journal entry.
const (
	Same        = "same"
	Differs     = "differs"
	OlderEngine = "older_engine" // it differs, and was played by another revision
)

// Verification is what came of replaying a campaign.
type Verification struct {
	// Result is the worst of any entry's.
	Result  string   `json:"result"`
	Replays []Replay `json:"steps"`
	// Same counts the entries that have that result.
	Same int `json:"-"`
}

// Replay is the result for one journal entry.
type Replay struct {
	Entry  int    `json:"step"`
	Kind   string `json:"kind"`
	Turn   int    `json:"turn"`
	Result string `json:"result"`
	Detail string `json:"detail,omitempty"` // why it is not the same
}

// Verify replays every journal entry, even those undone, from the snapshot before it.
func (c *Campaign) Verify() Verification {
	v := Verification{Result: Same}
	for _, e := range c.journal {
		replay := c.verifyEntry(e)
		v.Replays = append(v.Replays, replay)
		if replay.Result == Same {
			v.Same++
		} else if v.Result != Differs {
			v.Result = replay.Result
		}
	}
	return v
}

func (c *Campaign) verifyEntry(e *journalEntry) Replay {
	replay := Replay{Entry: e.id, Kind: e.kind, Turn: e.turn, Result: Differs}
	var stored []byte
	damage := fault.Try(func() { stored = c.stateOf(e) })
	if damage != nil {
		replay.Detail = damage.Error()
		return replay
	}
	err := fault.Try(func() {
		if !bytes.Equal(fault.Must(c.replay(e).Save()), stored) {
			fault.Raise("Its input now gives another result than the one recorded, which stands.")
		}
	})
	if err == nil {
		replay.Result = Same
		return replay
	}
	replay.Detail = err.Error()
	if e.revision != engine.Revision {
		replay.Result = OlderEngine
	}
	return replay
}

// replay does an entry again, and returns the game that comes of it.
func (c *Campaign) replay(e *journalEntry) *engine.Game {
	loaded := c.setupOf(e.setup)
	if e.parent == 0 {
		return fault.Must(loaded.NewGame(engine.Options{Seed: e.input.Seed}))
	}
	parent := c.entry(e.parent)
	g := c.gameAfter(parent)
	if e.setup != parent.setup {
		g, _ = underRules(g, loaded)
		return g
	}
	fault.Must(g.Apply(e.input.Input))
	return g
}
