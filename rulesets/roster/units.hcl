# What is recorded of each unit.

kind "infantry" {
  ruling = "R4"
  traits {
    formations = ["line", "column", "closed_column", "square", "general", "road_column"]
    issue      = 8
  }
}

kind "cavalry" {
  ruling = "R4"
  traits { formations = ["line", "column", "echelon"] }
}

kind "artillery" {
  ruling = "R4"
  traits {
    formations = ["limbered", "unlimbered"]
    issue      = 12
  }
}

attribute "unit" "class" {
  description = "Its class, which gives its dice."
  ruling      = "R1"
  type        = "text"
  choices     = ["conscript", "line", "elite"]
  default     = "line"
}

attribute "unit" "division" {
  description = "The name of the formation that it belongs to."
  ruling      = "R1"
  type        = "text"
}

attribute "unit" "castings" {
  description = "Its castings at the start. A battery has one for each gun."
  ruling      = "R2"
  type        = "whole number"
  default     = 12
  min         = 1
}

attribute "unit" "lost" {
  description = "Its permanent losses, in castings."
  ruling      = "R2"
  type        = "whole number"
  min         = 0
  max         = unit.castings
}

attribute "unit" "left" {
  description = "The castings that it has now."
  ruling      = "R2"
  type        = "whole number"
  value       = unit.castings - unit.lost
}

attribute "unit" "steps" {
  description = "Its casualty steps. The third turns them all into a permanent loss, so it never holds more than two."
  ruling      = "R2"
  type        = "whole number"
  min         = 0
  max         = chart("scale", "steps_a_casting") - 1
}

attribute "unit" "ammunition" {
  description = "Its ammunition points. The default is its kind's issue, a figure of Warden's own."
  ruling      = "R3"
  type        = "whole number"
  default     = unit.issue
  min         = 0
}

attribute "unit" "spent_points" {
  description = "The ammunition points that it has used in the battle."
  ruling      = "R3"
  type        = "whole number"
}

attribute "unit" "irregular" {
  description = "Whether it is always in general order."
  ruling      = "R4"
  type        = "flag"
}

attribute "unit" "formation" {
  description = "Its formation. Disorder puts any unit in general order."
  ruling      = "R4"
  type        = "text"
  choices = [
    "line",
    "column",
    "closed_column",
    "square",
    "general",
    "road_column",
    "echelon",
    "limbered",
    "unlimbered",
  ]
  default = unit.irregular ? "general" : first(unit.formations)
}

attribute "unit" "caught_limbered" {
  description = "Whether it was limbered when it fell into disorder."
  ruling      = "R7"
  type        = "flag"
  internal    = true
}

formula "on_its_limbers" {
  description = "Disorder does not unlimber a battery."
  ruling      = "R7"
  given       = ["unit"]
  value       = unit.formation == "limbered" || unit.formation == "general" && unit.caught_limbered
}

attribute "unit" "ranks" {
  description = "Of infantry: whether it stands in two ranks or three."
  ruling      = "R5"
  type        = "whole number"
  default     = 3
  min         = 2
  max         = 3
}

attribute "unit" "independent" {
  description = "Whether it is detached from its division, and needs local initiative to act."
  ruling      = "R6"
  type        = "flag"
}

attribute "unit" "posts" {
  description = "The town blocks that it has stands in, each with its stands by face."
  ruling      = "R6"
  type        = "list of record"
}

attribute "unit" "remark" {
  description = "Words for the roster, such as when it arrives."
  ruling      = "R8"
  type        = "text"
}

attribute "unit" "origin" {
  description = "The campaign unit that it is a part of."
  ruling      = "R2"
  type        = "text"
}

require "own_formation" {
  ruling    = "R4"
  each      = "unit"
  condition = unit.formation == "general" || !unit.irregular && contains(unit.formations, unit.formation)
  message   = "${unit} cannot be in ${formation_words(unit.formation)}."
}

