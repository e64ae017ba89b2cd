# Retreating, after disengaging or a defeat.

search "home" {
  description = "The grids to a side's nearest source, whatever lies between."
  ruling      = "H16"
  for         = "side"
  start       = sources(side)
  cost        = link.diagonal ? null : 1
}

formula "hostile" {
  description = "Whether a grid is neither friendly nor neutral to a side: the enemy holds it, or its town."
  ruling      = "H16"
  given       = ["place", "side"]
  value = (
    count(enemies(place, side)) > 0 || enemy_walls(place, side) ||
    place.owner == foe(side) && (place.town != null || place.garrison > 0)
  )
}

formula "open_grids" {
  description = "The friendly and neutral grids beside an element. One that is stormed in a siege has none."
  ruling      = "H16"
  given       = ["unit"]
  value = [
    for place in unit.at.neighbours : place
    if !link(unit.at, place).diagonal && !hostile(place, unit.side) && !unit.stormed_in_siege
  ]
}

formula "way_out" {
  description = "Where an element retreats, or null."
  ruling      = "H16"
  given       = { unit = "unit", enemy_came_from = "list of place" }
  value       = best_way_out(unit, enemy_came_from)
}

choice "best_way_out" {
  description = "A grid that the enemy came from is the last resort. Of grids that are alike, the lowest id is taken."
  ruling      = "H16"
  given       = { unit = "unit", enemy_came_from = "list of place" }
  among       = open_grids(unit)

  prefer "not_where_he_came_from" { when = !contains(enemy_came_from, candidate) }
  prefer "way_it_came" { when = candidate == unit.came_from }
  prefer "nearest_to_a_source" { least = distance("home", unit.side, candidate) }
}

formula "approaches" {
  ruling = "H16"
  given  = ["place", "side"]
  value  = distinct([for unit in friends(place, side) : unit.came_from])
}

attribute "unit" "fell_back" {
  description = "Whether it has retreated this turn. It then takes no town, and does nothing but defend itself."
  ruling      = "H16"
  type        = "flag"
  internal    = true
}

rule "fall_back" {
  description = "A retreat ends an element's move. A loser with nowhere to go surrenders."
  ruling      = "H16"
  given       = { unit = "unit", to = "place", why = "text" }
  cancel      = why
  let { field = unit.at }

  outcome "surrenders" {
    when = to == null
    apply "lose" {
      amount = unit.points
      cause  = "surrender"
    }
  }
  outcome "retreats" {
    tell = "${unit} fell back from ${field} to ${to}: ${why}."
    news {
      to   = foe(unit.side)
      text = "An enemy element fell back from ${field}: ${why}."
    }
    set {
      fell_back = true
      besieged  = false
      at        = to
    }
  }
}
