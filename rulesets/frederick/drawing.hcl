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
  gone = any([for unit in units : warden_own_found_empty(unit, sighting) if unit.kind == "division"])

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
    marks = join(" ", [
      "After a division's name, M and a number is how many extra units it has raised,",
      "F and a number is how many works it has built, and P means that it can move once out of supply.",
    ])
  }
}

formula "warden_own_found_empty" {
  description = "Whether a division has since found nobody at the place of a sighting. Patrols can miss a magazine."
  ruling      = "F13"
  given       = { unit = "unit", sighting = "record" }
  internal    = true
  value = (
    unit.at == sighting.at ? !unit.in_contact :
    unit.came_from == sighting.at ? true :
    sighting.turn < turn - 1 && contains(unit.warden_own_searched, sighting.at) && sighting.magazine != true
  )
}
