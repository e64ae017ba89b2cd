-- One beaten division leaves the field. The rules that it applies are in withdrawal.hcl.

---@param game Game
---@param unit Unit
warden.procedure("fall_back", function(game, unit)
  local choices = game:calc("choices", unit)
  local to = choices[1]
  if #choices > 1 then
    to = game:ask("retreat", unit).to
  end
  if to and game:apply("red_road_out", unit, to) ~= "failed" then
    game:apply("get_away", unit, to)
  else
    game:apply("trapped", unit)
  end
  game:apply("order_cancelled", unit)
end)
