-- Entries that take dice. What each does, and every number, is in the HCL.

---@param game Game
---@param answer table
local function shoot(game, answer)
  local shooter, target = answer.shooter, answer.target
  local replies = not answer.unanswered and target.range > 0 and answer.range <= target.range
  local extra = game:calc("distinct", answer.helpers)
  for _, unit in ipairs(game:calc("concat", { shooter }, extra)) do
    unit.has_shot, unit.shots = true, unit.shots + 1
  end
  return { melee = false, shoots = true, shot_at = replies, range = answer.range, against = 0 },
    { melee = false, shoots = replies, shot_at = true, range = answer.range, against = #extra }
end

---@param game Game
---@param answer table
local function melee(game, answer)
  for _, unit in ipairs({ answer.attacker, answer.target }) do
    unit.fought = true
    game:apply("touch", unit, { answer.attacker, answer.target })
  end
  return { melee = true, shoots = false, shot_at = false, against = answer.outflanked },
    { melee = true, shoots = false, shot_at = false, against = answer.outflanking }
end

---@param game Game
---@param answer table
warden.procedure("take_dice", function(game, _, answer)
  local dice = answer.dice
  if answer.what == "roll" then
    local side = game:calc("phasing")
    game:apply("army_roll", side, dice[1] or game:roll("army", side))
  elseif answer.what == "activate" then
    game:apply("activate", answer.division, dice[1] or game:roll("division", answer.division), answer.distance)
  else
    local unit = answer.shooter or answer.attacker
    local own, theirs = (answer.shooter and shoot or melee)(game, answer)
    own.ground, own.die = answer.own, dice[1] or game:roll("combat", unit)
    theirs.ground, theirs.die = answer.theirs, dice[2] or game:roll("combat", answer.target)
    game:apply("combat", unit, own, answer.target, theirs)
  end
end)

--- Under --auto nothing is measured: each unit in turn fights the first enemy that is free.
---@param game Game
---@return table answer
warden.procedure("play_by_dice", function(game)
  local step, side = game.campaign.step, game:calc("phasing")
  local attacker, target
  for _, unit in ipairs(step == "melee" and game:calc("in_play") or {}) do
    if unit.kind ~= "division" and not unit.fought then
      attacker = attacker or unit.side == side and unit
      target = target or unit.side ~= side and unit
    end
  end
  if attacker and target then
    return { what = "melee", attacker = attacker, target = target }
  end
  return { what = step == "command" and "roll" or "next" }
end)
