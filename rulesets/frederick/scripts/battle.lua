-- The rolls that the leaders of two camps make against each other. Every number is in battle.hcl.

---@param game Game
---@param place Place
warden.procedure("roll_for_placement", function(game, place)
  local sides = game:calc("camp_leaders", place)
  local one, other
  repeat
    one, other = game:roll("placement", sides[1]), game:roll("placement", sides[2])
  until one ~= other
  place.placement = { [sides[1].id] = one, [sides[2].id] = other }
  place.placed_in = game.turn
  game:apply("brief_commanders", place)
end)

---@param game Game
---@param place Place
---@return table answer
warden.procedure("settle_by_dice", function(game, place)
  local sides = game:calc("camp_leaders", place)
  local one = game:roll("battle", sides[1]) + game:calc("battle_strength", place, sides[1])
  local other = game:roll("battle", sides[2]) + game:calc("battle_strength", place, sides[2])
  local victory = game:calc("chart", "battle_margin", math.abs(one - other))
  if victory == "draw" then
    return { winner = "none" }
  end
  return { winner = one > other and sides[1] or sides[2], victory = victory }
end)
