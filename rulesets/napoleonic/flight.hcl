# Where a loser goes: the hex that he falls back to, and his march for the rest of the day.

formula "ways_out" {
  description = <<-TEXT
    The open hexes beside a place: over no unbridged river, and with no enemy troops, garrison, screen or battle.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  value = [
    for hex in place.neighbours : hex
    if dry(link(place, hex)) && !held_against(hex, side) && hex.battle_began == null
  ]
}

formula "approaches" {
  description = "The hexes from which a side's troops entered a place today."
  ruling      = "N11"
  given       = ["place", "side"]
  value       = distinct([for unit in troops(place, side) : unit.entered_from])
}

formula "last_came_from" {
  description = "When the last of a side's troops entered a place from a hex; 0 if none did."
  ruling      = "N11"
  given       = { place = "place", side = "side", hex = "place" }
  value       = max(0, [for unit in troops(place, side) : unit.entered if unit.entered_from == hex])
}

formula "behind_the_enemy" {
  description = <<-TEXT
    The hexes that a side could reach only through an enemy: those that he came from, unless it or an ally came that
    way after him; and for an attacker all that are neither one that they came from nor beside one.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  let {
    his_way = [
      for hex in distinct(flatten([for enemy in side.enemies : approaches(place, enemy)])) : hex
      if max([for enemy in side.enemies : last_came_from(place, enemy, hex)]) >
      max([for ally in alliance(side) : last_came_from(place, ally, hex)])
    ]
    our_way = !contains(place.attackers, side) ? [] : flatten([for ally in alliance(side) : approaches(place, ally)])
  }
  value = [
    for hex in place.neighbours : hex
    if contains(his_way, hex) ||
    count(our_way) > 0 && !any([for own in our_way : own == hex || contains(own.neighbours, hex)])
  ]
}

attribute "side" "closed" {
  description = "The hexes that its retreats keep out of today: the fields that it has left, and the enemy's rear."
  ruling      = "N11"
  type        = "list of place"
  known_to    = "referee"
  internal    = true
}

rule "close_the_field" {
  description = "A retreat does not turn back over the field, or into the enemy's rear."
  ruling      = "N11"
  given       = ["side", "place"]
  set { closed = distinct(concat(side.closed, [place], behind_the_enemy(place, side))) }
}

formula "shunned" {
  description = "Whether a retreat keeps out of a hex: it is closed, or holds any enemy but a courier."
  ruling      = "N11"
  given       = ["place", "side"]
  value = (
    contains(side.closed, place) ||
    count(place.units) + count(place.screened_by) > 0 && enemy_in(place, side)
  )
}

formula "bases" {
  description = "Where a side's supplies come from."
  ruling      = "N11"
  given       = ["side"]
  value       = concat(side.sources, [for unit in side.units : unit.at if unit.kind == "depot"])
}

formula "open_bases" {
  description = "Those of them that a retreat may make for. It makes for an ally's only if none of its own is open."
  ruling      = "N11"
  given       = ["side"]
  let {
    open = [for hex in bases(side) : hex if !shunned(hex, side)]
    own  = [for hex in open : hex if !contains(side.allies, hex.source)]
  }
  value = count(own) > 0 ? own : open
}

search "homeward" {
  description = "The cheapest way to supply that the enemy does not bar."
  ruling      = "N11"
  for         = "side"
  start       = open_bases(side)
  cost        = dry(link) ? ground(to, link) : null
  blocked     = shunned(place, side)
}

formula "lines_of_retreat" {
  description = "The open hexes that are not behind the enemy."
  ruling      = "N11"
  given       = ["place", "side"]
  let {
    barred = behind_the_enemy(place, side)
  }
  value = [for hex in ways_out(place, side) : hex if !contains(barred, hex)]
}

formula "line_of_retreat" {
  description = "The one of them that a side takes, unless its commander names a place; null if there is none."
  ruling      = "N11"
  given       = ["place", "side"]
  value       = best_line(place, side)
}

choice "best_line" {
  description = "Each army goes toward its own supply, even if that parts it from its allies."
  ruling      = "N11"
  given       = ["place", "side"]
  among       = lines_of_retreat(place, side)

  prefer "no_enemy_at_all" { when = !enemy_in(candidate, side) }
  prefer "way_it_came_to_a_draw" { when = drawn(place) && contains(approaches(place, side), candidate) }
  prefer "nearest_to_supply" { least = distance("homeward", side, candidate) }
  prefer "way_it_came" { when = contains(approaches(place, side), candidate) }
  prefer "away_from_his_advance" {
    most = sum([for unit in enemies(place, side) : coalesce(apart(candidate, unit.entered_from), 0)])
  }
  prefer "fewest_enemies_beside_it" {
    least = count([for hex in candidate.neighbours : hex if held_against(hex, side)])
  }
}

