# Pursuit: who follows a loser, and how closely. What a pursuit takes is in umpire.hcl.

rule "ask_pursuit" {
  description = "The winner says whether he pursues, and with what."
  source      = "7.5"
  given       = ["place"]
  when        = has_a_choice(place)

  procedure "ask_pursuit" {
    ask = "pursuit"
  }
}

rule "pursuit_chosen" {
  description  = "His answer is kept until the loser has given his."
  source       = "7.5"
  after_answer = "pursuit"
  internal     = true
  let {
    pursuit = with(answer, "units", troops_named(answer.units, victors(place)))
  }
  set { aftermath = with(place.aftermath, "pursuit", pursuit) }
}

question "pursuit" {
  description = "Whether the winners follow. It is asked in secret, of the commander of their largest unit."
  source      = "7.5.2"
  about       = "place"
  asks        = spokesman(victors(place)).commander
  facts       = { units = victors(place) }
  heading     = "The battle at ${hex_name(place)} is won. Do you pursue?"
  sheet = join("\n", [
    "Intent 0: no pursuit.",
    "Intent 1: at leisure, with no second battle.",
    "Intent 2: as fast as usual, and attacking him if he offers battle.",
    "Intent 3: by forced march without the trains, and attacking him wherever he halts.",
    "Pursuers straggle, give up their orders, and follow him until dusk.",
    "Name them from: ${with_formations(facts.units)}.",
  ])

  field "intent" {
    description = "0 for no pursuit, or 1, 2 or 3."
    type        = "whole number"
    among       = [0, 1, 2, 3]
  }
  field "units" {
    description = "The pursuers. The default is all of your own side."
    source      = "7.5.1"
    type        = "list of unit"
    among       = with_formations(facts.units)
    default     = [for unit in facts.units : unit if unit.side == spokesman(facts.units).side]
  }
  auto {
    intent = count(of_arm(facts.units, "cavalry")) > 0 ? 2 : 0
    units  = of_arm(facts.units, "cavalry")
  }
}

rule "nobody_to_pursue" {
  description = "A winner who meant to pursue is told why he does not."
  source      = "7.3.2"
  given       = ["place"]
  when        = place.aftermath.pursuit != null && place.aftermath.pursuit.intent > 0 && count(vanquished(place)) == 0
  news {
    to = place.aftermath.pursuit.units
    text = join(" ", [
      "There was no pursuit from ${place}:",
      count(garrison(place)) > 0 ? "the enemy has gone into the fortress." : "no enemy troops are left on this bank.",
    ])
  }
}

formula "under_pursuit" {
  description = "The beaten troops that are pursued: all with whom any of the pursuers is at war."
  ruling      = "N55"
  given       = ["place"]
  internal    = true
  let {
    pursuers = place.aftermath.pursuit.intent > 0 ? place.aftermath.pursuit.units : []
  }
  value = [for unit in vanquished(place) : unit if any([for other in pursuers : hostile(other.side, unit.side)])]
}

formula "rear_guard" {
  description = "Those named for the rear guard who have not gone into the fortress."
  source      = "7.4.2"
  given       = ["place"]
  value       = [for unit in vanquished(place) : unit if contains(place.aftermath.retreat.units, unit)]
}

rule "trains_are_lost" {
  description = "The winner gets the trains that the loser abandons, or that a pursuit takes."
  ruling      = "U9"
  given       = ["place"]
  apply "falls_to_the_victors" { unit = of_arm(present_of(place, beaten_camp(place)), "train") }
}

rule "pursuit_result" {
  description = "Both sides learn what came of a pursuit. It is applied before anything is taken."
  source      = "7.5.2"
  given       = { place = "place", result = "text" }
  let {
    trains = of_arm(present_of(place, beaten_camp(place)), "train")
    words  = result == "trains_taken" && count(trains) == 0 ? "hard pressed" : spaced(result)
  }
  news {
    to   = concat(victors(place), vanquished(place))
    text = "The pursuit from ${place}: ${words}."
  }
}

formula "goes_in_pursuit" {
  description = <<-TEXT
    Whether a unit of the winner's follows the loser. Troops do if they are named.
    Leaders and trains do if all the troops of their formation or column are, but no train goes on a forced march.
  TEXT
  ruling      = "N34"
  given       = { unit = "unit", pursuit = "record" }
  value = unit.fights ? contains(pursuit.units, unit) : (
    (unit.arm == "leader" || pursuit.intent < 3) && count(escort(unit)) > 0 &&
    all([for member in escort(unit) : contains(pursuit.units, member)])
  )
}

