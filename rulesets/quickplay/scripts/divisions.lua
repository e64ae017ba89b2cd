-- Forms divisions from units that were given only a group.

---@param game Game
---@param side Side
---@return table[] groups each with a name and units, none too small unless it is the only one
local function groups_of(game, side)
  local groups, by_name = {}, {}
  for _, unit in ipairs(side.units) do
    if unit.kind ~= "division" and not unit.division then
      local name = unit.group or side.name
      if not by_name[name] then
        by_name[name] = { name = name, units = {} }
        groups[#groups + 1] = by_name[name]
      end
      table.insert(by_name[name].units, unit)
    end
  end
  for i = #groups, 1, -1 do
    if #groups[i].units < game:calc("chart", "division_size", "least") and #groups > 1 then
      local small = table.remove(groups, i)
      for _, unit in ipairs(small.units) do
        table.insert(groups[math.max(1, i - 1)].units, unit)
      end
    end
  end
  return groups
end

---@param game Game
---@param side Side
warden.procedure("form_divisions", function(game, side)
  local formed = 0
  for _, group in ipairs(groups_of(game, side)) do
    local parts, divisions = math.ceil(#group.units / game:calc("chart", "division_size", "most")), {}
    for part = 1, parts do
      formed = formed + 1
      local name = parts > 1 and group.name .. ", part " .. part or group.name
      divisions[part] = game:add_unit(side.id .. formed, { kind = "division", side = side, name = name })
    end
    for i, unit in ipairs(group.units) do
      unit.division = divisions[math.floor((i - 1) * parts / #group.units) + 1]
    end
  end
end)
