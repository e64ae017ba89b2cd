-- Finding quarters for those who crowd a hex. The rules are in stacking.hcl.

--- Looks for room along the way that a unit came.
---@param game Game
---@param unit Unit
---@return Place? quarters
---@return Place[]? onward its route from there
local function room_behind(game, unit)
  local path, onward = game:calc("way_it_came", unit), unit.route
  table.insert(onward, 1, unit.at)
  for i = #path, 1, -1 do
    local hex = path[i]
    if not game:calc("can_go_back", unit.side, onward[1], hex) then
      break
    end
    local left_at_dawn = i == 1 and hex ~= unit.at
    if game:calc("has_room", unit, hex) or left_at_dawn and game:calc("keeps_its_quarters", unit, hex) then
      return hex, onward
    end
    table.insert(onward, 1, hex)
  end
  return nil, nil
end

--- Looks for room on any side. Only a unit that was on its way somewhere goes on next day.
---@param game Game
---@param unit Unit
---@return Place? quarters
---@return Place[]? onward
local function room_around(game, unit)
  local hex = game:calc("room_nearby", unit)
  if not hex or #unit.route == 0 and (#unit.path == 0 or unit.order == "none") then
    return hex, {}
  end
  return hex, game:calc("concat", game:calc("way_to", unit.side, hex, unit.at), unit.route)
end

---@param game Game
---@param unit Unit
warden.procedure("find_room", function(game, unit)
  local to, onward = room_behind(game, unit)
  if not to then
    to, onward = room_around(game, unit)
  end
  if not to then
    return
  end
  local crowded = unit.at
  game:apply("turned_away", unit, to)
  for _, member in ipairs(game:calc("seen_off_to_camp", unit, crowded)) do
    game:report(member, member.commander)
  end
  game:march(unit, unit.parent and not unit.detached and {} or onward) -- one that follows goes after it at dawn
  for _, other in ipairs(game:calc("latest_first", to.units)) do
    game:apply("overcrowding", other)
  end
  for _, parent in ipairs(game:calc("chain_of_parents", unit)) do
    if parent.at == crowded then -- what is left of its column may now be small enough to go whole
      game:apply("overcrowding", parent)
    end
  end
end)
