# How the map is drawn. Nothing here changes the play.

drawing {
  ruling = "H8"

  ground = [for kind in place.terrain : kind == "woods" ? "trees" : kind]
  town   = place.town == "city" ? "city" : place.fortified ? "walled" : place.town
  holder = place.owner
  area   = coalesce(place.source, turn == 1 ? place.zone : null)
  border = link.river ? "water" : null
  colour = side.id == "french" ? "blue" : "red"

  symbol   = unit.kind == "flying_column" ? "horse" : "foot"
  warning  = unit.unsupplied_turns > 0 || unit.besieged
  lifeline = unit.unsupplied_turns > 0 ? [] : route_to_any("supply", unit.side, unit.at, held_sources(unit.side))
  sighting = sighting.points == null ? "" : plural(sighting.points, "point")
  gone = any([
    for unit in units : unit.at == sighting.at ? !unit.besieged && sighting.at.besieger == null :
    sighting.turn < turn - 1 && contains(unit.at.around, sighting.at)
    if unit.began_at != null
  ])

  key = {
    foot     = "Main force, wing or column"
    horse    = "Flying column"
    walled   = "Fortified town"
    stream   = "River"
    area     = turn == 1 ? "Starting zone, or source of supply" : "Source of supply"
    warning  = "Out of supply, or besieged"
    lifeline = "Shortest way to supply"
  }
}
