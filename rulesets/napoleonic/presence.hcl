# Who counts as present in a hex.

# One side's own units

formula "present" {
  description = "A side's units in a hex, apart from couriers and those inside its fortress."
  ruling      = "N9"
  given       = ["place", "side"]
  value       = [for unit in friends(place, side) : unit if !unit.inside && unit.arm != "courier"]
}

formula "troops" {
  description = "A side's fighting units in the open in a hex."
  ruling      = "N9"
  given       = ["place", "side"]
  value       = [for unit in friends(place, side) : unit if unit.fights && !unit.inside]
}

formula "formed" {
  description = "A side's fighting units in a hex, garrisons too, that are not out as a screen."
  ruling      = "N20"
  given       = ["place", "side"]
  value       = [for unit in friends(place, side) : unit if unit.fights && head(unit).order != "screen"]
}

formula "visible" {
  description = "What there is to be seen of a side in a hex."
  source      = "5.5"
  given       = ["place", "side"]
  value       = [for unit in friends(place, side) : unit if unit.arm != "courier"]
}

# Those of several sides

formula "alliance" {
  description = "A side, and then its allies."
  ruling      = "N40"
  given       = ["side"]
  internal    = true
  value       = concat([side], side.allies)
}

formula "present_of" {
  description = "The units that some sides have in the open in a hex, apart from couriers."
  ruling      = "N36"
  given       = { place = "place", members = "list of side" }
  internal    = true
  value       = flatten([for side in members : present(place, side)])
}

formula "troops_of" {
  description = "Those of them that fight."
  ruling      = "N36"
  given       = { place = "place", members = "list of side" }
  internal    = true
  value       = flatten([for side in members : troops(place, side)])
}

# A side's enemies: those that it is at war with. Allies and neutrals are never in its way.

formula "foe" {
  description = "The first of a side's enemies, for house rules of two sides; null if it has none."
  source      = "5.5"
  given       = ["side"]
  value       = first(side.enemies)
}

formula "enemy_present" {
  description = "The enemy units in the open in a hex, apart from couriers."
  ruling      = "N37"
  given       = ["place", "side"]
  internal    = true
  value       = present_of(place, side.enemies)
}

formula "enemy_troops" {
  description = "Those of them that fight."
  ruling      = "N37"
  given       = ["place", "side"]
  internal    = true
  value       = troops_of(place, side.enemies)
}

formula "enemy_formed" {
  description = "The enemy's fighting units in a hex, garrisons too, that are not out as a screen."
  ruling      = "N37"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for enemy in side.enemies : formed(place, enemy)])
}

formula "enemy_screens" {
  description = "The enemy's screens in a hex."
  ruling      = "N37"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for enemy in side.enemies : screens_in(place, enemy)])
}

formula "enemy_visible" {
  description = "What there is to be seen of the enemy in a hex."
  ruling      = "N37"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for enemy in side.enemies : visible(place, enemy)])
}

formula "held_against" {
  description = "Whether an enemy has troops, a garrison or a screen in a hex."
  ruling      = "N15"
  given       = ["place", "side"]
  value = (
    count(place.units) + count(place.screened_by) > 0 &&
    any([for unit in concat(place.units, place.screened_by) : unit.fights && hostile(unit.side, side)])
  )
}

formula "enemy_in" {
  description = "Whether an enemy has anything but couriers in a hex."
  source      = "5.3.1"
  given       = ["place", "side"]
  value = any([
    for unit in concat(place.units, place.screened_by) : hostile(unit.side, side) && unit.arm != "courier"
  ])
}

formula "opposed" {
  description = "Whether two sides that are at war each have something other than couriers in a hex."
  ruling      = "N9"
  given       = ["place"]
  value = any([
    for side in distinct([for unit in concat(place.units, place.screened_by) : unit.side if unit.arm != "courier"]) :
    enemy_in(place, side)
  ])
}
