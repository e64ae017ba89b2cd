# Columns: units that march with a parent. What is different in a corps or an army is in formations.hcl.

attribute "unit" "parent" {
  description = "The unit that it marches with, or the formation that it belongs to."
  ruling      = "N3"
  type        = "unit"
}

formula "above" {
  description = "A unit's parent, if they are together; else the unit itself."
  ruling      = "N3"
  given       = ["unit"]
  value       = column_head(unit) == unit ? unit : unit.parent
}

formula "head" {
  description = "The unit whose orders a unit follows."
  ruling      = "N3"
  given       = ["unit"]
  value       = unit.parent == null ? unit : column_head(unit)
}

formula "column" {
  description = "A unit, and all that march with it."
  ruling      = "N3"
  given       = ["unit"]
  value       = head(unit) == unit ? column_under(unit) : [unit]
}

formula "heads" {
  description = "Those of some units that follow no other."
  ruling      = "N3"
  given       = { force = "list of unit" }
  value       = [for unit in force : unit if unit.exists && head(unit) == unit]
}

formula "chain_is_short" {
  description = "Whether a unit's parents come to an end within three. A formation has no such limit."
  ruling      = "N19"
  given       = ["unit"]
  value       = count(superiors(unit)) <= 3 || unit.is_formation || formation_of(unit) != null
}

require "parent" {
  ruling    = "N19"
  each      = "unit"
  condition = unit.parent == null || unit.points > 0 && chain_is_short(unit)
  message = join(" ", [
    "${unit} cannot march with ${unit.parent}.",
    "A depot has no parent, and parents go at most three deep unless one of them is a formation.",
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
      if other.parent == unit && other.inside == unit.inside && other.engaged == unit.engaged && !other.detached &&
      !just_missed(other, head(unit))
    ]
  }
  set "followers" { at = to }
}

formula "just_missed" {
  description = "Whether a unit has marched into a hex just as its column marched out of it by another side."
  ruling      = "N19"
  given       = { unit = "unit", leading = "unit" }
  internal    = true
  value = (
    leading.entered_at == time && leading.came_from == unit.at &&
    unit.entered_at == time && unit.came_from != leading.at
  )
}

rule "fall_in" {
  description = "A unit that meets its parent gives up its own route."
  ruling      = "N19"
  on          = "moved"
  when        = unit.arm != "courier" && any([for other in to.units : count(other.route) > 0 && above(other) != other])

  procedure "fall_in" {
    apply "give_up_route" { unit = [for other in unit.at.units : other if above(other) != other] }
  }
}

rule "give_up_route" {
  description = "A unit has nowhere further to go."
  ruling      = "N19"
  given       = ["unit"]
  internal    = true
  march       = []
}

formula "parted_from_parent" {
  description = "Whether a unit is to march with a parent that is in another hex."
  ruling      = "N19"
  given       = ["unit"]
  internal    = true
  value       = unit.parent != null && unit.parent.at != unit.at && !unit.detached
}

rule "catch_up" {
  description = "A unit that is apart from its parent goes after it."
  ruling      = "N19"
  given       = ["unit"]
  when = (
    parted_from_parent(unit) && unit.parent.exists && !unit.inside && contains(["none", "join"], unit.order) &&
    (!in_formation(unit) || should_close_up(unit))
  )

  procedure "catch_up" {
    march = way_to(unit.side, unit.at, rendezvous(unit))
  }
}

rule "orphans" {
  description = "Those who marched with a unit that is lost march alone, or stay in its formation."
  ruling      = "N19"
  given       = ["unit"]
  apply "pass_up" { unit = [for other in unit.side.units : other if other.parent == unit] }
}

rule "leave_column" {
  description = "A march or a task of its own takes a unit out of its column."
  ruling      = "N19"
  on          = "order_begins"
  when = (
    unit.parent != null && !in_formation(unit) && !contains(["hold", "rest", "join"], unit.order) &&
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

  procedure "stay_behind" {
    apply "left_behind" {
      unit    = stay_put(unit)
      leading = unit
    }
  }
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
    apply "leave_parent" {}
  }
  outcome "goes" {
    done = "marched on with ${leading}"
  }
}

order "join" {
  description = "Go to another of your units, and march with it from then on. This is also how to change formation."
  ruling      = "N19"
  says = [
    "join", "joins", "march with", "accompany", "follow", "attach to", "ride with", "rejoin", "attach",
    "(join/link) up", "tag along with",
  ]
  for      = ["troops", "trains", "leader"]
  standing = true

  argument "with" {
    type  = "unit"
    among = [for other in unit.commander.units : other if other.fights && other.parent == null || other.is_formation]
  }
  require "another" {
    condition = can_join(unit, with)
    message = join(" ", [
      "${unit} cannot march with ${with}.",
      contains(superiors(with), unit) ? "That would make a circle, as ${with} is under it. Detach ${with} first." :
      "Name a formation, or another unit that can move and does not itself follow another.",
    ])
  }
  route = way_to(unit.side, at, with.at)

  let {
    keeps_its_own = any([for one in [unit, with] : one.is_formation || in_formation(one)])
    followers     = [for other in unit.side.units : other if other == unit || other.parent == unit && !keeps_its_own]
  }
  outcome "joins" {
    when = with.exists && with.side == unit.side && can_join(unit, with)
    set "followers" { parent = with }
    set { detached = false }
  }
  outcome "cannot" {
    done = "could not march with ${with}"
  }
}

formula "can_join" {
  description = "Whether a unit may take another as its parent."
  ruling      = "N19"
  given       = { unit = "unit", other = "unit" }
  value = (
    other != unit && other.points > 0 && !contains(superiors(other), unit) &&
    (other.parent == null || in_formation(other))
  )
}

order "detach" {
  description = "Leave for good the unit or formation that it marches with or, if a unit is named, let that one go."
  ruling      = "N19"
  says        = ["detach", "detaches", "leave the column"]
  for         = ["troops", "trains", "leader"]
  besides     = true

  argument "other" {
    description = "The unit to let go."
    type        = "unit"
    optional    = true
  }
  require "attached" {
    condition = other == null ? unit.parent != null : other.parent == unit || unit.parent == other
    message   = "${unit} does not march with ${other == null ? "another unit" : other.name}."
  }
  let {
    leaving = [for one in distinct([unit, other]) : one if other == null || one.parent == unit || one.parent == other]
  }
  set "leaving" {
    parent   = null
    detached = false
  }
}
