-- Reading the umpire's charts, which are in umpire.hcl, and letting the referee overrule them.

---@param game Game
---@param chart string
---@param unit Unit whom the result concerns
---@param score number
---@return string result
warden.procedure("consult", function(game, chart, unit, score)
  local result = game:calc("chart", chart, score)
  game:note(unit, "On the chart " .. chart .. ", " .. score .. " gives: " .. result)
  if game.option.umpire == "ask" then
    return game:ask("ruling", unit, { chart = chart, suggested = result, choices = game:calc("results", chart) }).result
  end
  return result
end)

---@param game Game
---@param what string
---@param unit Unit
---@param percent integer
---@return integer percent
local function percentage(game, what, unit, percent)
  if game.option.umpire == "ask" then
    return game:ask("ruling", unit, { chart = what, suggested = percent }).result
  end
  return percent
end
warden.procedure("percentage", percentage)

---@param game Game
---@param unit Unit
---@param cause string
---@param degree integer the day or the intent
local function straggle(game, unit, cause, degree)
  if unit.exists and unit.fights and not game:calc("contains", unit.checked, cause) then
    local percent = math.max(0, game:roll("straggle", unit) + game:calc("straggling", unit, cause, degree))
    game:apply("fall_out", unit, cause, percentage(game, "straggling_(" .. cause .. ")", unit, percent))
  end
end
warden.procedure("straggle", straggle)

---@param game Game
---@param unit Unit
warden.procedure("straggle_from_marching", function(game, unit)
  straggle(game, unit, "forced", unit.forced_days + 1)
end)

---@param game Game
---@param unit Unit
warden.procedure("straggle_from_hunger", function(game, unit)
  straggle(game, unit, "hunger", unit.unsupplied_days)
end)

--- Shares a loss among some units, in proportion to their castings.
---@param game Game
---@param units Unit[]
---@param castings number
---@param cause string
warden.procedure("share_loss", function(game, units, castings, cause)
  local weights = {}
  for i, unit in ipairs(units) do
    weights[i] = unit.castings
  end
  for i, loss in ipairs(game:calc("share", game:calc("round", castings), weights)) do
    game:apply("lose_castings", units[i], loss, cause)
  end
end)

---@param game Game
---@param chart string
---@param suggested string
---@return string
local function sky(game, chart, suggested)
  if game.option.umpire == "ask" then
    local choices = game:calc("results", chart)
    return game:ask("weather", nil, { chart = chart, suggested = suggested, choices = choices }).result
  end
  return suggested
end

---@param game Game
warden.procedure("roll_weather", function(game)
  local weather = game.option.weather
  if weather == "rolled" and game.turn == 1 then
    weather = game.campaign.weather
  elseif weather == "rolled" then
    local steps = game:calc("chart", "weather", game:roll("weather", "day"))
    weather = sky(game, "weather_scale", game:calc("weather_after", steps))
  end
  game.campaign.weather = game:calc("in_season", weather)
  game.campaign.fog = weather == "overcast"
    and sky(game, "fog", game:calc("chart", "fog", game:roll("fog", "day"))) == "fog"
end)
