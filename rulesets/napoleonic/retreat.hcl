# After a battle: retreat and pursuit. What a pursuit takes is in umpire.hcl.

attribute "place" "aftermath" {
  description = "Of the battle here: its `winner`, and the answers on `retreat` and `pursuit`."
  source      = "7.4.1"
  type        = "record"
  known_to    = "referee"
  internal    = true
}

attribute "place" "stalemate_on" {
  description = "The turn of a draw that left both armies here."
  ruling      = "N23"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "beaten" {
  description = "Whether it has given ground today."
  source      = "7.4.3"
  type        = "flag"
  internal    = true
}

formula "victors" {
  description = "The winner's troops on a battlefield."
  source      = "7.5"
  given       = ["place"]
  value       = troops(place, place.aftermath.winner)
}

formula "vanquished" {
  description = "The loser's troops on a battlefield."
  source      = "7.4.1"
  given       = ["place"]
  value       = troops(place, foe(place.aftermath.winner))
}

formula "ways_out" {
  description = <<-TEXT
    The open hexes beside a place: over no unbridged river, and with no enemy troops, garrison, screen or battle.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  value = [
    for hex in place.neighbours : hex
    if dry(link(place, hex)) && !held_against(hex, side) && hex.battle_began == null
  ]
}

formula "bases" {
  description = "Where a side's supplies come from."
  ruling      = "N11"
  given       = ["side"]
  value       = concat(side.sources, [for unit in side.units : unit.at if unit.kind == "depot"])
}

search "homeward" {
  description = "The cheapest way to supply that the enemy does not bar."
  ruling      = "N11"
  for         = "side"
  start       = bases(side)
  cost        = dry(link) ? ground(to, link) : null
  blocked     = held_against(place, side)
}

formula "line_of_retreat" {
  description = <<-TEXT
    The open hex nearest to supply.
    Failing that: not where the enemy came from, the way that it came itself, and the furthest from the enemy.
  TEXT
  ruling      = "N11"
  given       = ["place", "side"]
  value = first(sort(ways_out(place, side), [
    for hex in ways_out(place, side) : [
      coalesce(distance("homeward", side, hex), 1000000),
      any([for unit in enemies(place, side) : unit.entered_from == hex]),
      !any([for unit in friends(place, side) : unit.entered_from == hex]),
      -sum([for unit in enemies(place, side) : coalesce(apart(hex, unit.entered_from), 0)]),
      count([for next in hex.neighbours : next if held_against(next, side)]),
    ]
  ]))
}

formula "defensible" {
  description = "Where a retreat of intent 1 halts: in woods, rough or a city, or behind a river."
  ruling      = "U9"
  given       = { from = "place", to = "place" }
  value       = count(to.terrain) > 0 || link(from, to).river
}

formula "has_a_choice" {
  description = "Whether a battle has left a loser who can get away, and a winner to follow him."
  ruling      = "N23"
  given       = ["place"]
  value = (
    place.aftermath.winner != null && count(victors(place)) > 0 &&
    any([for unit in vanquished(place) : !unit.sallied && unit.crossed_from == null]) &&
    (count(ways_out(place, foe(place.aftermath.winner))) > 0 || can_shelter(place, foe(place.aftermath.winner)))
  )
}

formula "can_shelter" {
  description = "Whether a beaten side may withdraw into the fortress: it is its own, and this was no relief."
  source      = "7.3.2"
  given       = ["place", "side"]
  value       = place.fortress > 0 && place.owner == side && place.invested_days == 0
}

rule "ask_retreat" {
  description = "The loser says how hard he runs, and names his rear guard."
  source      = "7.4.2"
  given       = ["place"]
  when        = has_a_choice(place)
  script      = "ask_retreat"
}

question "retreat" {
  description = "How the loser leaves the field. It is asked in secret, of the commander of his largest unit."
  source      = "7.4.2"
  ruling      = "N29"
  about       = "place"
  asks        = largest(vanquished(place)).commander
  facts       = { units = vanquished(place), can_shelter = can_shelter(place, foe(place.aftermath.winner)) }
  heading     = "The battle at ${hex_name(place)} is lost. How do you retreat?"
  sheet = join("\n", [
    "Left in the field: ${[for unit in facts.units : "${unit} (${unit.castings})"]}.",
    "Intent 1: to the first good ground, ready to fight again.",
    "Intent 2: as far as the day allows.",
    "Intent 3: by forced march, abandoning the trains.",
    "You may name a rear guard from: ${facts.units}. A fresh one helps.",
    facts.can_shelter ? "Or you may withdraw into the fortress, as far as there is room." : "",
  ])

  field "intent" {
    description = "1, 2 or 3."
    type        = "whole number"
    among       = [1, 2, 3]
  }
  field "units" {
    description = "The rear guard."
    type        = "list of unit"
    among       = facts.units
    default     = []
  }
  field "shelter" {
    description = "True to withdraw into the fortress."
    source      = "7.3.2"
    type        = "flag"
    when        = facts.can_shelter
    default     = false
  }
  auto {
    intent = 2
    units  = [for unit in facts.units : unit if unit.joining != null && unit.joining.lost == 0]
  }
}

rule "ask_pursuit" {
  description = "The winner says whether he pursues, and with what."
  source      = "7.5"
  given       = ["place"]
  when        = has_a_choice(place)
  script      = "ask_pursuit"
}

question "pursuit" {
  description = "Whether the winner follows. It is asked in secret, of the commander of his largest unit."
  source      = "7.5.2"
  about       = "place"
  asks        = largest(victors(place)).commander
  facts       = { units = victors(place) }
  heading     = "The battle at ${hex_name(place)} is won. Do you pursue?"
  sheet = join("\n", [
    "Intent 0: no pursuit.",
    "Intent 1: at leisure.",
    "Intent 2: as fast as usual.",
    "Intent 3: by forced march.",
    "Pursuers straggle, and march no more today. Name them from: ${facts.units}.",
  ])

  field "intent" {
    description = "0 for no pursuit, or 1, 2 or 3."
    type        = "whole number"
    among       = [0, 1, 2, 3]
  }
  field "units" {
    description = "The pursuers. The default is all."
    source      = "7.5.1"
    type        = "list of unit"
    among       = facts.units
    default     = facts.units
  }
  auto {
    intent = count(of_arm(facts.units, "cavalry")) > 0 ? 2 : 0
    units  = of_arm(facts.units, "cavalry")
  }
}

rule "leave_the_field" {
  description = "Campaign movement resumes when the battle ends."
  source      = "7.4.3"
  given       = ["place"]
  script      = "leave_the_field"
}

formula "still_engaged" {
  description = "The units that have come through a battle."
  source      = "7.4.1"
  given       = ["place"]
  value       = [for unit in place.combatants : unit if unit.exists && unit.engaged == place]
}

formula "arrived_at" {
  description = "When a side's first troops entered a hex."
  ruling      = "N9"
  given       = ["place", "side"]
  value       = min([for unit in troops(place, side) : unit.entered])
}

formula "last_to_arrive" {
  description = "The side that steps back after a draw. If they came together, both do."
  ruling      = "N9"
  given       = ["place"]
  value       = [for side in sides : side if arrived_at(place, side) >= arrived_at(place, foe(side))]
}

rule "spoils" {
  description = <<-TEXT
    What the loser leaves behind is taken.
    After a draw from which nobody could step back, the armies fight again at dawn.
  TEXT
  ruling      = "N23"
  given       = ["place"]

  outcome "stalemate" {
    when   = all([for side in sides : count(troops(place, side)) > 0])
    script = "stand_to_arms"
  }
  outcome "cleared" {
    apply "meeting" {}
  }
}

rule "give_ground" {
  description = "A loser goes at least one hex, even at night, and his orders lapse."
  ruling      = "N11"
  given       = { unit = "unit", to = "place" }
  let {
    all_of_it = column(unit)
  }
  set "all_of_it" { beaten = true }
  set { at = to }
  tell = "${unit} fell back from ${unit.at} to ${to}."
  done = "fell back from ${unit.at}"
}

rule "all_out" {
  description = "Intent 3 is a forced march."
  ruling      = "U9"
  given       = ["unit"]
  set {
    hurrying     = true
    forced_today = unit.forced_today || !worn_out(unit)
  }
}

rule "pursuit_result" {
  description = "Both sides learn what came of a pursuit."
  source      = "7.5.2"
  given       = { place = "place", result = "text" }
  news {
    to   = concat(victors(place), vanquished(place))
    text = "The pursuit from ${place}: ${spaced(result)}."
  }
}

quantity "following_wait" {
  description = "The hours that a victor waits before he tries again to follow."
  ruling      = "N23"
  base        = 0.5
}

rule "keep_distance" {
  description = <<-TEXT
    Those who fought do not bring a beaten enemy to a second battle that day. They follow when the hex is free.
  TEXT
  ruling      = "N23"
  on          = "before_step"
  when        = unit.fought && any([for other in enemies(to, unit.side) : other.beaten])
  script      = "keep_distance"
}

rule "disengage" {
  description = "The battle is over for a unit."
  ruling      = "N9"
  given       = ["unit"]
  set {
    engaged      = null
    joining      = null
    sallied      = false
    crossed_from = null
  }
}
