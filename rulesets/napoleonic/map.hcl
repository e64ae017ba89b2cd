# The map, and who wins it.

attribute "place" "terrain" {
  description = "What the hex holds. With none of these it is clear."
  source      = "5.4.3"
  type        = "list of text"
  choices     = ["city", "woods", "rough"]
  known_to    = "everyone"
}

attribute "link" "road" {
  description = "Whether a road runs from the one hex to the other."
  source      = "2"
  type        = "flag"
  known_to    = "everyone"
}

attribute "link" "river" {
  description = "Whether a river runs between them."
  source      = "5.4.1"
  type        = "flag"
  known_to    = "everyone"
}

attribute "link" "bridge" {
  description = <<-TEXT
    Whether a bridge stands there. A road across a river has one. A commander learns of a change only from his units.
  TEXT
  source      = "5.4.1"
  type        = "flag"
  default     = link.road && link.river && !link.broken
}

attribute "link" "broken" {
  description = "Whether it has the ruins of a bridge, which can be repaired."
  source      = "11"
  type        = "flag"
  default     = link.road && link.river && !link.bridge
}

attribute "link" "pontoon" {
  description = "Whether a pontoon bridge is laid there."
  source      = "11.1.1"
  type        = "flag"
}

attribute "link" "last_state" {
  description = "Its bridges as the rules last left them, by which a referee's edit is noticed."
  ruling      = "N33"
  type        = "record"
  default     = link.river ? crossing_state(link) : null
  known_to    = "referee"
  internal    = true
}

attribute "link" "ford" {
  description = "Whether it has a ford. That is hidden until found."
  source      = "5.7.2"
  type        = "flag"
  default     = count(link.found_by) > 0
  known_to    = "referee"
}

attribute "link" "found_by" {
  description = "The sides that have found its ford."
  source      = "5.7.2"
  type        = "list of side"
  known_to    = "referee"
}

attribute "link" "last_found_by" {
  description = "The same as the rules last left it, by which a referee's edit is noticed."
  ruling      = "N33"
  type        = "list of side"
  default     = link.found_by
  known_to    = "referee"
  internal    = true
}

rule "known_fords" {
  description = "A side knows from the start the fords that the scenario says it has found."
  source      = "5.7.2"
  each        = "link"
  when        = turn == 1 && count(link.found_by) > 0
  show {
    to         = link.found_by
    of         = link
    attributes = ["ford"]
  }
}

formula "dry" {
  description = "Whether a hexside has no river, or a bridge over it."
  source      = "5.4.1"
  given       = ["link"]
  value       = !link.river || link.bridge && !link.broken || link.pontoon
}

formula "fordable" {
  description = <<-TEXT
    Whether a side's screens and couriers can cross a hexside:
    dry, or by a ford that it has found and no storm has shut.
  TEXT
  ruling      = "N2"
  given       = ["link", "side"]
  value       = dry(link) || link.ford && contains(link.found_by, side) && !stormy()
}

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
    tell = "${unit} has taken ${unit.at}."
  }
}

rule "look_at_place" {
  description = "A unit sees who holds its hex."
  ruling      = "N8"
  given       = ["unit"]
  show {
    to         = unit
    of         = unit.at
    attributes = ["owner", "works", "breach"]
  }
}

rule "look_at_river" {
  description = "A unit sees the state of a crossing."
  ruling      = "N8"
  given       = ["unit", "link"]
  show {
    to         = unit
    of         = link
    attributes = ["bridge", "broken", "pontoon"]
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
    The side whose places are worth most, counted with its allies', wins, and they win with it.
    Of those that are level, it is the one that has most of its own. On a full tie nobody wins.
  TEXT
  ruling      = "N25"
  by          = [joint_score(side), side.score]
  text = join("", [
    "${side} ends with places worth ${side.score}",
    count(side.allies) == 0 ? "." : ", or ${joint_score(side)} with those of ${side.allies}.",
  ])
}
