# How a battle is played under the quickplay rules, with: warden battle open KEY --rules quickplay

chart "quickplay_troops" {
  description = "What each arm becomes on the table, and whether it goes with a division's foot or its horse."
  ruling      = "F23"
  rows = {
    line_infantry   = { kind = "line_infantry", quality = "regular", wing = "foot" }
    grenadiers      = { kind = "line_infantry", quality = "guards", wing = "foot" }
    light_infantry  = { kind = "light_infantry", quality = "regular", wing = "foot" }
    light_cavalry   = { kind = "light_cavalry", quality = "regular", wing = "horse" }
    heavy_cavalry   = { kind = "heavy_cavalry", quality = "regular", wing = "horse" }
    heavy_artillery = { kind = "foot_guns", quality = "regular", wing = "foot" }
    light_artillery = { kind = "horse_guns", quality = "regular", wing = "horse" }
  }
}

formula "quickplay_name" {
  description = "What a division is called on the table, so that it can be told from any namesake there."
  ruling      = "F23"
  internal    = true
  given       = ["place", "unit"]
  value = (
    count([for other in engaged(place) : other if other.name == unit.name]) == 1 ? "${unit}" :
    count([for other in engaged(place) : other if other.name == unit.name && other.side == unit.side]) == 1 ?
    "${unit} (${unit.side})" : "${unit} (${unit.id})"
  )
}

table "quickplay" {
  description = "A camp is an army on the table, and each unit of a division is a unit. Losses do not carry over."
  ruling      = "F23"
  question    = "battle"
  sides       = { for leader in camp_leaders(place) : leader.id => { name = "${camp_sides(place, leader)}" } }
  units = flatten(flatten([for unit in engaged(place) : [
    for a, arm in rows("quickplay_troops") : [for n in range(1, facts.forces[unit.id].troops[arm]) : {
      id      = "${unit.id}_${["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"][a]}${n}"
      name    = "${unit}${of_side(unit.side)}: ${spaced(arm)} ${n}"
      side    = camp_leader(place, unit.side)
      kind    = chart("quickplay_troops", arm).kind
      quality = chart("quickplay_troops", arm).quality
      group   = "${quickplay_name(place, unit)}, ${chart("quickplay_troops", arm).wing}"
      origin  = unit.id
    }]
  ]]))

  # A victory is decisive if the loser was beaten, and the winner's army is not itself demoralised.
  answer {
    winner = coalesce(table.winner, "none")
    victory = table.winner == null ? null : (
      !table.sides[table.winner].demoralised && any([for id, side in table.sides : side.beaten]) ? "decisive" :
      "marginal"
    )
  }
}
