# Storm and siege.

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

attribute "unit" "stormed_in_siege" {
  description = "Whether the siege that shut it in has turned to a storm this turn. It still has no way out."
  ruling      = "H24"
  type        = "flag"
  internal    = true
}

formula "assault_choice" {
  description = "What a side's orders say to do about walls: storm, siege, or null if they name neither."
  ruling      = "H23"
  given       = ["place", "side"]
  value = (
    any([for unit in friends(place, side) : contains(unit.postures, "storm")]) || surprises(place, side) ? "storm" :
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
  apply "sit_down_before" { unit = enemies(place, place.owner) }
  news {
    to   = sides
    text = "${place} is besieged."
  }
}

rule "sit_down_before" {
  description = "An element that lays a siege gives up the rest of its move, which would lift it again."
  ruling      = "H24"
  given       = ["unit"]
  when        = count(unit.route) > 0
  cancel      = "it has laid siege to ${unit.at}"
}

rule "storm_the_besieged" {
  description = "A storm takes the place of a siege. Only the attacker may withdraw from it."
  ruling      = "H24"
  given       = ["place"]
  let {
    inside = [for unit in place.units : unit if unit.besieged]
  }
  set "inside" { stormed_in_siege = true }
  apply "end_siege" {}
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

rule "nobody_left_inside" {
  description = "A siege ends, and the place falls, when its last defenders have starved or have been marched away."
  ruling      = "H24"
  each        = "unit"
  when        = unit.at.besieger == unit.side && !opposed(unit.at)
  apply "end_siege" { place = unit.at }
  apply "hold_town" {}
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
