# Columns: units that march with a parent.

attribute "unit" "parent" {
  description = "The unit that it marches with."
  ruling      = "N3"
  type        = "unit"
}

formula "above" {
  description = "A unit's parent, if they are together; else the unit itself."
  ruling      = "N3"
  given       = ["unit"]
  value = (
    unit.parent != null && unit.parent.at == unit.at && unit.parent.inside == unit.inside && unit.parent.exists ?
    unit.parent : unit
  )
}

formula "head" {
  description = "The unit whose orders a unit follows."
  ruling      = "N3"
  given       = ["unit"]
  value       = unit.parent == null ? unit : above(above(above(unit)))
}

formula "column" {
  description = "A unit, and all that march with it."
  ruling      = "N3"
  given       = ["unit"]
  value       = [for other in unit.at.units : other if other == unit || other.parent != null && head(other) == unit]
}

formula "heads" {
  description = "Those of some units that follow no other."
  ruling      = "N3"
  given       = { force = "list of unit" }
  value       = [for unit in force : unit if unit.exists && head(unit) == unit]
}

formula "chain_is_short" {
  description = "Whether a unit's parents come to an end within three."
  ruling      = "N19"
  given       = ["unit"]
  value = (
    unit.parent == null ||
    unit.parent.parent == null ||
    unit.parent.parent.parent == null ||
    unit.parent.parent.parent.parent == null
  )
}

require "parent" {
  ruling    = "N19"
  each      = "unit"
  condition = unit.parent == null || unit.points > 0 && unit.parent.side == unit.side && chain_is_short(unit)
  message = join(" ", [
    "${unit} cannot march with ${unit.parent}.",
    "A parent is of the same side, parents go at most three deep, and a depot has none.",
  ])
}

rule "march_together" {
  description = "Those who march with a unit go where it goes."
  ruling      = "N3"
  on          = "moved"
  when        = unit.arm != "courier" && count(from.units) > 0
  let {
    followers = [
      for other in from.units : other
      if other.parent == unit && other.inside == unit.inside && other.engaged == unit.engaged
    ]
  }
  set "followers" { at = to }
}

rule "fall_in" {
  description = "A unit that meets its parent gives up its own route."
  ruling      = "N19"
  on          = "moved"
  when        = unit.arm != "courier" && any([for other in to.units : count(other.route) > 0 && above(other) != other])
  script      = "fall_in"
}

rule "catch_up" {
  description = "A unit that is apart from its parent goes after it."
  ruling      = "N19"
  given       = ["unit"]
  when = (
    unit.parent != null && unit.parent.exists && unit.parent.at != unit.at &&
    !unit.inside && contains(["none", "join"], unit.order)
  )
  script = "catch_up"
}

rule "orphans" {
  description = "Those who marched with a unit that is lost march alone."
  ruling      = "N19"
  given       = ["unit"]
  let {
    followers = [for other in unit.side.units : other if other.parent == unit]
  }
  set "followers" { parent = null }
}

rule "leave_column" {
  description = "A march or a task of its own takes a unit out of its column."
  ruling      = "N19"
  on          = "order_begins"
  when = (
    unit.parent != null && !contains(["hold", "rest", "join"], unit.order) &&
    (unit.order != "load" || count(unit.route) > 0)
  )
  tell = "${unit} has orders of its own, and no longer marches with ${unit.parent}."
  set { parent = null }
}

rule "stay_behind" {
  description = <<-TEXT
    When a column moves off, one of its units that has been told to hold or rest
    since the column got its order stays behind.
  TEXT
  ruling      = "N19"
  on          = "before_step"
  when        = unit.arm != "courier" && count(stay_put(unit)) > 0
  script      = "stay_behind"
}

formula "stay_put" {
  description = "The units of a column that have orders of their own to hold or rest."
  ruling      = "N19"
  given       = ["unit"]
  value       = [for member in column(unit) : member if member != unit && contains(["hold", "rest"], member.order)]
}

rule "left_behind" {
  description = "The later order wins."
  ruling      = "N19"
  given       = { unit = "unit", leading = "unit" }

  outcome "stays" {
    when = unit.written >= leading.written
    tell = "${unit} has orders to ${unit.order}, and no longer marches with ${unit.parent}."
    set { parent = null }
  }
  outcome "goes" {
    done = "marched on with ${leading}"
  }
}

order "join" {
  description = "Go to another of your units, and march with it from then on."
  ruling      = "N19"
  says        = ["join", "joins", "march with", "accompany", "follow", "attach to", "ride with"]
  for = [
    "line_infantry",
    "elite_infantry",
    "light_cavalry",
    "medium_cavalry",
    "heavy_cavalry",
    "foot_artillery",
    "horse_artillery",
    "supply_train",
    "siege_train",
    "pontoon_train",
    "leader",
  ]
  standing = true

  argument "with" {
    type  = "unit"
    among = [for other in unit.commander.units : other if other.fights && other.parent == null]
  }
  require "another" {
    condition = can_join(unit, with)
    message   = "${unit} cannot march with ${with}. Name a unit that can move, and that does not itself follow another."
  }
  route = way_to(unit.side, at, with.at)

  let {
    followers = [for other in unit.side.units : other if other == unit || other.parent == unit]
  }
  outcome "joins" {
    when = with.exists && with.side == unit.side && can_join(unit, with)
    set "followers" { parent = with }
  }
  outcome "cannot" {
    done = "could not march with ${with}"
  }
}

formula "can_join" {
  description = "Whether a unit may take another as its parent."
  ruling      = "N19"
  given       = { unit = "unit", other = "unit" }
  value       = other != unit && other.points > 0 && other.parent == null
}

order "detach" {
  description = "Stop marching with a parent or, if a unit is named, let that one go."
  ruling      = "N19"
  says        = ["detach", "detaches", "leave the column"]
  for = [
    "line_infantry",
    "elite_infantry",
    "light_cavalry",
    "medium_cavalry",
    "heavy_cavalry",
    "foot_artillery",
    "horse_artillery",
    "supply_train",
    "siege_train",
    "pontoon_train",
    "leader",
  ]
  besides = true

  argument "other" {
    type     = "unit"
    optional = true
  }
  require "attached" {
    condition = other == null ? unit.parent != null : other.parent == unit || unit.parent == other
    message   = "${unit} does not march with ${other == null ? "another unit" : other.name}."
  }
  let {
    leaving = [for one in distinct([unit, other]) : one if other == null || one.parent == unit || one.parent == other]
  }
  set "leaving" { parent = null }
}
