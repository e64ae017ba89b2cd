-- Skirmishes, ambushes and sieges. Every number is in skirmish.hcl, stratagems.hcl or siege.hcl.

---@param game Game
---@return Side higher
warden.procedure("roll_off", function(game)
  local lead
  repeat
    lead = game:roll("roll_off", game.sides[1]) - game:roll("roll_off", game.sides[2])
  until lead ~= 0
  return game.sides[lead > 0 and 1 or 2]
end)

---@param game Game
---@param side Side
---@param lost boolean
---@return integer divisor
warden.procedure("attrition", function(game, side, lost)
  local row = game:calc("chart", "attrition", lost and "loser" or "winner")
  return game:roll("attrition", side, row.dice) + row.add
end)

---@param units Unit[]
---@param side Side
---@param garrison integer
---@return Unit[] own
---@return integer[] points of each, and last of the garrison
local function force(units, side, garrison)
  local own, points = {}, {}
  for _, unit in ipairs(units) do
    if unit.side == side then
      table.insert(own, unit)
      table.insert(points, unit.points)
    end
  end
  table.insert(points, garrison)
  return own, points
end

-- Shares a side's loss among its elements and garrison, by their points.
---@param game Game
---@param place Place
---@param own Unit[]
---@param points integer[]
---@param loss number
---@param cause string
local function share(game, place, own, points, loss, cause)
  local shares = game:calc("share", math.min(game:calc("round", loss), game:calc("sum", points)), points)
  for i, unit in ipairs(own) do
    game:apply("lose", unit, shares[i], cause)
  end
  game:apply("garrison_loses", place, shares[#shares], cause)
end

---@param game Game
---@param place Place
---@param present Unit[]
warden.procedure("skirmish", function(game, place, present)
  local engaged, sides = {}, {}
  for _, unit in ipairs(present) do
    engaged[#engaged + 1] = not unit.besieged and unit or nil
  end
  place.fielded = engaged -- so that only these give an Advantage
  for i, side in ipairs(game.sides) do
    local own, points = force(engaged, side, game:calc("garrison_of", place, side))
    local d3, advantage = game:roll("skirmish", side), game:calc("advantage", place, side)
    for n, unit in ipairs(own) do
      points[n] = game:calc("points_fielded", unit)
    end
    sides[i] = { own = own, points = points }
    sides[i].inflicts = game:calc("inflicted", side, d3, advantage, game:calc("sum", points))
  end
  place.fielded = {}
  local lead = sides[1].inflicts - sides[2].inflicts
  local winner = lead == 0 and game:call("roll_off") or game.sides[lead > 0 and 1 or 2]
  place.warden_own_skirmish_victor = winner
  game:apply("result", place, winner, "skirmish")
  for i, side in ipairs(game.sides) do
    sides[i].loss = game:calc("suffered", side, sides[3 - i].inflicts, game:call("attrition", side, side ~= winner), 0)
  end
  for _, party in ipairs(sides) do
    share(game, place, party.own, party.points, party.loss, "skirmishes")
  end
  game:call("leave_field", place, engaged, { game:calc("foe", winner) })
end)

---@param game Game
---@param side Side
---@param place Place
warden.procedure("strike_first", function(game, side, place)
  local d3, advantage = game:roll("first_strike", side), game:calc("first_strike_advantage", place, side)
  local loss = game:calc("inflicted", side, d3, advantage, game:calc("strength", place, side))
  local own, points = force(place.units, game:calc("foe", side), 0)
  share(game, place, own, points, loss, "ambushes")
end)

---@param game Game
---@param place Place
warden.procedure("siege_round", function(game, place)
  for _, unit in ipairs(game:calc("friends", place, place.besieger)) do
    game:apply("blizzard", unit)
  end
  game:apply("lift_siege", place)
  local besieger, inflicts = place.besieger, {}
  if not besieger then
    return
  end
  for _, side in ipairs(game.sides) do
    local _, points = force(place.units, side, side == besieger and 0 or place.garrison)
    local d3, advantage = game:roll("siege", side), game:calc("siege_advantage", place, side)
    local exact = game:calc("inflicted", side, d3, advantage, game:calc("sum", points))
    inflicts[side] = math.max(1, game:calc("round", exact))
  end
  local outside, outside_points = force(place.units, besieger, 0)
  local inside, inside_points = force(place.units, place.owner, 0)
  local on_garrison = math.min(inflicts[besieger], place.garrison)
  game:apply("garrison_loses", place, on_garrison, "sieges")
  share(game, place, inside, inside_points, inflicts[besieger] - on_garrison, "sieges")
  share(game, place, outside, outside_points, inflicts[place.owner], "sieges")
  game:apply(game:calc("opposed", place) and "publish_town" or "end_siege", place)
  game:apply("take_town", place)
end)
