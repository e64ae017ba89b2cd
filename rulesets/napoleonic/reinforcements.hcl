# Reinforcements, replacements and leaders.

attribute "unit" "arrives" {
  description = <<-TEXT
    For a reinforcement: the date on which it comes, such as "1813-05-04".
    The members of a formation come with it, if they are in its hex and have no date of their own.
  TEXT
  source      = "8.1"
  type        = "date"
  default = first([
    for higher in superiors(unit) : higher.arrives
    if higher.is_formation && higher.at == unit.at && higher.arrives != null
  ])
}

attribute "campaign" "expected" {
  description = "The reinforcements that have yet to come."
  source      = "8.1"
  type        = "list of unit"
  known_to    = "referee"
}

require "dates" {
  ruling    = "N12"
  each      = "unit"
  condition = all([for when in distinct(concat([unit.arrives], keys(unit.replacements))) : turn_of(when) != null])
  message   = "A date of ${unit} cannot be read. Write it as \"1813-05-04\", and give the scenario a start."
}

rule "reinforcements" {
  description = "A reinforcement is off the map until its day, and waits while the enemy holds its hex."
  ruling      = "N12"
  script      = "bring_reinforcements"
}

rule "reinforcement_comes" {
  description = <<-TEXT
    Its commander is told at once. It brings any replacements that fell due before it came,
    and stays outside a fortress that has no room for it.
  TEXT
  source      = "8.1"
  given       = ["unit"]
  set {
    inside = unit.inside && weight_of(sheltered(unit.at)) <= shelter(unit.at)
    castings = unit.castings + sum([
      for when, castings in unit.replacements : castings if turn_of(when) > 0 && turn_of(when) < turn
    ])
  }
  news {
    to   = unit.commander
    text = "${unit} has arrived at ${hex_name(unit.at)}, and awaits your orders."
  }
}

attribute "unit" "replacements" {
  description = "The castings that it is to be sent, by date: { \"1813-05-10\" = 12 }."
  source      = "8.2"
  type        = "record by date"
  default     = {}
  known_to    = "referee"
}

attribute "unit" "wounded" {
  description = "Its table losses that will return, each with the `turn` and the `castings`."
  ruling      = "N12"
  type        = "list of record"
  internal    = true
}

chart "wounded" {
  description = "The share of table losses that return, and after how many days."
  ruling      = "N12"
  rows        = { held_the_field = 0.5, left_the_field = 0.25, days = 14 }
}

rule "count_wounded" {
  description = "Some table losses are only wounded."
  ruling      = "N12"
  given       = { unit = "unit", held = "flag" }
  when        = unit.fights && unit.joining.lost > 0
  set {
    wounded = concat(unit.wounded, [{
      turn     = turn + chart("wounded", "days")
      castings = round(unit.joining.lost * chart("wounded", held ? "held_the_field" : "left_the_field"))
    }])
  }
}

rule "replacements" {
  description = "Replacements and recovered wounded join their unit at once, wherever it is."
  source      = "8.2"
  each        = "unit"
  when        = count(unit.wounded) + count(keys(unit.replacements)) > 0
  let {
    drafted = sum([for when, castings in unit.replacements : castings if turn_of(when) == turn])
    healed  = sum([for group in unit.wounded : group.castings if group.turn <= turn])
  }
  set {
    castings = unit.castings + drafted + healed
    wounded  = [for group in unit.wounded : group if group.turn > turn]
  }
  tell = join(" ", [
    drafted == 0 ? "" : "${unit} has had ${plural(drafted, "casting")} of ${unit.class} replacements.",
    healed == 0 ? "" : "${unit} has ${plural(healed, "casting")} back from the hospitals.",
  ])
}

attribute "leader" "level" {
  description = "What he commands."
  source      = "8.3"
  type        = "text"
  choices     = ["regiment", "brigade", "division", "corps", "wing", "army"]
  default     = "corps"
}

attribute "leader" "rating" {
  description = "His worth on the table, for the battle sheet. 0 is average."
  source      = "8.3"
  type        = "number"
}
