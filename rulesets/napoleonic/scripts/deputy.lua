-- A deputy for any commander. He keeps his columns and corps together, makes for the best place that he believes he
-- can take, screens the road ahead, and rides with his largest column. His habits are in deputy.hcl.

---@param view View
---@param name string
---@return number
local function habit(view, name)
  return view:calc("chart", "deputy", name)
end

---@param view View
---@param from Place
---@param to Place
---@return number
local function hexes(view, from, to)
  return view:calc("apart", from, to) or #(view:calc("way_to", view.side, from, to) or view.places)
end

--- The most castings that he believes the enemy to have in or beside a place.
---@param view View
---@param place Place
---@param sightings table[]
---@return number
local function threat(view, place, sightings)
  local most = 0
  for _, sighting in ipairs(sightings) do
    if hexes(view, sighting.at, place) <= 1 then
      most = math.max(most, sighting.strength or habit(view, "guess"))
    end
  end
  return most
end

---@param view View
---@param main Unit
---@param castings number
---@return Place? goal
local function choose_goal(view, main, castings)
  local recent = {}
  for _, sighting in ipairs(view.sightings) do
    if sighting.turn >= view.turn - habit(view, "memory") then
      table.insert(recent, sighting)
    end
  end
  local bound_for, best, best_score = main.route[#main.route], nil, 0
  for _, place in ipairs(view:calc("objectives")) do
    local enemy = threat(view, place, recent)
    if enemy <= castings and view:calc("worth_marching_on", place, view.side, enemy > 0) then
      local whim = 1 + habit(view, "whim") * (place == bound_for and 2 or view:pick(10) / 10)
      local score = whim * place.value / (hexes(view, main.at, place) + 2) / (1 + place.fortress)
      if score > best_score then
        best, best_score = place, score
      end
    end
  end
  return best
end

---@param view View
---@param unit Unit
---@param goal Place
local function advance(view, unit, goal)
  if view:calc("needs_rest", unit) then
    view:order(unit, "rest")
  elseif goal.fortress > 0 and view:calc("may_take", goal, view.side) then
    local order = (goal.breach or view.last_turn - view.turn < habit(view, "last_days")) and "assault" or "besiege"
    if unit.order ~= order and not view:order(unit, order, { place = goal }) then
      view:order(unit, "march", { to = goal })
    end
  elseif unit.at ~= goal and unit.route[#unit.route] ~= goal then
    view:order(unit, "march", { to = goal, attack = true })
  end
end

---@param view View
---@param unit Unit
---@param way Place[] of the main body
local function screen(view, unit, way)
  local ahead = math.min(#way, habit(view, "scout_out") + view:pick(3))
  if ahead > 0 and not view:calc("contains", unit.screens, way[ahead]) then
    view:order(unit, "screen", { hexes = { way[ahead], way[ahead - 1] } })
  end
end

---@param view View
warden.deputy(function(view)
  local cast = view:calc("deputy_casts", view.commander)
  for _, unit in ipairs(cast.strays) do
    view:order(unit, "join", { with = unit.parent })
  end
  local goal = cast.main and choose_goal(view, cast.main, cast.castings)
  if not goal then
    return
  end
  for _, unit in ipairs(cast.columns) do
    advance(view, unit, goal)
  end
  for _, unit in ipairs(cast.scouts) do
    screen(view, unit, view:calc("way_to", view.side, cast.main.at, goal) or {})
  end
  for _, unit in ipairs(cast.others) do
    view:order(unit, "join", { with = cast.main })
  end
end)
