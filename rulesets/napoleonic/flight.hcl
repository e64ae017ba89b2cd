# A loser's march from the first hex of his retreat: toward supply, or to the place that he has named.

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
