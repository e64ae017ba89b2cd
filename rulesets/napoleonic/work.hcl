# Orders that are carried out on the spot, and how long they take.

chart "hours" {
  description = "The hours of daylight that each task takes."
  ruling      = "N18"
  rows = {
    lay_pontoon     = 6
    lift_pontoon    = 6
    cross           = 6
    demolish        = 12
    repair          = 24
    entrench        = 12
    search_for_ford = 12
    found_depot     = 12
    assault         = 4
  }
}

quantity "work_hours" {
  description = "The hours that a unit needs for its order."
  ruling      = "N18"
  given       = ["unit"]
  base        = chart("hours", unit.order)
}

modifier "work_hours" "engineers" {
  ruling   = "N18"
  when     = unit.order == "demolish" && any([for member in column(unit) : member.engineers])
  multiply = 0.5
  reason   = "It has engineers."
}

formula "daylight" {
  description = "The hours of daylight since the campaign began."
  ruling      = "N24"
  value       = turn * day() - (dusk() - time)
}

attribute "unit" "work" {
  description = "The order that it is at work on. Giving the same again does not start it afresh."
  ruling      = "N24"
  type        = "record"
  internal    = true
}

formula "task" {
  description = "What a unit's order asks of it on the spot, however it was worded."
  ruling      = "N24"
  given       = ["unit"]
  value = {
    order = unit.order
    bank  = contains(["lay_pontoon", "demolish", "repair", "cross"], unit.order) ? far_bank(unit) : null
  }
}

attribute "unit" "work_due" {
  description = "The hour of daylight at which that will be done."
  ruling      = "N24"
  type        = "number"
  default     = null
  internal    = true
}

rule "order_taken_up" {
  description = "A new order ends a screen and any other work. A laid pontoon train stays where it is."
  ruling      = "N24"
  on          = "order_begins"
  set { work_due = count(unit.route) == 0 && unit.work == task(unit) ? unit.work_due : null }
  apply "cover" { hexes = [] }
  apply "pontoon_is_laid" {}
  apply "order_acknowledged" {}
  script = "take_post_soon"
}

formula "has_business" {
  description = "Whether a unit has arrived, and has something to do there."
  ruling      = "N24"
  given       = ["unit"]
  value = (
    count(unit.route) == 0 && unit.engaged == null &&
    (
      !contains(["none", "march", "hold", "rest", "sortie", "join"], unit.order) ||
      unit.parent != null && unit.parent.at != unit.at
    )
  )
}

rule "arrived" {
  description = "A unit sets about its order on reaching the place, once any enemy there has been dealt with."
  source      = "5.6"
  on          = "after_step"
  when        = has_business(unit)
  script      = "take_post_soon"
}

rule "back_to_work" {
  description = "Work goes on at dawn."
  ruling      = "N24"
  each        = "unit"
  when        = has_business(unit)
  procedure "take_post_soon" {
    schedule "take_post" {}
  }
}

formula "cannot_get_out" {
  description = "Whether a unit's work lies outside the walls that it is shut in."
  ruling      = "N14"
  given       = ["unit"]
  value       = shut_in(unit) && unit.order != "entrench" && contains(rows("hours"), unit.order)
}

