# The morale of divisions and armies, and the end of the battle.

chart "morale" {
  description = "Shares of a division's units, and of an army's divisions."
  ruling      = "Q3"
  rows = {
    division_demoralised = 1 / 3
    division_broken      = 2 / 3
    army_demoralised     = 1 / 3
    army_beaten          = 1 / 2
    broken_counts_as     = 2
  }
}

formula "threshold" {
  description = "The losses that demoralise or break a division, rounded to the nearest unit."
  ruling      = "Q3"
  given       = { unit = "unit", row = "text" }
  value       = max(1, round(count(members(unit)) * chart("morale", row)))
}

attribute "division" "lost" {
  description = "How many of its units are destroyed."
  ruling      = "Q3"
  type        = "whole number"
  value       = count([for member in members(unit) : member if member.destroyed])
}

attribute "division" "morale" {
  description = "A dead commander demoralises it too."
  ruling      = "Q3"
  type        = "text"
  choices     = ["steady", "demoralised", "broken"]
  value = (
    unit.lost >= threshold(unit, "division_broken") ? "broken" :
    unit.lost >= threshold(unit, "division_demoralised") || unit.destroyed ? "demoralised" : "steady"
  )
}

attribute "side" "demoralised" {
  description = "Whether a third of its divisions are demoralised. A broken one counts as two."
  ruling      = "Q4"
  type        = "flag"
  value = count(divisions(side)) > 0 && sum([
    for unit in divisions(side) : (
      unit.morale == "broken" ? chart("morale", "broken_counts_as") :
      unit.morale == "demoralised" ? 1 :
      0
    )
  ]) >= count(divisions(side)) * chart("morale", "army_demoralised")
}

attribute "side" "conceded" {
  description = "Whether it has given up the field."
  ruling      = "Q11"
  type        = "flag"
}

attribute "side" "beaten" {
  description = "Whether half of its divisions are broken or destroyed."
  ruling      = "Q4"
  type        = "flag"
  value = count(divisions(side)) > 0 && (
    count([for unit in divisions(side) : unit if unit.morale == "broken"]) >=
    count(divisions(side)) * chart("morale", "army_beaten")
  )
}

attribute "campaign" "nightfall" {
  description = "Whether the players have ended the battle undecided."
  ruling      = "Q11"
  type        = "flag"
}

rule "destroy" {
  ruling = "Q3"
  given  = ["unit"]
  set {
    destroyed = true
    building  = null
    foes      = []
  }
  apply "tell_morale" {
    unit = division_of(unit)
    was  = division_of(unit).morale
    army = unit.side.demoralised
  }
}

rule "tell_morale" {
  ruling = "Q3"
  given  = { unit = "unit", was = "text", army = "flag" }
  referee = join("\n", [
    (
      unit.morale == was ? "" :
      unit.morale == "broken" ? "${unit} is BROKEN: -1 on every die." :
      "${unit} is DEMORALISED: its pips buy half as much. Take off its command base."
    ),
    (
      unit.side.beaten ? "${unit.side} is BEATEN." :
      unit.side.demoralised && !army ? "${unit.side} is DEMORALISED: all its costs are doubled. Take off its general." :
      ""
    ),
  ])
}

victory {
  description = <<-TEXT
    The battle ends when an army is beaten or concedes. At nightfall, or after the last turn, it is a draw.
  TEXT
  ruling      = "Q11"
  early       = campaign.nightfall || any([for side in sides : side.beaten || side.conceded])
  by          = [side.beaten || side.conceded ? 0 : 1]
}
