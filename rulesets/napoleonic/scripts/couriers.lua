-- Couriers: setting out, riding, being caught and delivering. The rules are in couriers.hcl.

---@param game Game
---@param id string
---@param commander Commander whose news he will carry
---@param from Place
---@param errand string
---@return Unit
local function new_courier(game, id, commander, from, errand)
  local courier = game:add_unit(string.sub(id, 1, 50) .. "_day" .. game.turn, {
    kind = "courier", name = "Courier", side = commander.side, commander = commander, at = from, errand = errand,
  })
  if from.fortress > 0 then
    courier.within_the_lines = game:calc("beleaguered", from, commander.side)
  end
  return courier
end

---@param game Game
---@param courier Unit
---@param to Place
---@return boolean found whether there is a way
local function ride_to(game, courier, to)
  local way = game:calc("route", "ride", courier.side, courier.at, { to })
  game:march(courier, way or {})
  return way ~= nil
end

--- Delivers if he has found whom he seeks, and otherwise sees that he has a route.
---@param game Game
---@param courier Unit
local function ride_on(game, courier)
  local unit, goal = courier.seeks, game:calc("destination", courier)
  if goal ~= courier.at then
    if #courier.route == 0 and not ride_to(game, courier, goal) and unit then
      game:apply("nobody_there", courier, "found no way to " .. unit.name)
      ride_on(game, courier)
    end
  elseif not unit then
    game:deliver(courier)
    game:discard(courier)
  elseif unit.exists and unit.commander == courier.commander then
    if not game:give(unit, courier.orders) then
      game:tell(unit, unit.name .. ' already had a later order than this: "' .. courier.papers .. '"')
    end
    game:discard(courier)
  else
    game:report(unit, courier)
    game:apply("nobody_there", courier, "could not find " .. unit.name)
    game:march(courier, {})
    ride_on(game, courier)
  end
end
warden.procedure("ride_on", ride_on)

--- Gives the courier who is taking news from a hex to a commander, and sends one if there is none.
---@param game Game
---@param unit Unit
---@param commander Commander
---@return Unit courier
---@return boolean fresh
local function homing_courier(game, unit, commander)
  for _, other in ipairs(unit.at.units) do
    if other.errand == "report" and other.commander == commander and not other.next_place then
      return other, false
    end
  end
  local courier = new_courier(game, "from_" .. unit.id, commander, unit.at, "report")
  ride_on(game, courier)
  return courier, true
end

--- Sends a unit's state and its news to a commander, by courier unless he is there.
---@param game Game
---@param unit Unit
---@param commander Commander
---@return Unit? courier if a new one has set out
local function send_word(game, unit, commander)
  if game:calc("hears", commander, unit.at) then
    game:deliver(unit)
    game:report(unit, commander)
    return nil
  end
  local courier, fresh = homing_courier(game, unit, commander)
  game:hand_over(unit, courier)
  game:report(unit, courier)
  if unit.exists and unit.commander == commander then
    courier.papers = game:calc("join", "\n", { courier.papers or "", game:calc("dispatch", unit) })
  end
  return fresh and courier or nil
end

---@param game Game
---@param courier Unit
local function run_the_gauntlet(game, courier)
  local captor = game:calc("captor", courier)
  if not captor then
    return
  end
  local score = game:roll("intercept", courier.side) + game:calc("evasion", captor)
  if game:call("consult", "intercept", courier, score) == "caught" then
    local papers = game:call("consult", "letter", courier, game:roll("letter", courier.side))
    game:apply("courier_taken", captor, courier, papers)
    game:discard(courier)
    send_word(game, captor, captor.commander)
  end
end
warden.procedure("run_the_gauntlet", run_the_gauntlet)

---@param game Game
---@param courier Unit
warden.procedure("courier_arrives", function(game, courier)
  run_the_gauntlet(game, courier)
  if courier.errand then
    ride_on(game, courier)
  end
end)

---@param game Game
---@param unit Unit
---@param commander Commander
---@param last_known Place
---@param orders table
---@param text string
warden.procedure("send_orders", function(game, unit, commander, last_known, orders, text)
  if not game.option.couriers or not commander.leader then
    game:tell(commander, 'This order could not be delivered, as the unit is no longer yours: "' .. text .. '"')
    return
  end
  local courier = new_courier(game, "to_" .. unit.id, commander, commander.leader.at, "orders")
  courier.seeks, courier.orders, courier.papers = unit, orders, text
  local way = game:believes(commander, "route", "patrol", commander.side, courier.at, { last_known })
  if way then
    game:tell(commander, 'A courier has set out with this order: "' .. text .. '"')
    game:march(courier, way)
  else
    game:apply("nobody_there", courier, "found no way to " .. unit.name)
  end
  ride_on(game, courier)
end)

---@param game Game
---@param writer Commander
---@param reader Commander
---@param text string
warden.procedure("send_letter", function(game, writer, reader, text)
  local letter = "A letter from " .. writer.name .. " to " .. reader.name .. ': "' .. text .. '"'
  if not writer.leader or game:calc("hears", reader, writer.leader.at) then
    game:tell(reader, letter)
    return
  end
  if not game:believes(writer, "route", "patrol", writer.side, writer.leader.at, { reader.leader.at }) then
    game:tell(writer, "Your courier knows of no way to " .. reader.name .. ". He will go when one is open.")
  end
  local courier = new_courier(game, "letter_from_" .. writer.id, reader, writer.leader.at, "letter")
  courier.papers = letter
  game:tell(courier, letter)
  ride_on(game, courier)
end)

---@param game Game
---@param unit Unit
warden.procedure("meet_couriers", function(game, unit)
  for _, other in ipairs(unit.at.units) do
    if other.errand and other.side == unit.side and game:calc("destination", other) == unit.at then
      ride_on(game, other)
    end
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("present_units", function(game, unit)
  local commander = unit.commander
  for _, other in ipairs(commander.leader == unit and unit.at.units or { unit }) do
    if other.commander == commander and not other.errand then
      send_word(game, other, commander)
    end
  end
end)

---@param game Game
---@param unit Unit
warden.procedure("report_home", function(game, unit)
  send_word(game, unit, unit.commander)
end)

---@param game Game
---@param unit Unit
---@param commander Commander
local function lost_to(game, unit, commander)
  local fugitive = send_word(game, unit, commander)
  if fugitive then
    game:delay(fugitive, game:calc("dusk"))
  end
  if commander.leader == unit then
    game:apply("new_headquarters", commander)
  end
end

---@param game Game
---@param unit Unit
warden.procedure("unit_lost", function(game, unit)
  game:apply("cover", unit, {})
  if unit.laid then
    unit.laid.pontoon = false
    game:apply("crossing_changed", unit.laid)
  end
  lost_to(game, unit, unit.commander)
end)

---@param game Game
---@param prize Unit
---@param captor Unit
warden.procedure("change_hands", function(game, prize, captor)
  local loser = prize.commander
  prize.commander = captor.commander
  lost_to(game, prize, loser)
end)
