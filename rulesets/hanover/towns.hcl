# Towns and cities: taking them, fortifying them, and their garrisons.

attribute "place" "town" {
  description = "Whether there is a town or a city here."
  source      = "Capturing Towns and Cities"
  type        = "text"
  choices     = ["town", "city"]
  known_to    = "everyone"
}

attribute "place" "value" {
  description = "Its town points."
  source      = "The Campaign Game"
  type        = "number"
  known_to    = "everyone"
}

attribute "place" "owner" {
  description = "The side that holds it. Both sides learn when it changes hands."
  ruling      = "H8"
  type        = "side"
  known_to    = "everyone"
}

attribute "place" "capital" {
  description = "Whether it is Hanover, whose fall may bring the Convention."
  ruling      = "H4"
  type        = "flag"
  known_to    = "everyone"
}

attribute "place" "garrison" {
  description = <<-TEXT
    The points of a city's own garrison.
    It is outside the army totals, joins any defence, needs no supply and has no zone of control.
  TEXT
  ruling      = "H22"
  type        = "whole number"
  default     = place.town == "city" && place.owner != null ? full_garrison(place) : 0
  min         = 0
}

attribute "place" "fortified" {
  description = "Whether a town has been fortified. A city needs no such work."
  ruling      = "H25"
  type        = "flag"
}

attribute "place" "troubled" {
  description = "Whether it has seen an enemy, or changed hands, this turn."
  ruling      = "H22"
  type        = "flag"
  known_to    = "referee"
  internal    = true
}

attribute "side" "town_points" {
  description = "The value of its towns and cities."
  source      = "The Campaign Game"
  type        = "number"
  value       = sum([for place in places : place.value if place.owner == side])
  known_to    = "everyone"
}

require "garrison_has_owner" {
  ruling    = "H22"
  each      = "place"
  condition = place.garrison == 0 || place.owner != null
  message   = "${place} has a garrison and no owner. Give it one, or set garrison = 0."
}

quantity "full_garrison" {
  source = "Capturing Towns and Cities"
  given  = ["place"]
  base   = 100
}

formula "enemy_walls" {
  description = "Whether a place is the enemy's city or fortified town."
  ruling      = "H16"
  given       = ["place", "side"]
  value       = (place.town == "city" || place.fortified) && place.owner != null && place.owner != side
}

formula "holds_walls" {
  description = "Whether an element has orders to garrison or defend the place where it is, and is not just passing."
  source      = "Skirmishes"
  given       = ["unit"]
  value       = (contains(unit.postures, "garrison") || contains(unit.postures, "defend")) && count(unit.route) == 0
}

formula "keeps_the_field" {
  description = "Whether an element is on the march or under orders to attack, and so cannot be shut in."
  ruling      = "H25"
  given       = ["unit"]
  value       = !unit.besieged && !holds_walls(unit) && (count(unit.route) > 0 || contains(unit.postures, "attack"))
}

formula "walls_held" {
  description = <<-TEXT
    Whether a place must be stormed or besieged: its garrison is alone there, or an element holds its walls
    and none keeps the field. Otherwise all who are there are fought at once.
  TEXT
  ruling      = "H25"
  given       = ["place"]
  value = place.owner != null && (
    count(friends(place, place.owner)) == 0 ? place.garrison > 0 :
    (place.town == "city" || place.fortified || place.garrison > 0) &&
    any([for unit in friends(place, place.owner) : unit.besieged || holds_walls(unit)]) &&
    !any([for unit in friends(place, place.owner) : keeps_the_field(unit)])
  )
}

# Changing hands

rule "enter_grid" {
  description = "An element takes a town by entering it unopposed, even in passing."
  source      = "Capturing Towns and Cities"
  on          = "moved"
  set { on_field = false }
  set "to" { troubled = to.troubled || to.town == "city" && to.owner != unit.side }
  apply "lift_siege" { place = from }
  apply "take_town" { place = to }
}

rule "hold_town" {
  description = "A town is also taken by an element that is left standing in it."
  ruling      = "H13"
  each        = "unit"
  when        = unit.at.town != null && unit.at.owner != unit.side && !campaign.truce
  apply "take_town" { place = unit.at }
}

rule "take_town" {
  description = "A town goes to the last side to enter it unopposed, and loses its fortification. A retreat takes none."
  ruling      = "H13"
  given       = ["place"]
  when = (
    place.town != null && place.garrison == 0 && count(place.units) > 0 &&
    count(enemies(place, first(place.units).side)) == 0 && place.owner != first(place.units).side &&
    !all([for unit in place.units : unit.fell_back])
  )
  set {
    owner     = first(place.units).side
    fortified = false
    troubled  = true
  }
  news {
    to   = sides
    text = "${place} has fallen to ${first(place.units).side}."
  }
  apply "publish_town" {}
}

rule "publish_town" {
  ruling = "H8"
  given  = ["place"]
  show {
    to         = sides
    of         = place
    attributes = ["garrison", "fortified", "besieger"]
  }
}

# Works and garrisons

rule "fortify" {
  description = "A town is fortified by an element that spends a whole turn in it with the posture fortify."
  ruling      = "H25"
  each        = "unit"
  when = (
    contains(unit.postures, "fortify") && unit.at.town == "town" && !unit.at.fortified && unit.at.owner == unit.side &&
    unit.began_at == unit.at && count(unit.path) == 0 && count(unit.route) == 0 && !unit.fell_back
  )
  tell = "${unit} has fortified ${unit.at}."
  set "unit.at" { fortified = true }

  outcome "announced" {
    description = "Under open orders, the enemy is told."
    ruling      = "H8"
    when        = option.open_orders
    apply "publish_town" { place = unit.at }
    news {
      to   = unit.side.enemies
      text = "The enemy has fortified ${unit.at}."
    }
  }
}

rule "quiet_towns" {
  ruling = "H22"
  each   = "place"
  when   = place.town == "city"
  set { troubled = place.owner != null && count(enemies(place, place.owner)) > 0 }
}

rule "restore_garrison" {
  description = <<-TEXT
    A city's garrison is made up, for its owner, after a whole turn with no enemy in the grid and no change of hands.
  TEXT
  ruling      = "H22"
  each        = "place"
  when        = place.town == "city" && place.owner != null && !place.troubled && place.garrison < full_garrison(place)
  set { garrison = full_garrison(place) }
  news {
    to   = place.owner
    text = "The garrison of ${place} is at full strength."
  }
}

# What each side learns

rule "own_towns" {
  description = "A side knows the state of its own towns."
  ruling      = "H8"
  each        = "place"
  when        = place.town != null && place.owner != null
  show {
    to         = place.owner
    of         = place
    attributes = ["garrison", "fortified", "besieger"]
  }
}

rule "look_around" {
  description = "At the end of a turn a side learns of the enemy's presence in the eight grids around its elements."
  ruling      = "H8"
  each        = "unit"
  sight {
    places = concat([unit.at], unit.at.around)
  }
}

rule "announce_moves" {
  description = "Under open orders every move is published. Where an element was deployed stays secret until it moves."
  ruling      = "H8"
  each        = "unit"
  when        = option.open_orders && unit.began_at != null && (count(unit.path) > 0 || unit.at != unit.began_at)
  news {
    to   = unit.side.enemies
    text = "The enemy's ${unit} moved: ${join(", ", distinct(concat([unit.began_at], unit.path, [unit.at])))}."
  }
  apply "seen_by" { side = first(unit.side.enemies) }
}

rule "seen_by" {
  ruling = "H8"
  given  = ["side", "unit"]
  sight {
    places = [unit.at]
  }
}
