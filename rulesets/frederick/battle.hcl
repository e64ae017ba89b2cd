# Battles: who attacks, the sheet for the table, and the result.

formula "contested" {
  description = "Whether both sides have divisions in a place. An enemy who marches away is not caught."
  ruling      = "F16"
  given       = ["place"]
  value       = count(place.units) > 1 && held_against(place, sides[0]) && held_against(place, sides[1])
}

formula "stands" {
  description = <<-TEXT
    Whether a side has a division that began the turn in a place, and was not turned back to it by the enemy.
  TEXT
  ruling      = "F16"
  given       = ["place", "side"]
  value = count([
    for unit in friends(place, side, "division") : unit
    if unit.came_from == null && unit.turned_back != "head_on"
  ]) > 0
}

formula "defender" {
  description = "The defender of an Attack/Defense, who alone stands there; null in a Meeting."
  source      = "Battle Engagements"
  given       = ["place"]
  value = (
    stands(place, sides[0])
    ? (stands(place, sides[1]) ? null : sides[0])
    : (stands(place, sides[1]) ? sides[1] : null)
  )
}

formula "attacker" {
  description = "The attacker of an Attack/Defense; null in a Meeting."
  source      = "Battle Engagements"
  given       = ["place"]
  value       = defender(place) == null ? null : first(defender(place).enemies)
}

formula "automatic_victor" {
  description = "The side with exactly three divisions against one, whatever their assets; else null."
  ruling      = "F17"
  given       = ["place"]
  value = first([
    for side in sides : side
    if count(friends(place, side, "division")) == 3 && count(enemies(place, side, "division")) == 1
  ])
}

# The sheet

roll "placement" {
  description = "In a Meeting, the higher roll places the first brigade. A tie is rolled again."
  source      = "Meeting Engagement"
  dice        = "2d6"
  by          = "side"
}

chart "entry" {
  description = "Where each arriving brigade but a side's first comes on."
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
  description = "Each side's placement roll in the latest Meeting here."
  ruling      = "F18"
  type        = "record"
  known_to    = "referee"
  internal    = true
}

formula "forces" {
  description = "What the battle sheet says of each division in a place."
  ruling      = "F18"
  given       = ["place"]
  value = {
    for unit in divisions(place) : unit.id => {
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
    here    = divisions(place)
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
  description = "How many of a division's brigades roll for their entry: all that arrive, except a side's first."
  ruling      = "F18"
  given       = { unit = "unit", holders = "side" }
  value = (
    unit.side == holders ? 0 :
    max(0, brigades(unit) - (unit == first(friends(unit.at, unit.side, "division")) ? 1 : 0))
  )
}

rule "entry_rolls" {
  description = "Each arriving brigade rolls for its entry, except a side's first."
  ruling      = "F18"
  given       = { unit = "unit", holders = "side" }
  roll        = "entry"
  times       = entering(unit, holders)
  set { entry_rolls = rolls }
}

rule "brief_commanders" {
  description = "A commander is told his own troops, and only the number and roads of the enemy's."
  ruling      = "F18"
  given       = ["place"]
  news {
    to   = divisions(place)
    text = battle_briefing(place, reader.side, reader)
  }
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

  outcome "automatic" {
    description = "Three divisions beat one without a battle, and the one must Withdraw."
    source      = "Automatic Victory"
    when        = winner != null
    news {
      to   = divisions(place)
      text = "Automatic Victory at ${place} for ${winner}, with three divisions against one."
    }
    apply "beaten" {
      unit    = divisions(place)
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
    placement = defender(place) == null ? place.placement : null
    forces    = forces(place)
  }

  field "winner" {
    description = "The side that won, or none for a draw."
    type        = "side"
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
  description  = "Both commanders learn the result."
  source       = "Battle Results"
  after_answer = "battle"
  news {
    to = divisions(place)
    text = (
      answer.winner == null ? "The battle at ${place} was a draw." :
      "The battle at ${place} was a ${answer.victory} victory for ${answer.winner}."
    )
  }
  apply "beaten" {
    unit    = divisions(place)
    winner  = answer.winner
    victory = answer.victory
  }
}

rule "beaten" {
  description = "The loser of a decisive battle Retreats. Any other loser Withdraws, as both sides do after a draw."
  source      = "Battle Results"
  given       = { unit = "unit", winner = "side", victory = "text" }
  when        = winner == null ? option.draw == "both_withdraw" || unit.side != defender(unit.at) : unit.side != winner
  set {
    must       = victory == "decisive" ? "retreat" : "withdraw"
    goes_first = unit.side == coalesce(defender(unit.at), sides[0])
    barred     = distinct([for enemy in enemies(unit.at, unit.side, "division") : enemy.came_from])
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
  description = "Each side rolls, and adds its strength."
  ruling      = "F19"
  dice        = "2d6"
  by          = "side"
}

quantity "battle_strength" {
  description = "What a side adds to its roll: 2 a division."
  ruling      = "F19"
  given       = ["place", "side"]
  base        = 2 * count(friends(place, side, "division"))
}

modifier "battle_strength" "assets" {
  ruling = "F19"
  add    = floor(sum([for unit in friends(place, side, "division") : unit.muster + works(unit)]) / 2)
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
