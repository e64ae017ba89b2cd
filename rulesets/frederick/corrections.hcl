# What follows when the referee edits a division while the turn's battles wait.

attribute "division" "rolled_in" {
  description = "The turn in which its Muster units were last rolled for."
  ruling      = "F24"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

formula "undecided" {
  description = "Whether a place has a battle whose result is still to be taken."
  ruling      = "F24"
  given       = ["place"]
  value       = contested(place) && !any([for unit in divisions(place) : unit.must != null])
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
  description = "Only the dice that the sheet now lacks are rolled, and both sides are sent it again."
  ruling      = "F24"
  given       = ["place"]
  when        = automatic_victor(place) == null
  let { holders = defender(place) }
  apply "entry_rolls" {
    unit = [for unit in divisions(place) : unit if unit.rolled_in != turn || count(unit.entry_rolls) != entering(unit, holders)]
  }
  apply "correct_muster_rolls" { unit = divisions(place) }

  outcome "now_a_meeting" {
    when   = holders == null && place.placement == null
    script = "roll_for_placement"
  }
  outcome "otherwise" {
    apply "brief_commanders" {}
  }
}

rule "correct_muster_rolls" {
  description = "A division keeps this battle's Muster rolls, as far as it has Muster units for them."
  ruling      = "F24"
  given       = ["unit"]
  roll        = "muster"
  times       = max(0, unit.muster - (unit.rolled_in == turn ? count(unit.muster_rolls) : 0))
  set {
    muster_rolls = [for i, score in concat(unit.rolled_in == turn ? unit.muster_rolls : [], rolls) : score if i < unit.muster]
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
