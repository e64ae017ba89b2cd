# How a battle is played under table rules, with: warden battle open KEY --rules quickplay (or roster)

chart "table_troops" {
  description = "What each kind becomes under each set of table rules, and the most castings in one table unit."
  ruling      = "N30"
  rows = {
    line_infantry   = { quickplay = "line_infantry", roster = "infantry", regiment = 20, battalion = 12 }
    elite_infantry  = { quickplay = "line_infantry", roster = "infantry", regiment = 20, battalion = 12 }
    light_cavalry   = { quickplay = "light_cavalry", roster = "cavalry", regiment = 12, battalion = 8 }
    medium_cavalry  = { quickplay = "heavy_cavalry", roster = "cavalry", regiment = 12, battalion = 8 }
    heavy_cavalry   = { quickplay = "heavy_cavalry", roster = "cavalry", regiment = 12, battalion = 8 }
    foot_artillery  = { quickplay = "foot_guns", roster = "artillery", regiment = 8, battalion = 8 }
    horse_artillery = { quickplay = "horse_guns", roster = "artillery", regiment = 8, battalion = 8 }
  }
}

chart "table_scale" {
  description = "The hours in a table turn, and the share of a destroyed quickplay unit that is lost for good."
  ruling      = "N30"
  rows        = { quickplay_hours = 1 / 4, roster_hours = 1 / 2, quickplay_loss = 1 / 2 }
}

formula "on_the_table" {
  description = "The troops on a battle's sheet. Leaders and trains are left to the players."
  ruling      = "N30"
  given       = ["place"]
  value       = [for unit in place.combatants : unit if unit.exists && unit.fights]
}

formula "table_sides" {
  description = "A record has two sides. Each is a camp, under the id of the side that leads it."
  ruling      = "N36"
  given       = ["place"]
  internal    = true
  value = { for members in place.camps : members[0].id => {
    name = "${[for side in sides_on_sheet(place) : side if contains(members, side)]}"
  } }
}

formula "table_general" {
  description = "A camp's best leader gives its general under quickplay."
  ruling      = "N30"
  given       = ["place", "side"]
  internal    = true
  value = max(-1, min(2, floor(
    coalesce(max([for unit in of_arm(camp_on_sheet(place, side), "leader") : unit.rating]), 0)
  )))
}

formula "table_row" {
  description = "A kind that the chart lacks goes as the first of its arm."
  ruling      = "N30"
  given       = ["unit"]
  value = chart("table_troops", contains(rows("table_troops"), unit.kind) ? unit.kind : first([
    for kind in rows("table_troops") : kind if trait(kind, "arm") == unit.arm
  ]))
}

formula "table_parts" {
  description = "A unit's castings, divided evenly among as few table units as will hold them."
  ruling      = "N30"
  given       = { unit = "unit", most = "whole number" }
  value       = share(unit.castings, [for n in range(1, ceil(unit.castings / most)) : 1])
}

formula "table_remark" {
  ruling = "N30"
  given  = { force = "record" }
  value = join(", ", [
    force.enters > 1 ? "arrives after ${clock((force.enters - 1) / 2)}" : "",
    force.supports ? "fires from the far bank" : "",
    force.entrenched ? "in fieldworks" : "",
    (
      force.shots != null ? "${plural(force.shots, "shot")} left" :
      force.fire == 0 ? "cannot fire" :
      force.fire < 1 ? "fires at half effect" :
      ""
    ),
  ])
}

formula "table_turns" {
  ruling = "N30"
  given  = { place = "place", hours = "number" }
  value  = max(1, ceil((dusk() - place.battle_began) / hours))
}

formula "table_ends" {
  ruling = "N30"
  given  = { place = "place", hours = "number" }
  value  = min(dusk(), place.battle_began + hours)
}

formula "last_in_action" {
  description = "When the last came up of those who have lost or fired in a record. The battle lasted until then."
  ruling      = "N30"
  given       = { place = "place", parts = "list of record" }
  value = max(0, [
    for unit in on_the_table(place) : unit.joining.time if any([for part in parts : part.origin == unit.id])
  ])
}

formula "table_shots" {
  description = "What each battery has fired, up to what it had."
  ruling      = "N30"
  given       = { facts = "record", table = "record", counter = "text" }
  value = { for id, force in facts.forces : id => min(
    coalesce(force.shots, 1000), coalesce(max([for unit in table.units : unit[counter] if unit.origin == id]), 0)
  ) if trait(force.kind, "arm") == "artillery" }
}

table "quickplay" {
  description = "Each unit is a division of regiments, or joins one. Half of a destroyed regiment's castings are lost."
  ruling      = "N30"
  question    = "battle"
  turns       = 2 * table_turns(place, 2 * chart("table_scale", "quickplay_hours")) # a bound for each side
  sides = { for side in sides : side.id => with(table_sides(place)[side.id], "general", table_general(place, side))
    if contains(keys(table_sides(place)), side.id)
  }
  units = flatten([for unit in on_the_table(place) : [for n, castings in table_parts(unit, table_row(unit).regiment) : {
    id       = "${unit.id}_${n + 1}"
    name     = "${unit} ${n + 1}"
    side     = camp(place, unit.side)[0]
    kind     = table_row(unit).quickplay
    quality  = { elite = "guards", line = "regular", conscript = "militia" }[unit.class]
    armoured = unit.kind == "heavy_cavalry"
    group    = unit.name
    origin   = unit.id
    worth    = castings
    remark   = table_remark(facts.forces[unit.id])
  }]])

  answer {
    winner = coalesce(table.winner, "none")
    ends = max(
      table_ends(place, table.turn * chart("table_scale", "quickplay_hours")),
      last_in_action(place, [for part in table.units : part if part.destroyed || coalesce(part.shots, 0) > 0]),
    )
    shots = table_shots(facts, table, "shots")
    lost = { for unit in on_the_table(place) : unit.id => round(
      sum([for part in table.units : part.worth if part.origin == unit.id && part.destroyed]) *
      chart("table_scale", "quickplay_loss")
    ) }
  }
}

table "roster" {
  description = "Each unit is a division of battalions, casting for casting. Permanent losses go back to the campaign."
  ruling      = "N30"
  question    = "battle"
  turns       = table_turns(place, chart("table_scale", "roster_hours"))
  sides       = table_sides(place)
  units = flatten([for unit in on_the_table(place) : [
    for n, castings in table_parts(unit, table_row(unit).battalion) : {
      id       = "${unit.id}_${n + 1}"
      name     = "${unit} ${n + 1}"
      side     = camp(place, unit.side)[0]
      kind     = table_row(unit).roster
      class    = unit.class
      castings = castings
      division = unit.name
      origin   = unit.id
      remark   = table_remark(facts.forces[unit.id])
      ammunition = (
        unit.arm == "artillery" ? facts.forces[unit.id].shots :
        unit.arm == "infantry" && facts.forces[unit.id].fire == 0 ? 0 : null
      )
    }
  ]])

  answer {
    winner = coalesce(table.winner, "none")
    ends = max(
      table_ends(place, table.turn * chart("table_scale", "roster_hours")),
      last_in_action(place, [for part in table.units : part if part.lost + coalesce(part.spent_points, 0) > 0]),
    )
    shots = table_shots(facts, table, "spent_points")
    lost = { for unit in on_the_table(place) : unit.id => sum([
      for part in table.units : part.lost if part.origin == unit.id
    ]) }
  }
}
