-- Following a loser. The rules are in pursuit.hcl and flight.hcl.

---@param game Game
---@param place Place
warden.procedure("ask_pursuit", function(game, place)
  place.aftermath = game:calc("with", place.aftermath, "pursuit", game:ask("pursuit", place))
end)

---@param game Game
---@param unit Unit
---@param to Place?
warden.procedure("make_for", function(game, unit, to)
  game:march(unit, { to })
end)

--- Rolls for a pursuit, and takes what it wins from the loser.
---@param game Game
---@param place Place
warden.procedure("pursue", function(game, place)
  local retreat, pursuit, winner = place.aftermath.retreat, place.aftermath.pursuit, place.aftermath.winner
  local beaten, rear_guard = game:calc("vanquished", place), game:calc("rear_guard", place)
  local margin = game:roll("pursuit", winner) + game:calc("chasing", pursuit.units, beaten, pursuit.intent)
    - game:roll("pursuit", game:calc("foe", winner)) - game:calc("fleeing", rear_guard, retreat.intent)
  local result = game:call("consult", "pursuit_margin", pursuit.units[1], margin)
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
