# How the map is drawn. Nothing here changes the play.

drawing {
  ruling = "F2"

  town   = place.value >= 5 ? "walled" : place.value >= 3 ? "city" : place.value > 0 ? "town" : "village"
  holder = place.owner
  way    = link.road == "red" ? "track" : "road"

  symbol  = unit.kind == "magazine" ? "store" : "foot"
  warning = unit.kind == "division" && !unit.supplied
  route = (
    unit.sealed != null && unit.sealed.order == "advance" && unit.sealed.cancelled == null ? [unit.sealed.args.to] :
    []
  )
  lifeline = unit.kind != "division" || !unit.supplied ? [] : route_to_any(
    "supply", unit.side, unit.at, [for other in unit.side.units : other.at if other.kind == "magazine"]
  )
  sighting = sighting.divisions == null ? "" : join(", ", [
    sighting.divisions > 0 ? plural(sighting.divisions, "division") : "", sighting.magazine ? "magazine" : ""
  ])

  key = {
    foot     = "Division"
    store    = "Magazine"
    road     = "Black road"
    track    = "Red road"
    stream   = "River"
    walled   = "Worth 5 or more"
    city     = "Worth 3 or 4"
    town     = "Worth 1 or 2"
    village  = "Worth nothing"
    warning  = "Out of supply"
    lifeline = "Shortest way to a magazine"
  }
}
