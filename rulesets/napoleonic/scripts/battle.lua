-- The steps of a battle. What each step does, and every number, is in battle.hcl.

---@param game Game
---@param place Place
local function engage_those_present(game, place)
  for _, unit in ipairs(place.units) do
    if not unit.inside and unit.arm ~= "courier" and not unit.engaged then
      game:apply("engage", unit, place, unit.entered, unit.entered_from)
      game:delay(unit, place.battle_ends)
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("battle_begins", function(game, place)
  engage_those_present(game, place)
  game:schedule(game.time, "battle_sheet", place)
end)

--- When a column would reach the end of a way; nil if that is barred, or too far for today.
---@param game Game
---@param unit Unit
---@param way Place[]
---@return number?
local function arrival(game, unit, way)
  local time, from = math.max(game.time, unit.free_at), unit.at
  for i, to in ipairs(way) do
    local hours = game:calc("step_hours", unit, from, to)
    if not hours or i < #way and #game:calc("formed", to, game:calc("foe", unit.side)) > 0 then
      return nil
    end
    time, from = i == 1 and to == unit.next_place and unit.next_time or game:calc("sum", { time, hours }), to
    if time > game:calc("dusk") then
      return nil
    end
  end
  return time
end

---@param game Game
---@param unit Unit
---@param place Place
local function march_to_the_guns(game, unit, place)
  local way = game:calc("free_to_fight", unit) and game:calc("way_to_battle", unit, place)
  local time = way and arrival(game, unit, way)
  if not time then
    return
  end
  for _, member in ipairs(game:calc("column", unit)) do
    if member.arm ~= "train" then
      member.forced_today = member.forced_today or game:calc("forcing", member)
      game:apply("forced_march_tells", member)
      game:apply("engage", member, place, time, way[#way - 1] or unit.at)
    end
  end
  game:delay(unit, place.battle_ends)
end

--- Brings a column onto the field. What is left of its march goes on from there.
---@param game Game
---@param unit Unit
---@param place Place
local function bring_up(game, unit, place)
  local stops = {}
  for i, hex in ipairs(unit.route) do
    if hex == place then
      stops = {}
    elseif i == #unit.route or unit.order == "march" and game:calc("contains", unit.args.via, hex) then
      table.insert(stops, hex)
    end
  end
  local column = game:calc("column", unit)
  unit.at = place
  for _, member in ipairs(column) do
    if member.at == place then
      member.entered, member.entered_from = member.joining.time, member.joining.from
    end
  end
  game:march(unit, game:calc("route", "march", unit.side, place, stops) or {})
end

---@param game Game
---@param place Place
warden.procedure("draw_up_sheet", function(game, place)
  engage_those_present(game, place)
  for _, unit in ipairs(game.units) do
    march_to_the_guns(game, unit, place)
    if unit.next_place == place and unit.arm ~= "courier" then
      game:delay(unit, game.time) -- so that it finds the field closed
    end
  end
  game:apply("brief_commanders", place)
  if not game.option.battles_at_dusk then
    game:schedule(game.time, "battle_result", place)
    return
  end
  for _, unit in ipairs(game:calc("heads", place.combatants)) do
    if unit.at ~= place then
      bring_up(game, unit, place)
    end
  end
end)

---@param game Game
---@param unit Unit
---@param lost table<string, integer>
---@return boolean
local function column_lost_any(game, unit, lost)
  for _, member in ipairs(game:calc("column", unit)) do
    if (lost[member.id] or 0) > 0 then
      return true
    end
  end
  return false
end

---@param game Game
---@param place Place
warden.procedure("take_result", function(game, place)
  local result = game:ask("battle", place)
  local ends, lost, shots = math.max(result.ends, game.time), result.lost or {}, result.shots or {}
  place.battle_ends, place.aftermath = ends, { winner = result.winner, over = true }
  for _, unit in ipairs(game:calc("heads", place.combatants)) do
    if unit.at ~= place and (unit.joining.time <= ends or column_lost_any(game, unit, lost)) then
      bring_up(game, unit, place)
    end
  end
  for _, unit in ipairs(place.combatants) do
    if unit.exists and unit.at == place then
      game:apply("battle_losses", unit, lost[unit.id] or 0, shots[unit.id] or 0)
    elseif unit.exists then -- it was over before this one came up
      game:apply("disengage", unit)
      game:delay(unit, ends)
    end
  end
  for _, rule in ipairs({ "ask_retreat", "ask_pursuit", "leave_the_field" }) do
    game:schedule(ends, rule, place)
  end
end)

---@param game Game
---@param place Place
---@return table answer
warden.procedure("settle_battle", function(game, place)
  local scores, smaller, last = {}, math.huge, place.battle_began
  for i, side in ipairs(game.sides) do
    scores[i] = game:roll("battle", side) + game:calc("battle_edge", place, side)
    smaller = math.min(smaller, game:calc("strength", game:calc("on_sheet", place, side)))
  end
  local answer = { winner = "none", lost = {}, shots = {} }
  for i, side in ipairs(game.sides) do
    local fate = scores[1] == scores[2] and "drawn" or scores[i] > scores[3 - i] and "won" or "lost"
    local units = game:calc("on_sheet", place, side)
    local share = game:calc("chart", "battle_cost", fate) * smaller / math.max(1, game:calc("strength", units))
    answer.winner = fate == "won" and side or answer.winner
    for _, unit in ipairs(units) do
      last = math.max(last, unit.joining.time)
      if unit.fights then
        answer.lost[unit.id] = math.floor(unit.castings * share + 0.5)
      end
      if unit.arm == "artillery" then
        answer.shots[unit.id] = math.min(unit.shots, game:calc("chart", "battle_cost", "shots"))
      end
    end
  end
  answer.lost, answer.shots = next(answer.lost) and answer.lost or nil, next(answer.shots) and answer.shots or nil
  answer.ends = math.min(game:calc("dusk"), math.ceil(last + game:calc("chart", "battle_cost", "hours")))
  return answer
end)
