-- What the handbook forbids of those who give ground, and of boats. witness.lua has the rest, and the procedures.

--- When the last of a side's troops came into a hex from another today; 0 if none did.
---@param game Game
---@param place Place
---@param side Side
---@param from Place
---@param is_leaving boolean whether those that have already given ground count too
---@return number
local function last_entry(game, place, side, from, is_leaving)
  local last = 0
  for _, entry in ipairs(place.entries) do
    if entry.turn == game.turn and entry.unit.side == side and entry.from == from then
      local counts = entry.unit.exists and entry.unit.at == place or is_leaving and entry.unit.beaten
      last = counts and math.max(last, entry.time) or last
    end
  end
  return last
end

---@param game Game
---@param step Step
local function check_retreat(game, step)
  local unit = step.unit
  local own_entry = last_entry(game, step.from, unit.side, step.to, true)
  for _, enemy in ipairs(step.from.units) do
    local in_the_way = enemy.side ~= unit.side and enemy.fights and not enemy.inside and not enemy.beaten
    local by_boat = step.to == unit.crossed_from or enemy.crossed_from == step.to
    if in_the_way and not by_boat and last_entry(game, step.from, enemy.side, step.to, false) > own_entry then
      game:call("accuse", "5.3.1", unit, "has retreated through " .. enemy.id .. " in " .. step.from.id)
    end
  end
  for _, enemy in ipairs(step.to.units) do
    local came_now = #enemy.path > 0 and enemy.entered_at == game.time
    if enemy.side ~= unit.side and enemy.fights and not came_now then
      game:call("accuse", "5.3.1", unit, "has retreated into " .. enemy.id)
    end
  end
end

---@param game Game
---@param step Step
local function check_boats(game, step)
  local unit, link = step.unit, game:calc("link", step.from, step.to)
  if unit.crossed_from ~= step.from or link.bridge or link.pontoon then
    return
  end
  if unit.arm ~= "infantry" and unit.arm ~= "leader" then
    game:call("accuse", "11.1.2", unit, "has crossed in boats")
  end
  local divisions = unit.fights and game:call("divisions_in", unit) or 0
  if link.ferried and link.ferried.turn == game.turn then
    divisions = divisions + link.ferried.divisions
  end
  link.ferried = { turn = game.turn, divisions = divisions }
  if divisions > 1 then
    game:call("accuse", "11.1.2", unit, "is one of " .. divisions .. " divisions in the boats")
  end
end

warden.on("moved", function(game, step)
  local unit = step.unit
  if unit.arm == "courier" then
    return
  end
  local rides_on = unit.order == "screen" and unit.came_from == step.from and unit.entered_at == game.time
  local has_new_column = unit.parent and unit.parent.at == unit.at and not unit.parent.beaten
  if unit.beaten and not (unit.sent_back or rides_on or has_new_column) then
    check_retreat(game, step)
  end
  check_boats(game, step)
  if unit.fights then
    local joining = unit.engaged == step.to and unit.joining or { time = game.time, from = step.from }
    local entries = { { unit = unit, turn = game.turn, time = joining.time, from = joining.from } }
    for _, entry in ipairs(step.to.entries) do
      entries[#entries + 1] = entry.unit ~= unit and entry or nil
    end
    step.to.entries = entries
  end
end, "retreats")

warden.during("evening", function(game)
  for _, unit in ipairs(game.units) do
    unit.at.evening_owner = unit.at.owner
  end
end, "owners")

---@param game Game
---@param unit Unit
local function check_conquest(game, unit)
  if not unit.beaten or unit.sent_back or unit.at.owner ~= unit.side or unit.at.evening_owner == unit.side then
    return
  end
  for _, other in ipairs(unit.at.units) do
    if other.side == unit.side and other.fights and not other.beaten then
      return
    end
  end
  game:call("accuse", "N25", unit, "has taken a town by retreating")
end

---@param game Game
---@param unit Unit
local function check_combat(game, unit)
  for _, other in ipairs(unit.at.units) do
    local both_in_the_open = unit.fights and other.fights and not unit.inside and not other.inside
    if both_in_the_open and other.side ~= unit.side and unit.at.fought_on ~= game.turn then
      game:call("accuse", "7.1", unit, "sleeps beside " .. other.id .. " without a battle")
    end
  end
end

warden.during("dusk", function(game)
  for _, unit in ipairs(game.units) do
    check_conquest(game, unit)
    check_combat(game, unit)
    if unit.flight or unit.chase or unit.engaged then
      game:call("accuse", "7.4.3", unit, "is still fighting or running after dusk")
    end
  end
end, "aftermath")