formula "escort" {
  description = "The troops with a leader or a train: those of its formation in its hex, or else those of its column."
  ruling      = "N34"
  given       = ["unit"]
  internal    = true
  let {
    formation = unit.is_formation ? unit : unit.detached ? null : formation_of(unit)
  }
  value = (
    formation != null ? troops_named([formation], troops(unit.at, unit.side)) :
    [for member in column(head(unit)) : member if member.fights]
  )
}

rule "pursuit_sets_out" {
  description = "While there is daylight, the pursuers part from those who stay, and go after the loser's columns."
  ruling      = "N34"
  given       = { place = "place", quarry = "list of unit" }
  when        = time < dusk() && count(quarry) > 0
  let {
    army  = present_of(place, camp(place, place.aftermath.winner))
    party = [for unit in army : unit if goes_in_pursuit(unit, place.aftermath.pursuit)]
    parting = [
      for unit in army : unit
      if unit.parent != null && !unit.detached && contains(party, unit) != contains(party, unit.parent)
    ]
  }
  apply "part_company" { unit = parting }
  apply "drop_orders" {
    unit = party
    fate = "pursued the enemy from ${place}"
  }
  apply "give_chase" {
    unit   = party
    intent = place.aftermath.pursuit.intent
  }
}

rule "part_company" {
  description = "A column is split if only some of it pursues."
  ruling      = "N34"
  given       = ["unit"]
  tell        = "With the pursuit, ${unit} no longer marches with ${unit.parent}."
  apply "leave_parent" {}
}

attribute "unit" "chase" {
  description = "Of the pursuit that it leads: its `intent`, and the columns that are its `quarry`."
  source      = "7.5.2"
  type        = "record"
  internal    = true
}

rule "give_chase" {
  description = "Each column of the pursuit goes at its own rate."
  ruling      = "N34"
  given       = { unit = "unit", quarry = "list of unit", intent = "number" }
  when        = unit == head(unit)

  outcome "barred" {
    description = "On the day that it came, it cannot go on past a garrison."
    source      = "5.3.1"
    when = (
      garrisoned_against(unit.at, unit.side) && unit.entered_from != null &&
      !any([for other in quarry : other.at == unit.entered_from])
    )
    tell = "${unit} cannot follow the enemy past the garrison of ${unit.at} today."
  }
  outcome "follows" {
    set { chase = { intent = intent, quarry = quarry } }
    apply "follow" {}
  }
}

rule "follow" {
  description = "A pursuer makes for the nearest of the loser's columns, a hex at a time."
  ruling      = "N34"
  given       = ["unit"]
  let {
    hexes = [
      for other in unit.chase.quarry : other.at if other.exists && hostile(other.side, unit.side) && !other.inside
    ]
  }
  apply "make_for" { to = first(coalesce(way_forward(unit, hexes), [])) }
}

formula "brings_to_battle" {
  description = "Whether a pursuer attacks a hex: the loser has halted there, and the chart has him caught."
  ruling      = "N34"
  given       = ["unit", "place"]
  value = unit.chase != null && any([
    for other in heads(enemy_present(place, unit.side)) :
    other.flight != null && other.flight.halted && strength(column(other)) > 0 &&
    unit.chase.intent >= chart("caught_by", other.flight.intent)
  ])
}

formula "holds_back" {
  description = <<-TEXT
    Whether a column keeps out of a hex today. One that has given ground attacks nobody. One that has fought,
    or has no troops, keeps away from an enemy who has given ground, unless it is a pursuit that has caught him.
  TEXT
  ruling      = "N23"
  given       = ["unit", "place"]
  value = (
    unit.beaten && unit.order != "screen" ? count(enemy_visible(place, unit.side)) > 0 :
    any([for other in enemies(place, unit.side) : other.beaten && (unit.fought || other.order != "screen")]) &&
    (unit.fought || strength(column(unit)) == 0) && !brings_to_battle(unit, place)
  )
}

quantity "following_wait" {
  description = "The hours that a victor waits before he tries again to follow."
  ruling      = "N23"
  base        = 0.5
}

rule "keep_distance" {
  description = "A column that holds back waits, and goes on when the hex is free."
  ruling      = "N23"
  on          = "before_step"
  when        = count(to.units) > 0 && unit.arm != "courier" && holds_back(unit, to)
  script      = "keep_distance"
}

rule "cross_paths" {
  description = "It also calls off a step that it has begun, if a loser gets to the hex first."
  ruling      = "N23"
  on          = "moved"
  when        = unit.beaten && unit.order != "screen"
  apply "pull_up" {
    unit = [
      for other in units : other
      if other.next_place == to && hostile(other.side, unit.side) && other.arm != "courier" && holds_back(other, to)
    ]
  }
}

rule "pull_up" {
  description = "A column stops where it is for a while."
  ruling      = "N23"
  given       = ["unit"]

  procedure "keep_distance" {
    delay = time + following_wait()
  }
}
