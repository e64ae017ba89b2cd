# What a division brings to the table.

chart "basic_division" {
  description = "The units of a division. Losses on the table do not carry over."
  source      = "Basic Division Components"
  rows = {
    line_infantry   = 6
    grenadiers      = 1
    light_infantry  = 1
    light_cavalry   = 1
    heavy_cavalry   = 2
    heavy_artillery = 2
    light_artillery = 0
  }
}

chart "muster" {
  description = "What each Muster unit turns out to be. It is rolled afresh for every battle."
  source      = "Muster Unit Availability"
  dice        = "1d10"
  by          = "unit"
  rows = {
    "1-5" = "line_infantry"
    "6"   = "grenadiers"
    "7"   = "light_infantry"
    "8"   = "light_cavalry"
    "9"   = "heavy_cavalry"
    "10"  = "light_artillery"
  }
}

quantity "troops" {
  description = "How many units of one arm a division has in this turn's battle."
  source      = "Basic Division Components"
  given       = { unit = "unit", arm = "text" }
  base        = chart("basic_division", arm)
}

modifier "troops" "scouting" {
  source = "Scout"
  when   = unit.order == "scout" && arm == "light_cavalry"
  add    = -1
  reason = "They are out scouting."
}

modifier "troops" "foraging" {
  source = "Provision"
  when   = unit.order == "provision" && contains(["light_cavalry", "light_infantry"], arm)
  add    = -1
  reason = "They are out foraging."
}

modifier "troops" "digging" {
  source = "Fortify"
  when   = unit.order == "fortify" && arm == "line_infantry"
  add    = -1
  reason = "They are labouring on the works."
}

modifier "troops" "mustered" {
  source = "Muster"
  add    = count([for result in mustered(unit) : result if result == arm])
  reason = "From the Muster rolls."
}

formula "mustered" {
  description = "What a division's Muster rolls gave for this battle."
  source      = "Muster"
  given       = ["unit"]
  value       = [for i, score in unit.muster_rolls : chart("muster", score) if i < unit.muster]
}

quantity "brigades" {
  description = "The brigades that a division is divided into."
  source      = "Units"
  given       = ["unit"]
  base        = 3
}

modifier "brigades" "large_division" {
  source = "Muster"
  when   = unit.muster >= 3
  add    = 1
  reason = "It has three or more Muster units."
}

quantity "works" {
  description = "The redoubts or trenches that a division places on the table."
  source      = "Fortify"
  given       = ["unit"]
  base        = unit.forts
}

modifier "works" "not_defending" {
  source  = "Battle Engagements"
  when    = !sides_with(unit.side, defender(unit.at))
  becomes = 0
  reason  = "Only the defenders in an Attack/Defense place works."
}

attribute "division" "muster_rolls" {
  description = "Its Muster rolls for its latest battle."
  ruling      = "F18"
  type        = "list of whole number"
  internal    = true
}

require "known_arms" {
  source    = "Muster"
  condition = all([for score in range(1, 10) : contains(rows("basic_division"), chart("muster", score))])
  message = join(" ", [
    "The muster chart gives troops that the chart basic_division has no row for.",
    "Add that row, with 0 if a division starts with none.",
  ])
}
