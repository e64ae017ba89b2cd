# Marching: what a hex costs, and how fast a unit goes.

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
  description = "A column goes at the rate of its slowest unit. A formation waits for its members in other hexes too."
  ruling      = "N3"
  given       = ["unit"]
  value       = head(unit) == unit ? min([for member in led_by(unit) : allowance(member)]) : allowance(unit)
}

formula "comes_after_the_battle" {
  description = "Whether a step into a battlefield, begun now, would end after the battle does."
  source      = "5.3.3"
  given       = { unit = "unit", from = "place", to = "place" }
  value       = min(dusk(), time + day() * step_cost(unit, to, link(from, to)) / pace(unit)) > to.battle_ends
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
  value = all([
    for member in column(unit) : contains(["light_cavalry", "medium_cavalry", "leader", "formation"], member.kind)
  ])
}

movement {
  description = <<-TEXT
    A hex takes a day times its cost over the allowance.
    A unit stays in its old hex until it has paid in full, and its first hex of the day is always allowed.
  TEXT
  ruling      = "N1"
  cost = (
    dry(link) || wades(unit) && fordable(link, unit.side) || contains(unit.awaits, link) ?
    step_cost(unit, to, link) : null
  )
  takes           = day() * cost / pace(unit)
  ends            = dusk()
  first_step_free = unit.arm != "courier" && unit.entered_from == null && !unit.fought
  overnight       = unit.arm == "courier"
  contact         = count(place.screened_by) > 0

  head_on {
    description = <<-TEXT
      Of enemies who would swap hexes at one instant, troops enter the hex of those who have none;
      otherwise the faster enters the other's; then the larger; then a die decides.
    TEXT
    ruling      = "N5"
    result      = "fight"
    takes_part  = unit.arm != "courier"
    strength = [
      min(1, sum([for unit in column : strength(column(unit))])),
      max([for unit in column : pace(unit)]),
      sum([for unit in column : strength(column(unit))]),
    ]
    roll   = "head_on"
    reason = "met the enemy on the way to ${to}"
  }
}

roll "head_on" {
  description = "Equal columns meet. The higher roll enters the other's hex."
  ruling      = "N5"
  dice        = "1d6"
  by          = "side"
}

rule "set_off_again" {
  description = "A column that is met head on goes on with its march, unless that brings it to battle."
  ruling      = "N5"
  on          = "turned_back"
  when        = unit.turned_back == "head_on"

  procedure "march_on" {
    set { fate = null }
    march = unit.route
  }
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
    met_enemy    = false
    work_due     = null
  }
}

rule "bridge_is_down" {
  description = "A unit that finds no crossing where one was expected stops, and says so."
  source      = "5.4.1"
  on          = "turned_back"
  when = (
    unit.turned_back == "failed" && unit.errand == null && link != null && !dry(link) && count(unit.route) == 0
  )
  tell = "${unit} has halted at ${from}: the river cannot be crossed to ${to}."
  apply "look_at_river" {}
}