rule "take_post" {
  description = "A unit begins what it was sent to do."
  source      = "5.6"
  given       = ["unit"]
  when        = has_business(unit)

  outcome "following" {
    when = contains(["none", "march", "hold", "rest", "sortie", "join"], unit.order)
    apply "catch_up" {}
  }
  outcome "astray" {
    when = unit.args.place != null && unit.args.place != unit.at
    done = "found no way to ${unit.args.place}"
  }
  outcome "screening" {
    when   = unit.order == "screen"
    script = "spread_screen"
  }
  outcome "must_fight_first" {
    description = "The gates are reached only by beating the enemy who stands before them."
    when        = unit.order == "enter" && !unit.inside && count(enemy_troops(unit.at, unit.side)) > 0
  }
  outcome "entering" {
    when   = unit.order == "enter"
    script = "enter_fortress"
  }
  outcome "loading" {
    when = unit.order == "load"
    apply "load" {}
  }
  outcome "no_garrison" {
    when = contains(["assault", "invest", "besiege"], unit.order) && !garrisoned_against(unit.at, unit.side)
    done = "there is no enemy garrison at ${unit.at}"
  }
  outcome "shut_in" {
    when = cannot_get_out(unit)
    done = "could not get out of ${unit.at} to work"
  }
  outcome "impossible" {
    when = obstacle(unit) != null
    done = obstacle(unit)
  }
  outcome "working" {
    when = contains(rows("hours"), unit.order) && (unit.order != "assault" || unit.tries_left > 0)
    set {
      work     = task(unit)
      work_due = coalesce(unit.work_due, daylight() + work_hours(unit))
    }
    script = "finish_in_time"
  }
}

formula "work_ends" {
  description = "The time of day at which a unit's work will be done, were today long enough."
  ruling      = "N24"
  given       = ["unit"]
  value       = time + max(0, unit.work_due - daylight())
}

rule "work_done" {
  description = "A task is done when its hours are up, unless a battle, a move or a new order has ended it."
  ruling      = "N24"
  given       = ["unit"]
  when        = unit.work_due != null && unit.work_due <= daylight() && contains(rows("hours"), unit.order)
  set { work_due = null }

  outcome "shut_in" {
    when = cannot_get_out(unit)
    done = "could not get out of ${unit.at} to work"
  }
  outcome "too_late" {
    when = obstacle(unit) != null
    done = obstacle(unit)
  }
  outcome "done" {
    script = "work_done"
  }
}

rule "order_done" {
  description = "An order ends, and its writer is told how."
  source      = "5.6"
  given       = { unit = "unit", fate = "text" }
  done        = fate
}

order "entrench" {
  description = "Dig fieldworks, which are shown on the battle sheet until the unit moves."
  source      = "11"
  says = [
    "entrench", "entrenches", "dig in", "fortify", "build fieldworks",
    "(build/throw up/raise/dig/construct/erect) (earthworks/fieldworks/field works/works/defences/defenses)",
    "(build/throw up/raise/dig/construct/erect) (field/) (fortifications/entrenchments/trenches/redoubts/redoubt)",
    "(strengthen/improve/work on/add to) (works/defences/defenses/fortifications)", "fortification", "fortifications",
    "earthworks", "dig",
  ]
  for      = ["infantry", "artillery"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["at", "in"]
    optional    = true
  }
  route = way_to(unit.side, at, place)
}

attribute "unit" "entrenched" {
  description = "Whether it has fieldworks."
  source      = "11"
  type        = "flag"
}

rule "entrench" {
  description = "Fieldworks shelter the whole column, and any of its formation that have stood all day in other hexes."
  source      = "11"
  given       = ["unit"]
  let {
    camped  = [for member in led_by(unit) : member if member.entered_from == null && count(head(member).route) == 0]
    diggers = [for member in distinct(concat(column(unit), camped)) : member if member.fights]
  }
  set "diggers" { entrenched = true }
  tell = "${unit} has entrenched at ${unit.at}."
  done = "carried out"
}

order "found_depot" {
  description = "Set up an empty depot in a city."
  ruling      = "N16"
  says = [
    "found a depot",
    "found depot",
    "founds a depot",
    "build a depot",
    "establish a depot",
    "set up a depot",
  ]
  for      = ["infantry", "cavalry", "supply_train"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["at", "in"]
    optional    = true
  }
  require "city" {
    condition = contains(coalesce(place, unit.at).terrain, "city")
    message   = "A depot can be founded only in a city, and ${coalesce(place, unit.at)} is none."
  }
  route = way_to(unit.side, at, place)
}

rule "found_depot" {
  description = "The depot belongs to the commander of the unit that founded it."
  ruling      = "N16"
  given       = ["unit"]
  tell        = "${unit} has founded a depot at ${unit.at}."
  done        = "carried out"
  script      = "found_depot"
}
