# Assaults, investments and sieges, day by day. The orders are in fortresses.hcl, and the dice in umpire.hcl.

formula "before_the_walls" {
  description = "The units outside a garrisoned fortress whose columns have one of some orders."
  ruling      = "N14"
  given       = { place = "place", orders = "list of text" }
  value = [
    for unit in place.units : unit
    if !unit.inside && unit.arm != "courier" &&
    contains(orders, head(unit).order) && garrisoned_against(place, unit.side)
  ]
}

rule "watch_from_the_walls" {
  description = "At dusk a garrison sees what arms stand before it."
  ruling      = "N14"
  each        = "unit"
  when        = unit.inside && unit.fights
  apply "see_enemy" { hex = unit.at }
}

# Assaults

formula "most_assaults" {
  description = "The assaults that can be made on a fortress in a day."
  source      = "7.3.2"
  value       = 3
}

attribute "unit" "tries_left" {
  description = "The assaults that it has yet to make under its order."
  source      = "7.3.2"
  type        = "whole number"
  internal    = true
}

attribute "place" "assaults" {
  description = "The turn of each assault that has been made on it."
  source      = "7.3.2"
  type        = "list of whole number"
  known_to    = "referee"
  internal    = true
}

formula "tries_today" {
  description = "The assaults that have been made on a fortress today."
  source      = "7.3.2"
  given       = ["place"]
  value       = count([for made in place.assaults : made if made == turn])
}

formula "stormers" {
  description = "All who have orders to assault a fortress go in together."
  ruling      = "N14"
  given       = ["place"]
  value       = [for unit in before_the_walls(place, ["assault"]) : unit if unit.fights && head(unit).tries_left > 0]
}

rule "assault_made" {
  description = "Both sides learn how an assault turned out."
  source      = "7.3.2"
  given       = { place = "place", result = "text" }
  set { assaults = concat([for made in place.assaults : made if made == turn], [turn]) }
  news {
    to   = concat(stormers(place), garrison(place))
    text = "The assault on ${place} ${result == "taken" ? "has carried it" : "was repulsed"}."
  }
}

# Investment and siege

attribute "place" "invested_days" {
  description = "The days for which its garrison has lived on its stores."
  ruling      = "U7"
  type        = "whole number"
  min         = 0
  known_to    = "referee"
}

attribute "place" "food_days" {
  description = <<-TEXT
    The days that its stores will last, as reckoned when it was shut in, and one for each day fed by trains or
    depots.
  TEXT
  ruling      = "U7"
  type        = "whole number"
  default     = null
  known_to    = "referee"
}

attribute "place" "works" {
  description = "The points of siege work that have been dug before it."
  ruling      = "N14"
  type        = "whole number"
  min         = 0
}

attribute "place" "siege_days" {
  description = "The days of siege since the works were done."
  ruling      = "U6"
  type        = "whole number"
  min         = 0
  known_to    = "referee"
}

attribute "place" "breach" {
  description = "Whether a siege has opened its walls."
  ruling      = "U6"
  type        = "flag"
}

quantity "works_needed" {
  description = "The points that siege works need: four weeks' digging."
  source      = "7.3.2"
  base        = 28
}

quantity "digging" {
  description = "The points dug in a day."
  ruling      = "N14"
  given       = ["place"]
  base        = 1
}

modifier "digging" "engineers" {
  source   = "7.3.2"
  when     = any([for unit in besiegers(place) : unit.engineers])
  multiply = 2
  reason   = "The besiegers have engineers."
}

formula "besiegers" {
  description = "If any unit has orders to besiege a fortress, all of its side and its allies who face the garrison."
  ruling      = "N14"
  given       = ["place"]
  value = present_of(place, [
    for side in sides : side
    if garrisoned_against(place, side) &&
    any([for unit in before_the_walls(place, ["besiege"]) : allied(unit.side, side)])
  ])
}

formula "investors" {
  description = "The troops that shut a fortress in."
  ruling      = "N14"
  given       = ["place"]
  value       = [for unit in before_the_walls(place, ["assault", "invest", "besiege"]) : unit if unit.fights]
}

