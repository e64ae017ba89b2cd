-- The steps of a table battle. Every number is in battle.hcl.

---@param game Game
---@param place Place
---@return Unit[] fielded those of both sides for whom there is room in one action
warden.procedure("take_the_field", function(game, place)
  local fielded = {}
  for _, side in ipairs(game.sides) do
    local room = game:calc("battle_limit", place, side) - game:calc("garrison_of", place, side)
    local units = game:calc("in_action", place, side)
    table.sort(units, function(a, b) return a.entered_at < b.entered_at end)
    for i, unit in ipairs(units) do
      room = room - unit.points
      if room < 0 and i > 1 then
        break
      end
      table.insert(fielded, unit)
    end
  end
  return fielded
end)

---@param game Game
---@param place Place
local function roll_for_arrival(game, place)
  local crowded = #place.fielded >= game:calc("crowded_at", place)
  local rolls, lowest, highest = {}, nil, nil
  for _, unit in ipairs(place.fielded) do
    local must_roll = game:calc("arriving", unit) and (crowded or unit.entered_at > game.time)
    rolls[unit] = must_roll and game:roll("arrival", unit) or nil
    if rolls[unit] and unit.entered_at == game.time then
      lowest, highest = math.min(lowest or rolls[unit], rolls[unit]), math.max(highest or rolls[unit], rolls[unit])
    end
  end
  local last_on_time = lowest and 1 + highest - lowest or 1
  for _, unit in ipairs(place.fielded) do
    if not rolls[unit] then
      unit.entry_turn = 1
    elseif unit.entered_at == game.time then
      unit.entry_turn = 1 + rolls[unit] - lowest
    else
      unit.entry_turn = last_on_time + rolls[unit]
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("draw_up_battle", function(game, place)
  game:call("bring_in_one_step_behind", place) -- a house rule may come here without going through "fight"
  game:call("bring_in_to_the_guns", place)
  place.fielded = game:call("take_the_field", place)
  roll_for_arrival(game, place)
  place.chooses_side = game:calc("table_choice", place) or game:call("roll_off")
  game:apply("brief_commanders", place)
  game:schedule(game.time, "battle_result", place)
end)

---@param game Game
---@param place Place
---@param fielded Unit[]
---@param answer table
local function take_losses(game, place, fielded, answer)
  for _, side in ipairs(game.sides) do
    local divisor = game:call("attrition", side, answer.winner ~= nil and answer.winner ~= side)
    ---@param who Unit|Place
    ---@param id string
    local function suffered(who, id)
      return game:calc("suffered", who, answer.lost[id], divisor, answer.captured[id])
    end
    if side == place.owner and answer.lost.garrison then
      game:apply("garrison_loses", place, suffered(place, "garrison"), "battles")
    end
    for _, unit in ipairs(fielded) do
      if unit.side == side then
        game:apply("lose", unit, suffered(unit, unit.id), "battles")
      end
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("take_result", function(game, place)
  local fielded = game:calc("fielded", place)
  local answer = game:calc("in_the_field", place) and game:ask("battle", place)
  local leaving = answer
    and (answer.winner and { game:calc("foe", answer.winner) } or game:calc("last_to_arrive", place))
  place.fielded, place.chooses_side = {}, nil
  if answer and answer.skirmish then
    game:call("skirmish", place, fielded)
  elseif answer then
    game:apply("result", place, answer.winner, "battle")
    take_losses(game, place, fielded, answer)
    game:call("leave_field", place, fielded, leaving)
  end
end)
