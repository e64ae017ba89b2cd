# Fortresses: shelter, sorties, assaults, investment and sieges. The dice are in umpire.hcl.

attribute "place" "fortress" {
  description = "The capacity of its fortress; 0 if it has none."
  source      = "7.3.1"
  type        = "number"
  min         = 0
  known_to    = "everyone"
}

attribute "unit" "inside" {
  description = "Whether it is inside its hex's fortress."
  source      = "7.3.1"
  type        = "flag"
}

attribute "unit" "sallied" {
  description = "Whether it has come out of the fortress for this battle."
  source      = "7.3.2"
  type        = "flag"
  internal    = true
}

chart "staff_weight" {
  description = "The room that a leader takes in a fortress. Those for a regiment, a brigade and a wing are ours."
  source      = "7.3.1"
  rows        = { regiment = 2, brigade = 2, division = 2, corps = 3, wing = 3, army = 5 }
}

formula "weight_of" {
  description = "The room that some units take in a fortress."
  ruling      = "N13"
  given       = { force = "list of unit" }
  value = sum([
    for unit in force : unit.arm == "leader" ? chart("staff_weight", unit.level) : unit.castings * unit.weight
  ])
}

quantity "shelter" {
  description = "The room in a fortress: 80 for each point of capacity."
  source      = "7.3.1"
  given       = ["place"]
  base        = 80 * place.fortress
}

formula "sheltered" {
  description = "The units inside a fortress."
  source      = "7.3.1"
  given       = ["place"]
  value       = [for unit in place.units : unit if unit.inside]
}

formula "garrison" {
  description = "Those of them that fight."
  source      = "7.3.1"
  given       = ["place"]
  value       = [for unit in place.units : unit if unit.inside && unit.fights]
}

formula "garrisoned_against" {
  description = "Whether an enemy has a garrison in a hex."
  ruling      = "N9"
  given       = ["place", "side"]
  value       = any([for unit in garrison(place) : hostile(unit.side, side)])
}

formula "keeper" {
  description = <<-TEXT
    The side that keeps a fortress: its owner, unless he has no part in its garrison;
    then the side of the largest unit in that.
  TEXT
  ruling      = "N41"
  given       = ["place"]
  internal    = true
  value = (
    count(garrison(place)) == 0 || any([for unit in garrison(place) : unit.side == place.owner]) ?
    place.owner : largest(garrison(place)).side
  )
}

formula "gates_open" {
  description = "Whether a fortress would let a side in: it holds no enemy garrison, and no neutral keeps it."
  ruling      = "N41"
  given       = ["place", "side"]
  internal    = true
  value       = place.fortress > 0 && !garrisoned_against(place, side) && !contains(side.neutrals, keeper(place))
}

formula "shut_in" {
  description = "Whether a unit is inside a fortress that has enemy troops before it."
  ruling      = "N14"
  given       = ["unit"]
  value       = unit.inside && count(enemy_troops(unit.at, unit.side)) > 0
}

require "shelter" {
  source    = "7.3.1"
  each      = "unit"
  condition = !unit.inside || unit.at.fortress > 0 && !garrisoned_against(unit.at, unit.side)
  message   = "${unit} is inside, but ${unit.at} has no fortress that is open to it."
}

require "room_inside" {
  source     = "7.3.1"
  each       = "place"
  condition  = place.fortress == 0 || weight_of(sheltered(place)) <= shelter(place)
  message    = "${place} shelters ${shelter(place)}, and its garrison weighs ${weight_of(sheltered(place))}."
  only_warns = true
}

rule "go_inside" {
  description = "A unit goes inside if there is room for all of it. What does not fit stays outside."
  ruling      = "N13"
  given       = ["unit"]
  when        = !unit.inside && unit.exists

  outcome "shut" {
    when = unit.at.fortress == 0 || garrisoned_against(unit.at, unit.side)
    tell = "${unit} cannot enter ${unit.at}, which the enemy holds."
  }
  outcome "neutral" {
    ruling = "N41"
    when   = !gates_open(unit.at, unit.side)
    tell   = "${unit} cannot enter ${unit.at}: its keeper, ${keeper(unit.at)}, is no ally of yours."
  }
  outcome "full" {
    when = weight_of(concat(sheltered(unit.at), [unit])) > shelter(unit.at)
    tell = "There is no room for ${unit} inside ${unit.at}."
  }
  outcome "inside" {
    tell = "${unit} has gone inside ${unit.at}."
    done = "inside ${unit.at}"
    set { inside = true }
  }
}

