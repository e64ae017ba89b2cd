# Places and magazines change hands.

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

formula "strongest_side" {
  description = "The side that has the most of some divisions in one place, or the first of equals. Null with none."
  ruling      = "F33"
  internal    = true
  given       = { claimants = "list of unit" }
  value = first(sort([for unit in claimants : unit.side], [
    for unit in claimants : -count(friends(unit.at, unit.side, "division"))
  ]))
}

formula "captor" {
  description = "The side that takes a place, or null. It has no enemy there, and is at war with any owner."
  ruling      = "F33"
  internal    = true
  given       = ["place"]
  value = strongest_side([
    for unit in divisions(place) : unit
    if(place.owner == null || hostile(unit.side, place.owner)) && !held_against(place, unit.side)
  ])
}

rule "lose_magazine" {
  description = "After battles, a magazine that is left to the enemy's divisions is lost."
  ruling      = "F8"
  each        = "magazine"
  when        = enemy_only(unit.at, unit.side)

  news {
    to = concat([unit], enemies(unit.at, unit.side, "division"))
    text = join(" ", [
      reader.side == unit.side ? "Your" : count(sides) == 2 ? "The enemy's" : "${unit.side}'s",
      "magazine at ${unit.at} has been ${option.captured_magazine}.",
    ])
  }
  apply "see_it_lost" {}

  outcome "destroyed" {
    when   = option.captured_magazine == "destroyed"
    remove = true
  }
  outcome "captured" {
    set { side = strongest_side(enemies(unit.at, unit.side, "division")) }
  }
}

rule "take_place" {
  description = "After battles, a place passes to its captor. Those who are there see whose it is."
  ruling      = "F8"
  each        = "division"
  when        = !held_against(unit.at, unit.side)

  let { holder = unit.at.owner == unit.side ? unit.side : coalesce(captor(unit.at), unit.at.owner) }
  set "unit.at" { owner = holder }
  show {
    to         = unit
    of         = unit.at
    attributes = ["owner"]
  }
  outcome "taken" {
    when = unit.at.owner != holder && unit == first(friends(unit.at, holder, "division"))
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
