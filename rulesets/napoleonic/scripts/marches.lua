-- The steps of marching that need a route or the clock. The rules are in movement.hcl and columns.hcl.

---@param game Game
---@param unit Unit
warden.procedure("find_room", function(game, unit)
  local path, onward, to = unit.path, unit.route, nil
  if #path == 0 then
    to = game:calc("room_nearby", unit)
  end
  table.insert(onward, 1, unit.at)
  for i = #path, 1, -1 do
    if not game:calc("link", path[i], onward[1]) then
      break -- it did not come all this way on foot
    elseif game:calc("has_room", unit, path[i]) or i == 1 and not game:calc("held_against", path[i], unit.side) then
      to = path[i]
      break
    end
    table.insert(onward, 1, path[i])
  end
  if to then
    game:apply("turned_away", unit, to)
    game:march(unit, (#path > 0 or #onward > 1) and onward or {})
    for _, other in ipairs(game:calc("latest_first", to.units)) do
      game:apply("overcrowding", other)
    end
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("stay_behind", function(game, unit)
  for _, member in ipairs(game:calc("stay_put", unit)) do
    game:apply("left_behind", member, unit)
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("fall_in", function(game, unit)
  for _, other in ipairs(unit.at.units) do
    if game:calc("above", other) ~= other then
      game:march(other, {})
    end
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("catch_up", function(game, unit)
  game:march(unit, game:calc("way_to", unit.side, unit.at, unit.parent.at) or {})
end)

---@param game Game
---@param unit Unit
warden.procedure("wait_out_rest", function(game, unit)
  game:delay(unit, math.max(unit.free_at, unit.rest_until))
end)

---@param game Game
---@param unit Unit
---@param to Place
warden.procedure("look_again", function(game, unit, _, to)
  for _, column in ipairs(game:calc("wary_of", to, unit.side)) do
    game:delay(column, game.time)
  end
end)

---@param game Game
---@param unit Unit
---@param to Place
warden.procedure("wait_for_the_field", function(game, unit, _, to)
  game:delay(unit, to.battle_ends)
  if game.time >= to.battle_ends then
    game:halt(unit)
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("keep_distance", function(game, unit)
  game:delay(unit, game.time + game:calc("following_wait"))
end)

---@param game Game
warden.procedure("bring_reinforcements", function(game)
  local waiting = game.campaign.expected
  for _, unit in ipairs(game.units) do
    if unit.arrives and game:calc("turn_of", unit.arrives) > game.turn then
      table.insert(waiting, unit)
      game.campaign.expected = waiting
      game:remove(unit)
    end
  end
  local still = {}
  for _, unit in ipairs(waiting) do
    if game:calc("turn_of", unit.arrives) > game.turn or game:calc("held_against", unit.at, unit.side) then
      table.insert(still, unit)
    else
      game:restore(unit)
      game:apply("reinforcement_comes", unit)
      game:report(unit, unit.commander)
    end
  end
  game.campaign.expected = still
end)
