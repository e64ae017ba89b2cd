# Who takes a place, who is out of the war, and who wins it.

attribute "place" "value" {
  description = "What it is worth at the end."
  ruling      = "N25"
  type        = "number"
  known_to    = "everyone"
}

attribute "place" "owner" {
  description = "The side that holds it. A commander learns of a change only from his units."
  ruling      = "N25"
  type        = "side"
}

attribute "side" "score" {
  description = "The total value of its places."
  ruling      = "N25"
  type        = "number"
  value       = sum([for place in places : place.value if place.owner == side])
}

formula "may_take" {
  description = "A side can take a place that is nobody's or an enemy's, and never one of an ally's or a neutral's."
  ruling      = "N43"
  given       = ["place", "side"]
  internal    = true
  value       = place.owner == null || hostile(place.owner, side)
}

formula "claimant" {
  description = <<-TEXT
    The unit that takes a place; null if none does. It is the largest of those that may, and that have no enemy troops
    there, have not given ground today, and are not shut out by a garrison.
  TEXT
  ruling      = "N43"
  given       = ["place"]
  internal    = true
  value = largest([
    for unit in place.units : unit
    if may_take(place, unit.side) && unit.fights && !unit.beaten && strength(enemies(place, unit.side)) == 0 &&
    (count(garrison(place)) == 0 || gates_open(place, unit.side))
  ])
}

rule "take_place" {
  description = "At dusk a place goes to its claimant's side. Troops who have it to themselves see who holds it."
  ruling      = "N25"
  each        = "unit"
  when = (
    unit.fights && !unit.beaten && (unit.at.value != 0 || unit.at.fortress > 0 || unit.at.owner != null) &&
    strength(enemies(unit.at, unit.side)) == 0
  )
  let {
    taker = claimant(unit.at)
  }
  set "unit.at" { owner = taker == null ? unit.at.owner : taker.side }
  apply "look_at_place" {}
  outcome "taken" {
    when = unit == taker
    tell = "${head(unit).is_formation ? head(unit) : unit} has taken ${unit.at}."
  }
}

attribute "side" "destroyed" {
  description = "Whether it has no forces left, and none to come. The turn does not then wait for its orders."
  ruling      = "N45"
  type        = "flag"
}

rule "count_the_survivors" {
  description = "With more than two sides that is judged each morning. Couriers and depots are no forces."
  ruling      = "N45"
  each        = "side"
  during      = ["reveille"]
  on          = "edited"
  internal    = true
  when        = count(sides) > 2
  let {
    remains = (
      any([for unit in side.units : unit.arm != "courier" && unit.arm != "depot"]) ||
      any([for unit in campaign.expected : unit.side == side])
    )
  }
  set { destroyed = !remains }

  outcome "fallen" {
    when    = !remains && !side.destroyed
    tell    = "Your side has no forces left. You may still write, but the turn no longer waits for you."
    referee = "${side} has no forces left, and the turn no longer waits for its orders."
  }
}

formula "joint_score" {
  description = "What a side's places and its allies' are worth together."
  ruling      = "N45"
  given       = ["side"]
  internal    = true
  value       = sum([for member in alliance(side) : member.score])
}

victory {
  description = <<-TEXT
    After the last day, the side whose places are worth most wins. Allies count their places together, and win
    together. Of sides that are level, the one with most of its own wins; if that is level too, nobody does.
  TEXT
  ruling      = "N25"
  by          = [joint_score(side), side.score]
  text = join("", [
    "${side} ends with places worth ${side.score}",
    count(side.allies) == 0 ? "." : ", or ${joint_score(side)} with those of ${side.allies}.",
  ])
}
