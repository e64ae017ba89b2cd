-- Screens: spreading out, scouting, and giving way. The rules are in screens.hcl and scouting.hcl.

--- Rolls for a force once a day, and reports it once in each hex.
---@param game Game
---@param screen Unit
---@param hex Place
local function look(game, screen, hex)
  local columns = game:calc("heads", game:calc("enemy_visible", hex, screen.side))
  local scouted, known, news = screen.scouted or {}, nil, false
  for _, column in ipairs(columns) do
    local earlier = scouted[column.id]
    known, news = known or earlier, news or not earlier or earlier.at ~= hex
  end
  if not news then
    return
  end
  if not known then
    local score = game:roll("scout", screen) + game:calc("scouting", screen, hex)
    local learns = game:call("consult", "scout", screen, score)
    known = { learns = learns, slip = game:calc("chart", "estimate", game:roll("estimate", screen)) }
  end
  for _, column in ipairs(columns) do
    scouted[column.id] = { learns = known.learns, slip = known.slip, at = hex }
  end
  screen.scouted = scouted
  game:apply("scouts_report", screen, hex, known.learns, known.slip)
end

---@param game Game
---@param unit Unit
warden.procedure("observe_column", function(game, unit)
  for _, screen in ipairs(game:calc("watchers", unit.at, unit.side)) do
    look(game, screen, unit.at)
  end
end)

---@param game Game
---@param screen Unit
warden.procedure("look_about", function(game, screen)
  for _, hex in ipairs(game:calc("in_sight", screen)) do
    if #hex.units > 0 then
      look(game, screen, hex)
    end
  end
end)

--- With nowhere to go, a screen must stand and fight.
---@param game Game
---@param screen Unit
---@param hex Place
local function give_way(game, screen, hex)
  look(game, screen, hex)
  local kept, to = game:calc("other_hexes", screen, hex), nil
  if screen.at == hex then
    to = game:calc("refuge", screen)
  end
  if to or screen.at ~= hex then
    game:apply("screen_gives_way", screen, hex, to)
  end
  if to then
    screen.at = to
    kept = game:calc("distinct", game:calc("concat", { to }, kept))
    game:schedule(game.time, "meeting", to)
  end
  game:apply("close_up", screen, kept)
end

--- The largest screen of each of two sides rolls, and all those of the loser give way.
---@param game Game
---@param hex Place
---@param ours Unit[]
---@param theirs Unit[]
local function dispute(game, hex, ours, theirs)
  local one, other, lead = game:calc("largest", ours), game:calc("largest", theirs), 0
  while lead == 0 do
    lead = game:roll("screen", one) + game:calc("screen_edge", one, other)
      - game:roll("screen", other) - game:calc("screen_edge", other, one)
  end
  local beaten = game:call("consult", "screen_margin", one, lead) == "keeps_the_hex" and theirs or ours
  for _, screen in ipairs(beaten) do
    give_way(game, screen, hex)
  end
end

--- Settles who keeps a hex, where a screen meets formed troops or another screen.
---@param game Game
---@param hex Place
local function screen_action(game, hex)
  for _, screen in ipairs(game:calc("outmatched_screens", hex)) do
    give_way(game, screen, hex)
  end
  for _, rivals in ipairs(game:calc("rival_screens", hex)) do
    local ours, theirs = game:calc("screens_in", hex, rivals.one), game:calc("screens_in", hex, rivals.other)
    if #ours > 0 and #theirs > 0 then
      dispute(game, hex, ours, theirs)
    end
  end
end
warden.procedure("screen_action", screen_action)

---@param game Game
---@param screen Unit
warden.procedure("ride_to_post", function(game, screen)
  local by_fords = game:calc("can_wade", screen)
  local way = game:believes(screen.commander, "way_to_post", screen.side, screen.at, screen.args.hexes, by_fords)
  game:march(screen, way or {})
end)

---@param game Game
---@param screen Unit
warden.procedure("spread_screen", function(game, screen)
  if #screen.screens == 0 then
    game:apply("cover", screen, { screen.at })
  end
  local tried = {}
  repeat
    local grown = false
    for _, hex in ipairs(screen.args.hexes) do
      if not tried[hex] and game:calc("can_extend", screen, hex) then
        tried[hex], grown = true, true
        game:apply("cover", screen, game:calc("concat", screen.screens, { hex }))
      end
    end
  until not grown
  for _, hex in ipairs(screen.args.hexes) do
    if tried[hex] then
      screen_action(game, hex)
    end
    if tried[hex] and game:calc("opposed", hex) then
      game:schedule(game.time, "meeting", hex) -- to take any leader, train or depot there
    end
  end
end)
