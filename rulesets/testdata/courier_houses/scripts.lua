---@param game Game
---@param unit Unit
---@param commander Commander
---@param last_known Place
---@param orders table
warden.replace("send_orders", function(game, unit, commander, last_known, orders)
  game:give(unit, orders)
  game:tell(commander, "A pigeon has flown to " .. last_known.name .. ".")
end)

---@param game Game
---@param prize Unit
warden.replace("change_hands", function(game, prize)
  game:tell(prize.commander, prize.name .. " has been burnt.")
  game:remove(prize)
end)

-- Units report at dawn too, and the procedures that only rules call are called with less than those give.
---@param game Game
warden.during("dawn", function(game)
  for _, unit in ipairs(game.units) do
    if unit.errand then
      game:call("courier_arrives", unit)
    else
      game:call("meet_couriers", unit)
      game:call(unit.commander.leader == unit and "present_units" or "report_home", unit)
    end
  end
end)
