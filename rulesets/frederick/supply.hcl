# Supply.

search "supply" {
  description = <<-TEXT
    A Supply Move is one road of either colour. The line runs from a magazine of the side's own or an ally's,
    and may not enter a place that only the enemy's divisions hold.
  TEXT
  ruling      = "F5"
  for         = "side"
  start = [
    for unit in(count(side.allies) > 0 ? units : side.units) : unit.at
    if unit.kind == "magazine" && allied(unit.side, side)
  ]
  blocked = enemy_only(place, side)
}

attribute "division" "supplied" {
  description = "Whether the last supply check found it in supply."
  source      = "Units"
  type        = "flag"
}

attribute "division" "near_magazine" {
  description = "Whether that check found it near enough to a magazine to Muster."
  source      = "Muster"
  type        = "flag"
}

attribute "division" "in_contact" {
  description = "Whether that check found an enemy division in its place."
  ruling      = "F2"
  type        = "flag"
}

# A commander is not told this number: a longer line would show him where the enemy stands.
attribute "division" "supply_distance" {
  description = "Its Supply Moves to the nearest magazine at that check; null if no line is open."
  ruling      = "F5"
  type        = "whole number"
  default     = null
  known_to    = "referee"
}

rule "trace_supply" {
  description = "A division is in supply if it can trace a short enough line to its side's magazine, or an ally's."
  ruling      = "F5"
  each        = "division"
  on          = "edited" # as well as in the supply phase

  let {
    moves = distance("supply", unit.side, unit.at)
  }
  set {
    supply_distance = moves
    supplied        = moves != null && moves <= option.supply_range
    near_magazine   = moves != null && moves <= option.muster_range
    in_contact      = held_against(unit.at, unit.side)
  }
}

rule "lose_muster" {
  description = "Any check that finds a division out of supply takes its Muster units. It may muster again later."
  ruling      = "F6"
  each        = "division"
  when        = !unit.supplied && unit.muster > 0
  tell        = "${unit} is out of supply, and has lost ${plural(unit.muster, "Muster unit")}."
  set { muster = 0 }
}

rule "provision_lapses" {
  description = "A division that is back in supply is no longer Provisioned."
  ruling      = "F7"
  each        = "division"
  when        = unit.supplied && unit.provisioned
  set { provisioned = false }
}
