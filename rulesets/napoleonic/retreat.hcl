# After a battle: who leaves the field. Where he goes is in flight.hcl, and who follows him in pursuit.hcl.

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
  set { aftermath = with(with(place.aftermath, "retreat", retreat), "chosen_by", largest(vanquished(place)).side) }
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
  asks        = largest(vanquished(place)).commander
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
    condition = answer.to == null || answer.to == place || seems_within_reach(largest(vanquished(place)), answer.to)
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

# Leaving the field

rule "leave_the_field" {
  description   = "Campaign movement resumes when the battle ends."
  source        = "7.4.3"
  given         = ["place"]
  needs_answers = true
  script        = "leave_the_field"
}

formula "still_engaged" {
  description = "The units that have come through a battle."
  source      = "7.4.1"
  given       = ["place"]
  value       = [for unit in place.combatants : unit if unit.exists && unit.engaged == place]
}

formula "leaving" {
  description = "The sides that must leave the field: the losers or, after a draw, whoever attacked."
  ruling      = "N9"
  given       = ["place"]
  let {
    going = (
      place.aftermath.winner != null ? (count(vanquished(place)) > 0 ? beaten_camp(place) : []) :
      both_camps_stand(place) ? place.attackers : []
    )
  }
  value = [for side in going : side if count(on_sheet(place, side)) > 0]
}

formula "camps_leaving" {
  description = "Those sides, camp by camp."
  ruling      = "N55"
  given       = ["place"]
  internal    = true
  let {
    going = leaving(place)
    camps = [for members in place.camps : [for side in members : side if contains(going, side)]]
  }
  value = [for members in camps : members if count(members) > 0]
}

rule "take_stock" {
  description = "Each commander on the field or the walls hears the result once, and the wounded are counted."
  source      = "7.1"
  given       = { place = "place", fighters = "list of unit" }
  internal    = true
  let {
    witnesses = concat(fighters, garrison(place), bystanders(place))
  }
  apply "announce_result" {
    unit = [
      for commander in distinct([for unit in witnesses : unit.commander]) :
      first([for unit in witnesses : unit if unit.commander == commander])
    ]
    winner = place.aftermath.winner
  }
  apply "free_to_move" {
    unit  = fighters
    going = leaving(place)
  }
}

rule "free_to_move" {
  description = "A unit that has fought may move again."
  source      = "7.4.3"
  given       = { unit = "unit", going = "list of side" }
  internal    = true
  apply "count_wounded" { held = !contains(going, unit.side) }
  delay = time
}

formula "sortie_first" {
  description = "A side's units in the open, with those that came from the fortress first, since its room is theirs."
  source      = "7.3.2"
  given       = ["place", "side"]
  value       = sort(present(place, side), [for unit in present(place, side) : !unit.sallied])
}

formula "seeking_shelter" {
  description = "Those of them that go inside: the sortie, and the rest if their commander chooses that and may."
  source      = "7.3.2"
  given       = ["place", "side"]
  internal    = true
  let {
    chosen = place.aftermath.retreat != null && place.aftermath.retreat.shelter == true && can_shelter(place, side)
  }
  value = [for unit in sortie_first(place, side) : unit if unit.sallied || chosen]
}

rule "back_to_the_boats" {
  description = "Those who came by boat are forced into the river."
  ruling      = "N35"
  given       = ["place", "side"]
  internal    = true
  apply "driven_into_the_river" { unit = present(place, side) }
  apply "recross" { unit = present(place, side) }
}

rule "recross" {
  description = "What is left of them goes back over it if it can."
  ruling      = "N35"
  given       = ["unit", "place"]
  internal    = true
  when        = unit.exists && unit.at == place && unit == head(unit) && can_recross(unit)
  apply "straggles" {
    unit   = column(unit)
    cause  = "retreat"
    degree = 1
  }
  apply "give_ground" { to = unit.crossed_from }
  schedule "meeting" { place = unit.crossed_from }
}

formula "movable" {
  description = "What a side can take with it from a hex: all in the open but its depots, and pontoons that are laid."
  ruling      = "N11"
  given       = ["place", "side"]
  internal    = true
  value       = [for unit in present(place, side) : unit if unit.points > 0 && unit.laid == null]
}

rule "break_ranks" {
  description = "An army that withdraws parts from what it must leave behind, and checks for straggling."
  source      = "7.4.4"
  given       = { place = "place", side = "side", cause = "text", degree = "number" }
  internal    = true
  let {
    going = movable(place, side)
  }
  apply "orphans" { unit = [for unit in present(place, side) : unit if !contains(going, unit)] }
  apply "straggles" { unit = going }
}

rule "straggles" {
  description = "A unit checks for straggling after a retreat or a pursuit. The `degree` is its intent."
  ruling      = "U1"
  given       = { unit = "unit", cause = "text", degree = "number" }
  internal    = true
  script      = "straggle"

  outcome "forced" {
    when = degree == 3 && unit.exists
    apply "all_out" {}
  }
}

rule "surrender" {
  description = "A loser with nowhere to go is taken."
  ruling      = "N11"
  given       = ["place"]
  when        = place.aftermath.winner != null && count(victors(place)) > 0 && count(vanquished(place)) > 0
  apply "falls_to_the_victors" { unit = present_of(place, beaten_camp(place)) }
}

rule "falls_to_the_victors" {
  description = "Prisoners and prizes go to the side of the largest of the winning units that is at war with them."
  ruling      = "N55"
  given       = ["unit", "place"]
  internal    = true
  let {
    captor = largest([for victor in victors(place) : victor if hostile(victor.side, unit.side)])
  }

  outcome "taken" {
    when = captor != null
    apply "captured" { by = captor }
  }
}

rule "clear_the_field" {
  description = "The hex is no longer a battlefield."
  ruling      = "N26"
  given       = ["place"]
  internal    = true
  set {
    battle_began = null
    combatants   = []
    attackers    = []
    aftermath    = null
  }
}

rule "march_from_the_field" {
  description = "A unit that has come through a battle goes on with whatever route or task it still has."
  source      = "7.4.3"
  given       = ["unit"]
  internal    = true
  when        = unit.exists
  march       = unit.route
  schedule "take_post" {}
}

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
