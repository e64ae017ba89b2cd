# The wording of reports. Nothing here changes the play.

report {
  description = <<-TEXT
    The status report gives a commander his own positions, marks and supply,
    the fate of his orders, and which divisions are in contact.
  TEXT
  ruling      = "F2"

  annotation = join("", [
    unit.muster > 0 ? "M${unit.muster}" : "",
    unit.forts > 0 ? "F${unit.forts}" : "",
    unit.provisioned ? "P" : "",
  ])
  unit = unit.kind == "magazine" ? "magazine" : join(", ", [
    unit.supplied ? "in supply" : "OUT OF SUPPLY",
    unit.in_contact ? "IN CONTACT with the enemy" : "",
  ])
  place = join(", ", [
    place.value != 0 ? "worth ${place.value}" : "",
    place.owner == null ? "" : "held by ${place.owner}",
  ])
  link = link.road == "red" ? "red road" : ""
  summary = join(" ", [
    "${over ? "At the end" : "As far as you know"}, your places are worth ${side.score},",
    "of ${sum([for place in places : place.value])} on the map.",
  ])
  sighting = sighting.divisions == null ? "enemy divisions, number unknown" : join(" and ", [
    sighting.divisions > 0 ? plural(sighting.divisions, "enemy division") : "no enemy divisions",
    sighting.magazine ? "a magazine" : "",
  ])
}

formula "of_side" {
  description = "The words that say whose a division is, where there could be any doubt."
  ruling      = "F27"
  internal    = true
  given       = ["side"]
  value       = count(sides) > 2 ? " of ${side}" : ""
}
