-- Leaving a battlefield. The rules are in retreat.hcl.

---@param game Game
---@param place Place
warden.procedure("ask_retreat", function(game, place)
  place.aftermath = game:calc("with", place.aftermath, "retreat", game:ask("retreat", place))
end)

---@param game Game
---@param place Place
warden.procedure("ask_pursuit", function(game, place)
  place.aftermath = game:calc("with", place.aftermath, "pursuit", game:ask("pursuit", place))
end)

--- Moves all that a side can take with it to the next hex, and gives the columns that went.
---@param game Game
---@param place Place
---@param side Side
---@param to Place
---@return Unit[]
local function withdraw(game, place, side, to)
  local columns = {}
  for _, unit in ipairs(game:calc("heads", game:calc("present", place, side))) do
    if unit.points > 0 and not unit.laid then
      game:apply("give_ground", unit, to)
      table.insert(columns, unit)
    end
  end
  game:schedule(game.time, "meeting", to)
  return columns
end
warden.procedure("withdraw", withdraw)

--- The rest of a retreat toward supply, as far as the day and the intent allow.
---@param game Game
---@param unit Unit
---@param field Place
---@param intent integer
---@return Place[]
local function onward(game, unit, field, intent)
  local way = game:calc("route_to_any", "homeward", unit.side, unit.at, game:calc("bases", unit.side)) or {}
  local route, from, at = {}, field, unit.at
  local time = game.time + game:calc("step_hours", unit, field, at)
  for _, to in ipairs(way) do
    time = game:calc("sum", { time, game:calc("step_hours", unit, at, to) })
    if time > game:calc("dusk") or intent == 1 and game:calc("defensible", from, at) then
      break
    end
    table.insert(route, to)
    from, at = at, to
  end
  return route
end

---@param game Game
---@param units Unit[]
---@param cause string
---@param intent integer
local function exert(game, units, cause, intent)
  for _, unit in ipairs(units) do
    if intent == 3 and unit.exists then
      game:apply("all_out", unit)
    end
    game:call("straggle", unit, cause, intent)
  end
end

---@param game Game
---@param place Place
---@param loser Side
local function take_trains(game, place, loser)
  local captor = game:calc("largest", game:calc("victors", place))
  for _, train in ipairs(game:calc("of_arm", game:calc("present", place, loser), "train")) do
    game:apply("captured", train, captor)
  end
end

---@param game Game
---@param place Place
---@param loser Side
local function pursue(game, place, loser)
  local retreat, pursuit, beaten = place.aftermath.retreat, place.aftermath.pursuit, game:calc("vanquished", place)
  local margin = game:roll("pursuit", place.aftermath.winner)
    + game:calc("chasing", pursuit.units, beaten, pursuit.intent)
    - game:roll("pursuit", loser) - game:calc("fleeing", retreat.units, retreat.intent)
  local result = game:call("consult", "pursuit_margin", pursuit.units[1], margin)
  local takes = game:calc("chart", "pursuit_takes", result)
  game:apply("pursuit_result", place, result)
  if takes.trains then
    take_trains(game, place, loser)
  end
  for _, unit in ipairs(beaten) do
    local share = unit.arm == "artillery" and takes.guns or takes.troops
    game:apply("lose_castings", unit, game:calc("round", unit.castings * share), "to the pursuit")
  end
  exert(game, pursuit.units, "pursuit", pursuit.intent)
  for _, unit in ipairs(pursuit.units) do
    game:delay(game:calc("head", unit), game:calc("dusk"))
  end
end

--- Those who came from the fortress go back in, and those who came by boat go back over.
---@param game Game
---@param place Place
---@param side Side
local function go_back(game, place, side)
  local shelter = place.aftermath.retreat and place.aftermath.retreat.shelter
  for _, unit in ipairs(game:calc("present", place, side)) do
    if unit.sallied or shelter then
      game:apply("go_inside", unit)
    elseif unit.crossed_from and unit.fights and place.aftermath.winner then
      game:apply("driven_into_the_river", unit)
      game:call("straggle", unit, "retreat", 1)
    end
  end
  for _, unit in ipairs(game:calc("heads", game:calc("present", place, side))) do
    if unit.crossed_from and not game:calc("held_against", unit.crossed_from, side) then
      game:apply("give_ground", unit, unit.crossed_from)
    end
  end
end

---@param game Game
---@param place Place
---@param side Side
local function quit_the_field(game, place, side)
  go_back(game, place, side)
  local retreat, pursuit = place.aftermath.retreat, place.aftermath.pursuit
  local captor = game:calc("largest", game:calc("troops", place, game:calc("foe", side)))
  if #game:calc("troops", place, side) == 0 then
    if pursuit and pursuit.intent > 0 then
      game:tell(pursuit.units, "There was no pursuit from " .. place.name .. ": the enemy has gone into the fortress.")
    end
    return
  end
  local to = game:calc("line_of_retreat", place, side)
  if not to then
    for _, unit in ipairs(captor and place.aftermath.winner and game:calc("present", place, side) or {}) do
      game:apply("captured", unit, captor)
    end
    return
  end
  if retreat then
    local pursued = pursuit.intent > 0 and #pursuit.units > 0
    if retreat.intent == 3 then
      take_trains(game, place, side)
    end
    if pursued then
      pursue(game, place, side)
    end
    exert(game, game:calc("present", place, side), pursued and "pursued" or "retreat", retreat.intent)
  end
  for _, unit in ipairs(withdraw(game, place, side, to)) do
    if retreat and unit.arm ~= "train" then
      game:march(unit, onward(game, unit, place, retreat.intent))
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("stand_to_arms", function(game, place)
  place.stalemate_on = game.turn
  for _, unit in ipairs(place.units) do
    if unit.arm ~= "courier" then
      game:delay(unit, game:calc("dusk"))
    end
  end
end)

--- The sides that must leave: the loser or, in a draw, the last to arrive.
---@param game Game
---@param place Place
---@return Side[]
local function leaving(game, place)
  local one, other = game.sides[1], game.sides[2]
  if #game:calc("troops", place, one) == 0 or #game:calc("troops", place, other) == 0 then
    return {}
  elseif place.aftermath.winner then
    return { game:calc("foe", place.aftermath.winner) }
  end
  return game:calc("last_to_arrive", place)
end

---@param game Game
---@param place Place
warden.procedure("leave_the_field", function(game, place)
  local aftermath = place.aftermath
  if game:calc("has_a_choice", place) and not (aftermath.retreat and aftermath.pursuit) then
    return -- this is only being tried, to see what it asks
  end
  local going, told = leaving(game, place), {}
  local fighters = game:calc("still_engaged", place)
  for _, unit in ipairs(fighters) do
    if not told[unit.commander] then
      told[unit.commander] = game:apply("announce_result", unit, place, aftermath.winner)
    end
    game:apply("count_wounded", unit, not game:calc("contains", going, unit.side))
    game:delay(unit, game.time)
  end
  for _, side in ipairs(going) do
    quit_the_field(game, place, side)
  end
  place.battle_began, place.combatants, place.aftermath = nil, {}, nil
  for _, unit in ipairs(fighters) do
    game:apply("disengage", unit)
    if unit.exists then
      game:march(unit, unit.route)
      game:schedule(game.time, "take_post", unit)
    end
  end
  game:apply("spoils", place)
end)
