# After a battle: who leaves the field. Where he goes is in flight.hcl, and who follows him in pursuit.hcl.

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
    (!cornered(place) || can_shelter(place, foe(place.aftermath.winner)))
  )
}

formula "cornered" {
  description = "Whether the loser has no hex to fall back to."
  ruling      = "N11"
  given       = ["place"]
  value       = count(lines_of_retreat(place, foe(place.aftermath.winner))) == 0
}

formula "is_relief" {
  description = "Whether a side attacked an enemy who was before the walls first, or who had come to shut them in."
  ruling      = "N11"
  given       = ["place", "side"]
  value = (
    contains(place.attackers, side) &&
    (!contains(place.attackers, foe(side)) || place.invested_days > 0 || count(investors(place)) > 0)
  )
}

formula "can_shelter" {
  description = "Whether a beaten side may withdraw into the fortress: it is its own, and this was no relief."
  source      = "7.3.2"
  given       = ["place", "side"]
  value = (
    place.fortress > 0 && !is_relief(place, side) &&
    (count(garrison(place)) > 0 ? !garrisoned_against(place, side) : place.owner == side)
  )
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
  facts       = { units = retreating(place), can_shelter = can_shelter(place, foe(place.aftermath.winner)) }
  heading     = "The battle at ${hex_name(place)} is lost. How do you retreat?"
  sheet = join("\n", [
    "Left in the field: ${[for unit in facts.units : "${unit} (${unit.castings})"]}.",
    "Intent 1: to the first good ground, offering battle again if he follows.",
    "Intent 2: as far as the day allows.",
    "Intent 3: by forced march, abandoning the trains.",
    "You may name a rear guard from: ${facts.units}. A fresh one helps.",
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
    among       = facts.units
    default     = []
  }
  field "shelter" {
    description = "True to withdraw into the fortress. That is the default if there is no other way out."
    source      = "7.3.2"
    type        = "flag"
    when        = facts.can_shelter
    default     = cornered(place)
  }
  auto {
    intent = 2
    units  = [for unit in facts.units : unit if unit.joining != null && unit.joining.lost == 0]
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

formula "leaving" {
  description = "The sides that must leave the field: the loser or, after a draw, whoever attacked."
  ruling      = "N9"
  given       = ["place"]
  value = (
    place.aftermath.winner != null ? (count(vanquished(place)) > 0 ? [foe(place.aftermath.winner)] : []) :
    all([for side in sides : count(troops(place, side)) > 0]) ? place.attackers : []
  )
}

formula "sortie_first" {
  description = "A side's units in the open, with those that came from the fortress first, since its room is theirs."
  source      = "7.3.2"
  given       = ["place", "side"]
  value       = sort(present(place, side), [for unit in present(place, side) : !unit.sallied])
}

rule "surrender" {
  description = "A loser with nowhere to go is taken."
  ruling      = "N11"
  given       = ["place"]
  when        = place.aftermath.winner != null && count(victors(place)) > 0 && count(vanquished(place)) > 0
  apply "captured" {
    unit = present(place, foe(place.aftermath.winner))
    by   = largest(victors(place))
  }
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

rule "join_the_stalemate" {
  description = "Whoever enters a hex where both armies still stand goes no further that day."
  source      = "5.3.1"
  on          = "contact"
  when        = place.stalemate_on == turn
  script      = "stand_to_arms"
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