formula "starved_days" {
  description = "The days since a garrison's food ran out."
  ruling      = "U7"
  given       = ["place"]
  value       = count(garrison(place)) == 0 ? 0 : max(0, place.invested_days - coalesce(place.food_days, food(place)))
}

rule "garrison_rations" {
  description = "A garrison that is shut in eats from the trains and depots inside, and saves the fortress's own food."
  source      = "10.2"
  each        = "place"
  when = (
    place.fortress > 0 && any([for unit in sheltered(place) : unit.stock > 0]) &&
    (any([for unit in investors(place) : unit.supplied]) || starved_days(place) > 0)
  )
  set { food_days = max(coalesce(place.food_days, food(place)), place.invested_days) + 1 }
  apply "share_out" {
    stores = [for unit in sheltered(place) : unit if unit.stock > 0]
    wanted = sum([for unit in garrison(place) : bulk(unit)]) / chart("supply", "divisions_fed")
  }
}

rule "blockade" {
  description = <<-TEXT
    Each dusk a siege needs supply and at least the garrison's weight.
    Below that it is an investment, which needs only supply.
  TEXT
  ruling      = "N14"
  each        = "place"
  when = place.fortress > 0 && (
    count(investors(place)) > 0 || place.works + place.invested_days > 0 || place.food_days != null
  )
  let {
    fed = [for unit in investors(place) : unit if unit.supplied]
    strong = (
      weight_of([for unit in besiegers(place) : unit if unit.supplied || !unit.fights]) >= weight_of(sheltered(place))
    )
  }
  set { food_days = count(garrison(place)) == 0 ? null : coalesce(place.food_days, food(place)) }

  outcome "abandoned" {
    description = "Works are lost if they are abandoned, and the garrison lays in fresh stores."
    when        = count(investors(place)) == 0
    apply "siege_is_over" {}
  }
  outcome "hungry" {
    when = count(fed) == 0
    news {
      to   = investors(place)
      text = "The troops before ${place} are out of supply, and cannot keep it shut in."
    }
  }
  outcome "invested" {
    when = !strong
    set { invested_days = place.invested_days + 1 }
    news {
      to   = before_the_walls(place, ["besiege"])
      text = "The troops before ${place} are too few for a siege, and can only invest it."
    }
    script = "starve_out"
  }
  outcome "digging" {
    when = place.works < works_needed()
    set {
      invested_days = place.invested_days + 1
      works         = min(works_needed(), place.works + digging(place))
    }
    apply "look_at_place" { unit = fed[0] }
    script = "starve_out"
  }
  outcome "battering" {
    set {
      invested_days = place.invested_days + 1
      siege_days    = place.siege_days + 1
    }
    script = "batter"
  }
}

rule "breached" {
  description = "A breach helps any later assault."
  ruling      = "U6"
  given       = ["place"]
  when        = !place.breach
  set { breach = true }
  apply "look_at_place" { unit = investors(place)[0] }
  news {
    to   = concat(investors(place), garrison(place))
    text = "A breach has been opened in the walls of ${place}."
  }
}

rule "siege_is_over" {
  description = "A fortress that is taken or left in peace is put in order."
  ruling      = "N14"
  given       = ["place"]
  set {
    works         = 0
    invested_days = 0
    siege_days    = 0
    food_days     = null
    breach        = false
  }
}

rule "fortress_falls" {
  description = "A fortress that falls is taken with all that is in it. Those at peace with the captor march out."
  source      = "7.3.2"
  given       = { place = "place", by = "unit", how = "text" }
  let {
    spared = [for unit in sheltered(place) : unit if !hostile(unit.side, by.side)]
  }
  set { owner = may_take(place, by.side) ? by.side : place.owner }
  set "spared" { inside = false }
  apply "siege_is_over" {}
  apply "look_at_place" { unit = by }
  news {
    to   = concat(present(place, by.side), investors(place), sheltered(place))
    text = "${place} has fallen, ${how}."
  }
  procedure "take_fortress" {
    apply "order_done" {
      unit = heads(before_the_walls(place, ["assault", "invest", "besiege"]))
      fate = "took ${place}"
    }
    apply "captured" { unit = sheltered(place) }
  }
}
