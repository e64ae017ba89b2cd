-- Fortresses. The rules are in fortresses.hcl and sieges.hcl.

---@param game Game
---@param unit Unit
warden.procedure("enter_fortress", function(game, unit)
  for _, member in ipairs(game:calc("column", unit)) do
    game:apply("go_inside", member)
  end
  if unit.order == "enter" then
    game:apply("order_done", unit, unit.inside and "carried out" or "stayed outside")
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("come_out", function(game, unit)
  local opposed = #game:calc("enemy_troops", unit.at, unit.side) > 0
  if unit.at.aftermath or unit.at.battle_began and not game.option.battles_at_dusk then
    game:apply("order_done", unit, "could not come out while a battle was being fought")
    return
  end
  for _, member in ipairs(game:calc("column", unit)) do
    member.inside, member.sallied, member.entered = false, opposed, game.time
    if unit.at.battle_began and #game:calc("camp", unit.at, unit.side) > 0 then
      game:apply("engage", member, unit.at, game.time, nil)
      game:delay(member, unit.at.battle_ends)
    end
  end
  game:schedule(game.time, "meeting", unit.at)
end)

---@param game Game
---@param unit Unit
warden.procedure("assault", function(game, unit)
  local place = unit.at
  local stormers, garrison = game:calc("stormers", place), game:calc("garrison", place)
  if #stormers == 0 or game:calc("tries_today", place) >= game:calc("most_assaults") then
    return
  end
  local result = game:call("consult", "assault", unit, game:roll("assault", place) + game:calc("assaulting", place))
  local side, percent = game:calc("largest", stormers).side, game:calc("strength", garrison) / 100
  local ours = game:roll("assault_loss", side) * game:calc("chart", "assault_cost", result)
  local theirs = game:roll("assault_loss", garrison[1].side) * game:calc("chart", "assault_cost", "garrison")
  game:apply("assault_made", place, result)
  for _, column in ipairs(game:calc("heads", stormers)) do
    column.tries_left, column.work_due = column.tries_left - 1, nil
    column.fate = column.tries_left == 0 and "repulsed, and now invests the place" or nil
    game:schedule(game.time, "take_post", column)
  end
  ours = game:call("percentage", "losses_in_the_assault", unit, ours)
  game:call("share_loss", stormers, percent * ours, "in the assault")
  game:call("share_loss", garrison, percent * theirs, "on the walls")
  local captor = game:calc("largest", game:calc("troops", place, side))
  if result == "taken" and captor then
    game:apply("fortress_falls", place, captor, "by storm")
  end
end)

---@param game Game
---@param place Place
local function starve_out(game, place)
  local days, captor = game:calc("starved_days", place), game:calc("largest", game:calc("investors", place))
  if days > 0 and game:call("consult", "starving", captor, game:roll("starvation", place) - days) == "surrenders" then
    game:apply("fortress_falls", place, captor, "starved out")
  end
end
warden.procedure("starve_out", starve_out)

---@param game Game
---@param place Place
warden.procedure("batter", function(game, place)
  local captor = game:calc("largest", game:calc("investors", place))
  local result = game:call("consult", "siege", captor, game:roll("siege", place) + game:calc("battering", place))
  if result == "capitulates" then
    game:apply("fortress_falls", place, captor, "by capitulation")
    return
  elseif result == "breach" then
    game:apply("breached", place)
  end
  starve_out(game, place)
end)
