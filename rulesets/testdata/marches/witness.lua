-- A house rule for Napoleonic that changes nothing, and stops the game at anything that the handbook forbids.
-- It uses none of the ruleset's formulas.

local divisions = { division = 1, brigade = 0.5, regiment = 0.25 }
local least_cost = { city = 1.5, woods = 2, rough = 3 }

---@param paragraph string
---@param unit Unit
---@param deed string
local function accuse(paragraph, unit, deed)
  error(paragraph .. ": " .. unit.id .. " at " .. unit.at.id .. " " .. deed)
end
warden.procedure("accuse", function(_, paragraph, unit, deed) accuse(paragraph, unit, deed) end)
warden.procedure("divisions_in", function(_, unit) return divisions[unit.size] end)

---@param place Place
---@param side Side
---@return Unit[]
local function enemies(place, side)
  local found = {}
  for _, unit in ipairs(place.units) do
    if unit.side ~= side and unit.arm ~= "courier" then
      table.insert(found, unit)
    end
  end
  return found
end

---@param link Link
---@return boolean
local function is_bridged(link)
  return not link.river or link.bridge or link.pontoon
end

---@param game Game
---@param unit Unit
---@return table? move its latest, if that was today
local function todays_move(game, unit)
  return unit.last_move and unit.last_move.turn == game.turn and unit.last_move or nil
end

--- Whether a hex that meets a test lies within some steps, by a way with no enemy and no unbridged river on it.
---@param game Game
---@param side Side
---@param start Place
---@param steps integer
---@param is_goal fun(hex: Place): boolean
---@return boolean
local function can_reach(game, side, start, steps, is_goal)
  local seen, edge = { [start.id] = true }, { start }
  for _ = 1, steps do
    local beyond = {}
    for _, from in ipairs(edge) do
      for _, hex in ipairs(from.neighbours) do
        if not seen[hex.id] and is_bridged(game:calc("link", from, hex)) then
          if is_goal(hex) then
            return true
          end
          seen[hex.id] = true
          beyond[#beyond + 1] = #enemies(hex, side) == 0 and hex or nil
        end
      end
    end
    edge = beyond
  end
  return false
end

---@param game Game
---@param step Step
local function check_passing(game, step)
  local unit, entry = step.unit, todays_move(game, step.unit)
  local driven_out = unit.beaten and (unit.came_from ~= step.from or unit.entered_at ~= game.time)
  if driven_out or unit.sent_back or unit.parent and unit.parent.at == unit.at and unit.came_from ~= step.from then
    return -- retreats.lua looks at the first, and the others do not choose their way
  end
  for _, enemy in ipairs(enemies(step.from, unit.side)) do
    local stepped_in_now = #enemy.path > 0 and enemy.entered_at == game.time
    local move = stepped_in_now and { from = enemy.came_from, time = game.time } or todays_move(game, enemy)
    local came_now = move and move.time == game.time
    local goes_back = entry and entry.from == step.to
    if entry and not goes_back and not came_now or came_now and move.from == step.to and not enemy.beaten then
      accuse("5.3.1", unit, "has passed " .. enemy.id .. " in " .. step.from.id)
    end
  end
end

---@param game Game
---@param step Step
local function check_way(game, step)
  local unit, link = step.unit, game:calc("link", step.from, step.to)
  local leading = unit
  while leading.parent and leading.parent.at == unit.at do
    leading = leading.parent
  end
  local entry = todays_move(game, unit)
  local goes_back = unit.beaten and entry and entry.from == step.to and entry.by_boat
  local by_boat = leading.order == "cross" or leading.crossed_from or goes_back
  if link and (by_boat or link.ford and leading.order == "screen") then
    return
  end
  local stepped = leading.came_from == step.from and leading.entered_at == game.time
  if not can_reach(game, unit.side, step.from, stepped and 1 or 18, function(hex) return hex == step.to end) then
    accuse("5.3.1 or 5.4.1", unit, "had no open way from " .. step.from.id)
  end
end

warden.on("moved", function(game, step)
  if step.unit.arm ~= "courier" then
    check_passing(game, step)
    check_way(game, step)
    local by_boat = step.unit.crossed_from == step.from
    step.unit.last_move = { turn = game.turn, time = game.time, from = step.from, by_boat = by_boat }
  end
end, "moves")

warden.on("after_step", function(_, step)
  local unit, cost = step.unit, 0
  if unit.arm == "courier" then
    if not is_bridged(step.link) and not step.link.ford then
      accuse("5.4.1", unit, "swam from " .. step.from.id)
    end
    return
  end
  for _, terrain in ipairs(step.to.terrain) do
    cost = cost + least_cost[terrain]
  end
  unit.points_used = unit.points_used + (step.link.road and 1 or math.max(1.5, cost))
  local is_spent = unit.forced_days >= 2 and unit.rest_until - unit.rest_from < 6
  if #unit.path > 1 and unit.points_used > unit.points * (is_spent and 0.75 or unit.forced_today and 1.5 or 1) then
    accuse("5.1", unit, "has used " .. unit.points_used .. " points")
  end
end, "steps")

---@param place Place
---@param side Side
---@return number
local function crowd(place, side)
  local total = 0
  for _, unit in ipairs(place.units) do
    if unit.side == side and unit.fights and not unit.inside then
      total = total + divisions[unit.size]
    end
  end
  return total
end

--- Whether a unit could leave its hex for another without passing an enemy, and so could all its side there.
---@param game Game
---@param unit Unit
---@param hex Place
---@return boolean
local function may_leave_for(game, unit, hex)
  for _, other in ipairs(#enemies(unit.at, unit.side) > 0 and unit.at.units or {}) do
    local move = other.side == unit.side and other.fights and todays_move(game, other)
    if move and move.from ~= hex then
      return false
    end
  end
  return true
end

--- A battlefield is exempt, and so is a hex from which no empty one can be reached.
---@param game Game
---@param unit Unit
local function check_stacking(game, unit)
  if not unit.fights or crowd(unit.at, unit.side) <= game.option.stacking or unit.at.fought_on == game.turn then
    return
  end
  local function is_empty(hex)
    return #hex.units + #hex.screened_by == 0 and hex.fought_on ~= game.turn and may_leave_for(game, unit, hex)
  end
  if can_reach(game, unit.side, unit.at, 1, is_empty) then
    accuse("6", unit, "is one of " .. crowd(unit.at, unit.side) .. " divisions")
  end
end

---@param game Game
---@param unit Unit
local function check_neighbours(game, unit)
  for _, other in ipairs(unit.at.units) do
    local is_store = other.kind == "depot" or other.kind == "supply_train"
    local at_hand = is_store and other.evening_side == unit.side and other.inside == unit.inside
    if at_hand and other.stock > 0 and unit.fights and unit.unsupplied_days > 0 then
      accuse("10.2", unit, "goes hungry beside " .. other.id)
    end
    local besieges = other.side ~= unit.side and other.fights and not other.inside and not todays_move(game, other)
    if besieges and unit.inside and todays_move(game, unit) and unit.at.fought_on ~= game.turn then
      accuse("7.3.2", unit, "has gone inside past " .. other.id)
    end
  end
end

warden.during("evening", function(game)
  for _, unit in ipairs(game.units) do
    unit.evening_side = unit.side
  end
end, "evening")

warden.during("dusk", function(game)
  for _, unit in ipairs(game.units) do
    if unit.arm ~= "courier" then
      check_stacking(game, unit)
      check_neighbours(game, unit)
      unit.points_used = 0
    end
    if unit.forced_days > 2 then
      accuse("5.8", unit, "has made a third forced march")
    end
  end
end, "dusk")
