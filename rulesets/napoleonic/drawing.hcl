# How the map is drawn. Nothing here changes the play.

drawing {
  ruling = "N8"

  ground = [for kind in place.terrain : kind == "woods" ? "trees" : "hills" if kind != "city"]
  town   = place.fortress > 0 ? "walled" : contains(place.terrain, "city") ? "city" : place.value > 0 ? "town" : null
  holder = place.owner
  area   = place.source
  way    = link.road ? "road" : null
  border = !link.river ? null : dry(link) ? "bridge" : link.ford ? "ford" : "water"
  colour = side == (contains(sides, "french") ? "french" : sides[0].id) ? "blue" : count(sides) == 2 ? "green" : null

  symbol = (
    unit.kind == "courier" || drawn_with_formation(unit) ? null : unit.kind == "depot" ? "store" :
    { infantry = "foot", cavalry = "horse", artillery = "guns", leader = "flag", train = "wagon" }[arm_drawn(unit)]
  )
  warning = any([for one in drawn_as(unit) : one.unsupplied_days > 0])
  lifeline = (
    !any([for one in drawn_as(unit) : one.fights && one.unsupplied_days == 0]) ? [] :
    route_to_any("supply_line", unit.side, unit.at, unit.side.sources)
  )
  sighting = sighting.strength == null ? "${sighting.arms}" : "about ${plural(sighting.strength, "casting")}"
  gone     = any([for unit in units : warden_own_found_empty(unit, sighting)])

  key = {
    foot     = "Infantry"
    horse    = "Cavalry"
    guns     = "Artillery"
    flag     = "Leader"
    store    = "Depot"
    hills    = "Rough"
    stream   = "River"
    area     = "Source of supply"
    warning  = "Out of supply"
    lifeline = "Road to supply"
    marks    = "The number in brackets after a name is its castings."
    cell     = "2 miles"
  }
}

formula "drawn_with_formation" {
  description = "Whether a unit has no counter of its own, because it stands with its formation."
  ruling      = "N46"
  given       = ["unit"]
  internal    = true
  value       = !unit.is_formation && in_formation(unit) && contains(column_under(formation_of(unit)), unit)
}

formula "drawn_as" {
  description = "The units that a counter stands for."
  ruling      = "N46"
  given       = ["unit"]
  internal    = true
  value       = unit.is_formation ? column_under(unit) : [unit]
}

formula "arm_drawn" {
  description = "A formation's counter shows the arm of the largest unit that is with it."
  ruling      = "N46"
  given       = ["unit"]
  internal    = true
  value       = coalesce(largest([for one in drawn_as(unit) : one if one.fights]), unit).arm
}

formula "warden_own_found_empty" {
  description = "Whether later word from a unit has it at ease in the hex of a sighting, or screening it."
  ruling      = "N8"
  given       = { unit = "unit", sighting = "record" }
  internal    = true
  let {
    hex   = sighting.at
    heard = coalesce(unit.as_of, { turn = turn, time = 0 })
  }
  value = (
    (unit.at == hex || contains(unit.screens, hex)) && unit.arm != "courier" &&
    (heard.turn > sighting.turn || heard.turn == sighting.turn && heard.time > sighting.time) &&
    !unit.met_enemy && unit.engaged == null && !unit.inside && (hex.fortress == 0 || hex.owner == unit.side)
  )
}
