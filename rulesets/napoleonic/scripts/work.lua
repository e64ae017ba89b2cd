-- Tasks that take hours. The rules are in work.hcl and rivers.hcl.

---@param game Game
---@param unit Unit
warden.procedure("finish_in_time", function(game, unit)
  local ends = game:calc("work_ends", unit)
  if ends <= game:calc("dusk") then
    game:schedule(ends, "work_done", unit)
  end
end)

---@param game Game
---@param unit Unit
local function cross(game, unit)
  if game:apply("crossing_must_wait", unit) then
    return
  end
  local defenders, result = game:calc("holding_the_bank", game:calc("far_bank", unit), unit.side), "across"
  if #defenders > 0 then
    result = game:call("consult", "crossing", unit, game:roll("crossing", unit) + game:calc("boating", unit, defenders))
    local percent = game:calc("chart", "crossing_loss", game:roll("crossing_loss", unit))
    percent = game:call("percentage", "losses_in_the_crossing", unit, percent)
    local infantry = game:calc("of_arm", game:calc("boatload", unit), "infantry")
    game:call("share_loss", infantry, game:calc("strength", infantry) * percent / 100, "in the crossing")
  end
  if unit.exists then
    game:apply("crossing_made", unit, result)
  end
end

--- Any task that needs no dice is finished by the rule that has its order's name.
---@param game Game
---@param unit Unit
warden.procedure("work_done", function(game, unit)
  if unit.order == "cross" then
    cross(game, unit)
  elseif unit.order == "assault" then
    game:call("assault", unit)
  elseif unit.order == "search_for_ford" then
    game:apply("ford_search", unit, game:call("consult", "ford", unit, game:roll("ford", unit)))
    for _, hex in ipairs(unit.at.neighbours) do
      local link = game:calc("link", unit.at, hex)
      link.last_found_by = link.found_by
    end
  else
    local site = unit.laid or game:calc("task", unit).bank and game:calc("site", unit)
    game:apply(unit.order, unit)
    if site then
      game:apply("crossing_changed", site)
    end
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("found_depot", function(game, unit)
  game:add_unit(string.sub(unit.id, 1, 50) .. "_depot", {
    kind = "depot", name = unit.at.name .. " Depot", side = unit.side, commander = unit.commander, at = unit.at,
  })
end)
