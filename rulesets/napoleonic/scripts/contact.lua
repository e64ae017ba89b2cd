-- What follows when enemies share a hex. The rules are in contact.hcl.

---@param game Game
---@param place Place
---@param attackers Unit[]
---@param defenders Unit[]
local function overrun(game, place, attackers, defenders)
  local leading, side, number = game:calc("largest", attackers), defenders[1].side, game:calc("strength", defenders)
  local score = game:roll("overrun", leading) + game:calc("overrunning", place, attackers, defenders)
  local result = game:call("consult", "overrun", leading, score)
  if result == "driven_back" and not game:calc("can_give_way", place, side) then
    result = "captured"
  end
  local cost = game:calc("chart", "overrun_cost", result)
  game:apply("overrun", place, attackers, result)
  game:call("share_loss", attackers, number * cost.attacker, "in the attack")
  game:call("share_loss", defenders, number * cost.defender, "to the attack")
  if result == "driven_back" then
    game:call("driven_off", place, side, leading)
  elseif result == "captured" then
    for _, unit in ipairs(defenders) do
      game:apply("captured", unit, leading)
    end
  end
  for _, unit in ipairs(game:calc("heads", game:calc("present", place, leading.side))) do
    if game:calc("told", unit, "attack") and unit.entered == game.time then
      game:delay(unit, game.time + cost.hours)
    end
  end
end

--- Takes the leaders, trains and depots that a side has left without troops. A garrison takes in those that it can.
---@param game Game
---@param place Place
---@param side Side
local function take_the_unescorted(game, place, side)
  local captor = game:calc("taker", place, game:calc("foe", side))
  if not captor or #game:calc("troops", place, side) > 0 then
    return
  end
  local sheltered = game:calc("garrisoned_against", place, captor.side)
  for _, unit in ipairs(game:calc("visible", place, side)) do
    if sheltered and game:calc("was_there_first", unit) then
      game:apply("go_inside", unit)
    end
    if not (sheltered and unit.inside) then
      game:apply("captured", unit, captor)
    end
  end
end

--- Ends a side's marches in a hex where some of the enemy are left, neither fought nor captured.
---@param game Game
---@param place Place
---@param side Side
local function halt_before_the_enemy(game, place, side)
  if not game:calc("enemy_in", place, side) then
    return
  end
  local rule = game:calc("garrisoned_against", place, side) and "stopped_by_garrison" or "stopped_without_troops"
  for _, unit in ipairs(game:calc("present", place, side)) do
    if game:calc("head", unit) == unit then
      game:apply(rule, unit)
    elseif unit.entered_from then
      unit.met_enemy = true
    end
  end
end

---@param game Game
---@param place Place
---@return boolean
local function contested(game, place)
  return #game:calc("troops", place, game.sides[1]) > 0 and #game:calc("troops", place, game.sides[2]) > 0
end

---@param game Game
---@param place Place
warden.procedure("meeting", function(game, place)
  game:call("screen_action", place)
  if contested(game, place) then
    for _, unit in ipairs(place.units) do
      game:apply("forced_march_tells", unit)
    end
  end
  for _, side in ipairs(game.sides) do
    local attackers = game:calc("march_attackers", place, side)
    local defenders = game:calc("troops", place, game:calc("foe", side))
    if #attackers > 0 and #defenders > 0 and game:calc("can_overrun", attackers, defenders) then
      overrun(game, place, attackers, defenders)
    end
  end
  if contested(game, place) then
    game:apply("battle_begins", place)
    return
  end
  for _, side in ipairs(game.sides) do
    take_the_unescorted(game, place, side)
  end
  for _, side in ipairs(game.sides) do
    halt_before_the_enemy(game, place, side)
  end
end)

--- Waits until all the orders of this instant have been taken up.
---@param game Game
---@param unit Unit
warden.procedure("meet_later", function(game, unit)
  game:schedule(game.time, "meeting", unit.at)
end)

--- All who fought set off again as they leave the field.
---@param game Game
---@param unit Unit
warden.procedure("wait_out_battle", function(game, unit)
  game:halt(unit)
end)
