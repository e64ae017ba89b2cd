# Work at rivers. Such an order names the far bank, unless there is only one that it could mean.

formula "far_banks" {
  description = "The hexes across a river from a place that an order could mean."
  source      = "11.1"
  given       = { order = "text", from = "place", to = "place" }
  value = [
    for hex in from.neighbours : hex
    if link(from, hex).river && (
      to != null ? hex == to :
      order == "demolish" ? link(from, hex).bridge :
      order == "repair" ? link(from, hex).broken :
      true
    )
  ]
}

formula "which_bank" {
  source = "11.1"
  given  = { order = "text", from = "place", to = "place" }
  value = (
    to != null ? join(" ", [
      "No river runs between ${from} and ${to}.",
      "To march to the river first, name the near bank too: from HEX.",
    ]) :
    count(far_banks(order, from, to)) == 0 ? join(" ", [
      "You know of no place for that on a river at ${from}.",
      "To work elsewhere, name both banks: from HEX to HEX.",
    ]) :
    "Say to which hex: ${join(", ", far_banks(order, from, to))}."
  )
}

formula "far_bank" {
  description = "The hex that a unit is working toward; null if there is none."
  source      = "11.1"
  given       = ["unit"]
  value       = first(far_banks(unit.order, unit.at, unit.args.to))
}

formula "site" {
  description = "The hexside that it is working on."
  source      = "11.1"
  given       = ["unit"]
  value       = link(unit.at, far_bank(unit))
}

formula "obstacle" {
  description = "Why a unit, on the spot, cannot do its work; null if it can."
  ruling      = "N24"
  given       = ["unit"]
  value = (
    unit.order == "found_depot" ? (
      contains(unit.at.terrain, "city") && count(friends(unit.at, unit.side, "depot")) == 0 ? null :
      "${unit.at} is no place for a new depot"
    ) :
    unit.order == "lift_pontoon" ? (unit.laid == null ? "its bridge is not laid" : null) :
    !contains(["lay_pontoon", "demolish", "repair", "cross"], unit.order) ? null :
    site(unit) == null ? "found no place for that on a river at ${unit.at}" :
    unit.order == "demolish" && !site(unit).bridge ? "found no bridge standing" :
    unit.order == "repair" && !site(unit).broken ? "found no broken bridge" :
    unit.order == "lay_pontoon" && (unit.laid != null || site(unit).pontoon) ? "a pontoon bridge is already laid" : null
  )
}

# Pontoons

attribute "pontoon_train" "laid" {
  description = "The hexside on which its bridge is laid."
  source      = "11.1.1"
  type        = "link"
}

order "lay_pontoon" {
  description = "Lay the bridge over a river. It needs no engineers."
  source      = "11.1.1"
  says = [
    "lay pontoon", "lay pontoons", "lay a pontoon", "lay pontoon bridge", "lay a pontoon bridge", "lay the pontoon",
    "lay the bridge", "lay bridge", "lay", "(throw/build) (pontoon/) bridge", "bridge the river",
  ]
  for      = ["pontoon_train"]
  standing = true
  stays    = true

  argument "to" {
    description = "The hex on the far bank."
    type        = "place"
    says        = ["to", "toward", "towards", "into"]
    optional    = true
  }
  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["from", "at"]
    optional    = true
  }
  require "river" {
    condition = count(far_banks("lay_pontoon", coalesce(place, unit.at), to)) == 1
    message   = which_bank("lay_pontoon", coalesce(place, unit.at), to)
  }
  route = way_to(unit.side, at, place)
}

rule "lay_pontoon" {
  description = "A laid pontoon is a bridge for every side."
  source      = "11.1.1"
  given       = ["unit"]
  let {
    link = site(unit)
  }
  set { laid = link }
  set "link" { pontoon = true }
  apply "look_at_river" {}
  tell = "${unit} has laid its bridge from ${unit.at} to ${far_bank(unit)}."
  done = "carried out"
}

order "lift_pontoon" {
  description = "Take the bridge up again."
  source      = "11.1.1"
  says = [
    "lift pontoon",
    "lift pontoons",
    "lift the pontoon",
    "lift pontoon bridge",
    "lift the bridge",
    "lift bridge",
    "take up the bridge",
    "lift",
  ]
  for      = ["pontoon_train"]
  standing = true
}

rule "lift_pontoon" {
  description = "The train is then free to march."
  source      = "11.1.1"
  given       = ["unit"]
  let {
    link = unit.laid
  }
  set { laid = null }
  set "link" { pontoon = false }
  apply "look_at_river" {}
  tell = "${unit} has lifted its bridge at ${unit.at}."
  done = "carried out"
}

rule "pontoon_is_laid" {
  description = "A train cannot march while its bridge is laid."
  source      = "11.1.1"
  given       = ["unit"]
  when        = unit.laid != null && (count(unit.route) > 0 || unit.parent != null && !unit.detached)
  apply "leave_parent" {}
  done = "it must lift its bridge before it can march"
}

# Bridges

