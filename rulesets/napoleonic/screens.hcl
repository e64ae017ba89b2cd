# Cavalry screens: where they stand, and when they give way. What they see is in scouting.hcl.

attribute "unit" "screens" {
  description = "The hexes that it now covers."
  source      = "5.7.2"
  type        = "list of place"
  internal    = true
}

attribute "place" "screened_by" {
  description = "The units that cover it."
  source      = "5.7.2"
  type        = "list of unit"
  inverse_of  = "screens"
  known_to    = "referee"
  internal    = true
}

formula "regiments" {
  description = "The regiments in a unit."
  ruling      = "N20"
  given       = ["unit"]
  value       = chart("size", unit.size) / chart("size", "regiment")
}

formula "widest_screen" {
  description = "The most hexes that a unit can cover: three for each regiment."
  source      = "5.7.2"
  given       = ["unit"]
  value       = floor(3 * regiments(unit))
}

formula "spread" {
  description = "The hexes that each regiment of a screen covers."
  source      = "5.7.2"
  given       = ["unit"]
  value       = max(1, ceil(count(unit.screens) / regiments(unit)))
}

formula "strength_in_hex" {
  description = "A screen is equally strong in each of its hexes."
  source      = "5.7.2"
  given       = ["unit"]
  value       = unit.castings / max(1, count(unit.screens))
}

formula "screens_in" {
  description = "A side's screens in a hex, and cavalry that is passing through to form one."
  source      = "5.7.2"
  given       = ["place", "side"]
  value = distinct([
    for unit in concat(place.screened_by, place.units) : unit
    if unit.side == side && unit.order == "screen" && !unit.inside
  ])
}

search "patrol" {
  description = "Screening cavalry, and couriers as they set out, may use the fords that their commander knows of."
  ruling      = "N2"
  for         = "side"
  cost        = dry(link) || link.ford && !stormy() ? ground(to, link) : null
}

formula "touching" {
  description = "Those of some hexes that are in a chain, or touch it."
  source      = "5.7.2"
  given       = { hexes = "list of place", chain = "list of place" }
  value       = [for hex in hexes : hex if any([for other in chain : other == hex || link(other, hex) != null])]
}

formula "joined_to" {
  description = "Those of some hexes that are in a chain, or that a side's screens can reach from it in one step."
  source      = "5.7.2"
  given       = { side = "side", hexes = "list of place", chain = "list of place" }
  value = [
    for hex in hexes : hex
    if any([for other in chain : other == hex || link(other, hex) != null && fordable(link(other, hex), side)])
  ]
}

search "screen_line" {
  description = "So a screen hangs together."
  source      = "5.7.2"
  for         = "side"
  cost        = count(joined_to(side, [to], [from])) > 0 ? 1 : null
  internal    = true
}

formula "contiguous" {
  description = "Whether some hexes make one piece."
  source      = "5.7.2"
  given       = { hexes = "list of place" }
  value       = connected("around", hexes[0], hexes[0], hexes) == hexes
}

order "screen" {
  description = "Ride to the nearest of some hexes, spread over them, and watch."
  source      = "5.7.2"
  says = [
    "screen", "screens", "patrol", "patrols", "scout", "scouts", "watch", "picket", "reconnoitre", "reconnoiter",
    "recce", "(form/throw out/set up/put out) (cavalry/) screen",
  ]
  for      = ["scouts"]
  standing = true
  stays    = true

  argument "hexes" {
    type  = "list of place"
    among = [for place in unit.at.neighbours : [unit.at, place]]
  }
  argument "avoid_battle" {
    description = "Give way instead of fighting, if quick enough."
    ruling      = "N51"
    type        = "flag"
    says        = ["avoid battle"]
    optional    = true
  }
  argument "fall_back" {
    description = "Make for this place on meeting a stronger enemy."
    ruling      = "N52"
    type        = "place"
    says        = ["fall back to PLACE if outnumbered"]
    optional    = true
  }
  require "narrow_enough" {
    condition = count(distinct(hexes)) <= widest_screen(unit)
    message   = "${unit} can screen at most ${plural(widest_screen(unit), "hex", "hexes")}."
  }
  require "contiguous" {
    condition = count(hexes) > 0 && contiguous(hexes)
    message   = "The hexes of a screen must touch one another."
  }
  route = way_to_post(unit.side, at, hexes, unit.at == null || can_wade(unit))
}

formula "way_to_post" {
  description = "The way to the nearest of a screen's hexes."
  ruling      = "N20"
  given       = { side = "side", from = "place", hexes = "list of place", by_fords = "flag" }
  value       = route_to_any(by_fords ? "patrol" : "march", side, from, hexes)
}

rule "screens_ride_on" {
  description = "A screen that was driven back out of reach of its hexes sets out for them again at dawn."
  ruling      = "N20"
  each        = ["scouts"]
  when        = unit.order == "screen" && has_business(unit) && count(touching(unit.args.hexes, [unit.at])) == 0
  script      = "ride_to_post"
}

