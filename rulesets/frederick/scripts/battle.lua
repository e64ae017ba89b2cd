-- The steps of a battle. What each step does, and every number, is in battle.hcl.

---@param game Game
---@param label string
---@param unit Unit
---@param times integer
---@return integer[]
local function rolls(game, label, unit, times)
  local scores = {}
  for i = 1, times do
    scores[i] = game:roll(label, unit)
  end
  return scores
end

---@param game Game
---@return table<Side, integer>
local function placement(game)
  local one, other = game.sides[1], game.sides[2]
  local scores = {}
  repeat
    scores[one], scores[other] = game:roll("placement", one), game:roll("placement", other)
  until scores[one] ~= scores[other]
  return scores
end

---@param game Game
---@param place Place
warden.procedure("roll_for_sheet", function(game, place)
  local defender = game:calc("defender", place)
  local has_led = {} -- a side's first brigade needs no entry roll
  for _, unit in ipairs(game:calc("divisions", place)) do
    local entering = 0
    if unit.side ~= defender then
      entering = game:calc("brigades", unit) - (has_led[unit.side] and 0 or 1)
      has_led[unit.side] = true
    end
    unit.muster_rolls = rolls(game, "muster", unit, unit.muster)
    unit.entry_rolls = rolls(game, "entry", unit, entering)
  end
  place.placement = not defender and placement(game) or nil
  game:apply("brief_commanders", place)
end)

---@param game Game
---@param place Place
---@return table answer
warden.procedure("settle_by_dice", function(game, place)
  local sides = game.sides
  local one = game:roll("battle", sides[1]) + game:calc("battle_strength", place, sides[1])
  local other = game:roll("battle", sides[2]) + game:calc("battle_strength", place, sides[2])
  local victory = game:calc("chart", "battle_margin", math.abs(one - other))
  if victory == "draw" then
    return { winner = "none" }
  end
  return { winner = one > other and sides[1] or sides[2], victory = victory }
end)
