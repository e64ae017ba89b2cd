# What follows when the referee edits a division, or the relations of two sides, while the turn's battles wait.

attribute "division" "rolled_in" {
  description = "The turn in which its Muster units were last rolled for."
  ruling      = "F24"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

attribute "place" "placed_in" {
  description = "The turn in which placement was last rolled for here."
  ruling      = "F24"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

formula "kept_rolls" {
  description = "Those of a division's rolls that were made for this turn's battle."
  ruling      = "F24"
  given       = { unit = "unit", rolls = "list of number" }
  value       = unit.rolled_in == turn ? rolls : []
}

formula "undecided" {
  description = "Whether a place has a battle whose result is still to be taken."
  ruling      = "F24"
  given       = ["place"]
  value = (
    contested(place) && first_foes(place) != null
    && !any([for unit in divisions(place) : unit.must != null && !unit.gave_way])
  )
}

rule "correct_battle" {
  description = "A battle that an edit changes, or brings about, gets its sheet afresh and is fought this turn."
  ruling      = "F24"
  on          = "place_edited"
  when        = phase == "battles" && undecided(place)
  apply "correct_sheet" {}
  script = "take_up_battle"
}

rule "correct_sheet" {
  description = "Only the dice that the sheet now lacks are rolled, and everyone there is sent it again."
  ruling      = "F24"
  given       = ["place"]
  when        = automatic_victor(place) == null
  let {
    holders = defender(place)
    placers = place.placement != null && place.placed_in == turn ? keys(place.placement) : []
  }
  apply "correct_entry_rolls" { unit = engaged(place) }
  apply "correct_muster_rolls" { unit = engaged(place) }

  outcome "now_a_meeting" {
    when   = holders == null && !all([for leader in camp_leaders(place) : contains(placers, leader.id)])
    script = "roll_for_placement"
  }
  outcome "otherwise" {
    apply "brief_commanders" {}
  }
}

rule "correct_entry_rolls" {
  description = "A division keeps this battle's entry rolls, as far as it has brigades for them."
  ruling      = "F24"
  given       = { unit = "unit", holders = "side" }
  roll        = "entry"
  times       = max(0, entering(unit, holders) - count(kept_rolls(unit, unit.entry_rolls)))
  set {
    entry_rolls = [
      for i, score in concat(kept_rolls(unit, unit.entry_rolls), rolls) : score
      if i < entering(unit, holders)
    ]
  }
}

rule "correct_muster_rolls" {
  description = "A division keeps this battle's Muster rolls, as far as it has Muster units for them."
  ruling      = "F24"
  given       = ["unit"]
  roll        = "muster"
  times       = max(0, unit.muster - count(kept_rolls(unit, unit.muster_rolls)))
  set {
    muster_rolls = [for i, score in concat(kept_rolls(unit, unit.muster_rolls), rolls) : score if i < unit.muster]
    rolled_in    = turn
  }
}

rule "late_battle" {
  description = "Its result is taken with the others, unless it was waiting already."
  ruling      = "F24"
  given       = ["place"]
  when        = undecided(place)
  apply "battle_result" {}
}
