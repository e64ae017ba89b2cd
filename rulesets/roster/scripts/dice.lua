-- The class dice. Which class a formation has is in units.hcl.

---@param game Game
---@param campaign Campaign
---@param answer table
warden.procedure("roll_class_dice", function(game, campaign, answer)
  local group = game:calc("rolling", answer)
  local class = game:calc("class_of", group)
  local total = answer.total or game:roll(class, group[1])
  game:apply("tell_roll", campaign, group, total == 0 and game:calc("chart", "class", class).most or total)
end)
