-- What happens when enemies share a grid. The rules that it applies are in contact.hcl and retreat.hcl.

---@param game Game
---@param place Place
---@return table[] evaders each with its `unit`, and the grid that it would go `to`
---@return table<Side, boolean> stands whether any of a side does not try to get away
local function evaders(game, place)
  local found, stands = {}, {}
  for _, side in ipairs(game.sides) do
    local enemy_came_from = game:calc("approaches", place, game:calc("foe", side))
    stands[side] = game:calc("garrison_of", place, side) > 0
    for _, unit in ipairs(game:calc("in_action", place, side)) do
      local to = game:calc("would_disengage", unit) and game:calc("way_out", unit, enemy_came_from)
      if to then
        table.insert(found, { unit = unit, to = to })
      else
        stands[side] = true
      end
    end
  end
  return found, stands
end

-- Every roll is made before anyone leaves, so all see the same totals.
---@param game Game
---@param place Place
local function disengage(game, place)
  local trying, stands = evaders(game, place)
  local both_avoid = not stands[game.sides[1]] and not stands[game.sides[2]]
  for _, evader in ipairs(trying) do
    evader.away = both_avoid or game:apply("try_to_disengage", evader.unit) == "away"
  end
  for _, evader in ipairs(trying) do
    local to = evader.to
    if #game:calc("enemies", to, evader.unit.side) > 0 then -- the other side has just gone that way
      to = game:calc("way_out", evader.unit, {})
    end
    if evader.away and to then
      game:apply("fall_back", evader.unit, to, "it disengaged")
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("contact", function(game, place)
  if #place.fielded > 0 then
    return -- a battle is already waiting here
  end
  if game:calc("in_the_field", place) then
    for _, side in ipairs(game.sides) do
      game:apply("meet", side, place)
    end
    for _, side in ipairs(game.sides) do
      game:apply("spring_trap", side, place)
    end
  end
  if game:calc("in_the_field", place) then -- an ambush may have left nobody to get away from
    disengage(game, place)
  end
  if not game:calc("opposed", place) then
    game:apply("take_town", place)
    return
  end
  for _, unit in ipairs(place.units) do
    game:halt(unit)
  end
  if not place.besieger and game:calc("walls_held", place) then
    game:schedule(game.time, "at_the_walls", place)
  elseif game:calc("in_the_field", place) then
    game:call("fight", place)
  end
end)

---@param game Game
---@param place Place
warden.procedure("standing_contact", function(game, place)
  if not place.besieger then
    game:call("contact", place)
  elseif game:calc("assault_choice", place, place.besieger) == "storm" then
    game:apply("storm_the_besieged", place)
    game:call("fight", place)
  end
end)

---@param game Game
---@param place Place
warden.procedure("at_the_walls", function(game, place)
  local choice = game:calc("assault_choice", place, game:calc("foe", place.owner)) or game:ask("city", place).choice
  if choice == "storm" then
    game:call("fight", place)
  else
    game:apply("lay_siege", place)
  end
end)

---@param game Game
---@param place Place
warden.procedure("fight", function(game, place)
  for _, unit in ipairs(place.units) do
    if not unit.besieged then
      game:apply("blizzard", unit)
    end
  end
  if not game:calc("in_the_field", place) then
    game:apply("take_town", place)
    return
  end
  game:call("bring_in_one_step_behind", place)
  if game:calc("is_skirmish", place) then
    game:call("skirmish", place, game:call("take_the_field", place))
  else
    game:call("draw_up_battle", place)
  end
end)

-- After an action: some sides leave the field, unless the other is destroyed.
---@param game Game
---@param place Place
---@param engaged Unit[]
---@param leaving Side[]
warden.procedure("leave_field", function(game, place, engaged, leaving)
  local must_go, enemy_came_from = {}, {}
  for _, side in ipairs(leaving) do
    must_go[side] = game:calc("in_the_field", place)
    enemy_came_from[side] = game:calc("approaches", place, game:calc("foe", side))
    if must_go[side] and game:calc("garrison_of", place, side) > 0 then
      game:apply("garrison_loses", place, place.garrison, "surrender")
    end
  end
  for _, unit in ipairs(engaged) do
    if unit.exists and not unit.besieged and must_go[unit.side] then
      local to = game:calc("way_out", unit, enemy_came_from[unit.side])
      game:apply("fall_back", unit, to, "it was driven from the field")
    end
  end
  for _, unit in ipairs(engaged) do
    unit.on_field = true
  end
  game:apply("take_town", place)
  if game:calc("in_the_field", place) then
    game:schedule(game.time, "next_action", place)
  end
end)
