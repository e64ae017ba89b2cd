# Captures, and who wins.

attribute "place" "value" {
  description = "What it is worth at the end."
  ruling      = "F8"
  type        = "number"
  known_to    = "everyone"
}

attribute "place" "owner" {
  description = "The side that holds it. A commander learns of a change only by being there, or being driven out."
  ruling      = "F8"
  type        = "side"
}

attribute "side" "score" {
  description = "The total value of its places."
  ruling      = "F8"
  type        = "number"
  value       = sum([for place in places : place.value if place.owner == side])
}

rule "lose_magazine" {
  description = "After battles, a magazine with enemy divisions and no friendly one in its place is lost."
  ruling      = "F8"
  each        = "magazine"
  when        = enemy_only(unit.at, unit.side)

  news {
    to = concat([unit], enemies(unit.at, unit.side, "division"))
    text = join(" ", [
      reader.side == unit.side ? "Your" : "The enemy's",
      "magazine at ${unit.at} has been ${option.captured_magazine}.",
    ])
  }
  apply "see_it_lost" {}

  outcome "destroyed" {
    when   = option.captured_magazine == "destroyed"
    remove = true
  }
  outcome "captured" {
    set { side = first(unit.side.enemies) }
  }
}

rule "take_place" {
  description = "After battles, a place that holds the divisions of one side becomes that side's."
  ruling      = "F8"
  each        = "division"
  when        = !held_against(unit.at, unit.side)

  set "unit.at" { owner = unit.side }
  show {
    to         = unit
    of         = unit.at
    attributes = ["owner"]
  }
  outcome "taken" {
    when = unit.at.owner != unit.side && unit == first(divisions(unit.at))
    tell = "${unit} has taken ${unit.at}."
  }
}

attribute "commander" "driven_from" {
  description = "The places where he has been beaten this turn, or has lost a magazine."
  ruling      = "F8"
  type        = "list of place"
  known_to    = "referee"
  internal    = true
}

rule "see_it_lost" {
  ruling = "F8"
  given  = ["unit"]
  set "unit.commander" { driven_from = distinct(concat(unit.commander.driven_from, [unit.at])) }
}

rule "show_the_driven_out" {
  description = "A commander who is driven out of a place knows whose it now is."
  ruling      = "F8"
  each        = "commander"
  when        = count(commander.driven_from) > 0
  set { driven_from = [] }
  apply "show_new_owner" { place = commander.driven_from }
}

rule "show_new_owner" {
  ruling = "F8"
  given  = ["place", "commander"]
  show {
    to         = commander
    of         = place
    attributes = ["owner"]
  }
}

victory {
  description = "The side whose places are worth most wins. On a tie nobody does."
  ruling      = "F8"
  by          = [side.score]
  text        = "${side} ends with places worth ${side.score}."
}

attribute "side" "divisions_lost" {
  description = "How many of its divisions have been eliminated."
  source      = "Battle Results"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

rule "count_lost_division" {
  description = "An eliminated division is counted among its side's losses."
  source      = "Battle Results"
  on          = "removed"
  each        = "division"
  set "unit.side" { divisions_lost = unit.side.divisions_lost + 1 }
}

losses {
  source     = "Battle Results"
  total      = side.divisions_lost
  counted_in = "divisions"
}