rule "turned_out" {
  description = "At dawn the keeper of a fortress puts out those whom he would no longer let in."
  ruling      = "N44"
  each        = "unit"
  during      = ["carry_out"]
  before      = "enemies_at_dawn"
  internal    = true
  when        = unit.inside && unit.side != keeper(unit.at) && !gates_open(unit.at, unit.side)
  tell        = "${unit} has been put out of ${unit.at} by ${keeper(unit.at)}, and stands before the walls."
  set { inside = false }
}

order "enter" {
  description = "Go into a fortress that no enemy or neutral holds."
  source      = "7.3.1"
  says = [
    "enter", "enters", "enter fortress", "enter the fortress", "garrison", "go inside",
    "(go/move/withdraw/retire/get/) (into/inside) the (fortress/fort/walls)",
  ]
  for      = ["troops", "trains", "leader"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["at", "of"]
    optional    = true
  }
  require "fortress" {
    condition = coalesce(place, unit.at).fortress > 0
    message   = "${coalesce(place, unit.at)} has no fortress. Name one, or use march."
  }
  route = way_to(unit.side, at, place)
}

order "sortie" {
  description = "Come out of a fortress, and fight any enemy before it."
  source      = "7.3.2"
  says        = ["sortie", "sorties", "sally", "sally out", "come out", "make a sortie"]
  for         = ["troops", "leader"]

  require "inside" {
    condition = unit.inside
    message   = "${unit} is not inside a fortress."
  }
}

rule "come_out" {
  description = "A unit comes out for a sortie, or for any order that takes it elsewhere."
  source      = "7.3.2"
  on          = "order_begins"
  when = unit.inside && (
    unit.order == "sortie" || unit.order == "screen" || unit.order == "cross" || count(unit.route) > 0
  )
  script = "come_out"
}

# Before the walls

order "assault" {
  description = "Storm a fortress, and try again if that fails. After the last try the unit invests it."
  source      = "7.3.2"
  says        = ["assault", "assaults", "storm", "storms", "(assault/storm) the (fortress/fort/walls)"]
  for         = ["infantry", "cavalry"]
  standing    = true
  stays       = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    optional    = true
  }
  argument "tries" {
    type        = "whole number"
    followed_by = ["times", "time"]
    default     = most_assaults()
    min         = 1
    max         = most_assaults()
  }
  require "fortress" {
    condition = coalesce(place, unit.at).fortress > 0 && !unit.inside
    message   = "${unit} has no enemy fortress before it at ${coalesce(place, unit.at)}. Name one."
  }
  route = way_to(unit.side, at, place)
  set { tries_left = tries }
}

idiom "once" {
  source = "7.3.2"
  for    = ["assault"]
  says   = ["once"]
  gives { tries = 1 }
}

idiom "twice" {
  source = "7.3.2"
  for    = ["assault"]
  says   = ["twice"]
  gives { tries = 2 }
}

order "invest" {
  description = "Sit down before a fortress, and starve it out."
  source      = "7.3.2"
  says        = ["invest", "invests", "blockade", "blockades", "invest the fortress"]
  for         = ["troops", "siege_train"]
  standing    = true
  stays       = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    optional    = true
  }
  require "fortress" {
    condition = coalesce(place, unit.at).fortress > 0 && !unit.inside
    message   = "${unit} has no enemy fortress before it at ${coalesce(place, unit.at)}. Name one."
  }
  route = way_to(unit.side, at, place)
}

order "besiege" {
  description = "Invest a fortress, and dig siege works."
  source      = "7.3.2"
  says = [
    "besiege", "besieges", "lay siege", "lay siege to", "siege", "besiege the fortress",
    "(open/begin/start/commence) the siege (of/)",
  ]
  for      = ["troops", "siege_train"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    optional    = true
  }
  require "fortress" {
    condition = coalesce(place, unit.at).fortress > 0 && !unit.inside
    message   = "${unit} has no enemy fortress before it at ${coalesce(place, unit.at)}. Name one."
  }
  route = way_to(unit.side, at, place)
}
