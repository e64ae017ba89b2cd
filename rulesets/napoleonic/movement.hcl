# Marching: what a hex costs, how fast a unit goes, and how many may stay in one.

chart "terrain" {
  description = <<-TEXT
    Movement points to enter a hex. A new kind also needs a place among the choices of the attribute terrain.
  TEXT
  source      = "5.4.3"
  rows        = { road = 1, clear = 1.5, city = 1.5, woods = 2, rough = 3 }
}

require "terrain_has_a_cost" {
  source    = "5.4.3"
  each      = "place"
  condition = all([for kind in place.terrain : contains(rows("terrain"), kind)])
  message   = "${place} has ${place.terrain}, but the chart terrain lacks a row for that. Give it one."
}

quantity "ground" {
  description = "Along a road a hex costs the road's points and nothing else. Off it, its kinds of terrain add up."
  ruling      = "N2"
  given       = { to = "place", link = "link" }
  base = (
    link.road && dry(link) ? chart("terrain", "road") :
    count(to.terrain) == 0 ? chart("terrain", "clear") : sum([for kind in to.terrain : chart("terrain", kind)])
  )
}

modifier "ground" "ford" {
  ruling = "N2"
  when   = !dry(link)
  add    = 2
  reason = "The river must be forded."
}

quantity "step_cost" {
  description = "What a hex costs one unit, now. Friends in it add nothing."
  source      = "5.3.5"
  given       = { unit = "unit", to = "place", link = "link" }
  base        = ground(to, link)
}

quantity "allowance" {
  description = "A unit's movement points for a whole day."
  source      = "5.1"
  given       = ["unit"]
  base        = unit.points
}

formula "pace" {
  description = "A column goes at the rate of its slowest unit."
  ruling      = "N3"
  given       = ["unit"]
  value       = min([for member in column(unit) : allowance(member)])
}

formula "wades" {
  description = "Whether a unit may use a ford."
  ruling      = "N2"
  given       = ["unit"]
  value       = unit.arm == "courier" || unit.order == "screen" && can_wade(unit)
}

formula "can_wade" {
  description = "Whether a column is all screening cavalry and leaders."
  ruling      = "N2"
  given       = ["unit"]
  value       = all([for member in column(unit) : contains(["light_cavalry", "medium_cavalry", "leader"], member.kind)])
}

movement {
  description     = <<-TEXT
    A hex takes a day times its cost over the allowance.
    A unit stays in its old hex until it has paid in full, and its first hex of the day is always allowed.
  TEXT
  ruling          = "N1"
  cost            = dry(link) || wades(unit) && fordable(link, unit.side) ? step_cost(unit, to, link) : null
  takes           = day() * cost / pace(unit)
  ends            = dusk()
  first_step_free = unit.arm != "courier" && unit.entered_from == null && !unit.fought
  overnight       = unit.arm == "courier"
  contact         = count(place.screened_by) > 0

  head_on {
    description = <<-TEXT
      Of enemies who would swap hexes at one instant, the faster enters the other's;
      then the larger; then a die decides.
    TEXT
    ruling      = "N5"
    result      = "fight"
    takes_part  = unit.arm != "courier"
    strength    = [max([for unit in column : pace(unit)]), sum([for unit in column : strength(column(unit))])]
    roll        = "head_on"
    reason      = "met the enemy on the way to ${to}"
  }
}

roll "head_on" {
  description = "Equal columns meet. The higher roll enters the other's hex."
  ruling      = "N5"
  dice        = "1d6"
  by          = "side"
}

search "march" {
  description = "The cheapest way for troops, over bridges that are thought to stand."
  ruling      = "N2"
  for         = "side"
  cost        = dry(link) ? ground(to, link) : null
}

formula "way_to" {
  description = "The route to the place that an order names. With none named, the unit stays."
  source      = "5.6"
  given       = { side = "side", from = "place", to = "place" }
  value       = route("march", side, from, distinct([to]))
}

attribute "unit" "entered" {
  description = "When it entered its hex today; 0 if it was there at dawn."
  ruling      = "N9"
  type        = "number"
  internal    = true
}

attribute "unit" "entered_from" {
  description = "The hex that it came from, if that was today."
  ruling      = "N9"
  type        = "place"
  internal    = true
}

rule "change_hex" {
  description = "A unit that changes hex has stopped resting, and leaves its fieldworks."
  ruling      = "N1"
  on          = "moved"
  when        = unit.arm != "courier"
  set {
    entered      = time
    entered_from = from
    rest_until   = min(unit.rest_until, time)
    entrenched   = false
    work_due     = null
  }
}

rule "bridge_is_down" {
  description = "A unit that finds no crossing where one was expected stops, and says so."
  source      = "5.4.1"
  on          = "turned_back"
  when        = unit.turned_back == "failed" && unit.errand == null && link != null && !dry(link)
  tell        = "${unit} has halted at ${from}: the river cannot be crossed to ${to}."
  apply "look_at_river" {}
}

# Stacking

formula "crowd" {
  description = "The divisions that a side has in a hex. A garrison is counted apart."
  ruling      = "N6"
  given       = ["place", "side"]
  value       = sum([for unit in troops(place, side) : bulk(unit)])
}

formula "has_room" {
  description = "Whether a column can spend the night in another hex."
  ruling      = "N6"
  given       = ["unit", "place"]
  value = (
    !held_against(place, unit.side) &&
    crowd(place, unit.side) + sum([for member in column(unit) : bulk(member)]) <= option.stacking
  )
}

rule "overcrowding" {
  description = <<-TEXT
    At dusk the latest arrivals in a crowded hex go back along their path to one with room.
    A battlefield is exempt that night.
  TEXT
  ruling      = "N6"
  each        = "unit"
  when = (
    (count(unit.path) > 0 || unit.at.fought_on > 0) && !unit.sent_back &&
    unit == head(unit) && !unit.inside && strength(column(unit)) > 0 &&
    unit.at.fought_on != turn && crowd(unit.at, unit.side) > option.stacking
  )
  order_by = [-unit.entered, -first([for i, other in unit.at.units : i if other == unit])]
  script   = "find_room"
}

formula "latest_first" {
  description = "Some units, the latest to arrive first."
  ruling      = "N6"
  given       = { force = "list of unit" }
  value       = sort(force, [for i, unit in force : [-unit.entered, -i]])
}

formula "room_nearby" {
  description = <<-TEXT
    Where a column goes from a battlefield that is still crowded on a later night; null if there is nowhere.
  TEXT
  ruling      = "N6"
  given       = ["unit"]
  value       = first([for hex in ways_out(unit.at, unit.side) : hex if has_room(unit, hex)])
}

attribute "unit" "sent_back" {
  description = "Whether it has been turned away tonight."
  ruling      = "N6"
  type        = "flag"
  internal    = true
}

rule "turned_away" {
  description = "A column that finds no room sleeps further back, and goes on next day."
  source      = "6"
  given       = { unit = "unit", to = "place" }
  tell        = "There was no room at ${unit.at}, so ${unit} spent the night at ${to}."
  set {
    sent_back = true
    at        = to
  }
}

require "stacking" {
  source = "6"
  each   = "unit"
  condition = (
    unit.arrives != null ||
    unit != first(troops(unit.at, unit.side)) ||
    crowd(unit.at, unit.side) <= option.stacking
  )
  message    = "${unit.at} holds more than the ${option.stacking} divisions of one side that may end a day in a hex."
  only_warns = true
}
