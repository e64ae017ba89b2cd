# Battalions lost on the table stay lost, until a Muster replaces one. A division that has all the
# Muster units allowed cannot Muster, and so replaces none.

attribute "division" "losses" {
  description = "The line battalions that it has lost, and not replaced."
  type        = "whole number"
  min         = 0
  max         = 6
}

amend "question" "battle" {
  field "lost" {
    description = "The line battalions that this division lost."
    type        = "whole number"
    each        = keys(facts.forces)
    default     = 0
    min         = 0
    max         = 6
  }
}

rule "count_losses" {
  description  = "The result of a battle says what each division lost."
  after_answer = "battle"
  apply "division_loses" {
    unit = divisions(place)
    lost = answer.lost
  }
}

rule "division_loses" {
  description = "A division cannot lose more than its six line battalions."
  given       = { unit = "unit", lost = "record" }
  when        = coalesce(lost[unit.id], 0) > 0
  let { all = min(6, unit.losses + lost[unit.id]) }
  set { losses = all }
  tell = "${unit} is now short of ${plural(all, "line battalion")}."
}

modifier "troops" "losses" {
  when   = arm == "line_infantry"
  add    = -unit.losses
  reason = "They were lost in earlier battles."
}

rule "replacements" {
  description = "A Muster also replaces one lost battalion."
  on          = "order_begins"
  when        = unit.order == "muster" && unit.supplied && unit.losses > 0
  set { losses = unit.losses - 1 }
  tell = "${unit} has replaced a battalion, and is short of ${unit.losses - 1}."
}
