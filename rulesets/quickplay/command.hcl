# Command dice, and moving.

attribute "side" "general" {
  description = "What its general adds to the army roll."
  ruling      = "Q1"
  type        = "whole number"
  min         = -1
  max         = 2
}

attribute "side" "general_absent" {
  description = "Whether its general has yet to come onto the table."
  ruling      = "Q2"
  type        = "flag"
}

attribute "side" "pips" {
  description = "What is left of its army roll."
  ruling      = "Q1"
  type        = "whole number"
}

attribute "unit" "pips" {
  description = "Of a division: what is left of its roll."
  ruling      = "Q1"
  type        = "whole number"
}

attribute "unit" "has_moved" {
  description = "Whether it has moved this bound. Of a division, whether it has had its roll."
  ruling      = "Q6"
  type        = "flag"
}

attribute "campaign" "moving" {
  description = "The division that is moving."
  ruling      = "Q6"
  type        = "unit"
}

attribute "unit" "building" {
  description = "The building that it is in."
  ruling      = "Q9"
  type        = "text"
}

chart "command" {
  description = "Distances in paces, and the room in a building."
  ruling      = "Q2"
  rows        = { general = 1200, in_sight = 600, out_of_sight = 300, building_holds = 2 }
}

roll "army" {
  description = "How many divisions may move."
  ruling      = "Q1"
  dice        = "1d6"
  by          = "side"
}

roll "division" {
  description = "How many units or groups of a division may move."
  ruling      = "Q1"
  dice        = "1d6"
  by          = "unit"
}

quantity "army_pips" {
  ruling = "Q1"
  given  = { side = "side", die = "whole number" }
  base   = die
}

modifier "army_pips" "general" {
  ruling = "Q1"
  add    = side.general
  reason = "The general."
}

quantity "division_pips" {
  ruling = "Q1"
  given  = { unit = "unit", die = "whole number" }
  base   = die
}

modifier "division_pips" "broken" {
  ruling = "Q3"
  when   = unit.morale == "broken"
  add    = -1
  reason = "The division is broken."
}

quantity "division_cost" {
  description = "The army's pips that it costs to move a division."
  ruling      = "Q2"
  given       = { unit = "unit", distance = "number" }
  base        = 1
}

modifier "division_cost" "demoralised" {
  ruling   = "Q2"
  when     = unit.morale != "steady"
  multiply = 2
  reason   = "The division is demoralised."
}

modifier "division_cost" "army" {
  ruling   = "Q2"
  when     = unit.side.demoralised
  multiply = 2
  reason   = "The army is demoralised."
}

modifier "division_cost" "far" {
  ruling   = "Q2"
  when     = distance > chart("command", "general") || unit.side.general_absent
  multiply = 2
  reason   = "It is out of the general's reach."
}

quantity "move_cost" {
  description = "The division's pips that it costs to move a unit or a group."
  ruling      = "Q2"
  given       = { unit = "unit", distance = "number", unseen = "flag" }
  base        = 1
}

modifier "move_cost" "demoralised" {
  ruling   = "Q2"
  when     = unit.morale != "steady"
  multiply = 2
  reason   = "The division is demoralised."
}

modifier "move_cost" "army" {
  ruling   = "Q2"
  when     = unit.side.demoralised
  multiply = 2
  reason   = "The army is demoralised."
}

modifier "move_cost" "far" {
  ruling   = "Q2"
  when     = !unit.destroyed && distance > chart("command", unseen ? "out_of_sight" : "in_sight")
  multiply = 2
  reason   = "It is out of its commander's reach."
}

formula "may_pass" {
  description = "No friend is in the way of light infantry, and they make way for line infantry and mounted."
  ruling      = "Q9"
  given       = { unit = "unit", other = "unit" }
  value = (
    unit.type == "light_infantry" ||
    other.type == "light_infantry" && (unit.type == "line_infantry" || unit.arm == "mounted")
  )
}

formula "occupants" {
  description = "The units in a building, whatever capitals its name was typed with."
  ruling      = "Q9"
  given       = { building = "text" }
  value       = [for unit in in_play() : unit if lowercase(unit.building) == lowercase(building)]
}

rule "army_roll" {
  description = "The army roll may come to 0."
  ruling      = "Q1"
  given       = { side = "side", die = "whole number" }
  let { pips = max(0, army_pips(side, die)) }
  referee = "${side} rolls ${die}, and has ${plural(pips, "pip")} for its divisions."
  set { pips = pips }
  set "campaign" { step_done = true }
}

rule "activate" {
  description = "The army pays for a division, which then rolls for its units. What the last division had left is lost."
  ruling      = "Q1"
  given       = { unit = "unit", die = "whole number", distance = "number" }
  let {
    cost = division_cost(unit, distance)
    pips = max(0, division_pips(unit, die))
  }
  referee = "${unit} costs ${plural(cost, "pip")}. It rolls ${die}, and has ${plural(pips, "pip")} for its units."
  set "unit.side.units" { pips = 0 }
  set {
    pips      = pips
    has_moved = true
  }
  set "unit.side" { pips = unit.side.pips - cost }
  set "campaign" { moving = unit }
}

rule "move" {
  description = "A group moves for the cost of one unit. It leaves any building and any contact."
  ruling      = "Q1"
  given       = { unit = "unit", group = "list of unit", answer = "record" }
  let { cost = move_cost(unit, answer.distance, answer.unseen) }
  referee = "${join(", ", [
    "${group}: moved for ${plural(cost, "pip")}",
    "up to ${min([for each in group : each.move[answer.going]])} paces",
    count(answer.through) == 0 ? "" : "passing through ${answer.through}",
    answer.building == null ? "" : "into ${answer.building}",
    count(answer.attacks) == 0 ? "" : "into contact with ${answer.attacks}",
  ])}."
  set { pips = unit.pips - cost }
  set "group" {
    has_moved = true
    building  = answer.building
    foes      = []
  }

  outcome "into_contact" {
    when = count(answer.attacks) > 0
    apply "touch" {
      unit   = [for each in concat(group, answer.attacks) : each]
      others = concat(group, answer.attacks)
    }
  }
}