order "demolish" {
  description = "Break a bridge."
  source      = "11"
  says = [
    "demolish", "demolishes", "demolish bridge", "demolish the bridge", "destroy the bridge", "destroy bridge",
    "blow the bridge", "burn the bridge", "(blow up/break/wreck/cut/bring down) the bridge",
  ]
  for      = ["infantry", "cavalry"]
  standing = true
  stays    = true

  argument "to" {
    description = "The hex on the far bank."
    type        = "place"
    says        = ["to", "toward", "towards", "into"]
    optional    = true
  }
  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["from", "at"]
    optional    = true
  }
  require "river" {
    condition = count(far_banks("demolish", coalesce(place, unit.at), to)) == 1
    message   = which_bank("demolish", coalesce(place, unit.at), to)
  }
  route = way_to(unit.side, at, place)
}

rule "demolish" {
  description = "A broken bridge stops troops and supplies."
  source      = "11"
  given       = ["unit"]
  let {
    link = site(unit)
  }
  set "link" {
    bridge = false
    broken = true
  }
  apply "look_at_river" {}
  tell = "${unit} has broken the bridge from ${unit.at} to ${far_bank(unit)}."
  done = "carried out"
}

order "repair" {
  description = "Mend a broken bridge."
  source      = "11"
  says = [
    "repair", "repairs", "repair bridge", "repair the bridge", "rebuild the bridge", "mend the bridge",
    "(fix/restore) the bridge",
  ]
  for      = ["infantry", "cavalry"]
  standing = true
  stays    = true

  argument "to" {
    description = "The hex on the far bank."
    type        = "place"
    says        = ["to", "toward", "towards", "into"]
    optional    = true
  }
  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["from", "at"]
    optional    = true
  }
  require "river" {
    condition = count(far_banks("repair", coalesce(place, unit.at), to)) == 1
    message   = which_bank("repair", coalesce(place, unit.at), to)
  }
  route = way_to(unit.side, at, place)
}

rule "repair" {
  description = "A mended bridge is as good as new."
  source      = "11"
  given       = ["unit"]
  let {
    link = site(unit)
  }
  set "link" {
    bridge = true
    broken = false
  }
  apply "look_at_river" {}
  tell = "${unit} has repaired the bridge from ${unit.at} to ${far_bank(unit)}."
  done = "carried out"
}

# Fords

order "search_for_ford" {
  description = "Search the river beside a hex, day after day, until a ford is found."
  source      = "5.7.2"
  says = [
    "search for a ford", "search for ford", "search for fords", "look for a ford", "find a ford", "search",
    "(seek/hunt for/scout for) (ford/fords)", "(look/search) for crossing",
  ]
  for      = ["scouts"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["at", "from"]
    optional    = true
  }
  require "river" {
    condition = count(far_banks("search_for_ford", coalesce(place, unit.at), null)) > 0
    message   = "No river runs by ${coalesce(place, unit.at)}."
  }
  route = way_to(unit.side, at, place)
}

rule "ford_search" {
  description = "A search that fails does not show whether there was anything to find."
  ruling      = "U3"
  given       = { unit = "unit", luck = "text" }
  let {
    fords = [for hex in far_banks("search_for_ford", unit.at, null) : link(unit.at, hex) if link(unit.at, hex).ford]
    link  = first(sort(fords, [for ford in fords : contains(ford.found_by, unit.side)]))
  }

  outcome "found" {
    when = luck == "found" && link != null
    tell = "${unit} has found a ford between ${link.ends}."
    done = "carried out"
    set "link" { found_by = distinct(concat(link.found_by, [unit.side])) }
    show {
      to         = unit
      of         = link
      attributes = ["ford"]
    }
  }
  outcome "nothing" {
    tell = "${unit} has found no ford at ${unit.at}, and searches on."
    apply "take_post" {}
  }
}

# Assault crossings

attribute "link" "crossed_on" {
  description = "The turn of the latest assault crossing here."
  ruling      = "N18"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "crossed_from" {
  description = "The bank from which it has crossed in boats today, while it stays where it landed."
  source      = "11.1.2"
  type        = "place"
  internal    = true
}

order "cross" {
  description = "Put infantry over a river in boats, without its guns or horse."
  source      = "11.1.2"
  says        = ["cross", "crosses", "cross the river", "cross river", "assault crossing", "make an assault crossing"]
  for         = ["infantry"]
  standing    = true
  stays       = true

  argument "to" {
    description = "The hex on the far bank."
    type        = "place"
    says        = ["to", "toward", "towards", "into"]
    optional    = true
  }
  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["from", "at"]
    optional    = true
  }
  require "river" {
    condition = count(far_banks("cross", coalesce(place, unit.at), to)) == 1
    message   = which_bank("cross", coalesce(place, unit.at), to)
  }
  route = way_to(unit.side, at, place)
}

