-- A house rule for Hanover that changes nothing, and stops the game at anything that the rule text forbids.
-- It uses none of the ruleset's formulas.

---@param heading string of the rule text
---@param thing Unit|Place
---@param deed string
local function accuse(heading, thing, deed)
  error(heading .. ": " .. thing.id .. " " .. deed)
end

---@param place Place
---@param side Side
---@return boolean
local function is_held_against(place, side)
  for _, unit in ipairs(place.units) do
    if unit.side ~= side then
      return true
    end
  end
  return place.garrison > 0 and place.owner ~= side
end

---@param game Game
---@param unit Unit
---@return integer
local function most_grids(game, unit)
  local grids = 3
  if unit.points <= 600 and unit.kind == "flying_column" and unit.light == unit.points then
    grids = 5
  elseif unit.points <= 600 and (unit.kind == "wing" or unit.kind == "flying_column") then
    grids = 4
  end
  local is_winter = game.date.month == 12 or game.date.month == 1
  return unit.siege_guns and 1 or grids - (is_winter and 1 or 0)
end

---@param game Game
---@param place Place
local function watch_siege(game, place)
  if not place.besieger then
    place.shut_in = nil
    return
  end
  local points, elements, any_holds = place.garrison, 0, false
  for _, unit in ipairs(place.units) do
    if unit.besieged then
      points, elements = points + unit.points, elements + 1
      any_holds = any_holds or game:calc("contains", unit.postures, "defend")
      any_holds = any_holds or game:calc("contains", unit.postures, "garrison")
    end
  end
  if place.shut_in and points > place.shut_in then
    accuse("Sieges", place, "has been reinforced through a siege")
  elseif not place.shut_in and elements > 0 and not any_holds then
    accuse("Skirmishes", place, "is besieged, and no element has orders to hold it")
  end
  place.shut_in = points
end

---@param game Game
local function watch_sieges(game)
  for _, place in ipairs(game.places) do
    watch_siege(game, place)
  end
end

---@param game Game
---@param step Step
local function check_passing(game, step)
  local unit, from = step.unit, step.from
  local may_leave = unit.month.began_opposed and unit.month.steps == 0 and not unit.besieged
  if from.garrison > 0 and from.owner ~= unit.side and not may_leave then
    accuse("Capturing Towns and Cities", unit, "has passed the garrison of " .. from.id)
  end
  for _, other in ipairs(from.units) do
    local came_now = #other.path > 0 and other.entered_at == game.time
    local swapped = came_now and other.came_from == step.to
    if other.side ~= unit.side and (swapped or not came_now and not may_leave) then
      accuse("Contact and Battle", unit, "has passed " .. other.id .. " in " .. from.id)
    end
  end
end

---@param game Game
---@param step Step
local function check_retreat(game, step)
  local unit, to = step.unit, step.to
  if game:calc("apart", step.from, to) ~= 1 then
    accuse("Battle Attrition", unit, "has fallen back as far as " .. to.id)
  elseif is_held_against(to, unit.side) or to.town and to.owner and to.owner ~= unit.side then
    accuse("Battle Attrition", unit, "has fallen back to " .. to.id .. ", which is neither friendly nor neutral")
  elseif unit.month.inside and step.from.shut_in then
    accuse("Sieges", unit, "has withdrawn from " .. step.from.id)
  end
end

warden.during("carry_out", function(game)
  watch_sieges(game)
  for _, place in ipairs(game.places) do
    local visitors = {}
    for i, unit in ipairs(place.units) do
      visitors[i] = unit.side
      unit.month = {
        grids = most_grids(game, unit), steps = 0, cost = 0,
        began_opposed = is_held_against(place, unit.side), inside = unit.besieged,
      }
    end
    place.earlier_owner, place.visitors = place.owner, visitors
  end
  game.campaign.on_the_move = true
end, "start")

warden.on("moved", function(game, step)
  local is_step = #step.unit.path > (step.unit.month or { steps = 0 }).steps
  if game.campaign.on_the_move and not is_step then
    check_retreat(game, step)
  end
  watch_siege(game, step.from)
  watch_siege(game, step.to)
end, "moves")

warden.on("removed", function(game, unit)
  watch_siege(game, unit.at)
end, "removals")

warden.on("after_step", function(game, step)
  local unit, month = step.unit, step.unit.month
  check_passing(game, step)
  month.steps = month.steps + 1
  month.cost = month.cost + 1 + (step.link.river and 1 or 0) + math.min(1, #step.to.terrain)
  if game.campaign.truce or month.steps > 1 and month.cost > month.grids then
    accuse("Army Orders of Battle", unit, "has moved " .. month.cost .. " grids")
  end
  unit.month = month
  step.to.visitors = game:calc("concat", step.to.visitors, { unit.side })
end, "steps")

warden.during("moves", watch_sieges, "after_moves")

warden.during("supply", function(game)
  watch_sieges(game)
  for _, place in ipairs(game.places) do
    if place.owner ~= place.earlier_owner and not game:calc("contains", place.visitors, place.owner) then
      accuse("Capturing Towns and Cities", place, "has fallen to a side that never marched in")
    elseif place.garrison > 100 then
      accuse("Capturing Towns and Cities", place, "has a garrison of " .. place.garrison)
    end
  end
  game.campaign.on_the_move = false
end, "end")
