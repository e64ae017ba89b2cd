# Battles: the sheet for the table, and the result. Who fights whom is in camps.hcl.

# The sheet

roll "placement" {
  description = "In a Meeting, the higher roll places the first brigade. A tie is rolled again."
  source      = "Meeting Engagement"
  dice        = "2d6"
  by          = "side"
}

chart "entry" {
  description = "Where each arriving brigade but a camp's first comes on."
  source      = "Attack/Defense Engagements"
  dice        = "1d6"
  by          = "unit"
  rows = {
    "1"   = "24\" to the left"
    "2-5" = "as planned"
    "6"   = "24\" to the right"
  }
}

attribute "division" "entry_rolls" {
  description = "The entry rolls of its brigades for its latest battle. They are the referee's to reveal."
  ruling      = "F18"
  type        = "list of whole number"
  known_to    = "referee"
  internal    = true
}

attribute "place" "placement" {
  description = "The placement roll of each camp's leader in the latest Meeting here."
  ruling      = "F18"
  type        = "record"
  known_to    = "referee"
  internal    = true
}

formula "forces" {
  description = "What the battle sheet says of each division in the battle."
  ruling      = "F18"
  given       = ["place"]
  value = {
    for unit in engaged(place) : unit.id => {
      side         = unit.side
      order        = unit.order
      from         = unit.came_from
      road         = unit.came_from == null ? null : link(unit.came_from, place).road
      brigades     = brigades(unit)
      works        = works(unit)
      troops       = { for arm in rows("basic_division") : arm => max(0, troops(unit, arm)) }
      muster_rolls = unit.muster_rolls
      entry_rolls  = unit.entry_rolls
    }
  }
}

rule "battle_sheet" {
  description = "The dice of the battle sheet are rolled, and each commander is sent his part of it."
  ruling      = "F18"
  each        = "place"
  when        = contested(place) && automatic_victor(place) == null
  let {
    here    = engaged(place)
    holders = defender(place)
  }
  apply "muster_rolls" { unit = here }
  apply "entry_rolls" { unit = here }

  outcome "meeting" {
    when   = holders == null
    script = "roll_for_placement"
  }
  outcome "attack" {
    set { placement = null }
    apply "brief_commanders" {}
  }
}

rule "muster_rolls" {
  description = "Each Muster unit is rolled for afresh, for each battle."
  source      = "Muster"
  given       = ["unit"]
  roll        = "muster"
  times       = unit.muster
  set {
    muster_rolls = rolls
    rolled_in    = turn
  }
}

formula "entering" {
  description = "How many of a division's brigades roll for their entry: all that arrive, except a camp's first."
  ruling      = "F18"
  given       = { unit = "unit", holders = "side" }
  value = (
    sides_with(unit.side, holders) ? 0 :
    max(0, brigades(unit) - (unit == first(camp_divisions(unit.at, camp_leader(unit.at, unit.side))) ? 1 : 0))
  )
}

rule "entry_rolls" {
  description = "Each arriving brigade rolls for its entry, except a camp's first."
  ruling      = "F18"
  given       = { unit = "unit", holders = "side" }
  roll        = "entry"
  times       = entering(unit, holders)
  set { entry_rolls = rolls }
}

rule "brief_commanders" {
  description = "A commander is told his own troops, and only the number and roads of everyone else's."
  ruling      = "F18"
  given       = ["place"]
  news {
    to   = divisions(place)
    text = warden_own_is_walkover(place) ? "" : battle_briefing(place, reader.side, reader)
  }
  apply "warden_own_how_to_set_up" { commander = distinct([for unit in engaged(place) : unit.commander]) }
}

