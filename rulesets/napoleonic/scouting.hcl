# When screens look, and what they report. The dice are in umpire.hcl.

attribute "unit" "scouted" {
  description = "For each enemy column that it has scouted today: how well, and where."
  ruling      = "U3"
  type        = "record"
  known_to    = "referee"
  internal    = true
}

formula "in_sight" {
  description = "A screen sees its own hexes and those beside them, but not across an unbridged river."
  ruling      = "U3"
  given       = ["unit"]
  value = distinct(flatten([
    for hex in distinct(concat([unit.at], unit.screens)) :
    concat([hex], [for next in hex.neighbours : next if dry(link(hex, next))])
  ]))
}

formula "watchers" {
  description = "The enemy's screens that can see a hex."
  ruling      = "U3"
  given       = ["place", "side"]
  value = distinct(flatten([
    for hex in concat([place], place.neighbours) :
    [for screen in hex.screened_by : screen if hostile(screen.side, side)]
    if count(hex.screened_by) > 0 && (hex == place || dry(link(hex, place)))
  ]))
}

rule "observed" {
  description = "Screens look at a column as it enters a hex that they can see."
  ruling      = "N20"
  on          = "after_step"
  when        = unit.arm != "courier" && count(watchers(to, unit.side)) > 0
  script      = "observe_column"
}

rule "evening_patrols" {
  description = "They look again at dusk."
  ruling      = "N20"
  each        = ["scouts"]
  when        = unit.order == "screen" && !unit.inside
  script      = "look_about"
}

rule "scouts_report" {
  description = "A screen reports what its roll lets it make out of each enemy. Its count may be out either way."
  ruling      = "U3"
  given       = { unit = "unit", hex = "place", learns = "text", slip = "number" }
  when        = learns != "nothing"
  let {
    detail = chart("scouting_detail", learns)
  }
  sight {
    places    = [hex]
    when      = hostile(enemy, unit.side) && count(visible(hex, enemy)) > 0
    arms      = arms(visible(hex, enemy))
    heading   = detail.heading ? heading_of(largest(heads(visible(hex, enemy)))) : null
    strength  = detail.within == null ? null : misjudged(strength(visible(hex, enemy)), detail.within, slip)
    divisions = detail.divisions ? sum([for other in visible(hex, enemy) : bulk(other)]) : null
    names     = detail.names ? sort([for other in visible(hex, enemy) : other.name]) : null
  }
}

formula "heading_of" {
  description = "The way that a column is going."
  ruling      = "U3"
  given       = ["unit"]
  internal    = true
  value       = coalesce(direction(unit.at, coalesce(unit.next_place, first(unit.route))), "halted")
}

formula "misjudged" {
  description = "A number of castings, put out by some part of the share within which it is known."
  ruling      = "U3"
  given       = { castings = "number", margin = "number", slip = "number" }
  internal    = true
  value       = castings + round(slip * floor(castings * margin))
}
