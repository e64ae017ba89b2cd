# How a battle is played under the quickplay rules, with: warden battle open KEY --rules quickplay

chart "quickplay_scale" {
  description = "The points that one table unit stands for, and the command ratings of a good and of a poor general."
  ruling      = "H28"
  rows        = { points = 50, least_units = 3, good_general = 9, poor_general = 7 }
}

chart "quickplay_troops" {
  description = "What an element's light points become, and what the others do, each in turn."
  ruling      = "H28"
  rows = {
    light = ["light_cavalry", "light_infantry"]
    other = ["line_infantry", "line_infantry", "line_infantry", "heavy_cavalry"]
  }
}

formula "quickplay_units" {
  description = "The table units of a force. An element with guns has one battery among them."
  ruling      = "H28"
  given       = { id = "text", name = "text", force = "record", number = "whole number", guns = "flag" }
  value = [for n in range(1, number) : {
    id     = "${id}_${n}"
    name   = "${name} ${n}"
    side   = force.side
    group  = name
    origin = id
    worth  = force.points / number
    remark = force.enters > 1 ? "enters in its side's bound ${force.enters}" : null
    kind = guns && n == number ? "foot_guns" : first([
      for kinds in [
        chart("quickplay_troops", (
          n <= round(number * coalesce(force.light, 0) / max(1, force.points)) ? "light" : "other"
        ))
      ] : kinds[(n - 1) % count(kinds)]
    ])
  }]
}

table "quickplay" {
  description = "Each element is a division. The points of its destroyed units are its nominal loss."
  ruling      = "H28"
  question    = "battle"
  sides = { for side in sides : side.id => { general = first([
    for best in [coalesce(max([for unit in fielded(place) : unit.rating if unit.side == side]), 8)] :
    best >= chart("quickplay_scale", "good_general") ? 1 : best <= chart("quickplay_scale", "poor_general") ? -1 : 0
  ]) } }
  units = flatten([for id, force in facts.forces : quickplay_units(
    id, coalesce(first([for unit in fielded(place) : unit.name if unit.id == id]), "Garrison"), force,
    max(chart("quickplay_scale", "least_units"), round(force.points / chart("quickplay_scale", "points"))),
    any([for unit in fielded(place) : unit.field_guns || unit.heavy_guns if unit.id == id]),
  )])

  answer {
    winner = coalesce(table.winner, "none")
    lost = { for id, force in facts.forces : id => round(
      sum([for unit in table.units : unit.worth if unit.origin == id && unit.destroyed])
    ) }
  }
}
