package campaign

import (
	"fmt"
	"strconv"

	"warden/engine"
	"warden/internal/setup"
	"warden/internal/sim"
)

// SaveFailure plays a game that has failed in a simulation again, as a campaign, up to the last run that works.
// variant is what the game was played with. It returns the campaign's folder, whose name begins with a stem.
func SaveFailure(stem string, variant setup.Request, simulation sim.Request, failure sim.Failure) (string, error) {
	c, err := Start(StartRequest{
		Request:    variant,
		Seed:       failure.Seed,
		Dir:        fmt.Sprintf("%s-game-%d", stem, failure.Game),
		NumberDir:  true,
		NoExamples: true,
	})
	if err != nil {
		return "", err
	}
	defer c.Close()
	if simulation.Turns > 0 {
		length := engine.Setting{Name: "turns", Value: strconv.Itoa(simulation.Turns)}
		// This is refused if no orders are awaited yet, and the campaign is worth having even so.
		_, _ = c.Edit(engine.Edit{Set: []engine.Setting{length}, Why: "as in the simulation"})
	}
	c.playUntilFailure(simulation.Random, failure.InRehearsal)
	return c.Dir, c.Commit()
}

func (c *Campaign) playUntilFailure(random, stepwise bool) {
	defer func() { _ = recover() }() // the failure is expected, whether it is a fault or a panic
	for !c.game.Pending().Over {
		run := engine.Run{Auto: true, Random: random}
		if stepwise {
			run = sim.Stepwise(c.game, random)
		}
		result := c.run(RunRequest{Run: run, Turns: 1})
		if result.Stretches == 0 {
			return
		}
	}
}
