amend "rule" "reports_home" {
  when = turn > 1 && unit.errand == null && !hears(unit.commander, unit.at)
}

amend "rule" "nobody_there" { tell = "Returned to sender: ${reason}." }

replace "formula" "dispatch" {
  given = ["unit"]
  value = "In cipher."
}

amend "attribute" "courier" "papers" { description = "His satchel." }

replace "post" {
  in_touch = unit.errand == null && hears(commander, unit.at)
  letters  = ["note"]
}

rule "tolls" {
  on     = "after_step"
  each   = "courier"
  before = "courier_rides"
  when   = destination(unit) == to && unit.errand == "letter"
  tell   = "The toll was paid at ${to}."
}