require "two_armies" {
  ruling    = "R8"
  each      = "side"
  condition = count(sides) >= 2 && count(side.units) > 0
  message   = "A battle needs two sides or more, each with units."
}

formula "in_play" {
  ruling = "R2"
  value  = [for unit in units : unit if unit.left > 0]
}

formula "formation_words" {
  ruling = "R4"
  given  = { formation = "text" }
  value  = formation == "general" ? "general order" : spaced(formation)
}

chart "arc" {
  description = "The arc of fire of each formation. Cavalry's arc only marks out its flanks."
  ruling      = "R4"
  rows = {
    line          = "straight ahead"
    column        = "straight ahead"
    closed_column = "straight ahead"
    road_column   = "straight ahead"
    general       = "45° off the front corners"
    square        = "180°"
    unlimbered    = "30°"
    limbered      = "none"
    cavalry       = "45° off the front corners"
  }
}

attribute "unit" "arc" {
  description = "Its arc of fire. Disorder does not change that of guns or cavalry."
  ruling      = "R4"
  type        = "text"
  value = chart("arc", (
    unit.kind == "cavalry" ? "cavalry" :
    on_its_limbers(unit) ? "limbered" :
    unit.kind == "artillery" && unit.formation == "general" ? "unlimbered" :
    unit.formation
  ))
}

chart "basing" {
  description = <<-TEXT
    Frontages in inches, for 15 mm figures: of a casting, or of a battery's base. One base holds up to six guns.
  TEXT
  ruling      = "R5"
  rows        = { three_ranks = 3 / 8, two_ranks = 1 / 2, cavalry = 3 / 4, battery_base = 3 / 2, guns_on_one_base = 6 }
}

attribute "unit" "stands" {
  description = "Its stands, or a battery's bases."
  ruling      = "R5"
  type        = "whole number"
  value = (
    unit.kind != "artillery" ? ceil(unit.left / chart("scale", "castings_a_stand")) :
    unit.left == 0 ? 0 : unit.castings <= chart("basing", "guns_on_one_base") ? 1 : 2
  )
}

attribute "unit" "frontage" {
  description = "Its frontage in line, in inches."
  ruling      = "R5"
  type        = "number"
  value = (
    unit.kind == "artillery" ? unit.stands * chart("basing", "battery_base") :
    unit.left * chart("basing", unit.kind == "cavalry" ? "cavalry" : unit.ranks == 2 ? "two_ranks" : "three_ranks")
  )
}

chart "town_block" {
  description = "The infantry stands that a town block holds, and that defend one face."
  ruling      = "R6"
  rows        = { block = 4, face = 2 }
}

formula "stands_in" {
  description = "The stands of units other than one that are in a block: on a face, or for null on any."
  ruling      = "R6"
  given       = { unit = "unit", block = "text", face = "text" }
  value = sum(flatten(flatten([for other in in_play() : [
    for post in other.posts : [for side_name, stands in post.stands : stands if face == null || side_name == face]
    if lowercase(post.block) == lowercase(block)
  ] if other != unit])))
}

# Class dice

roll "elite" {
  description = "Three dice, less the lowest."
  ruling      = "R1"
  dice        = "3d6kh2"
  by          = "unit"
}

roll "line" {
  ruling = "R1"
  dice   = "2d6"
  by     = "unit"
}

roll "conscript" {
  description = "A 0 is ten."
  ruling      = "R1"
  dice        = "1d10"
  by          = "unit"
}

chart "class" {
  description = "Each class's rank, and the least and the most that its dice show."
  ruling      = "R1"
  rows = {
    conscript = { rank = 1, least = 1, most = 10 }
    line      = { rank = 2, least = 2, most = 12 }
    elite     = { rank = 3, least = 2, most = 12 }
  }
}

formula "class_of" {
  description = "A formation has the class of its majority. With none it has the median, and the lower on a tie."
  ruling      = "R1"
  given       = { group = "list of unit" }
  value       = sort(group, [for unit in group : chart("class", unit.class).rank])[floor((count(group) - 1) / 2)].class
}