formula "falls_back_to" {
  description = <<-TEXT
    Where a column leaves the field: toward the place that its commander has named; after a draw, the way that it
    came; and otherwise by its side's line of retreat.
  TEXT
  ruling      = "N9"
  given       = { unit = "unit", line = "place" }
  let {
    goal   = named_goal(unit.at, unit.side)
    wanted = drawn(unit.at) ? unit.entered_from : goal == null ? null : first(coalesce(way_back_to(unit, goal), []))
  }
  value = (
    wanted != null && contains(lines_of_retreat(unit.at, unit.side), wanted) && !enemy_in(wanted, unit.side) ?
    wanted : line
  )
}

rule "give_ground" {
  description = "A loser goes at least one hex, even at night, and his orders lapse."
  ruling      = "N11"
  given       = { unit = "unit", to = "place" }
  let {
    all_of_it = column(unit)
  }
  set "all_of_it" { beaten = true }
  set {
    parent   = in_formation(unit) ? unit.parent : null
    detached = in_formation(unit)
    at       = to
  }
  apply "drop_orders" {
    unit = all_of_it
    fate = "fell back from ${unit.at}"
  }
  tell = "${unit} fell back from ${unit.at} to ${to}."
  done = "fell back from ${unit.at}"
}

rule "drop_orders" {
  description = "A unit that retreats or pursues gives up whatever it was doing."
  ruling      = "N23"
  given       = { unit = "unit", fate = "text" }
  set {
    stance        = null
    retreating_to = null
  }
  apply "break_off" {}
  apply "cover" { hexes = [] }
  done = fate
}

# The rest of the day

attribute "unit" "flight" {
  description = "Of the retreat that it leads: its `intent`, the hour `by` which it ends, its `way`, and if `halted`."
  source      = "7.4.3"
  type        = "record"
  internal    = true
}

attribute "campaign" "day_of_retreat" {
  description = "The turn of the latest retreat. On other days no step need be looked at for cutting one off."
  ruling      = "N23"
  type        = "whole number"
  internal    = true
}

rule "take_flight" {
  description = "A loser is in his first hex at once, and the time for that comes off the end of his day."
  ruling      = "N23"
  given       = { unit = "unit", from = "place", intent = "number" }
  set {
    flight        = { intent = intent, by = dusk() - march_hours(unit, from, unit.at), way = [], halted = false }
    retreating_to = named_goal(from, unit.side)
  }
  set "campaign" { day_of_retreat = turn }
  apply "flee" {}
}

formula "march_hours" {
  description = "How long a step takes a column, trains and all."
  ruling      = "N1"
  given       = { unit = "unit", from = "place", to = "place" }
  value       = day() * step_cost(unit, to, link(from, to)) / pace(unit)
}

formula "defensible" {
  description = "Where a retreat of intent 1 halts: in woods, rough or a city, or behind a river."
  ruling      = "U9"
  given       = { from = "place", to = "place" }
  value       = count(to.terrain) > 0 || link(from, to).river
}

formula "way_home" {
  description = "The rest of the way that a retreat has chosen, while that is open; otherwise a new one."
  ruling      = "N23"
  given       = { unit = "unit", chosen = "list of place" }
  value = (
    count(chosen) > 0 && contains(ways_out(unit.at, unit.side), chosen[0]) &&
    !any([for hex in chosen : shunned(hex, unit.side)]) ? chosen :
    coalesce(route_to_any("homeward", unit.side, unit.at, open_bases(unit.side)), [])
  )
}

