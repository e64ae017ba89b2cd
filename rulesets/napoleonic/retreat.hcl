# After a battle: who has lost, and what he chooses. withdrawal.hcl takes him off the field, giving_ground.hcl and
# flight.hcl say where he goes, and pursuit.hcl who follows him.

attribute "place" "aftermath" {
  description = <<-TEXT
    Of the battle here: its `winner`, the answers on `retreat` and `pursuit`, and the side that the first
    was `chosen_by`.
  TEXT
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

formula "drawn" {
  description = "Whether the battle that has just ended in a hex was a draw."
  ruling      = "N9"
  given       = ["place"]
  internal    = true
  value       = place.aftermath != null && place.aftermath.winner == null
}

formula "beaten_camp" {
  description = "The sides of the camp that lost."
  ruling      = "N55"
  given       = ["place"]
  internal    = true
  value       = other_camp(place, place.aftermath.winner)
}

formula "victors" {
  description = "The winners' troops on a battlefield."
  source      = "7.5"
  given       = ["place"]
  value       = troops_of(place, camp(place, place.aftermath.winner))
}

formula "vanquished" {
  description = "The losers' troops on a battlefield."
  source      = "7.4.1"
  given       = ["place"]
  value       = troops_of(place, beaten_camp(place))
}

formula "spokesman" {
  description = <<-TEXT
    The unit whose commander answers for some troops: the largest.
    A member of a formation counts for all of them that its commander has.
  TEXT
  ruling      = "N55"
  given       = { force = "list of unit" }
  internal    = true
  value = first(sort(force, [
    for unit in force :
    -strength(in_formation(unit) ? [for other in force : other if other.commander == unit.commander] : [unit])
  ]))
}

formula "retreating" {
  description = "The loser's troops, less those who go back into their fortress, or over a river in boats."
  source      = "7.4.2"
  given       = ["place"]
  value       = [for unit in vanquished(place) : unit if !unit.sallied && !can_recross(unit)]
}

formula "has_a_choice" {
  description = "Whether a battle has left a loser who can get away, and a winner to follow him."
  ruling      = "N23"
  given       = ["place"]
  value = (
    place.aftermath.winner != null && count(victors(place)) > 0 && count(retreating(place)) > 0 &&
    (!cornered(place) || losers_can_shelter(place))
  )
}

formula "cornered" {
  description = "Whether the losers have no hex to fall back to."
  ruling      = "N11"
  given       = ["place"]
  value       = all([for side in sides_of(vanquished(place)) : count(lines_of_retreat(place, side)) == 0])
}

formula "is_relief" {
  description = "Whether a side attacked an enemy who was before the walls first, or who had come to shut them in."
  ruling      = "N11"
  given       = ["place", "side"]
  let {
    came_together = any([for other in place.attackers : contains(other_camp(place, side), other)])
  }
  value = contains(place.attackers, side) && (!came_together || place.invested_days > 0 || count(investors(place)) > 0)
}

formula "can_shelter" {
  description = "Whether a beaten side may withdraw into the fortress: it or an ally holds it, and this was no relief."
  source      = "7.3.2"
  given       = ["place", "side"]
  value = (
    gates_open(place, side) && !is_relief(place, side) &&
    (count(garrison(place)) > 0 || contains(alliance(side), place.owner))
  )
}

formula "losers_can_shelter" {
  description = "Whether any of the beaten armies may."
  ruling      = "N55"
  given       = ["place"]
  internal    = true
  value       = place.fortress > 0 && any([for side in sides_of(vanquished(place)) : can_shelter(place, side)])
}

# The loser's choice

rule "ask_retreat" {
  description = "The loser says how hard he runs and where to, and names his rear guard."
  source      = "7.4.2"
  given       = ["place"]
  when        = has_a_choice(place)

  procedure "ask_retreat" {
    ask = "retreat"
  }
}

rule "retreat_chosen" {
  description  = "His answer is kept until the winner has given his."
  source       = "7.4.2"
  after_answer = "retreat"
  internal     = true
  let {
    retreat = with(answer, "units", troops_named(answer.units, retreating(place)))
  }
  set { aftermath = with(with(place.aftermath, "retreat", retreat), "chosen_by", spokesman(vanquished(place)).side) }
}

formula "with_formations" {
  description = "What an answer may name: some troops, and the formations over them whose staff is in their hex."
  ruling      = "N55"
  given       = { force = "list of unit" }
  internal    = true
  value = distinct(concat(force, flatten([
    for unit in force : [for over in superiors(unit) : over if over.is_formation && over.at == unit.at]
  ])))
}

formula "troops_named" {
  description = "The troops that some names mean. A formation stands for those of a force that are under it."
  ruling      = "N55"
  given       = { named = "list of unit", force = "list of unit" }
  internal    = true
  value = distinct(flatten([
    for one in named : one.is_formation ? [for unit in force : unit if contains(superiors(unit), one)] : [one]
  ]))
}

question "retreat" {
  description = "How the losers leave the field. It is asked in secret, of the commander of their largest unit."
  source      = "7.4.2"
  ruling      = "N29"
  about       = "place"
  asks        = spokesman(vanquished(place)).commander
  facts       = { units = retreating(place), can_shelter = losers_can_shelter(place) }
  heading     = "The battle at ${hex_name(place)} is lost. How do you retreat?"
  sheet = join("\n", [
    "Left in the field: ${[for unit in facts.units : "${unit} (${unit.castings})"]}.",
    "Intent 1: to the first good ground, offering battle again if he follows.",
    "Intent 2: as far as the day allows.",
    "Intent 3: by forced march, abandoning the trains.",
    cornered(place) ? "" : "You may name a place to make for, and stop at. Otherwise you go toward your supply.",
    count(sides_of(facts.units)) > 1 ? "Your allies go with the same intent, but each toward his own supply." : "",
    "You may name a rear guard from: ${with_formations(facts.units)}. A fresh one helps.",
    facts.can_shelter ? "Or you may withdraw into the fortress, as far as there is room." : "",
    cornered(place) ? "There is no other way out, so those who stay outside will surrender." : "",
  ])

  field "intent" {
    description = "1, 2 or 3."
    type        = "whole number"
    among       = [1, 2, 3]
  }
  field "units" {
    description = "The rear guard."
    type        = "list of unit"
    among       = with_formations(facts.units)
    default     = []
  }
  field "shelter" {
    description = "True to withdraw into the fortress. That is the default if there is no other way out."
    source      = "7.3.2"
    type        = "flag"
    when        = facts.can_shelter
    default     = cornered(place)
  }
  field "to" {
    description = "The place to make for, and stop at. The default is to go toward supply."
    ruling      = "N54"
    type        = "place"
    or_none     = true
    default     = null
  }
  require "away_from_the_field" {
    ruling    = "N54"
    condition = answer.to != place
    message   = "${place} is the field that you are leaving. Name another place, or none."
  }
  require "way_there" {
    ruling    = "N54"
    condition = answer.to == null || answer.to == place || seems_within_reach(spokesman(vanquished(place)), answer.to)
    message = join(" ", [
      "You cannot retreat from ${place} to ${answer.to}: every way there is through the enemy whom you have fought,",
      "or over a river with no bridge. Name another place, or none.",
    ])
  }
  auto {
    intent = 2
    units  = [for unit in facts.units : unit if unit.joining != null && unit.joining.lost == 0]
  }
}

search "as_the_loser_knows" {
  description = <<-TEXT
    The ways from a battlefield, by what its loser is sure to know, so that a refusal tells him nothing: where the
    enemy came from, where the map has had a bridge, and where his side has laid one.
  TEXT
  ruling      = "N54"
  for         = "unit"
  internal    = true
  start       = [unit.at]
  cost = (
    contains(unit.at.neighbours, to) && contains(behind_the_enemy(unit.at, unit.side), to) ? null :
    !link.river || link.bridge || link.broken || any([for own in unit.side.units : own.laid == link]) ? 1 : null
  )
}

formula "seems_within_reach" {
  description = "Whether there is such a way to a place, however far."
  ruling      = "N54"
  given       = ["unit", "place"]
  internal    = true
  value       = distance("as_the_loser_knows", unit, place) != null
}

# What is left on the field

rule "spoils" {
  description = <<-TEXT
    What the loser leaves behind is taken.
    After a draw from which nobody could step back, the armies fight again at dawn.
  TEXT
  ruling      = "N23"
  given       = ["place"]

  outcome "stalemate" {
    when   = both_camps_stand(place)
    script = "stand_to_arms"
  }
  outcome "cleared" {
    apply "meeting" {}
  }
}

rule "join_the_stalemate" {
  description = "Whoever enters a hex where both armies still stand goes no further that day."
  source      = "5.3.1"
  on          = "contact"
  when        = place.stalemate_on == turn

  procedure "stand_to_arms" {
    set { stalemate_on = turn }
    apply "stand_until_dusk" {
      unit = [for unit in place.units : unit if unit.arm != "courier" && enemy_in(place, unit.side)]
    }
  }
}

rule "stand_until_dusk" {
  description = "A unit goes no further today."
  source      = "5.3.1"
  given       = ["unit"]
  internal    = true
  delay       = dusk()
}

rule "strike_out" {
  description = "A unit that moves on is no longer a sortie, nor on the bank where it landed."
  ruling      = "N11"
  on          = "moved"
  when        = unit.sallied || unit.crossed_from != null && unit.crossed_from != from
  set {
    sallied      = false
    crossed_from = null
  }
}
