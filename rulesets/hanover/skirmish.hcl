# Skirmishes, attrition and sieges.

formula "is_skirmish" {
  description = "A small action is a skirmish, settled at once. Any other is a table battle."
  ruling      = "H17"
  given       = ["place"]
  value       = sum([for side in sides : strength(place, side)]) < option.skirmish_below
}

formula "defender" {
  description = "The side that was in the grid before the other came, or null."
  ruling      = "H18"
  given       = ["place"]
  value = (
    garrison_of(place, place.owner) > 0 ? place.owner :
    count(first_there(place)) == 1 ? first(first_there(place)) : null
  )
}

formula "first_there" {
  ruling = "H18"
  given  = ["place"]
  value  = [for side in sides : side if !all([for unit in in_action(place, side) : arriving(unit)])]
}

formula "river_between" {
  description = "Whether every element of a side came over a river."
  ruling      = "H18"
  given       = ["place", "side"]
  value       = all([for unit in in_action(place, side) : arriving(unit) && over_river(unit.came_from, place)])
}

quantity "advantage" {
  description = "What a side adds to its D3 in a skirmish. All of these add up."
  source      = "Skirmishes"
  given       = ["place", "side"]
  base        = 0
}

modifier "advantage" "river" {
  source = "Skirmishes"
  when   = defender(place) == side && river_between(place, foe(side))
  add    = 1
  reason = "It defends a river that every attacker crossed."
}

modifier "advantage" "city" {
  source = "Skirmishes"
  when   = place.town == "city" && place.owner == side && place.besieger == null
  add    = 2
  reason = "It defends a city."
}

modifier "advantage" "fortified_town" {
  ruling = "H18"
  when   = place.town == "town" && place.fortified && place.owner == side && place.besieger == null
  add    = 1
  reason = "It defends a fortified town."
}

modifier "advantage" "outflanking" {
  source = "Skirmishes"
  when   = count(distinct([for unit in in_action(place, side) : unit.came_from if arriving(unit)])) >= 2
  add    = 2
  reason = "It came from two or more grids."
}

roll "skirmish" {
  source = "Skirmishes"
  dice   = "1d3"
  by     = "side"
}

quantity "inflicted" {
  description = "What a side would inflict: its D3 and Advantage, times its points, over the divisor."
  source      = "Skirmishes"
  given       = { side = "side", d3 = "number", advantage = "number", points = "number" }
  base        = (d3 + advantage) * points / option.casualty_divisor
}

roll "attrition" {
  description = "A winner rolls a D6, and a loser a D3."
  source      = "Battle Attrition"
  dice        = ["1d6", "1d3"]
  by          = "side"
}

chart "attrition" {
  description = <<-TEXT
    A side's nominal loss is divided by its die, and what is added to that. After a draw both count as winners.
  TEXT
  source      = "Battle Attrition"
  rows = {
    winner = { dice = "1d6", add = 2 }
    loser  = { dice = "1d3", add = 0 }
  }
}

quantity "suffered" {
  description = "What is really lost: the nominal loss over its divisor, and anything captured in full."
  source      = "Battle Attrition"
  given       = { who = "any", nominal = "number", divisor = "number", captured = "number" }
  base        = nominal / divisor + captured
}

rule "garrison_loses" {
  ruling = "H22"
  given  = { place = "place", amount = "number", cause = "text" }
  when   = round(amount) > 0 && place.garrison > 0
  let {
    loss = min(round(amount), place.garrison)
  }
  set { garrison = place.garrison - loss }
  news {
    to   = place.owner
    text = "The garrison of ${place} lost ${plural(loss, "point")} (${cause}), and has ${place.garrison - loss} left."
  }
}

rule "result" {
  ruling = "H8"
  given  = { place = "place", winner = "side", action = "text" }
  news {
    to   = sides
    text = winner == null ? "The ${action} at ${place} was drawn." : "The ${action} at ${place} was won by ${winner}."
  }
}

# Storm and siege

attribute "place" "besieger" {
  description = "The side that is besieging it, or null."
  source      = "Sieges"
  type        = "side"
}

attribute "unit" "besieged" {
  description = "Whether it is shut in by a siege."
  source      = "Sieges"
  type        = "flag"
}

formula "assault_choice" {
  description = "What a side's orders say to do about walls: storm, siege, or null if they name neither."
  ruling      = "H23"
  given       = ["place", "side"]
  value = (
    any([for unit in friends(place, side) : contains(unit.postures, "storm")]) ? "storm" :
    any([for unit in friends(place, side) : contains(unit.postures, "besiege")]) ? "siege" : null
  )
}

rule "at_the_walls" {
  description = "Held walls must be stormed or besieged, as the attacker chooses."
  source      = "Capturing Towns and Cities"
  given       = ["place"]
  when        = opposed(place)
  script      = "at_the_walls"
}

question "city" {
  source  = "Capturing Towns and Cities"
  about   = "place"
  asks    = first(enemies(place, place.owner))
  facts   = { attackers = strength(place, foe(place.owner)), defenders = strength(place, place.owner) }
  heading = "${place} is held against you. Do you storm it, or lay siege?"
  sheet   = "You have ${facts.attackers} points there, and the defence has ${facts.defenders}."

  field "choice" {
    description = "A storm is fought at once. A siege fights a round each turn."
    type        = "text"
    choices     = ["storm", "siege"]
  }
  auto {
    choice = facts.attackers >= 3 * facts.defenders ? "storm" : "siege"
  }
}

rule "lay_siege" {
  source = "Sieges"
  given  = ["place"]
  let {
    inside = friends(place, place.owner)
  }
  set { besieger = foe(place.owner) }
  set "inside" { besieged = true }
  apply "publish_town" {}
  news {
    to   = sides
    text = "${place} is besieged."
  }
}

rule "lift_siege" {
  description = "A siege lifts if the besieger loses or leaves."
  ruling      = "H24"
  given       = ["place"]
  when        = place.besieger != null && count(friends(place, place.besieger)) == 0
  apply "end_siege" {}
  news {
    to   = sides
    text = "The siege of ${place} is lifted."
  }
}

rule "end_siege" {
  ruling = "H24"
  given  = ["place"]
  set { besieger = null }
  set "place.units" { besieged = false }
  apply "publish_town" {}
}

rule "besieger_lost" {
  ruling = "H24"
  on     = "removed"
  apply "lift_siege" { place = unit.at }
}

rule "siege_edited" {
  ruling = "H24"
  on     = "edited"
  each   = "unit"
  set { besieged = unit.besieged && unit.at.besieger == foe(unit.side) }
}

rule "siege_round" {
  description = <<-TEXT
    A round is fought each turn, from the turn of arrival.
    Nobody wins, so losses are taken in full, at least 1, and by the garrison first.
  TEXT
  ruling      = "H24"
  each        = "place"
  when        = place.besieger != null && !campaign.truce
  script      = "siege_round"
}

roll "siege" {
  source = "Sieges"
  dice   = "1d3"
  by     = "side"
}

quantity "siege_advantage" {
  description = "What a side adds to its D3 in a round of a siege."
  source      = "Sieges"
  given       = ["place", "side"]
  base        = side == place.besieger ? 0 : 1
}

modifier "siege_advantage" "siege_guns" {
  source = "Sieges"
  when   = side == place.besieger && any([for unit in friends(place, side) : unit.siege_guns])
  add    = 1
  reason = "It has siege guns."
}
