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
    The hexes that a side could reach only through its enemy: those that he came from, unless it came that way after
    him; and for an attacker all that are neither one that it came from nor beside one.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  value = [
    for hex in place.neighbours : hex
    if last_came_from(place, foe(side), hex) > last_came_from(place, side, hex) ||
    contains(place.attackers, side) && count(approaches(place, side)) > 0 &&
    !any([for own in approaches(place, side) : own == hex || contains(own.neighbours, hex)])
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
  description = "Those of them that a retreat may make for."
  ruling      = "N11"
  given       = ["side"]
  value       = [for hex in bases(side) : hex if !shunned(hex, side)]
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
  value       = [for hex in ways_out(place, side) : hex if !contains(behind_the_enemy(place, side), hex)]
}

formula "line_of_retreat" {
  description = <<-TEXT
    The best of them; null if there is none. In this order: one with no enemy leader, train or depot;
    after a draw, the way that it came; the nearest to supply; the way that it came; the furthest from the enemy.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  value = first(sort(lines_of_retreat(place, side), [
    for hex in lines_of_retreat(place, side) : [
      enemy_in(hex, side),
      place.aftermath != null && place.aftermath.winner == null && !contains(approaches(place, side), hex),
      coalesce(distance("homeward", side, hex), 1000000),
      !contains(approaches(place, side), hex),
      -sum([for unit in enemies(place, side) : coalesce(apart(hex, unit.entered_from), 0)]),
      count([for next in hex.neighbours : next if held_against(next, side)]),
    ]
  ]))
}

formula "falls_back_to" {
  description = "Where a column leaves the field: by its side's line of retreat or, after a draw, the way that it came."
  ruling      = "N9"
  given       = { unit = "unit", line = "place" }
  value = (
    unit.at.aftermath != null && unit.at.aftermath.winner == null &&
    contains(lines_of_retreat(unit.at, unit.side), unit.entered_from) && !enemy_in(unit.entered_from, unit.side) ?
    unit.entered_from : line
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

rule "take_flight" {
  description = "A loser is in his first hex at once, and the time for that comes off the end of his day."
  ruling      = "N23"
  given       = { unit = "unit", from = "place", intent = "number" }
  set { flight = { intent = intent, by = dusk() - march_hours(unit, from, unit.at), way = [], halted = false } }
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
  description = "A retreat goes on toward supply a hex at a time, so that it avoids the enemy wherever he has got to."
  ruling      = "N23"
  given       = ["unit"]
  let {
    stays = unit.flight.intent == 1 && defensible(unit.entered_from, unit.at) || enemy_in(unit.at, unit.side)
    way   = stays ? [] : way_home(unit, [for hex in unit.flight.way : hex if hex != unit.at])
    next  = first(way)
  }
  set { flight = with(with(unit.flight, "way", way), "halted", next == null) }
  apply "make_for" {
    to = next != null && time + march_hours(unit, unit.at, next) <= unit.flight.by ? next : null
  }
}

rule "make_for" {
  description = "A column sets out for the next hex or, with none, stands."
  ruling      = "N23"
  given       = { unit = "unit", to = "place" }
  script      = "make_for"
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
  when        = unit.arm != "courier" && any([for enemy in unit.side.enemies : count(enemy.closed) > 0])
  apply "flee" {
    unit = [
      for other in units : other
      if other.flight != null && hostile(other.side, unit.side) && other.engaged == null && first(other.route) == to
    ]
  }
}

rule "break_off" {
  description = "A retreat or a pursuit ends at dusk, or with another battle."
  ruling      = "N23"
  each        = "unit"
  during      = ["evening"]
  when        = unit.flight != null || unit.chase != null
  set {
    flight = null
    chase  = null
  }
  apply "make_for" { to = null }
}

rule "ordered_elsewhere" {
  description = "So it does when a courier brings a new order."
  ruling      = "N23"
  on          = "order_begins"
  when        = unit.flight != null || unit.chase != null
  set {
    flight = null
    chase  = null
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