rule "flee" {
  description = <<-TEXT
    A retreat goes on a hex at a time, so that it avoids the enemy wherever he has got to.
    It makes for the place that has been named or, with none or no way there, for supply.
  TEXT
  ruling      = "N23"
  given       = ["unit"]
  let {
    goal    = unit.retreating_to
    to_goal = goal == null ? null : way_back_to(unit, goal)
    at_bay  = unit.flight.intent == 1 && unit.entered_from != null && defensible(unit.entered_from, unit.at)
    way = (
      enemy_in(unit.at, unit.side) ? [] : to_goal != null ? to_goal : at_bay ? [] :
      way_home(unit, [for hex in unit.flight.way : hex if hex != unit.at])
    )
    next    = first(way)
    in_time = next != null && (unit.entered_from == null || time + march_hours(unit, unit.at, next) <= unit.flight.by)
  }
  set { flight = with(with(unit.flight, "way", way), "halted", next == null) }
  apply "make_for" { to = in_time ? next : null }

  outcome "arrived" {
    ruling = "N54"
    when   = goal == unit.at
    tell   = "${unit} has reached ${goal}, and halted there."
    set { retreating_to = null }
  }
  outcome "barred" {
    ruling = "N54"
    when   = goal != null && to_goal == null
    tell   = "${unit} could not get through to ${goal} from ${unit.at}, and has given that up."
    set { retreating_to = null }
  }
}

rule "make_for" {
  description = "A column sets out for the next hex or, with none, stands."
  ruling      = "N23"
  given       = { unit = "unit", to = "place" }

  procedure "make_for" {
    march = distinct([to])
  }
}

rule "press_on" {
  description = "A retreat or a pursuit chooses its next hex on entering one."
  ruling      = "N23"
  on          = "after_step"
  when        = unit.flight != null || unit.chase != null

  outcome "fleeing" {
    when = unit.flight != null
    apply "flee" {}
  }
  outcome "following" {
    apply "follow" {}
  }
}

rule "cut_off" {
  description = "A retreat turns aside if the enemy enters the hex that it is making for."
  ruling      = "N23"
  on          = "moved"
  when        = campaign.day_of_retreat == turn && unit.arm != "courier"
  apply "flee" {
    unit = [
      for other in units : other
      if other.flight != null && other.engaged == null && first(other.route) == to && hostile(other.side, unit.side)
    ]
  }
}

rule "break_off" {
  description = "A retreat or a pursuit ends at dusk, or with another battle. Only a battle makes it forget its goal."
  ruling      = "N23"
  each        = "unit"
  during      = ["evening"]
  when        = unit.flight != null || unit.chase != null
  set {
    flight        = null
    chase         = null
    retreating_to = unit.engaged == null ? unit.retreating_to : null
  }
  apply "make_for" { to = null }
}

rule "ordered_elsewhere" {
  description = "So it does when a courier brings a new order."
  ruling      = "N23"
  on          = "order_begins"
  when        = unit.flight != null || unit.chase != null || unit.retreating_to != null
  set {
    flight        = null
    chase         = null
    retreating_to = null
  }
  let {
    all_of_it = column(unit)
  }
  set "all_of_it" { hurrying = false }
}

rule "open_the_field" {
  description = "What was closed to a retreat is so for that day only."
  ruling      = "N11"
  each        = "side"
  during      = ["evening"]
  when        = count(side.closed) > 0
  set { closed = [] }
}

# A place to make for

attribute "unit" "retreating_to" {
  description = "The place that its retreat is making for, if one was named."
  ruling      = "N54"
  type        = "place"
  internal    = true
}

formula "named_goal" {
  description = "The place that a beaten commander has named, or null. It is for his own army, and not for his allies."
  ruling      = "N54"
  given       = ["place", "side"]
  internal    = true
  value = (
    place.aftermath != null && place.aftermath.retreat != null && place.aftermath.chosen_by == side ?
    place.aftermath.retreat.to : null
  )
}

search "round_the_enemy" {
  description = "The cheapest way for a retreating column that the enemy does not bar."
  ruling      = "N54"
  for         = "unit"
  internal    = true
  cost        = dry(link) ? ground(to, link) : null
  blocked     = place != unit.at && shunned(place, unit.side)
}

formula "way_back_to" {
  description = "That way to a place; null if there is none. Who holds the place itself is seen only from beside it."
  ruling      = "N54"
  given       = { unit = "unit", goal = "place" }
  internal    = true
  let {
    way = route("round_the_enemy", unit, unit.at, [goal])
  }
  value = way == null || count(way) == 1 && shunned(goal, unit.side) ? null : way
}

rule "retreat_goes_on" {
  description = "A column that has yet to reach its place goes on at the usual rate, unless it has new orders."
  ruling      = "N54"
  each        = "unit"
  during      = ["carry_out"]
  internal    = true
  when        = unit.retreating_to != null && unit.order == "none" && unit.engaged == null && unit == head(unit)
  set { flight = { intent = 1, by = dusk(), way = [], halted = false } }
  set "campaign" { day_of_retreat = turn }
  apply "flee" {}
}
