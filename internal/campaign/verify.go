package campaign

import (
	"bytes"

	"warden/internal/engine"
	"warden/internal/fault"
)

// What can come of replaying a step.
const (
	Same        = "same"
	Differs     = "differs"
	OlderEngine = "older_engine" // it differs, and was played by another revision
)

// Replay is the result for one step.
type Replay struct {
	Step   int    `json:"step"`
	Kind   string `json:"kind"`
	Turn   int    `json:"turn"`
	Result string `json:"result"`
	Detail string `json:"detail,omitempty"`
}

// Verify replays every step, even those undone, from the snapshot before it.
func (c *Campaign) Verify() []Replay {
	replays := make([]Replay, len(c.steps))
	for i, s := range c.steps {
		replays[i] = Replay{Step: s.id, Kind: s.kind, Turn: s.turn, Result: Same}
		var stored []byte
		damage := fault.Try(func() { stored = c.stateOf(s) })
		err := damage
		if err == nil {
			err = fault.Try(func() {
				if !bytes.Equal(c.replay(s), stored) {
					fault.Raise("Its input now gives another result than the one recorded, which stands.")
				}
			})
		}
		if err != nil {
			replays[i].Result, replays[i].Detail = Differs, err.Error()
		}
		if err != nil && damage == nil && s.revision != engine.Revision {
			replays[i].Result = OlderEngine
		}
	}
	return replays
}

func (c *Campaign) replay(s *step) []byte {
	var g *engine.Game
	var err error
	switch loaded := c.setupOf(s.setup); {
	case s.parent == 0:
		g, err = engine.New(loaded.Scenario, loaded.Scripts, s.input.Seed)
	case s.setup != c.step(s.parent).setup:
		g, err = c.gameAt(c.step(s.parent)).Adopt(loaded.Scenario, loaded.Scripts)
	default:
		g = c.gameAt(c.step(s.parent))
		err = g.Apply(s.input.Input)
	}
	fault.Check(err)
	state, err := g.Save()
	fault.Check(err)
	return state
}
