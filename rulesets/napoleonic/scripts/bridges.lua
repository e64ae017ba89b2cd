-- Marching by bridges that are not there yet, or are there no longer. The rules are in bridges.hcl.

---@param game Game
---@param unit Unit
---@param commander Commander
---@param at Place where he believes the unit to be
---@param order string
---@param args table
warden.procedure("note_bridge", function(game, unit, commander, at, order, args)
  local bridges, new = {}, nil
  if order == "lay_pontoon" or order == "repair" then
    local near = args.place or at
    local far = game:believes(commander, "far_banks", order, near, args.to)[1]
    local hours = game:calc("hours_to", unit.kind, at, near) + game:calc("chart", "hours", order)
    if not game:calc("hears", commander, at) then
      hours = hours + game:calc("hours_to", "courier", commander.leader.at, at)
    end
    new = far and { by = unit, link = game:calc("link", near, far), ready = game:calc("daylight") + math.ceil(hours) }
  end
  for _, bridge in ipairs(game:calc("bridges_expected", commander)) do
    if bridge.by ~= unit then
      table.insert(bridges, bridge)
    elseif new and new.link == bridge.link then
      new = bridge -- the same order again does not start the work afresh
    end
  end
  bridges[#bridges + 1] = new
  commander.bridges_ordered = bridges
end)

--- The cheapest way that a unit's commander knows of, and its cost; nil if he knows of none.
---@param game Game
---@param unit Unit
---@param from Place
---@param to Place
---@return Place[]? way
---@return number? points
local function known_way(game, unit, from, to)
  local way = game:believes(unit.commander, "way_to", unit.side, from, to)
  return way, way and game:believes(unit.commander, "points_along", from, way)
end

--- The quickest way between two hexes, by what is known or over one of some bridges.
---@param game Game
---@param unit Unit
---@param from Place
---@param to Place
---@param bridges table[]
---@return Place[]? way
---@return Link? awaited
local function quickest_way(game, unit, from, to, bridges)
  local best, least = known_way(game, unit, from, to)
  local awaited = nil
  for _, bridge in ipairs(bridges) do
    for i, near in ipairs(bridge.link.ends) do
      local far = bridge.link.ends[3 - i]
      local approach, before = known_way(game, unit, from, near)
      local onward, after = known_way(game, unit, far, to)
      if approach and onward then
        local until_ready = game:calc("points_until", unit, bridge.ready)
        local points = math.max(before, until_ready) + game:calc("chart", "terrain", "clear") + after
        if not best or points < least then
          best, least, awaited = game:calc("concat", approach, { far }, onward), points, bridge.link
        end
      end
    end
  end
  return best, awaited
end

--- Gives a unit that has yet to set out a new route, if any of some bridges serves it.
---@param game Game
---@param unit Unit
---@param bridges table[]
local function march_by(game, unit, bridges)
  local route, awaits, from = {}, {}, unit.at
  for _, stop in ipairs(game:calc("stops", unit)) do
    local way, awaited = quickest_way(game, unit, from, stop, bridges)
    if not way then
      return
    end
    route, from = game:calc("concat", route, way), stop
    awaits[#awaits + 1] = awaited
  end
  if #awaits > 0 then
    unit.awaits, unit.fate = awaits, nil
    game:march(unit, route)
    game:apply("come_out", unit)
    game:apply("pontoon_is_laid", unit)
  end
end

---@param game Game
---@param unit Unit
warden.procedure("count_on_bridges_soon", function(game, unit)
  game:schedule(game.time, "count_on_bridges", unit)
end)

---@param game Game
---@param unit Unit
warden.procedure("count_on_bridges", function(game, unit)
  march_by(game, unit, game:calc("bridges_expected", unit.commander))
end)

---@param game Game
---@param unit Unit on either bank
---@param link Link
local function bridge_opens(game, unit, link)
  local yet_to_start = unit.order == "march" and unit.written == game.turn and #unit.path == 0
  if game:calc("contains", unit.awaits, link) then
    game:call("march_on", unit)
  elseif yet_to_start and not unit.engaged and not unit.next_place and unit.entered_from == nil then
    march_by(game, unit, { { link = link, ready = 0 } })
  elseif #unit.route == 0 and not unit.engaged then
    game:apply("catch_up", unit)
  end
end

---@param game Game
---@param link Link
warden.procedure("crossing_changed", function(game, link)
  local open = game:calc("dry", link)
  for i, bank in ipairs(link.ends) do
    for _, unit in ipairs(bank.units) do
      if open then
        bridge_opens(game, unit, link)
      elseif unit.next_place == link.ends[3 - i] then
        game:delay(unit, game.time) -- so that it starts the step again, and finds no way over
      end
    end
    for _, screen in ipairs(bank.screened_by) do
      game:apply("close_up", screen, screen.screens)
    end
  end
end)
