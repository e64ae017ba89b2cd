-- Columns that must wait, and reinforcements. The rules are in contact.hcl, battle.hcl and reinforcements.hcl.

---@param game Game
---@param unit Unit
---@param to Place
warden.procedure("look_again", function(game, unit, _, to)
  for _, column in ipairs(game:calc("wary_of", to, unit.side)) do
    game:delay(column, game.time)
  end
end)

---@param game Game
---@param unit Unit
---@param from Place
---@param to Place
warden.procedure("wait_for_the_field", function(game, unit, from, to)
  if game:calc("comes_after_the_battle", unit, from, to) then
    return
  end
  game:delay(unit, to.battle_ends)
  if game.time >= to.battle_ends then
    game:halt(unit)
  end
end)

---@param game Game
warden.procedure("bring_reinforcements", function(game)
  local waiting = game.campaign.expected
  for _, unit in ipairs(game.units) do
    if unit.arrives and game:calc("turn_of", unit.arrives) > game.turn then
      table.insert(waiting, unit)
      game.campaign.expected = waiting
      game:remove(unit)
    end
  end
  local still = {}
  for _, unit in ipairs(waiting) do
    if game:calc("turn_of", unit.arrives) > game.turn or game:calc("held_against", unit.at, unit.side) then
      table.insert(still, unit)
    else
      game:restore(unit)
      game:apply("reinforcement_comes", unit)
      game:report(unit, unit.commander)
    end
  end
  game.campaign.expected = still
end)
