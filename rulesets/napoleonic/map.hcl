# The map.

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
