-- Reinforcements and the Convention. The rules that they apply are in calendar.hcl.

---@param game Game
---@param side Side
warden.procedure("draw_on_pool", function(game, side)
  local largest = game:calc("largest_at_home", side)
  if largest then
    game:apply("join", largest)
  end
  local source = game:calc("free_sources", side)[1]
  if source and side.pool >= game:calc("trait", "column", "least") then
    game:apply("join", game:add_unit(side.id .. "_column_" .. game.turn, {
      kind = "column", side = side, at = source, name = "Column of " .. game.date.words,
    }))
  end
end)

---@param game Game
warden.procedure("offer_convention", function(game)
  if game.option.convention == "forced" or game:ask("convention").accept then
    game:apply("truce")
    for _, unit in ipairs(game:find("side", "allied").units) do
      game:apply("regroup", unit)
    end
  end
end)
