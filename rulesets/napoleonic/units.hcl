# What is recorded of units.

attribute "unit" "castings" {
  description = "The figures that it has with the colours. A leader is one."
  source      = "8"
  type        = "whole number"
  default     = unit.arm == "leader" && !unit.is_formation ? 1 : 0
  min         = 0
}

attribute "unit" "size" {
  description = "How much room and food it needs."
  ruling      = "N6"
  type        = "text"
  choices     = ["division", "brigade", "regiment", "battalion", "squadron", "battery"]
  default     = "division"
}

chart "size" {
  description = "What each size counts as, in divisions."
  ruling      = "N6"
  rows        = { division = 1, brigade = 0.5, regiment = 0.25, battalion = 0.125, squadron = 0.125, battery = 0.125 }
}

formula "bulk" {
  description = "What a unit counts as, in divisions. Trains and leaders count as nothing."
  ruling      = "N6"
  given       = ["unit"]
  value       = unit.fights ? chart("size", unit.size) : 0
}

attribute "unit" "class" {
  description = "The quality of its troops."
  source      = "8.2"
  type        = "text"
  choices     = ["elite", "line", "conscript"]
  default     = unit.kind == "elite_infantry" ? "elite" : "line"
}

attribute "unit" "engineers" {
  description = "Whether it has engineers."
  source      = "11"
  type        = "flag"
}

require "castings" {
  source    = "8"
  each      = "unit"
  condition = !unit.fights || unit.castings > 0
  message   = "${unit} has no figures. Give it castings = NUMBER, or remove it."
}

formula "strength" {
  description = "The castings of those of some units that fight."
  source      = "8"
  given       = { force = "list of unit" }
  value       = sum([for unit in force : unit.castings if unit.fights])
}

formula "of_arm" {
  description = "Those of some units that are of one arm."
  source      = "5.1"
  given       = { force = "list of unit", arm = "text" }
  value       = [for unit in force : unit if unit.arm == arm]
}

formula "sides_of" {
  description = "The sides that some units belong to."
  ruling      = "N36"
  given       = { force = "list of unit" }
  internal    = true
  value       = distinct([for unit in force : unit.side])
}

formula "largest" {
  description = "The one of some units with the most castings; null if there are none."
  source      = "8"
  given       = { force = "list of unit" }
  value       = first(sort(force, [for unit in force : -unit.castings]))
}

rule "lose_castings" {
  description = "A unit loses figures. With none left, it is no more."
  source      = "8"
  given       = { unit = "unit", number = "whole number", cause = "text" }
  when        = number > 0 && unit.exists
  set { castings = max(0, unit.castings - number) }
  set "unit.side" { castings_lost = unit.side.castings_lost + min(number, unit.castings) }

  outcome "destroyed" {
    when   = number >= unit.castings
    tell   = "${unit} is lost at ${unit.at}, ${cause}."
    remove = true
  }
  outcome "weakened" {
    tell = "${unit} lost ${plural(number, "casting")} ${cause}."
  }
}

attribute "side" "castings_lost" {
  description = "All that it has lost, before any come back."
  ruling      = "N12"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

losses {
  ruling     = "N12"
  total      = side.castings_lost
  counted_in = "castings"
}
