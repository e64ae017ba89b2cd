formula "traffic" {
  description = "The divisions of a unit's side in a hex. A train takes as much road as one."
  given       = ["unit", "place"]
  value       = sum([for other in present(place, unit.side) : other.arm == "train" ? 1 : bulk(other)])
}

modifier "step_cost" "congestion" {
  description = <<-TEXT
    A road hex costs half a point more for each friendly division or train that is in it as the column sets off.
  TEXT
  when        = link.road && unit.arm != "courier" && unit.arm != "leader"
  add         = traffic(unit, to) / 2
  reason      = "The road ahead is crowded."
}
