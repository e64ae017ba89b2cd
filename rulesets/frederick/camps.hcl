# Who fights whom. A battle is between two camps, each led by one side.
# Where there are only two sides each is a camp, and some formulas say so first to keep simulations quick.

formula "contested" {
  description = "Whether enemies have divisions in a place. An enemy who marches away is not caught."
  ruling      = "F16"
  given       = ["place"]
  value = count(place.units) > 1 && (
    count(sides) == 2 ? held_against(place, sides[0]) && held_against(place, sides[1]) :
    count([for unit in place.units : unit if unit.kind == "division" && held_against(place, unit.side)]) > 0
  )
}

formula "stands" {
  description = <<-TEXT
    Whether a side has a division that began the turn in a place, and was not turned back to it by the enemy.
  TEXT
  ruling      = "F16"
  given       = ["place", "side"]
  value = count([
    for unit in friends(place, side, "division") : unit
    if unit.came_from == null && unit.turned_back != "head_on"
  ]) > 0
}

formula "first_foes" {
  description = <<-TEXT
    The first two unbeaten sides in a place that are at war, or null.
    Those that stand there come first, and then the scenario's order decides.
  TEXT
  ruling      = "F26"
  internal    = true
  given       = ["place"]
  let {
    unbeaten = [for side in sides : side if any([for unit in friends(place, side, "division") : !unit.gave_way])]
    ranked   = sort(unbeaten, [for side in unbeaten : !stands(place, side)])
  }
  value = first(flatten([for one in ranked : [for other in ranked : [one, other] if hostile(one, other)]]))
}

formula "camp_leaders" {
  description = "The two sides that lead the battle in a place."
  ruling      = "F26"
  internal    = true
  given       = ["place"]
  value       = count(sides) == 2 ? sides : coalesce(first_foes(place), [sides[0], sides[1]])
}

formula "engaged" {
  description = "The divisions in the battle: those that are at war with one of its leaders, and not with both."
  ruling      = "F26"
  internal    = true
  given       = ["place"]
  let { leaders = camp_leaders(place) }
  value = count(sides) == 2 ? divisions(place) : [
    for unit in divisions(place) : unit
    if !unit.gave_way && hostile(unit.side, leaders[0]) != hostile(unit.side, leaders[1])
  ]
}

formula "sides_with" {
  description = "Whether a side that is engaged is in the camp of a leader. With no leader it is not."
  ruling      = "F26"
  internal    = true
  given       = { side = "side", leader = "side" }
  value       = leader != null && !hostile(side, leader)
}

formula "camp_leader" {
  description = "The leader of the camp that an engaged side is in."
  ruling      = "F26"
  internal    = true
  given       = ["place", "side"]
  value = (
    count(sides) == 2 ? side :
    first([for leader in camp_leaders(place) : leader if sides_with(side, leader)])
  )
}

formula "camp_divisions" {
  description = "The divisions that fight under a leader."
  ruling      = "F26"
  internal    = true
  given       = { place = "place", leader = "side" }
  value = (
    count(sides) == 2 ? friends(place, leader, "division") :
    [for unit in engaged(place) : unit if sides_with(unit.side, leader)]
  )
}

formula "camp_sides" {
  description = "A leader, and then the sides that fight beside it."
  ruling      = "F26"
  internal    = true
  given       = { place = "place", leader = "side" }
  value       = distinct(concat([leader], [for unit in camp_divisions(place, leader) : unit.side]))
}

formula "defender" {
  description = "The defender of an Attack/Defense, whose camp alone stands there; null in a Meeting."
  source      = "Battle Engagements"
  given       = ["place"]
  let { standing = [for leader in camp_leaders(place) : leader if stands(place, leader)] }
  value = count(standing) == 1 ? standing[0] : null
}

formula "attacker" {
  description = "The attacker of an Attack/Defense; null in a Meeting."
  source      = "Battle Engagements"
  given       = ["place"]
  value       = first([for leader in camp_leaders(place) : leader if hostile(leader, defender(place))])
}

formula "automatic_victor" {
  description = "The leader of a camp of exactly three divisions against one, whatever their assets; else null."
  ruling      = "F17"
  given       = ["place"]
  value = count(place.units) < 4 || count(engaged(place)) != 4 ? null : first([
    for leader in camp_leaders(place) : leader if count(camp_divisions(place, leader)) == 3
  ])
}

# More than one battle in a place

attribute "division" "gave_way" {
  description = "Whether it has been beaten this turn, and so takes no part in the next battle in its place."
  ruling      = "F28"
  type        = "flag"
  known_to    = "referee"
  internal    = true
}

rule "clear_the_field" {
  description = "After a result, the beaten are out of the fighting."
  ruling      = "F28"
  internal    = true
  given       = ["place"]
  when        = count(sides) > 2 && any([for unit in engaged(place) : unit.must != null])
  apply "give_way" { unit = engaged(place) }
  apply "next_battle" {}
}

rule "give_way" {
  ruling   = "F28"
  internal = true
  given    = ["unit"]
  when     = unit.must != null
  set { gave_way = true }
}

rule "next_battle" {
  description = "Those who are left, and are at war, then fight a battle of their own."
  ruling      = "F28"
  internal    = true
  given       = ["place"]
  when        = undecided(place)
  apply "battle_sheet" {}
  procedure "take_up_battle" {
    schedule "late_battle" {}
  }
}
