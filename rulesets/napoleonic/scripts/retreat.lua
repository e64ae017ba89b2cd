-- Leaving a battlefield. The rules are in retreat.hcl and flight.hcl.

---@param game Game
---@param place Place
warden.procedure("ask_retreat", function(game, place)
  place.aftermath = game:calc("with", place.aftermath, "retreat", game:ask("retreat", place))
end)

--- Has some units check for straggling, after a retreat or a pursuit of some intent.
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

--- Moves all that a side can take with it to the next hex, and gives the columns that went.
---@param game Game
---@param place Place
---@param side Side
---@param to Place
---@param cause string? of its straggling; a plain retreat if nil
---@param intent integer? 1 if nil
---@return Unit[]
local function withdraw(game, place, side, to, cause, intent)
  local going = {}
  for _, unit in ipairs(game:calc("present", place, side)) do
    if unit.points > 0 and not unit.laid then
      table.insert(going, unit)
    else
      game:apply("orphans", unit)
    end
  end
  exert(game, going, cause or "retreat", intent or 1)
  local columns, hexes = game:calc("heads", going), {}
  for i, unit in ipairs(columns) do -- all are chosen first, since the lines of retreat depend on who is there
    hexes[i] = game:calc("falls_back_to", unit, to)
  end
  for i, unit in ipairs(columns) do
    game:apply("give_ground", unit, hexes[i])
  end
  for _, hex in ipairs(game:calc("distinct", hexes)) do
    game:schedule(game.time, "meeting", hex)
  end
  return columns
end
warden.procedure("withdraw", withdraw)

--- Those who came from the fortress go back in, and then any who may shelter there.
---@param game Game
---@param place Place
---@param side Side
local function go_inside(game, place, side)
  local retreat = place.aftermath.retreat
  for _, unit in ipairs(game:calc("sortie_first", place, side)) do
    if (unit.sallied or retreat and retreat.shelter) and game:apply("go_inside", unit) == "inside" then
      game:call("straggle", unit, "retreat", 1)
    end
  end
end

--- Those who came by boat are forced into the river, and go back over it if they can.
---@param game Game
---@param place Place
---@param side Side
local function recross(game, place, side)
  for _, unit in ipairs(game:calc("present", place, side)) do
    game:apply("driven_into_the_river", unit)
  end
  for _, unit in ipairs(game:calc("heads", game:calc("present", place, side))) do
    if game:calc("can_recross", unit) then
      local bank = unit.crossed_from
      exert(game, game:calc("column", unit), "retreat", 1)
      game:apply("give_ground", unit, bank)
      game:schedule(game.time, "meeting", bank)
    end
  end
end

--- Troops driven back by an attack from the march go to their boats, or the next hex, or else into their fortress.
---@param game Game
---@param place Place
---@param side Side
---@param attacker Unit who takes those that are left
warden.procedure("driven_off", function(game, place, side, attacker)
  local to = game:calc("line_of_retreat", place, side)
  recross(game, place, side)
  if to then
    withdraw(game, place, side, to)
    return
  end
  local gates_are_open = game:calc("can_shelter", place, side)
  for _, unit in ipairs(game:calc("troops", place, side)) do
    if gates_are_open and game:apply("go_inside", unit) == "inside" then
      game:call("straggle", unit, "retreat", 1)
    else
      game:apply("captured", unit, attacker)
    end
  end
end)

--- The retreat and the pursuit that the two commanders have chosen.
---@param game Game
---@param place Place
---@param side Side
---@param to Place
local function retreat_as_chosen(game, place, side, to)
  local intent, pursuit = place.aftermath.retreat.intent, place.aftermath.pursuit
  local pursued = pursuit.intent > 0 and #pursuit.units > 0
  if intent == 3 then
    game:apply("trains_are_lost", place)
  end
  if pursued then
    game:call("pursue", place)
    exert(game, pursuit.units, "pursuit", pursuit.intent)
  end
  local columns = withdraw(game, place, side, to, pursued and "pursued" or "retreat", intent)
  for _, unit in ipairs(columns) do
    game:apply("take_flight", unit, place, intent)
  end
  if pursued then
    game:apply("pursuit_sets_out", place, columns)
  end
end

---@param game Game
---@param place Place
---@param side Side
local function quit_the_field(game, place, side)
  game:apply("close_the_field", side, place)
  local to = game:calc("line_of_retreat", place, side)
  go_inside(game, place, side)
  recross(game, place, side)
  game:apply("nobody_to_pursue", place)
  if not to then
    game:apply("surrender", place)
  elseif place.aftermath.retreat and #game:calc("troops", place, side) > 0 then
    retreat_as_chosen(game, place, side, to)
  else
    withdraw(game, place, side, to)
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

---@param game Game
---@param place Place
warden.procedure("leave_the_field", function(game, place)
  local aftermath = place.aftermath
  if game:calc("has_a_choice", place) and not (aftermath.retreat and aftermath.pursuit) then
    return -- this is only being tried, to see what it asks
  end
  local going, told = game:calc("leaving", place), {}
  local fighters = game:calc("still_engaged", place)
  for _, unit in ipairs(game:calc("concat", fighters, game:calc("garrison", place))) do
    if not told[unit.commander] then
      told[unit.commander] = game:apply("announce_result", unit, place, aftermath.winner)
    end
  end
  for _, unit in ipairs(fighters) do
    game:apply("count_wounded", unit, not game:calc("contains", going, unit.side))
    game:delay(unit, game.time)
  end
  for _, side in ipairs(going) do
    quit_the_field(game, place, side)
  end
  place.battle_began, place.combatants, place.attackers, place.aftermath = nil, {}, {}, nil
  for _, unit in ipairs(fighters) do
    game:apply("disengage", unit)
    if unit.exists then
      game:march(unit, unit.route)
      game:schedule(game.time, "take_post", unit)
      if unit.at ~= place and game:calc("hears", unit.commander, place) then -- he saw it leave the field
        game:report(unit, unit.commander)
      end
    end
  end
  game:apply("spoils", place)
end)
