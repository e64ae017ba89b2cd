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
    unit.kind == "courier" ? null : unit.kind == "depot" ? "store" :
    { infantry = "foot", cavalry = "horse", artillery = "guns", leader = "flag", train = "wagon" }[unit.arm]
  )
  warning = unit.unsupplied_days > 0
  lifeline = (
    !unit.fights || unit.unsupplied_days > 0 ? [] :
    route_to_any("supply_line", unit.side, unit.at, unit.side.sources)
  )
  sighting = sighting.strength == null ? "${sighting.arms}" : "about ${plural(sighting.strength, "casting")}"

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
  }
}
