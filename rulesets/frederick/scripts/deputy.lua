-- A deputy for any side. He musters while it is quiet, sends each division for
-- the best place that no other is making for, attacks only at even odds or better,
-- and digs in before a stronger enemy. He makes no treaty, and breaks none.
-- His habits are a chart in deputy.hcl.

---@param view View
---@param name string
---@return number
local function habit(view, name)
  return view:calc("chart", "deputy", name)
end

---@param list Side[]
---@return table<Side, boolean>
local function set_of(list)
  local set = {}
  for _, side in ipairs(list) do
    set[side] = true
  end
  return set
end

---@param view View
---@param at_war table<Side, boolean>
---@return table<Place, number> strength the enemy divisions that he believes to be in each place
---@return table<Place, boolean> counted whether that was a count, and not a guess
local function enemy_strength(view, at_war)
  local strength, counted, seen = {}, {}, {}
  local since = view.turn - habit(view, "memory")
  for _, sighting in ipairs(view.sightings) do
    if sighting.turn >= since and at_war[sighting.side] then
      local place, divisions = sighting.at, sighting.divisions or 1
      seen[place] = seen[place] or {}
      -- A later sighting of one side takes the place of the earlier.
      strength[place] = (strength[place] or 0) + divisions - (seen[place][sighting.side] or 0)
      seen[place][sighting.side] = divisions
      counted[place] = sighting.divisions ~= nil
    end
  end
  return strength, counted
end

---@param place Place
---@param plan table
---@return number
local function worth(place, plan)
  local owner = place.owner
  if owner and not plan.at_war[owner] and not (plan.enemy[place] and plan.defends[owner]) then
    return 0 -- it cannot be taken, and needs no rescue
  end
  -- A place taken from the enemy lowers his score as well as raising ours.
  local gain = place.value * (owner and 2 or 1)
  local needed = (plan.enemy[place] or 0) + 1
  return (plan.bound_for[place] or 0) < needed and gain or 0
end

---@param view View
---@param unit Unit
---@param plan table
---@return Place? goal
local function choose_goal(view, unit, plan)
  local best, best_score = nil, 0
  local turns_left = view.last_turn - view.orders_turn + 1
  for _, place in ipairs(view:calc("within", "march", unit, math.min(habit(view, "reach"), turns_left))) do
    local gain = place ~= unit.at and worth(place, plan) or 0
    if gain > best_score then
      local turns = #view:calc("route", "march", unit, unit.at, { place })
      local score = gain / turns ^ 2 * (1 + view:pick(10) / 20)
      if score > best_score then
        best, best_score = place, score
      end
    end
  end
  return best
end

---@param view View
---@param unit Unit
---@return boolean
local function dig_in(view, unit)
  return view:order(unit, "fortify") or view:order(unit, "muster") or view:order(unit, "scout")
end

---@param view View
---@param unit Unit
---@param to Place
---@param plan table
local function advance(view, unit, to, plan)
  local enemy = plan.enemy[to] or 0
  local ours = #view:calc("friends", unit.at, view.side, "division") + (plan.ending_at[to] or 0)
  if ours < enemy or (plan.ending_at[to] or 0) >= view.option.stacking_limit then
    dig_in(view, unit)
  elseif enemy > 0 and not plan.counted[to] and unit.order ~= "scout" and view:pick(habit(view, "caution")) == 1 then
    view:order(unit, "scout")
  elseif view:order(unit, "advance", { to = to }) then
    plan.ending_at[to] = (plan.ending_at[to] or 0) + 1
  elseif not view:order(unit, "provision") then
    view:order(unit, "scout")
  end
end

---@param view View
---@param unit Unit
---@param plan table
local function command(view, unit, plan)
  local unhurried = view.last_turn - view.orders_turn >= habit(view, "last_turns")
  local ends = unit.failed_road and unit.failed_road.ends
  if ends and view:order(unit, "advance", { to = ends[1] == unit.at and ends[2] or ends[1] }) then
    return -- the second try at a red road is free
  end
  if unhurried and unit.muster < habit(view, "muster_to") and view:pick(2) == 1 and view:order(unit, "muster") then
    return
  end
  local goal = choose_goal(view, unit, plan)
  if not goal then
    dig_in(view, unit)
    return
  end
  plan.bound_for[goal] = (plan.bound_for[goal] or 0) + 1
  advance(view, unit, view:calc("route", "march", unit, unit.at, { goal })[1], plan)
end

---@param view View
warden.deputy(function(view)
  local side = view.side
  local plan = { bound_for = {}, ending_at = {}, at_war = set_of(side.enemies) }
  plan.defends = set_of(view:calc("defended_sides", side))
  plan.enemy, plan.counted = enemy_strength(view, plan.at_war)
  for _, unit in ipairs(view.commander.units) do
    if unit.kind == "division" then
      command(view, unit, plan)
    end
  end
end)
