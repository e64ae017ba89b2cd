# Orders. An element with none goes on with an unfinished move, or else holds, and keeps its postures.

attribute "unit" "postures" {
  description = "What its last order told it to do on meeting the enemy, or in a town."
  ruling      = "H11"
  type        = "list of text"
  choices     = ["attack", "defend", "garrison", "fortify", "avoid", "storm", "besiege"]
}

attribute "unit" "avoid_from" {
  description = "If set, it avoids only an enemy of this many points or more."
  ruling      = "H15"
  type        = "whole number"
  default     = null
}

attribute "unit" "instructions" {
  description = "The words of its last order that Warden did not act on. The referee is shown them at contact."
  ruling      = "H9"
  type        = "text"
}

order "none" {
  description = "An element with no new order goes on with any unfinished move, or else holds."
  ruling      = "H11"
  says = [
    "no orders", "no new orders", "no change", "none", "continue", "carry on", "as before", "nothing new",
    "unchanged",
  ]
}

order "move" {
  description = "March by the quickest way through any places named. An unfinished move goes on next turn."
  source      = "Campaign Turn Orders"
  says = [
    "move", "moves", "march", "marches", "advance", "advances", "go", "goes", "proceed", "make haste", "hasten",
    "retire", "withdraw", "retreat", "fall back", "return", "delay", "delay back",
  ]
  standing = true
  implied  = true

  argument "to" {
    type  = "place"
    says  = ["to", "on", "into", "upon", "for", "toward", "towards"]
    among = [for place in within("march", unit, unit.grids) : place if place != unit.at]
  }
  argument "via" {
    description = "Places to pass through on the way, in order."
    type        = "list of place"
    says        = ["via", "through", "by way of"]
    optional    = true
  }
  argument "postures" {
    description = "What to do on meeting the enemy, or in a town."
    type        = "list of text"
    choices     = ["attack", "defend", "garrison", "fortify", "avoid", "storm", "besiege"]
    says        = ["and"]
    optional    = true
  }
  argument "avoid_from" {
    description = "Avoid only an enemy of this strength or more."
    type        = "whole number"
    says        = ["avoid from", "avoids from", "avoiding from", "evade from"]
    followed_by = ["points", "pts"]
    min         = 1
    optional    = true
  }
  argument "in_ambush" {
    description = "Once halted, strike first at an enemy who comes. It needs light troops, hills or woods."
    ruling      = "H30"
    type        = "flag"
    says        = ["in ambush"]
    optional    = true
  }
  argument "by_surprise" {
    description = "Rush the walls of a weakly held town on arrival."
    ruling      = "H29"
    type        = "flag"
    says        = ["by coup de main"]
    optional    = true
  }
  require "way" {
    ruling    = "H10"
    condition = route("march", unit, unit.at, concat(via, [to])) != null
    message   = "There is no way from ${unit.at} to ${to}."
  }
  require "strength" {
    ruling    = "H6"
    condition = !unit.understrength || toward_help(unit, to)
    message   = "${unit} is under strength, and may move only toward a friendly element or a source of supply."
  }
  require "one_choice" {
    source    = "Capturing Towns and Cities"
    condition = !contains(postures, "storm") || !contains(postures, "besiege")
    message   = "${unit} cannot both storm and besiege. Choose one."
  }
  require "one_mind" {
    ruling     = "H15"
    condition  = avoid_from != null || !in_two_minds(postures)
    message    = two_minds_warning(unit)
    only_warns = true
  }
  require "not_besieged" {
    source     = "Sieges"
    condition  = !unit.besieged
    message    = "${unit} is besieged, and cannot leave until the siege is lifted."
    only_warns = true
  }
  require "no_truce" {
    ruling     = "H4"
    condition  = !campaign.truce
    message    = "Under the Convention ${unit} will not set off until November."
    only_warns = true
  }
  route = route("march", unit, at, concat(via, [to]))
  set {
    in_ambush   = coalesce(in_ambush, false)
    by_surprise = coalesce(by_surprise, false)
  }
  apply "take_postures" {}
}

