# Quickplay: a record of a Napoleonic battle on the table, in divisions that move by dice.
#
# ruling = "Q..." is the numbered statement of the rule on this ruleset's page.

ruleset {
  title       = "Quickplay"
  description = "The record of a quick Napoleonic battle on the table: command dice, shooting, melee and morale."
  credit      = "After Steve Burt's Napoleonic adaptation of DBA. The rulings and the battle are Warden's own."
  scenario    = "mill_ridge"
}

turn {
  description = "A turn is one side's bound, and the sides take turns. Both shoot and fight in each."
  ruling      = "Q1"
  phases      = ["command", "moves", "artillery", "infantry", "melee"]
  turns       = 60
}

phase "command" { rules = ["form_divisions", "begin_bound", "entries"] }
phase "moves" { rules = ["begin_moves", "entries"] }
phase "artillery" { rules = ["begin_artillery", "entries"] }
phase "infantry" { rules = ["begin_infantry", "entries"] }
phase "melee" { rules = ["begin_melee", "entries"] }

formula "phasing" {
  description = "The side whose bound it is. The scenario's first side begins."
  ruling      = "Q6"
  value       = sides[(turn - 1) % count(sides)]
}

attribute "campaign" "step" {
  description = "The part of the bound that is being played."
  ruling      = "Q1"
  type        = "text"
  choices     = ["command", "moves", "artillery", "infantry", "melee"]
  default     = "command"
}

attribute "campaign" "step_done" {
  type     = "flag"
  internal = true
}

rule "begin_bound" {
  description = "Pips lapse, and every unit may move, shoot and fight again."
  ruling      = "Q6"
  set {
    step      = "command"
    step_done = false
    moving    = null
  }
  set "sides" { pips = 0 }
  set "units" {
    pips      = 0
    has_moved = false
    has_shot  = false
    fought    = false
  }
}

rule "begin_moves" {
  ruling = "Q1"
  set {
    step      = "moves"
    step_done = phasing().pips == 0
  }
}

rule "begin_artillery" {
  ruling = "Q1"
  set {
    step      = "artillery"
    step_done = count(of_arm("guns")) == 0
  }
}

rule "begin_infantry" {
  ruling = "Q1"
  set {
    step      = "infantry"
    step_done = count(of_arm("infantry")) == 0
  }
}

rule "begin_melee" {
  ruling = "Q1"
  set {
    step      = "melee"
    step_done = false
  }
}

report {
  ruling = "Q3"
  unit = unit.kind == "division" ? join(", ", [
    "${unit.lost} of ${plural(count(members(unit)), "unit")} lost",
    unit.morale == "steady" ? "" : unit.morale == "broken" ? "BROKEN" : "DEMORALISED",
    unit.destroyed ? "commander dead" : "",
    unit == campaign.moving ? "${plural(unit.pips, "pip")} left" : "",
    ]) : unit.destroyed ? "DESTROYED" : join(", ", [
    troop_words(unit),
    unit.building == null ? "" : "in ${unit.building}",
    count(touching(unit)) == 0 ? "" : "in contact with ${touching(unit)}",
    unit.remark,
  ])
  summary = join(", ", [
    "${sum([for unit in divisions(side) : unit.lost])} of ${count(side.units) - count(divisions(side))} units lost",
    side.beaten ? "BEATEN" : side.demoralised ? "DEMORALISED" : "",
    side.general_absent ? "its general has yet to arrive" : "",
  ])
}
