# Advances. All happen at once: red-road rolls, then head-on meetings, then stacking.

movement {
  description = "An Advance is one road, and takes the whole turn."
  ruling      = "F9"

  head_on {
    description = <<-TEXT
      Of enemies who would swap places, the force with more marching divisions presses on. The other is turned back.
    TEXT
    ruling      = "F14"
    result      = option.head_on
    strength    = [count(column)]
    roll        = "head_on"
    reason      = "turned back by the enemy on the road to ${to}"
  }

  stacking {
    description = "Those who stay keep their room. Then come arrivals by black road, then by red."
    ruling      = "F15"
    limit       = option.stacking_limit
    size        = unit.kind == "division" ? 1 : 0
    priority    = link.road == "black" ? 1 : 2
    reason      = "turned back, because there was no room at ${to}"
  }
}

roll "head_on" {
  description = "Equal forces meet on a road. The higher roll presses on."
  ruling      = "F14"
  dice        = "1d6"
  by          = "side"
}

# Red roads

roll "red_road" {
  description = "A division tries a red road."
  source      = "Advance"
  dice        = "2d6"
  by          = "unit"
}

quantity "red_road" {
  description = "The score that an Advance needs on a red road."
  source      = "Advance"
  given       = ["unit"]
  base        = 8
}

modifier "red_road" "scouted" {
  source = "Scout"
  when   = unit.last_order == "scout"
  add    = -2
  reason = "The division scouted last turn."
}

rule "red_road" {
  description = "Each division rolls for itself on a red road, unless it failed on the same road last turn."
  source      = "Advance"
  on          = "before_step"
  when        = link.road == "red" && unit.free_road != link
  roll        = "red_road"

  outcome "failed" {
    when = roll < red_road(unit)
    stop = "held up on the red road to ${to}; the same Advance next turn needs no roll"
    set { failed_road = link }
  }
}

rule "second_try" {
  description = "After a failed roll, the same Advance on the very next turn needs no roll."
  ruling      = "F10"
  on          = "before_step"
  when        = unit.free_road == link
  set { free_road = null }
}

rule "remember_failed_road" {
  description = "The free try lasts for one turn."
  ruling      = "F10"
  each        = "division"
  when        = unit.failed_road != null || unit.free_road != null
  set {
    free_road   = unit.failed_road
    failed_road = null
  }
}

attribute "division" "failed_road" {
  description = "The red road on which it failed its roll this turn."
  ruling      = "F10"
  type        = "link"
  internal    = true
}

attribute "division" "free_road" {
  description = "The red road that it may take without a roll this turn."
  ruling      = "F10"
  type        = "link"
  internal    = true
}

# What a move costs

rule "spend_provisions" {
  description = "An Advance that moves uses up a Provision. One that fails or is turned back does not."
  ruling      = "F7"
  on          = "after_step"
  when        = unit.provisioned
  set { provisioned = false }
}

rule "leave_works" {
  description = "A division that leaves its place in any way loses its works, and any free try at a red road."
  ruling      = "F12"
  on          = "moved"
  when        = unit.forts > 0 || unit.failed_road != null
  set {
    forts       = 0
    failed_road = null
  }
}