formula "can_extend" {
  description = <<-TEXT
    Whether a screen can take in one more hex:
    it must be next to it, over no unbridged river, and free of formed enemies.
  TEXT
  source      = "5.7.2"
  given       = ["unit", "place"]
  value = (
    !unit.beaten && !contains(unit.screens, place) && count(unit.screens) < widest_screen(unit) &&
    place.battle_began == null && count(enemy_formed(place, unit.side)) == 0 &&
    any([for hex in unit.screens : link(hex, place) != null && fordable(link(hex, place), unit.side)])
  )
}

rule "cover" {
  description = "A screen takes up some hexes, in place of those that it had."
  source      = "5.7.2"
  given       = { unit = "unit", hexes = "list of place" }
  when        = unit.screens != hexes
  procedure "cover" {
    set { screens = hexes }
  }
}

rule "close_up" {
  description = "A screen keeps those of some hexes that still join up with the one where it stands."
  source      = "5.7.2"
  given       = { unit = "unit", hexes = "list of place" }
  internal    = true
  procedure "close_up" {
    apply "cover" { hexes = connected("screen_line", unit.side, unit.at, hexes) }
  }
}

rule "draw_in_screen" {
  description = "A screen that moves gives up its hexes."
  source      = "5.7.2"
  on          = "moved"
  when        = count(unit.screens) > 0
  apply "cover" { hexes = [] }
}

rule "screen_meets_new_enemy" {
  description = "So does one that shares any of them with a new enemy. It spreads out again as far as it can."
  ruling      = "N44"
  on          = "relations_changed"
  internal    = true
  let {
    caught = [
      for unit in concat(side.units, other.units) : unit
      if hostile(side, other) && any([for hex in unit.screens : enemy_in(hex, unit.side)])
    ]
  }
  apply "cover" {
    unit  = caught
    hexes = []
  }
}

# Giving way

formula "backed_against" {
  description = "Whether a side's screens have formed troops behind them who would fight an enemy, and not them."
  ruling      = "N39"
  given       = { place = "place", side = "side", enemy = "side" }
  internal    = true
  value       = any([for other in enemy.enemies : !hostile(other, side) && count(formed(place, other)) > 0])
}

formula "outmatched_screens" {
  description = "The screens in a hex that face formed troops, and are not backed against them."
  ruling      = "N39"
  given       = ["place"]
  internal    = true
  value = flatten([
    for side in sides : screens_in(place, side)
    if any([for enemy in side.enemies : count(formed(place, enemy)) > 0 && !backed_against(place, side, enemy)])
  ])
}

formula "rival_screens" {
  description = "The pairs of sides whose screens dispute a hex, in the scenario's order."
  ruling      = "N39"
  given       = ["place"]
  internal    = true
  value = flatten([
    for i, one in sides : [
      for j, other in sides : { one = one, other = other }
      if i < j && hostile(one, other) && !backed_against(place, one, other)
    ] if count(screens_in(place, one)) > 0
  ])
}

formula "can_ford_to" {
  description = "Whether a screen can get to an open hex beside it by a ford that its side has found."
  source      = "5.7.2"
  given       = ["unit", "place"]
  value = (
    link(unit.at, place) != null && fordable(link(unit.at, place), unit.side) && can_wade(unit) &&
    !held_against(place, unit.side) && place.battle_began == null
  )
}

formula "refuge" {
  description = <<-TEXT
    Where a screen goes when driven from the hex where it stands:
    another of its own, or back the way it came, or toward supply. It cannot go where the enemy has just come from.
  TEXT
  ruling      = "N20"
  given       = ["unit"]
  value = first([
    for hex in distinct(concat(
      unit.screens,
      [unit.entered_from, line_of_retreat(unit.at, unit.side)],
      unit.at.neighbours,
    )) : hex
    if(contains(ways_out(unit.at, unit.side), hex) || can_ford_to(unit, hex)) &&
    !any([for enemy in enemies(unit.at, unit.side) : enemy.entered_from == hex])
  ])
}

formula "other_hexes" {
  description = "What is left to a screen that gives up a hex."
  ruling      = "N20"
  given       = ["unit", "place"]
  internal    = true
  value       = [for hex in unit.screens : hex if hex != place]
}

rule "screen_gives_way" {
  description = <<-TEXT
    A screen gives up a hex to formed troops, or to a screen that has beaten it, and spreads no further that day.
  TEXT
  ruling      = "N20"
  given       = { unit = "unit", place = "place", to = "place" }
  set { beaten = true }
  tell = "${unit} was driven out of ${place}${to == null ? "" : ", and fell back to ${to}"}."
  news {
    to   = concat(enemy_formed(place, unit.side), enemy_screens(place, unit.side))
    text = "An enemy cavalry screen was driven out of ${place}."
  }
}
