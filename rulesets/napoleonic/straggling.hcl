# Forced marches, rest and stragglers. How many fall out is in umpire.hcl.

attribute "unit" "forced_days" {
  description = "The days in a row on which it has made a forced march."
  source      = "5.8"
  type        = "whole number"
  min         = 0
}

attribute "unit" "forced_today" {
  description = "Whether it has made one today."
  source      = "5.8"
  type        = "flag"
  internal    = true
}

attribute "unit" "hurrying" {
  description = "Whether it is fleeing or pursuing with all its might."
  ruling      = "U9"
  type        = "flag"
  internal    = true
}

formula "worn_out" {
  description = "Whether a unit has made as many forced marches in a row as it can."
  source      = "5.8"
  given       = ["unit"]
  value       = unit.forced_days >= 2
}

formula "can_hurry" {
  description = "Whether a unit's column has no train or courier in it."
  ruling      = "N4"
  given       = ["unit"]
  value       = !any([for member in led_by(leading_unit(unit)) : member.arm == "train" || member.arm == "courier"])
}

formula "forcing" {
  description = "Whether a unit is making a forced march."
  ruling      = "N4"
  given       = ["unit"]
  value = (
    (unit.hurrying || leading_unit(unit).order == "march" && told(unit, "forced")) &&
    !worn_out(unit) && can_hurry(unit)
  )
}

modifier "allowance" "forced_march" {
  source   = "5.8"
  when     = forcing(unit)
  multiply = 1.5
  reason   = "It is a forced march."
}

modifier "allowance" "worn_out" {
  source   = "5.8"
  when     = worn_out(unit) && hours_rested(unit) < day() / 2
  multiply = 0.75
  reason   = "It has made two forced marches in a row."
}

rule "forced_step" {
  description = "A day counts as forced once a hex has been entered at that rate."
  ruling      = "N4"
  on          = "after_step"
  when        = !unit.forced_today && forcing(unit)
  let {
    forced = [for member in column(unit) : member if !worn_out(member)]
  }
  set "forced" { forced_today = true }
}

rule "forced_march_tells" {
  description = "A forced march checks for straggling at dusk, or on meeting the enemy."
  source      = "9"
  each        = "unit"
  when        = unit.forced_today && unit.fights && !contains(unit.checked, "forced")
  script      = "straggle_from_marching"
}

rule "count_forced_days" {
  description = "A day without a forced march ends the run."
  source      = "5.8"
  each        = "unit"
  when        = unit.forced_today || unit.forced_days > 0
  tell = (
    unit.forced_today && unit.forced_days == 1 && unit == head(unit) ?
    "${unit} has made two forced marches, and will be slow tomorrow unless it rests." :
    ""
  )
  set { forced_days = unit.forced_today ? unit.forced_days + 1 : 0 }
}

# Stragglers

attribute "unit" "stragglers" {
  description = "Castings that have fallen out, and may rejoin."
  source      = "9"
  type        = "whole number"
  min         = 0
}

attribute "unit" "checked" {
  description = "The causes for which it has checked for straggling today, other than a retreat or a pursuit."
  ruling      = "U1"
  type        = "list of text"
  internal    = true
}

chart "straggling_words" {
  description = "How each cause is reported."
  source      = "9"
  rows = {
    forced  = "on the forced march"
    retreat = "in the retreat"
    pursued = "in the retreat"
    pursuit = "in the pursuit"
    hunger  = "for want of supplies"
  }
}

rule "fall_out" {
  description = "Stragglers leave the ranks, and their commander is told."
  source      = "9"
  given       = { unit = "unit", cause = "text", percent = "number" }
  let {
    shed = min(round(unit.castings * percent / 100), unit.castings - 1)
    gone = round(shed * chart("never_return", cause))
  }
  set {
    checked    = concat(unit.checked, contains(["retreat", "pursued", "pursuit"], cause) ? [] : [cause])
    castings   = unit.castings - shed
    stragglers = unit.stragglers + shed - gone
  }
  tell = shed == 0 ? "" : join("", [
    "${unit} shed ${plural(shed, "straggler")} ${chart("straggling_words", cause)}",
    gone > 0 ? ", of whom ${gone} will not return" : "",
    ".",
  ])
}

# Rest

attribute "unit" "rest_from" {
  description = "When today's rest began."
  ruling      = "N4"
  type        = "number"
  internal    = true
}

attribute "unit" "rest_until" {
  description = "When it ends."
  ruling      = "N4"
  type        = "number"
  internal    = true
}

formula "hours_rested" {
  description = "The length of today's rest, for a unit or its column. A formation's members rest where they are."
  ruling      = "N4"
  given       = ["unit"]
  value = max([
    for one in [unit, unit.entered_from == null ? leading_unit(unit) : head(unit)] : one.rest_until - one.rest_from
  ])
}

rule "rest_half_a_day" {
  description = "Half a day's rest leaves half a day's march, at the full rate."
  ruling      = "N4"
  given       = ["unit"]
  when        = unit.engaged == null
  set {
    rest_from  = time
    rest_until = min(dusk(), time + day() / 2)
  }

  procedure "wait_out_rest" {
    delay = max(unit.free_at, unit.rest_until)
  }
}

rule "stragglers_rejoin" {
  description = "Stragglers rejoin a unit that has rested in supply."
  ruling      = "U1"
  each        = "unit"
  when        = unit.stragglers > 0 && unit.unsupplied_days == 0 && hours_rested(unit) >= day() / 2
  let {
    back = round(unit.stragglers * chart("rejoining", hours_rested(unit) >= day() ? "day" : "half_day"))
  }
  set {
    castings   = unit.castings + back
    stragglers = unit.stragglers - back
  }
  tell = back == 0 ? "" : "${plural(back, "straggler")} rejoined ${unit}."
}
