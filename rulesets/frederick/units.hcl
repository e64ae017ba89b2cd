# Divisions, magazines, and what is recorded of them.

kind "division" {
  description = "The fighting troops, which take orders."
  source      = "Units"
  says        = ["div", "divn"]
}

kind "magazine" {
  description = "A source of supply. It never moves."
  source      = "Units"
}

attribute "division" "muster" {
  description = "Its extra units from Muster orders. Only their number is kept."
  source      = "Muster"
  type        = "whole number"
  min         = 0
  max         = option.muster_limit
}

attribute "division" "forts" {
  description = "Its works from Fortify orders."
  source      = "Fortify"
  type        = "whole number"
  min         = 0
  max         = option.fort_limit
}

attribute "division" "provisioned" {
  description = "Whether it may Advance although out of supply."
  source      = "Provision"
  type        = "flag"
}

attribute "link" "road" {
  description = "A black road is always passable. A red road needs a roll."
  source      = "Advance"
  type        = "text"
  choices     = ["black", "red"]
  default     = "black"
  known_to    = "everyone"
}

formula "divisions" {
  description = "The divisions of all sides in a place."
  source      = "Units"
  given       = ["place"]
  value       = [for unit in place.units : unit if unit.kind == "division"]
}

formula "held_against" {
  description = "Whether a side's enemy has a division in a place."
  source      = "Units"
  given       = ["place", "side"]
  value       = count(enemies(place, side, "division")) > 0
}

formula "enemy_only" {
  description = "Whether a side's enemy has a division in a place, and neither it nor an ally is in contact there."
  source      = "Units"
  given       = ["place", "side"]
  value = held_against(place, side) && count([
    for guard in allies(place, side, "division") : guard if held_against(place, guard.side)
  ]) == 0
}

require "stacking" {
  source    = "Stacking Units"
  each      = "division"
  condition = count(allies(unit.at, unit.side, "division")) <= option.stacking_limit
  message = join(" ", [
    "${unit} is one of ${count(allies(unit.at, unit.side, "division"))} friendly divisions at ${unit.at},",
    "and ${option.stacking_limit} is the most allowed. Put some elsewhere.",
  ])
}
