-- Following a loser. The rules are in pursuit.hcl and flight.hcl.

--- Rolls for a pursuit, and takes what it wins from the loser. Each camp rolls once, in the name of its leading side.
---@param game Game
---@param place Place
warden.procedure("pursue", function(game, place)
  local retreat, pursuit, winner = place.aftermath.retreat, place.aftermath.pursuit, place.aftermath.winner
  local beaten, rear_guard = game:calc("under_pursuit", place), game:calc("rear_guard", place)
  local chasing = game:roll("pursuit", game:calc("camp", place, winner)[1])
    + game:calc("chasing", pursuit.units, beaten, pursuit.intent)
  local fleeing = game:roll("pursuit", game:calc("beaten_camp", place)[1])
    + game:calc("fleeing", rear_guard, retreat.intent)
  local result = game:call("consult", "pursuit_margin", pursuit.units[1], chasing - fleeing)
  local takes = game:calc("chart", "pursuit_takes", result)
  game:apply("pursuit_result", place, result)
  if takes.trains then
    game:apply("trains_are_lost", place)
  end
  for _, unit in ipairs(beaten) do
    local share = unit.arm == "artillery" and takes.guns or takes.troops
    game:apply("lose_castings", unit, game:calc("round", unit.castings * share), "to the pursuit")
  end
end)