attribute "commander" "warden_own_told_set_up_in" {
  description = "The last turn in which he was told how to set up the table."
  ruling      = "F18"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

rule "warden_own_how_to_set_up" {
  description = "A commander is told how to set up the table once in a turn, however many battles he has."
  ruling      = "F18"
  internal    = true
  given       = ["commander", "place"]
  when        = commander.warden_own_told_set_up_in != turn && !warden_own_is_walkover(place)
  tell        = setting_up(place)
  set { warden_own_told_set_up_in = turn }
}

# The result

rule "battle_result" {
  description = "The battle is fought on the table, unless it is an Automatic Victory."
  source      = "Battle Results"
  each        = "place"
  when        = contested(place)
  counts_as   = "battle"
  let { winner = automatic_victor(place) }
  show {
    to         = divisions(place)
    of         = place
    attributes = ["owner"]
  }
  schedule "clear_the_field" {}

  outcome "automatic" {
    description = "Three divisions beat one without a battle, and the one must Withdraw."
    source      = "Automatic Victory"
    when        = winner != null
    news {
      to   = divisions(place)
      text = "Automatic Victory at ${place} for ${camp_sides(place, winner)}, with three divisions against one."
    }
    apply "beaten" {
      unit    = engaged(place)
      victory = null
    }
  }
  outcome "fought" {
    ask = "battle"
  }
}

question "battle" {
  description = "The result of a battle on the table."
  source      = "Battle Results"
  about       = "place"
  heading     = "Battle at ${place}: ${engagement(place)}"
  concerns    = divisions(place)
  sheet       = battle_sheet(place, facts)
  briefing    = battle_briefing(place, reader, null)
  script      = "settle_by_dice"
  facts = {
    type      = defender(place) == null ? "meeting" : "attack"
    attacker  = attacker(place)
    camps     = [for leader in camp_leaders(place) : camp_sides(place, leader)]
    placement = defender(place) == null ? place.placement : null
    forces    = forces(place)
  }

  field "winner" {
    description = "The side that won, which stands for all who fought beside it; or none for a draw."
    type        = "side"
    among       = sort(distinct([for unit in engaged(place) : unit.side]))
    or_none     = true
  }
  field "victory" {
    description = "After a marginal victory the loser Withdraws; after a decisive one he Retreats. Not for a draw."
    type        = "text"
    choices     = ["marginal", "decisive"]
    when        = answer.winner != null
  }
}

rule "announce_result" {
  description  = "Everyone there learns the result."
  source       = "Battle Results"
  after_answer = "battle"
  let { winner = answer.winner == null ? null : camp_leader(place, answer.winner) }
  news {
    to = divisions(place)
    text = (
      winner == null ? "The battle at ${place} was a draw." :
      "The battle at ${place} was a ${answer.victory} victory for ${camp_sides(place, winner)}."
    )
  }
  apply "beaten" {
    unit    = engaged(place)
    victory = answer.victory
  }
}

rule "beaten" {
  description = "The loser of a decisive battle Retreats. Any other loser Withdraws, as both camps do after a draw."
  source      = "Battle Results"
  given       = { unit = "unit", winner = "side", victory = "text" }
  when        = !sides_with(unit.side, winner == null && option.draw == "defender_holds" ? defender(unit.at) : winner)
  let { leader = camp_leader(unit.at, unit.side) }
  set {
    must       = victory == "decisive" ? "retreat" : "withdraw"
    goes_first = leader == coalesce(defender(unit.at), camp_leaders(unit.at)[0])
    barred     = distinct([for enemy in engaged(unit.at) : enemy.came_from if hostile(enemy.side, leader)])
  }

  outcome "enemy_stays" {
    description = "Its commander sees the enemy keep the field."
    ruling      = "F8"
    when        = winner != null || option.draw == "defender_holds" && defender(unit.at) != null
    apply "see_it_lost" {}
  }
}

# A battle settled by dice, for --auto

roll "battle" {
  description = "The leader of each camp rolls, and adds its strength."
  ruling      = "F19"
  dice        = "2d6"
  by          = "side"
}

quantity "battle_strength" {
  description = "What a camp's leader adds to its roll: 2 for each division of the camp."
  ruling      = "F19"
  given       = ["place", "side"]
  base        = 2 * count(camp_divisions(place, side))
}

modifier "battle_strength" "assets" {
  ruling = "F19"
  add    = floor(sum([for unit in camp_divisions(place, side) : unit.muster + works(unit)]) / 2)
  reason = "Half of its Muster units and works together, rounded down."
}

chart "battle_margin" {
  description = "The result, by the difference between the two scores."
  ruling      = "F19"
  rows = {
    "0"   = "draw"
    "1-3" = "marginal"
    "4+"  = "decisive"
  }
}
