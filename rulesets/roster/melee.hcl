# What comes of a melee, which the players settle by their own rules.

attribute "unit" "locked_with" {
  description = "The enemies that its melees have left it in contact with."
  ruling      = "R9"
  type        = "list of unit"
}

formula "warden_own_still_locked" {
  ruling   = "R9"
  given    = ["unit"]
  internal = true
  value    = [for foe in unit.locked_with : foe if foe.left > 0]
}

rule "warden_own_lock_in_melee" {
  description = "Two units stay in contact if the players say so, and neither is destroyed."
  ruling      = "R9"
  given       = { unit = "unit", foe = "unit", locked = "flag" }
  internal    = true
  let { stays = locked && unit.left > 0 && foe.left > 0 }
  referee = (
    stays ? "${unit} and ${foe} stay in contact." :
    contains(unit.locked_with, foe) ? "${unit} and ${foe} are no longer in contact." :
    ""
  )
  set { locked_with = concat([for other in unit.locked_with : other if other != foe], stays ? [foe] : []) }
  set "foe" { locked_with = concat([for other in foe.locked_with : other if other != unit], stays ? [unit] : []) }
}
