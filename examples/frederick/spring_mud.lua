-- In March and April an advance bogs down on a 1, or on a 1 or 2 by a red road.
---@param game Game
---@param step Step
warden.on("before_step", function(game, step)
  local spring = game.date.month == 3 or game.date.month == 4
  if spring and game:roll("mud", step.unit, "1d6") <= (step.link.road == "red" and 2 or 1) then
    step:fail("bogged down in the spring mud")
  end
end)
