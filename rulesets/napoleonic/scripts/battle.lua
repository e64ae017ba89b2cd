-- The steps of a battle. What each step does, and every number, is in battle.hcl, camps.hcl and battle_result.hcl.

--- When a column would reach the end of a way; nil if that is barred, or too far for today.
---@param game Game
---@param unit Unit
---@param way Place[]
---@return number?
local function arrival(game, unit, way)
  local time, from = math.max(game.time, unit.free_at), unit.at
  for i, to in ipairs(way) do
    local hours = game:calc("step_hours", unit, from, to)
    if not hours or i < #way and game:calc("enemy_in", to, unit.side) then
      return nil
    end
    time, from = i == 1 and to == unit.next_place and unit.next_time or game:calc("sum", { time, hours }), to
    if time > game:calc("dusk") then
      return nil
    end
  end
  return time
end

--- Puts a column on the sheet if it can be on the table before dusk. It marches on until it is brought up.
---@param game Game
---@param unit Unit
---@param place Place
local function march_to_the_guns(game, unit, place)
  local way = game:calc("free_to_fight", unit) and game:calc("way_to_battle", unit, place)
  local time = way and arrival(game, unit, way)
  if not time or game:calc("entry_turn", unit, place, time) > game:calc("last_table_turn", place) then
    return
  end
  for _, member in ipairs(game:calc("column", unit)) do
    if member.arm ~= "train" and not member.engaged then
      member.forced_today = member.forced_today or game:calc("forcing", member)
      game:apply("forced_march_tells", member)
      game:apply("engage", member, place, time, way[#way - 1] or unit.at)
    end
  end
end

--- Brings a column onto the field. What is left of its march goes on from there.
---@param game Game
---@param unit Unit
---@param place Place
local function bring_up(game, unit, place)
  game:apply("break_off", unit)
  local stops = {}
  for i, hex in ipairs(unit.route) do
    if hex == place then
      stops = {}
    elseif i == #unit.route or unit.order == "march" and game:calc("contains", unit.args.via, hex) then
      table.insert(stops, hex)
    end
  end
  unit.at = place
  game:march(unit, game:calc("route", "march", unit.side, place, stops) or {})
end

--- Brings up all who come before the battle ends, holds them until then, and turns others away.
---@param game Game
---@param place Place
local function close_the_sheet(game, place)
  for _, unit in ipairs(game:calc("to_bring_up", place, place.battle_ends)) do
    bring_up(game, unit, place)
  end
  for _, unit in ipairs(game.units) do
    if unit.engaged == place and unit.at == place then
      unit.entered, unit.entered_from = unit.joining.time, unit.joining.from
    end
    if unit.engaged == place and (unit.at == place or unit.joining.supports) then
      game:delay(unit, place.battle_ends)
    elseif unit.next_place == place and unit.next_time <= place.battle_ends and unit.arm ~= "courier" then
      game:delay(unit, game.time) -- so that it finds the field closed
    end
  end
  for _, unit in ipairs(game:calc("bystanders", place)) do
    game:apply("take_the_field", unit)
  end
end

---@param game Game
---@param place Place
warden.procedure("draw_up_sheet", function(game, place)
  game:apply("close_the_hex", place)
  for _, battery in ipairs(game:calc("supporting_guns", place)) do
    game:apply("support_the_crossing", battery, place)
  end
  for _, unit in ipairs(game.units) do
    march_to_the_guns(game, unit, place)
  end
  game:apply("brief_commanders", place)
  if game.option.battles_at_dusk and game.campaign.battles_asked_on ~= game.turn then
    close_the_sheet(game, place)
  else
    game:schedule(game.time, "battle_result", place)
  end
end)

---@param game Game
---@param place Place
warden.procedure("take_result", function(game, place)
  if game:apply("call_off_battle", place) then
    return
  end
  local result = game:ask("battle", place)
  local lost, shots = result.lost or {}, result.shots or {}
  place.battle_ends, place.aftermath = math.max(result.ends, game.time), { winner = result.winner, over = true }
  close_the_sheet(game, place)
  for _, unit in ipairs(place.combatants) do
    if unit.exists and (unit.at == place or unit.joining.supports) then
      game:apply("battle_losses", unit, lost[unit.id] or 0, shots[unit.id] or 0)
    elseif unit.exists then -- it was over before this one came up
      game:apply("disengage", unit)
    end
  end
  for _, rule in ipairs({ "ask_retreat", "ask_pursuit", "leave_the_field" }) do
    game:schedule(place.battle_ends, rule, place)
  end
end)

---@param game Game
---@param place Place
---@return table answer
warden.procedure("settle_battle", function(game, place)
  local scores, smaller, last = {}, math.huge, place.battle_began
  local leading = { place.camps[1][1], place.camps[2][1] }
  for i, side in ipairs(leading) do
    scores[i] = game:roll("battle", side) + game:calc("battle_edge", place, side)
    smaller = math.min(smaller, game:calc("strength", game:calc("camp_on_sheet", place, side)))
  end
  local answer = { winner = "none", lost = {}, shots = {} }
  for i, side in ipairs(leading) do
    local fate = scores[1] == scores[2] and "drawn" or scores[i] > scores[3 - i] and "won" or "lost"
    local units = game:calc("camp_on_sheet", place, side)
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
