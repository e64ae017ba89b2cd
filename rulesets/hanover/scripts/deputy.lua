-- A deputy for either side. Each element goes for the best town that no other is
-- making for, keeps clear of stronger enemies, and turns back when it is weak or
-- hungry. His habits are a chart in deputy.hcl.

---@param view View
---@param name string
---@return number
local function habit(view, name)
  return view:calc("chart", "deputy", name)
end

---@param view View
---@return table<Place, number> points that he believes the enemy to have in each grid
local function enemy_points(view)
  local points = {}
  for _, sighting in ipairs(view.sightings) do
    if sighting.turn >= view.turn - habit(view, "memory") then
      points[sighting.at] = sighting.points or points[sighting.at] or habit(view, "guess")
    end
  end
  return points
end

---@param view View
---@param unit Unit
---@param way Place[]
---@return boolean
local function march(view, unit, way)
  local to = table.remove(way)
  return to ~= nil and view:order(unit, "move", {
    to = to, via = { unpack(way, 1, math.min(#way, unit.grids)) }, avoid_from = unit.points + 1,
    postures = { unit.points >= habit(view, "storm_with") and "storm" or "besiege" },
  })
end

---@param view View
---@param unit Unit
---@return boolean
local function seek_help(view, unit)
  local havens = view:calc("sources", view.side)
  for _, friend in ipairs(view.commander.units) do
    if unit.understrength and not friend.understrength then
      if friend.at == unit.at and view:order(unit, "merge", { into = friend }) then
        return true
      end
      table.insert(havens, friend.at)
    end
  end
  return march(view, unit, view:calc("route_to_any", "campaigning", unit, unit.at, havens) or {})
end

---@param view View
---@param unit Unit
---@param plan table
---@return boolean
local function take_a_town(view, unit, plan)
  local best, best_score = nil, 0
  for _, place in ipairs(view:calc("prizes", unit)) do
    if not plan.claimed[place] and (plan.enemy[place] or 0) <= unit.points then
      local turns = 1 + view:calc("distance", "campaigning", unit, place) / view:calc("allowance", unit)
      local score = place.value / turns ^ 3 * (1 + view:pick(10) / 20)
      if score > best_score then
        best, best_score = place, score
      end
    end
  end
  if not best then
    return false
  end
  plan.claimed[best] = true
  return march(view, unit, view:calc("route", "campaigning", unit, unit.at, { best }))
end

---@param view View
warden.deputy(function(view)
  local plan = { enemy = enemy_points(view), claimed = {} }
  for _, unit in ipairs(view.campaign.truce and {} or view.commander.units) do
    local in_need = unit.understrength or unit.unsupplied_turns >= habit(view, "hunger")
    if unit.at.besieger == view.side and not in_need then
      local storms = unit.points >= habit(view, "storm_odds") * unit.at.garrison
      view:order(unit, "hold", { postures = { storms and "storm" or "besiege" } })
    elseif unit.besieged or not (in_need and seek_help(view, unit) or take_a_town(view, unit, plan)) then
      view:order(unit, "hold", { postures = { "defend", "fortify" } })
    end
  end
end)