formula "boatload" {
  description = "Those of a column that go in the boats: its infantry, up to a division, and its leaders."
  source      = "11.1.2"
  given       = ["unit"]
  value = concat([unit], [
    for i, member in column(unit) : member
    if member != unit && (
      member.arm == "leader" ||
      member.arm == "infantry" && bulk(unit) + sum([
        for j, other in column(unit) : bulk(other) if j <= i && other != unit && other.arm == "infantry"
      ]) <= 1
    )
  ])
}

formula "holding_the_bank" {
  description = "Those who oppose a side's landing in a hex: troops in the open, and screens that cover it."
  ruling      = "U8"
  given       = ["place", "side"]
  value       = distinct(concat(enemy_troops(place, side), enemy_screens(place, side)))
}

rule "crossing_must_wait" {
  description = "A hexside takes one crossing a day, and none in a storm. Boats are no way past an enemy."
  ruling      = "N18"
  given       = ["unit"]
  when = (
    stormy() || site(unit).crossed_on == turn || far_bank(unit).battle_began != null ||
    would_pass_enemy(unit, far_bank(unit))
  )
  tell = "${unit} could not cross to ${far_bank(unit)} today, and will try again tomorrow."
  set { work_due = turn * day() + work_hours(unit) }
}

rule "crossing_made" {
  description = "What does not go in the boats is left behind. If the unit is repulsed it stays on its own bank."
  source      = "11.1.2"
  given       = { unit = "unit", result = "text" }
  let {
    link   = site(unit)
    bank   = far_bank(unit)
    boats  = boatload(unit)
    riders = [for member in boats : member if member != unit]
    left   = [for member in column(unit) : member if !contains(boats, member)]
  }
  set "link" { crossed_on = turn }
  news {
    to = holding_the_bank(bank, unit.side)
    text = join(" ", [
      "The enemy tried to cross the river from ${unit.at} to ${bank},",
      "and was ${result == "across" ? "not stopped" : "repulsed"}.",
    ])
  }

  outcome "across" {
    when = result == "across"
    tell = "${unit} has crossed the river to ${bank}."
    done = "carried out"
    set "riders" { parent = unit }
    set "boats" { crossed_from = unit.at }
    apply "leave_parent" { unit = left }
    apply "land" { to = bank }
  }
  outcome "repulsed" {
    tell = "${unit} was repulsed in crossing to ${bank}."
    done = "repulsed"
    apply "see_enemy" { hex = bank }
  }
}

rule "land" {
  description = "It may then have to fight."
  source      = "11.1.2"
  given       = { unit = "unit", to = "place" }
  set { at = to }
  script = "meet_later"
}

rule "bridgehead_is_made" {
  description = "A unit that has kept the far bank until dusk is no longer making a crossing."
  ruling      = "N35"
  each        = "unit"
  during      = ["evening"]
  when        = unit.crossed_from != null
  set { crossed_from = null }
}

formula "own_bank" {
  description = "The hex from which a unit has crossed, and those beside it that face its landing over open water."
  ruling      = "N35"
  given       = ["unit"]
  value = concat([unit.crossed_from], [
    for hex in unit.crossed_from.neighbours : hex if link(hex, unit.at) != null && !dry(link(hex, unit.at))
  ])
}

formula "supporting_guns" {
  description = "The batteries that stand idle on a bank from which their camp has crossed into a battle."
  source      = "11.1.2"
  given       = ["place"]
  value = distinct(flatten([
    for unit in place.combatants : [
      for battery in flatten([for hex in own_bank(unit) : troops_of(hex, camp(place, unit.side))]) : battery
      if battery.arm == "artillery" && allied(battery.side, unit.side) &&
      battery.engaged == null && count(head(battery).route) == 0 && !told(battery, "ignore_guns")
    ] if unit.crossed_from != null
  ]))
}

rule "support_the_crossing" {
  description = "Such a battery is on the sheet from the first turn, and stays on its own bank."
  ruling      = "N35"
  given       = ["unit", "place"]
  apply "engage" {
    arrives = time
    from    = unit.at
  }
  apply "unlimber" {}
}

rule "unlimber" {
  description = "It fights from where it stands."
  ruling      = "N35"
  given       = ["unit"]
  set {
    joining    = with(unit.joining, "supports", true)
    rest_until = min(unit.rest_until, time)
  }
}

formula "in_boats" {
  description = "Whether a unit has crossed in boats today, and still has no bridge behind it."
  ruling      = "N35"
  given       = ["unit"]
  value       = unit.crossed_from != null && !dry(link(unit.at, unit.crossed_from))
}

formula "can_recross" {
  description = "Whether it can go back the way it came: no enemy troops have taken its own bank."
  ruling      = "N35"
  given       = ["unit"]
  value       = in_boats(unit) && !held_against(unit.crossed_from, unit.side) && unit.crossed_from.battle_began == null
}

rule "driven_into_the_river" {
  description = "If it is forced back, by a defeat or a draw, half of what is left surrenders."
  source      = "11.1.2"
  given       = ["unit"]
  when        = unit.fights && in_boats(unit)
  apply "lose_castings" {
    number = round(unit.castings * 0.5)
    cause  = "as prisoners on the river bank"
  }
}
