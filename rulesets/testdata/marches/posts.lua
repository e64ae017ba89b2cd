-- What the handbook forbids of fortresses, screens and pontoons, as they stand at dusk.

local room_for = { infantry = 1, cavalry = 2, artillery = 4 }
local room_for_leader = { division = 2, corps = 3, army = 5 }

---@param unit Unit
---@return number
local function weight(unit)
  return unit.arm == "leader" and room_for_leader[unit.level] or unit.castings * (room_for[unit.arm] or 0)
end

---@param game Game
---@param unit Unit which is inside
local function check_walls(game, unit)
  local place, total, assaults = unit.at, 0, 0
  for _, other in ipairs(place.units) do
    total = total + (other.inside and weight(other) or 0)
    if other.inside and other.side ~= unit.side then
      game:call("accuse", "7.3.2", unit, "shares a fortress with " .. other.id)
    end
  end
  if total > 80 * place.fortress then
    game:call("accuse", "7.3.1", unit, "is in a garrison that weighs " .. total)
  end
  for _, turn in ipairs(place.assaults) do
    assaults = assaults + (turn == game.turn and 1 or 0)
  end
  if assaults > 3 then
    game:call("accuse", "7.3.2", unit, "has been assaulted " .. assaults .. " times")
  end
end

--- Siege works rise only under troops who are in supply, and by no more than two points a day.
---@param game Game
---@param unit Unit which is inside
local function check_works(game, unit)
  local place, is_besieged = unit.at, false
  for _, other in ipairs(place.units) do
    is_besieged = is_besieged or other.side ~= unit.side and other.fights and other.unsupplied_days == 0
  end
  if place.works > place.evening_works + (is_besieged and 2 or 0) then
    game:call("accuse", "7.3.2", unit, "faces works that have grown to " .. place.works)
  end
end

---@param game Game
---@param unit Unit which covers some hexes
local function check_screen(game, unit)
  local may_screen = unit.kind == "light_cavalry" or unit.kind == "medium_cavalry"
  if not may_screen or unit.inside or #unit.screens > 12 * game:call("divisions_in", unit) then
    game:call("accuse", "5.7.2", unit, "screens " .. #unit.screens .. " hexes")
  end
  for _, hex in ipairs(unit.screens) do
    local is_joined = hex == unit.at
    for _, other in ipairs(unit.screens) do
      local link = game:calc("link", hex, other)
      is_joined = is_joined or link and (not link.river or link.bridge or link.pontoon or link.ford)
    end
    if not is_joined then
      game:call("accuse", "5.7.2", unit, "screens " .. hex.id .. ", which it cannot reach")
    end
  end
end

---@param game Game
---@param unit Unit whose bridge is laid
local function check_pontoon(game, unit)
  if not unit.laid.pontoon or unit.laid.ends[1] ~= unit.at and unit.laid.ends[2] ~= unit.at then
    game:call("accuse", "11.1.1", unit, "is parted from its bridge")
  end
end

warden.during("evening", function(game)
  for _, unit in ipairs(game.units) do
    unit.at.evening_works = unit.at.works
  end
end, "works")

warden.during("dusk", function(game)
  for _, unit in ipairs(game.units) do
    if unit.inside then
      check_walls(game, unit)
      check_works(game, unit)
    end
    if #unit.screens > 0 then
      check_screen(game, unit)
    end
    if unit.laid then
      check_pontoon(game, unit)
    end
  end
end, "posts")