order "hold" {
  description = "Stay, with new postures. A posture by itself, such as besiege, is this order."
  source      = "Campaign Turn Orders"
  says        = ["hold", "holds", "stay", "stays", "remain", "remains", "halt", "stand", "wait", "rest"]
  implied     = true

  argument "postures" {
    description = "What to do on meeting the enemy, or in a town."
    type        = "list of text"
    choices     = ["attack", "defend", "garrison", "fortify", "avoid", "storm", "besiege"]
    says        = ["and"]
    optional    = true
  }
  argument "avoid_from" {
    description = "Avoid only an enemy of this strength or more."
    type        = "whole number"
    says        = ["avoid from", "avoids from", "avoiding from", "evade from"]
    followed_by = ["points", "pts"]
    min         = 1
    optional    = true
  }
  argument "in_ambush" {
    description = "Once halted, strike first at an enemy who comes. It needs light troops, hills or woods."
    ruling      = "H30"
    type        = "flag"
    says        = ["in ambush"]
    optional    = true
  }
  require "one_choice" {
    source    = "Capturing Towns and Cities"
    condition = !contains(postures, "storm") || !contains(postures, "besiege")
    message   = "${unit} cannot both storm and besiege. Choose one."
  }
  require "one_mind" {
    ruling     = "H15"
    condition  = avoid_from != null || !in_two_minds(postures)
    message    = two_minds_warning(unit)
    only_warns = true
  }
  set {
    in_ambush   = coalesce(in_ambush, false)
    by_surprise = false
  }
  apply "take_postures" {}
}

formula "in_two_minds" {
  ruling = "H15"
  given  = { postures = "list of text" }
  value  = contains(postures, "avoid") && (contains(postures, "attack") || contains(postures, "defend"))
}

formula "two_minds_warning" {
  ruling = "H15"
  given  = ["unit"]
  value = join(" ", [
    "${unit} is told both to fight and to avoid, and will try to get away from every enemy.",
    "To fight the weaker ones, give a limit, such as: avoid from ${unit.points} points.",
  ])
}

rule "take_postures" {
  ruling = "H11"
  given  = { unit = "unit", postures = "list of text", avoid_from = "number" }
  set {
    postures     = avoid_from == null ? postures : distinct(concat(postures, ["avoid"]))
    avoid_from   = avoid_from
    instructions = unit.note == "" ? null : unit.note
  }
}

formula "toward_help" {
  description = "Whether a place is nearer than the element is to some friend or source."
  ruling      = "H6"
  given       = { unit = "unit", to = "place" }
  value = any([
    for help in concat(sources(unit.side), [for friend in unit.side.units : friend.at if friend != unit]) :
    to == help || coalesce(apart(to, help), 0) < coalesce(apart(unit.at, help), 0)
  ])
}

rule "halt_understrength" {
  description = "An element that has fallen under strength gives up a move that leads away from help."
  ruling      = "H6"
  each        = "unit"
  when        = unit.understrength && unit.order == "move" && !toward_help(unit, unit.args.to)
  cancel      = "it is under strength"
}

order "deploy" {
  description = <<-TEXT
    With the first orders, put an element anywhere in its side's zone, in secret. It may be given another order too.
  TEXT
  ruling      = "H7"
  says = [
    "deploy", "deploys", "start", "starts", "deployment", "(initial/starting) (deployment/position)", "set up",
    "(start/begin) the (game/campaign)",
  ]
  besides = true

  argument "to" {
    type  = "place"
    says  = ["to", "at", "in", "on"]
    among = turn == 1 ? [for place in places : place if place.zone == unit.side] : []
  }
  require "first_turn" {
    condition = turn == 1
    message   = "Elements can be deployed only with the first orders."
  }
  require "own_zone" {
    source    = "Army Organization and initial deployments"
    condition = to.zone == unit.side
    message   = "${to} is not in your starting zone."
  }
  require "not_besieged" {
    source    = "Sieges"
    condition = !unit.besieged
    message   = "${unit} is besieged, and cannot deploy elsewhere."
  }
  set { at = to }
}

