# How the deputy thinks. He is shown one commander's view, and nothing else.

chart "deputy" {
  description = "The deputy's habits."
  rows = {
    memory     = 3    # the days for which he believes a sighting
    guess      = 60   # the castings that he supposes where scouts gave no number
    rest_above = 0.15 # the share of stragglers at which he rests a column
    scout_out  = 4    # the hexes ahead of his main body at which he puts a screen
    last_days  = 3    # the days at the end in which he assaults a fortress with no breach
    whim       = 0.5  # how far chance sways his choice of an objective
  }
}

formula "objectives" {
  description = "The places worth having."
  value       = [for place in places : place if place.value > 0]
}

formula "worth_marching_on" {
  description = "Whether a place is there for a side to take or, if a friend holds it, has an enemy to be driven off."
  given       = { place = "place", side = "side", threatened = "flag" }
  internal    = true
  value       = may_take(place, side) || threatened && allied(place.owner, side)
}

formula "makes_a_scout" {
  description = "Whether he would send a unit out as a screen."
  given       = ["unit"]
  internal    = true
  value       = unit.kind == "light_cavalry" && unit.size == "regiment"
}

formula "deputy_casts" {
  description = <<-TEXT
    His units by their parts. He orders a formation as one of his `columns`, but takes `scouts` from it,
    and calls its `strays` back. The `others` have no troops, and ride with the `main` column.
  TEXT
  given       = ["commander"]
  internal    = true
  let {
    mobile = [for unit in commander.units : unit if unit.points > 0 && !unit.inside && unit.laid == null]
    free   = [for unit in mobile : unit if unit.parent == null || unit.detached && unit.parent.commander != commander]
    scouts = [for unit in mobile : unit if makes_a_scout(unit) && (contains(free, unit) || in_formation(unit))]
    columns = [
      for unit in free : unit
      if any([for one in unit.is_formation ? subordinates(unit) : [unit] : one.fights && !makes_a_scout(one)])
    ]
    leading = count(columns) > 0 ? columns : scouts
  }
  value = {
    columns  = columns
    scouts   = scouts
    main     = first(sort(leading, [for unit in leading : unit.is_formation ? -unit.total_castings : -unit.castings]))
    castings = sum([for unit in columns : strength(led_by(unit))])
    others   = [for unit in free : unit if !unit.fights && unit.arm != "courier" && !contains(columns, unit)]
    strays = [
      for unit in mobile : unit
      if unit.detached && contains(["none", "hold"], unit.order) && !contains(concat(free, scouts), unit)
    ]
  }
}

formula "needs_rest" {
  description = "Whether a unit, or a formation as a whole, has shed so many stragglers that he rests it."
  given       = ["unit"]
  internal    = true
  let {
    force = unit.is_formation ? led_by(unit) : [unit]
  }
  value = (
    sum([for one in force : one.stragglers]) > strength(force) * chart("deputy", "rest_above") &&
    all([for one in force : one.unsupplied_days == 0])
  )
}
