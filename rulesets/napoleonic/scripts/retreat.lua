-- Leaving a battlefield. The rules are in withdrawal.hcl, giving_ground.hcl and flight.hcl.

--- Moves all that a side can take with it to the next hex, and gives the columns that went.
---@param game Game
---@param place Place
---@param side Side
---@param to Place
---@param cause string? of its straggling; a plain retreat if nil
---@param intent integer? 1 if nil
---@return Unit[]
local function withdraw(game, place, side, to, cause, intent)
  game:apply("break_ranks", place, side, cause or "retreat", intent or 1)
  local columns, hexes = game:calc("heads", game:calc("movable", place, side)), {}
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

--- Takes a unit into the fortress if there is room, and tells whether there was.
---@param game Game
---@param unit Unit
---@return boolean
local function take_shelter(game, unit)
  local is_inside = game:apply("go_inside", unit) == "inside"
  if is_inside then
    game:call("straggle", unit, "retreat", 1)
  end
  return is_inside
end

--- Troops driven back by an attack from the march go to their boats, or the next hex, or else into their fortress.
---@param game Game
---@param place Place
---@param side Side
---@param attacker Unit who takes those that are left
warden.procedure("driven_off", function(game, place, side, attacker)
  local to = game:calc("line_of_retreat", place, side)
  game:apply("back_to_the_boats", place, side)
  if to then
    withdraw(game, place, side, to)
    return
  end
  local gates_are_open = game:calc("can_shelter", place, side)
  for _, unit in ipairs(game:calc("troops", place, side)) do
    if not (gates_are_open and take_shelter(game, unit)) then
      game:apply("captured", unit, attacker)
    end
  end
end)

--- The retreat and the pursuit that the two commanders have chosen.
---@param game Game
---@param place Place
---@param armies { side: Side, line: Place }[]
local function retreat_as_chosen(game, place, armies)
  local intent, pursuit = place.aftermath.retreat.intent, place.aftermath.pursuit
  local pursued = #game:calc("under_pursuit", place) > 0
  if intent == 3 then
    game:apply("trains_are_lost", place)
  end
  if pursued then
    game:call("pursue", place)
    for _, unit in ipairs(pursuit.units) do
      game:apply("straggles", unit, "pursuit", pursuit.intent)
    end
  end
  local quarry = {}
  for _, army in ipairs(armies) do
    for _, unit in ipairs(withdraw(game, place, army.side, army.line, pursued and "pursued" or "retreat", intent)) do
      table.insert(quarry, unit)
      game:apply("take_flight", unit, place, intent)
    end
  end
  if pursued then
    game:apply("pursuit_sets_out", place, quarry)
  end
end

--- One camp leaves: into the fortress, over the river, and then each army by its own line. Any with none surrenders.
---@param game Game
---@param place Place
---@param sides Side[]
local function quit_the_field(game, place, sides)
  local armies = {}
  for _, side in ipairs(sides) do
    game:apply("close_the_field", side, place)
    local line = game:calc("line_of_retreat", place, side)
    if line then
      table.insert(armies, { side = side, line = line })
    end
    for _, unit in ipairs(game:calc("seeking_shelter", place, side)) do
      take_shelter(game, unit)
    end
    game:apply("back_to_the_boats", place, side)
  end
  game:apply("nobody_to_pursue", place)
  if place.aftermath.retreat and #armies > 0 and #game:calc("vanquished", place) > 0 then
    retreat_as_chosen(game, place, armies)
  else
    for _, army in ipairs(armies) do
      withdraw(game, place, army.side, army.line)
    end
  end
  if #armies < #sides then
    game:apply("surrender", place)
  end
end

---@param game Game
---@param place Place
warden.procedure("leave_the_field", function(game, place)
  local camps, fighters = game:calc("camps_leaving", place), game:calc("still_engaged", place)
  game:apply("take_stock", place, fighters)
  for _, sides in ipairs(camps) do
    quit_the_field(game, place, sides)
  end
  game:apply("clear_the_field", place)
  for _, unit in ipairs(fighters) do
    game:apply("disengage", unit)
    game:apply("march_from_the_field", unit)
    if unit.exists and unit.at ~= place and game:calc("hears", unit.commander, place) then -- he saw it leave the field
      game:report(unit, unit.commander)
    end
  end
  game:apply("spoils", place)
end)
