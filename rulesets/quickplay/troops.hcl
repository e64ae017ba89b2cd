# The troops. Moves and ranges are in paces, and a move of 0 is barred.
#
# type names the row of the results charts. Lancers have another type, and another factor, under fire.

kind "line_infantry" {
  ruling = "Q5"
  traits {
    arm    = "infantry"
    type   = "line_infantry"
    move   = { road = 400, good = 200, bad = 200 }
    factor = 3
    range  = 100
  }
}

kind "light_infantry" {
  ruling = "Q5"
  traits {
    arm    = "infantry"
    type   = "light_infantry"
    move   = { road = 400, good = 300, bad = 300 }
    factor = 2
    range  = 100
  }
}

kind "rifles" {
  ruling = "Q5"
  like   = "light_infantry"
  traits { range = 200 }
}

kind "foot_guns" {
  ruling = "Q5"
  traits {
    arm    = "guns"
    type   = "foot_guns"
    move   = { road = 400, good = 200, bad = 100 }
    factor = 3
    range  = 600
  }
}

kind "horse_guns" {
  ruling = "Q5"
  traits {
    arm    = "guns"
    type   = "horse_guns"
    move   = { road = 400, good = 300, bad = 100 }
    factor = 2
    range  = 400
  }
}

kind "heavy_cavalry" {
  ruling = "Q5"
  traits {
    arm    = "mounted"
    type   = "heavy_cavalry"
    move   = { road = 400, good = 400, bad = 200 }
    factor = 4
  }
}

kind "light_cavalry" {
  ruling = "Q5"
  traits {
    arm    = "mounted"
    type   = "light_cavalry"
    move   = { road = 500, good = 500, bad = 200 }
    factor = 3
  }
}

kind "lancers" {
  description = "Heavy cavalry in a melee and its follow-up, and light cavalry at all other times."
  ruling      = "Q5"
  like        = "light_cavalry"
  traits { fights_as = "heavy_cavalry" }
}

kind "cossacks" {
  ruling = "Q5"
  traits {
    arm    = "mounted"
    type   = "cossacks"
    move   = { road = 500, good = 500, bad = 300 }
    factor = 2
  }
}

kind "wagons" {
  ruling = "Q5"
  traits {
    arm    = "wagons"
    type   = "wagons"
    move   = { road = 300, good = 200, bad = 0 }
    factor = 1
  }
}

kind "division" {
  description = "A division, and the command base that stands for it. In a combat that base counts as light cavalry."
  ruling      = "Q2"
  like        = "light_cavalry"
}

attribute "unit" "division" {
  description = "The division that it belongs to."
  ruling      = "Q1"
  type        = "unit"
}

attribute "unit" "group" {
  description = "In place of a division: a name. Warden forms the units of each group into divisions."
  ruling      = "Q10"
  type        = "text"
}

attribute "unit" "quality" {
  description = "Guards fight better, and militia worse."
  ruling      = "Q5"
  type        = "text"
  choices     = ["guards", "regular", "militia"]
  default     = "regular"
}

attribute "unit" "armoured" {
  description = "Of cavalry: whether it wears the cuirass."
  ruling      = "Q5"
  type        = "flag"
}

attribute "unit" "destroyed" {
  description = "Whether it is lost. Of a division, whether its commander is."
  ruling      = "Q3"
  type        = "flag"
}

attribute "unit" "remark" {
  description = "Words for the roster, such as when it arrives."
  ruling      = "Q10"
  type        = "text"
}

attribute "unit" "origin" {
  description = "The campaign unit that it is a part of."
  ruling      = "Q10"
  type        = "text"
}

attribute "unit" "worth" {
  description = "How much of that unit it stands for."
  ruling      = "Q10"
  type        = "number"
}

formula "in_play" {
  ruling = "Q3"
  value  = [for unit in units : unit if !unit.destroyed]
}

formula "of_arm" {
  ruling = "Q1"
  given  = { arm = "text" }
  value  = [for unit in in_play() : unit if unit.arm == arm]
}

formula "members" {
  ruling = "Q1"
  given  = ["unit"]
  value  = [for other in unit.side.units : other if other.division == unit]
}

formula "divisions" {
  ruling = "Q1"
  given  = ["side"]
  value  = [for unit in side.units : unit if unit.kind == "division"]
}

formula "division_of" {
  ruling = "Q2"
  given  = ["unit"]
  value  = unit.kind == "division" ? unit : unit.division
}

formula "troop_words" {
  ruling = "Q5"
  given  = ["unit"]
  value = join(" ", [
    unit.quality == "regular" ? "" : unit.quality,
    unit.armoured ? "armoured" : "",
    spaced(unit.kind),
  ])
}

chart "division_size" {
  description = "The least and the most units in a division."
  ruling      = "Q1"
  rows        = { least = 3, most = 12 }
}

require "division_size" {
  ruling = "Q1"
  each   = "division"
  condition = (
    count(members(unit)) >= chart("division_size", "least") &&
    count(members(unit)) <= chart("division_size", "most")
  )
  message = join(" ", [
    "${unit} has ${plural(count(members(unit)), "unit")}.",
    "A division has from ${chart("division_size", "least")} to ${chart("division_size", "most")}.",
  ])
}

require "in_a_division" {
  ruling = "Q1"
  each   = "unit"
  condition = unit.kind == "division" || (
    unit.division == null ? unit.group != null :
    unit.division.kind == "division" && unit.division.side == unit.side
  )
  message = "${unit} needs a division of its own side. Give it division = \"ID\", or group = \"NAME\"."
}

require "two_armies" {
  ruling    = "Q4"
  each      = "side"
  condition = count(sides) == 2 && count(side.units) > 0
  message   = "A battle needs two sides, each with units."
}

rule "form_divisions" {
  description = "A group of too many units is divided evenly, and one of too few joins its neighbour."
  ruling      = "Q10"
  each        = "side"
  when        = any([for unit in side.units : unit.kind != "division" && unit.division == null])
  script      = "form_divisions"
}