order "split" {
  description = <<-TEXT
    Detach a new element, before anyone moves. The parent keeps the guns, and may be given another order too.
  TEXT
  source      = "Army Orders of Battle"
  says = [
    "split", "splits", "split off", "detach", "detaches", "separate", "peel off", "peel", "hive off", "break off",
  ]
  besides = true

  argument "points" {
    type        = "whole number"
    followed_by = ["points", "pts", "point", "pt"]
    min         = 1
    among       = [200, 300]
  }
  argument "light" {
    description = "How many of those points are light troops."
    type        = "whole number"
    says        = ["with", "light"]
    followed_by = ["light", "light points", "points light", "cavalry"]
    min         = 0
    optional    = true
  }
  argument "kind" {
    type    = "text"
    choices = ["flying_column", "wing", "column", "main_force"]
    says    = ["as", "as a", "to make", "into", "forming"]
    default = "column"
  }
  argument "name" {
    description = "What the new element is called."
    type        = "text"
    says = [
      "named", "called", "name", "call it", "name it", "to be called", "(under/with) the name (of/)", "name of",
    ]
    optional = true
  }
  require "strength" {
    ruling    = "H6"
    condition = !unit.understrength
    message   = "${unit} is under strength, and cannot split."
  }
  require "enough" {
    condition = points < unit.points
    message   = "${unit} has ${unit.points} points, and cannot give up ${points}."
  }
  require "enough_light" {
    condition = light == null || light == light_taken(unit, points, light, kind)
    message = join(" ", [
      "Of those ${points} points, from ${light_taken(unit, points, 0, kind)}",
      "to ${light_taken(unit, points, points, kind)} can be light, not ${light}.",
    ])
  }
  require "size" {
    ruling    = "H6"
    condition = misfit(kind, points, light_taken(unit, points, light, kind), false) == ""
    message = join(" ", [
      "The new element breaks the rules of size:",
      "${misfit(kind, points, light_taken(unit, points, light, kind), false)}.",
    ])
    only_warns = !option.strict_sizes
  }
  require "size_left" {
    ruling     = "H6"
    condition  = unit.points - points >= trait("column", "least")
    message    = "This leaves ${unit} under strength, with ${unit.points - points} points."
    only_warns = !option.strict_sizes
  }
  tell = "${unit} has detached ${points} points as a ${spaced(kind)}."
  split {
    kind             = kind
    name             = name
    points           = points
    light            = light_taken(unit, points, light, kind)
    rating           = kind == "main_force" && points >= trait(kind, "least") ? unit.side.rating : min(unit.rating, 8)
    unsupplied_turns = unit.unsupplied_turns
    besieged         = unit.besieged
  }
  apply "reduce_main_force" {}
}

formula "light_taken" {
  description = <<-TEXT
    The light points that a split takes: those asked for, as near as the parent allows.
    A flying column asks for all, and others for none.
  TEXT
  ruling      = "H6"
  given       = { unit = "unit", points = "number", light = "number", kind = "text" }
  value = max(
    points - (unit.points - unit.light),
    min(coalesce(light, trait(kind, "all_light") ? points : 0), points, unit.light),
  )
}

order "merge" {
  description = "Join another element in the same grid, before anyone moves."
  source      = "Battle Attrition"
  says = [
    "merge", "merges", "join", "joins", "combine", "combines", "rejoin", "unite", "amalgamate", "fold",
    "(join/link) up",
  ]

  argument "into" {
    type  = "unit"
    says  = ["into", "with"]
    among = unit.at.units
  }
  require "another" {
    condition = into != unit
    message   = "${unit} cannot merge into itself."
  }
  require "together" {
    condition = into.at == unit.at
    message = join(" ", [
      "${unit} is at ${unit.at} and ${into} is at ${into.at}.",
      "They can merge only if they are in one grid as the turn begins.",
    ])
    only_warns = turn == 1 && unit.at.zone == unit.side && into.at.zone == unit.side # they may be deploying together
  }
  require "size" {
    ruling     = "H6"
    condition  = merged_misfit(unit, into) == ""
    message    = "Together they break the rules of size: ${merged_misfit(unit, into)}."
    only_warns = !option.strict_sizes
  }
  let {
    host = coalesce(into.merged_into, into)
  }
  outcome "apart" {
    when = host == unit || !host.exists || host.at != unit.at
    set { fate = "could not merge, because ${into} was not there to join" }
  }
  outcome "merged" {
    tell  = "${unit} has merged into ${host}."
    merge = host
    set { merged_into = host }
    set "host" { understrength = host.points + unit.points < trait("column", "least") }
  }
}

formula "merged_misfit" {
  ruling = "H6"
  given  = { unit = "unit", into = "unit" }
  value  = misfit(into.kind, unit.points + into.points, unit.light + into.light, has_guns(unit) || has_guns(into))
}

attribute "unit" "merged_into" {
  description = "The element that it became part of, so that others who were to join it can follow."
  source      = "Battle Attrition"
  type        = "unit"
  internal    = true
}
