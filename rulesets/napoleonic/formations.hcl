# Formations: corps and armies, their order of battle, and how their members leave them and come back.
# A formation marches as a column does, by the rules of columns.hcl.

formations {
  description = <<-TEXT
    A formation carries out the orders listed at the head of its column. It passes any other to the members that can
    carry it out, and the rest stand.
  TEXT
  ruling      = "N46"
  parent      = "parent"
  kinds       = ["formation"]
  follows     = unit.inside == parent.inside && !unit.detached && (unit.at == parent.at || in_formation(unit))
  obeys       = answers_to(unit, formation)
  as_one = [
    "march", "hold", "rest", "half_rest", "join", "detach",
    "enter", "sortie", "assault", "invest", "besiege",
    "entrench", "found_depot", "demolish", "repair",
  ]
}

attribute "formation" "members" {
  description = "The units that have it as their parent."
  ruling      = "N46"
  type        = "list of unit"
  value       = [for member in subordinates(unit) : member if member.parent == unit]
}

attribute "formation" "total_castings" {
  description = "The castings of all the troops under it, at any depth, detached or not."
  ruling      = "N46"
  type        = "whole number"
  value       = strength(subordinates(unit))
}

require "formation_castings" {
  ruling    = "N46"
  each      = "formation"
  condition = unit.castings == 0
  message   = "${unit} is a formation, and has no figures of its own. Leave them out: Warden adds up its members'."
}

formula "in_formation" {
  description = <<-TEXT
    Whether a unit keeps its parent even when it is away. So does a formation, and all that is under one,
    but for a commander himself, who only rides with it.
  TEXT
  ruling      = "N47"
  given       = ["unit"]
  internal    = true
  value = (
    unit.parent != null &&
    (unit.is_formation || formation_of(unit) != null && !(unit.arm == "leader" && unit == unit.commander.leader))
  )
}

# Away, and back again

attribute "unit" "detached" {
  description = "Whether it is away from its formation, on an order of its own or under another commander."
  ruling      = "N47"
  type        = "flag"
  default     = in_formation(unit) && unit.commander != unit.parent.commander
}

rule "leave_parent" {
  description = "A unit leaves an ordinary column for good, and a formation for the time."
  ruling      = "N47"
  given       = ["unit"]
  set {
    parent   = in_formation(unit) ? unit.parent : null
    detached = in_formation(unit)
  }
}

rule "own_order" {
  description = "Any order of its own detaches a member of a formation."
  ruling      = "N47"
  on          = "order_begins"
  internal    = true
  when        = in_formation(unit) && !unit.detached && unit.order != "join"
  tell        = passed_down(unit) ? "" : "${unit} has orders of its own, and is detached from ${unit.parent}."
  set { detached = true }
}

formula "answers_to" {
  description = <<-TEXT
    Whether a member gives up what it is doing for a new order to its formation. It does not if its own order is as
    recent, or is to do more than march, hold or rest. Nor does it pass the gates of a fortress.
  TEXT
  ruling      = "N47"
  given       = { unit = "unit", formation = "unit" }
  internal    = true
  value = unit.commander == formation.commander && unit.inside == formation.inside && (
    passed_down(unit) || unit.order == "join" || unit.order == "none" && !unit.detached ||
    unit.written < formation.written && contains(["none", "march", "hold", "rest"], unit.order)
  )
}

rule "call_in_members" {
  description = "An order to a formation is for all of it."
  ruling      = "N47"
  on          = "order_begins"
  internal    = true
  apply "call_in" {
    unit      = [for member in subordinates(unit) : member if member.parent == unit && in_formation(member)]
    formation = unit
  }
}

rule "call_in" {
  description = "A member that was detached follows its formation again, once an aide has had time to ride to it."
  ruling      = "N47"
  given       = { unit = "unit", formation = "unit" }
  internal    = true
  when        = answers_to(unit, formation) && unit.laid == null
  apply "call_in" { unit = [for member in subordinates(unit) : member if member.parent == unit] }

  outcome "recalled" {
    when  = unit.detached
    delay = max(unit.free_at, time + hours_to("courier", formation.at, unit.at))
    set { detached = false }
    apply "drop_orders" { fate = "called back to ${unit.parent}" }
    schedule "take_post" {}
  }
  outcome "redirected" {
    when  = unit.order == "none" && count(unit.route) > 0
    march = []
    schedule "take_post" {}
  }
}

