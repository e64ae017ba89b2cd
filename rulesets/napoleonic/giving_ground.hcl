# The hex to which a loser falls back. His march for the rest of the day is in flight.hcl.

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
