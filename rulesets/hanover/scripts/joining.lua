-- Brings elements into an action from the grids around it. Who may come is in joining.hcl.

-- Brings in, while each side has room, those for whom `sets_off` is true. Their next step must then be to the place.
---@param game Game
---@param place Place
---@param sets_off fun(unit: Unit): boolean
local function bring_in(game, place, sets_off)
  for _, side in ipairs(game.sides) do
    local anyone_came = false
    for _, unit in ipairs(game:calc("within_call", place, side)) do
      local room = game:calc("battle_limit", place, side) - game:calc("strength", place, side)
      if unit.points <= room and sets_off(unit) then
        game:hasten(unit)
        game:halt(unit)
        game:apply("blizzard", unit)
        anyone_came = anyone_came or unit.exists
      end
    end
    if anyone_came then
      game:apply("come_up", game:calc("foe", side), place)
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("bring_in_one_step_behind", function(game, place)
  bring_in(game, place, function(unit)
    local step = game:next_step(unit)
    return step ~= nil and step.to == place and step.time == game.time + 1
  end)
end)

---@param game Game
---@param place Place
warden.procedure("bring_in_to_the_guns", function(game, place)
  bring_in(game, place, function(unit)
    if not game:calc("heeds_the_guns", unit, place) then
      return false
    end
    local old_route = unit.route
    game:march(unit, game:calc("by_way_of_battle", unit, place))
    if not game:next_step(unit) then -- the turn's steps have run out
      game:march(unit, old_route)
      return false
    end
    game:apply("march_to_the_guns", unit, place)
    return true
  end)
end)