rule "staff_keeps_up" {
  description = "A formation whose order sends all its troops away rides with the last of them."
  ruling      = "N49"
  on          = "moved"
  internal    = true
  when = (
    unit.detached && passed_down(unit) && unit.parent != null && unit.parent.is_formation &&
    unit.parent.at == from && head(unit.parent) == unit.parent && !unit.parent.inside &&
    !any([for other in from.units : other.arm != "leader" && contains(superiors(other), unit.parent)])
  )
  set "unit.parent" { at = to }
}

# Members in other hexes

chart "formation" {
  description = "How far a member goes after its formation by the same road, in hexes."
  ruling      = "N48"
  rows        = { longest_tail = 4 }
}

formula "should_close_up" {
  description = <<-TEXT
    Whether a member in another hex sets out after its parent. It does if that is marching, unless toward it.
    If that has halted, it does if there is room; but it holds or rests where it is, and awaits a first order there.
  TEXT
  ruling      = "N48"
  given       = ["unit"]
  internal    = true
  let {
    ahead    = head(unit.parent)
    marching = count(ahead.route) > 0 && !ahead.halted && ahead.free_at <= time
    settled  = leading_unit(unit).written == 0 || contains(["hold", "rest"], leading_unit(unit).order)
    room     = crowd(ahead.at, unit.side) + party_bulk(unit) <= option.stacking
  }
  value = !contains(ahead.route, unit.at) && (unit.order == "join" || marching || room && !settled)
}

formula "rendezvous" {
  description = <<-TEXT
    Where a unit goes to find its parent. A member makes for the end of its march instead,
    if it is far off, or is nearer to that than the parent is and not beside it.
  TEXT
  ruling      = "N48"
  given       = ["unit"]
  internal    = true
  let {
    march   = head(unit.parent).route
    goal    = count(march) > 0 && in_formation(unit) ? march[count(march) - 1] : unit.parent.at
    gap     = coalesce(apart(unit.at, unit.parent.at), 0)
    far_off = gap > chart("formation", "longest_tail")
    ahead   = gap > 1 && coalesce(apart(unit.at, goal), 0) < coalesce(apart(unit.parent.at, goal), 0)
  }
  value = far_off || ahead ? goal : unit.parent.at
}

rule "break_camp" {
  description = "Members in other hexes set out when their formation does."
  ruling      = "N48"
  on          = "before_step"
  internal    = true
  when        = unit.arm != "courier"
  apply "catch_up" {
    unit = [for member in led_by(unit) : member if member.at != from && has_business(member)]
  }
}

# The referee's edits

rule "correct_lost_parent" {
  description = "The members of a formation that is removed pass to the one above it."
  ruling      = "N49"
  on          = "edited"
  each        = "unit"
  internal    = true
  when = (
    unit.parent != null && !unit.parent.exists && !contains(campaign.expected, unit.parent) &&
    (unit.parent.is_formation || in_formation(unit.parent))
  )
  apply "pass_up" {}
}

rule "correct_detachment" {
  description = "A member is detached if it is given to another commander, or has an order to carry out elsewhere."
  ruling      = "N47"
  on          = "edited"
  each        = "unit"
  internal    = true
  when = unit.detached || in_formation(unit) && unit.parent.exists && (
    unit.commander != unit.parent.commander || head(unit) == unit && !contains(["none", "join"], unit.order)
  )
  set { detached = unit.parent != null }
}

rule "pass_up" {
  description = "A unit whose parent is lost passes to the next above in its formation, if there is one."
  ruling      = "N49"
  given       = ["unit"]
  internal    = true
  let {
    next = in_formation(unit.parent) && unit.parent.parent.exists ? unit.parent.parent : null
  }
  set {
    parent   = next
    detached = next != null && (unit.detached || unit.parent.detached)
  }
}
