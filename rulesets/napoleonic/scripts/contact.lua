-- What follows when enemies share a hex. The rules are in contact.hcl.

---@param game Game
---@param place Place
---@param attackers Unit[]
---@param defenders Unit[]
local function overrun(game, place, attackers, defenders)
  local leading, number = game:calc("largest", attackers), game:calc("strength", defenders)
  local score = game:roll("overrun", leading) + game:calc("overrunning", place, attackers, defenders)
  local result = game:call("consult", "overrun", leading, score)
  if result == "driven_back" and not game:calc("can_any_give_way", place, defenders) then
    result = "captured"
  end
  local cost = game:calc("chart", "overrun_cost", result)
  game:apply("overrun", place, attackers, result)
  game:call("share_loss", attackers, number * cost.attacker, "in the attack")
  game:call("share_loss", defenders, number * cost.defender, "to the attack")
  if result == "driven_back" then
    for _, side in ipairs(game:calc("sides_of", defenders)) do
      game:call("driven_off", place, side, leading)
    end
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
  local captor = game:calc("enemy_taker", place, side)
  if not captor or #game:calc("troops", place, side) > 0 then
    return
  end
  local sheltered = #game:calc("garrison", place) > 0 and game:calc("gates_open", place, side)
  for _, unit in ipairs(game:calc("visible", place, side)) do
    if sheltered and game:calc("was_there_first", unit) then
      game:apply("go_inside", unit)
    end
    if not (sheltered and unit.inside) then
      game:apply("captured", unit, captor)
    end
  end
end

---@param game Game
---@param place Place
warden.procedure("meeting", function(game, place)
  game:apply("heed_stances", place)
  game:call("screen_action", place)
  if game:calc("contested", place) then
    for _, unit in ipairs(place.units) do
      if game:calc("enemy_in", place, unit.side) then
        game:apply("forced_march_tells", unit)
      end
    end
  end
  for _, side in ipairs(game.sides) do
    local attackers = game:calc("march_attackers", place, side)
    local defenders = game:calc("enemy_troops", place, side)
    if #attackers > 0 and #defenders > 0 and game:calc("can_overrun", attackers, defenders) then
      overrun(game, place, attackers, defenders)
    end
  end
  if game:calc("contested", place) then
    game:apply("battle_begins", place)
    return
  end
  for _, side in ipairs(game.sides) do
    take_the_unescorted(game, place, side)
  end
  for _, unit in ipairs(game:calc("facing_the_enemy", place)) do
    game:apply("halt_before_the_enemy", unit)
  end
end)
