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

formula "best_claim" {
  description = "Of some sides, the one with most divisions in a place, and of equals the poorest. Null with none."
  ruling      = "F33"
  internal    = true
  given       = { place = "place", claimants = "list of side" }
  value = first(count(claimants) < 2 ? claimants : sort(claimants, [
    for side in claimants : [-count(friends(place, side, "division")), side.score]
  ]))
}

formula "captor" {
  description = "The side that takes a place, or null. It has no enemy there, and is at war with any owner."
  ruling      = "F33"
  internal    = true
  given       = ["place"]
  value = best_claim(place, [
    for side in sides : side
    if count(friends(place, side, "division")) > 0 && !held_against(place, side)
    && (place.owner == null || hostile(side, place.owner))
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
    set { side = best_claim(unit.at, distinct([for enemy in enemies(unit.at, unit.side, "division") : enemy.side])) }
  }
}

rule "take_place" {
  description = "After battles, a place passes to its captor. Those who are there see whose it is."
  ruling      = "F8"
  each        = "division"
  when        = !held_against(unit.at, unit.side)

  # In a war of two sides nobody else can have a claim. To say so first keeps simulations quick.
  let {
    holder = (
      unit.at.owner == unit.side || count(sides) == 2 && hostile(sides[0], sides[1]) ? unit.side :
      coalesce(captor(unit.at), unit.at.owner)
    )
  }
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
