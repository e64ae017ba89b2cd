# How many sides there may be, and what becomes of one that has lost its army.

require "two_sides" {
  ruling    = "F25"
  condition = count(sides) >= 2 && count(sides) <= 12
  message   = "Frederick is played by 2 to 12 sides, and this scenario has ${count(sides)}. Add or remove side blocks."
}

attribute "side" "destroyed" {
  description = "Whether it has no divisions, in a campaign of three sides or more. No turn then waits for its orders."
  ruling      = "F35"
  type        = "flag"
  known_to    = "everyone"
}

formula "has_divisions" {
  ruling   = "F35"
  internal = true
  given    = ["side"]
  value    = count([for unit in side.units : unit if unit.kind == "division"]) > 0
}

rule "side_destroyed" {
  description = "Everyone hears when a side has no divisions left, or is given some again."
  ruling      = "F35"
  internal    = true
  each        = "side"
  on          = "edited" # as well as after the captures
  when        = count(sides) > 2 && side.destroyed == has_divisions(side)
  let { is_gone = !side.destroyed }
  set { destroyed = is_gone }
  news {
    to   = sides
    text = is_gone ? "${side} has no divisions left in the field." : "${side} has taken the field again."
  }
}
