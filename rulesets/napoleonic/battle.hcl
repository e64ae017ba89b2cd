# Battles: who comes, and the sheet for the table. How it ends is in battle_result.hcl.

attribute "place" "battle_began" {
  description = "When the battle that is being fought here began."
  source      = "7.1"
  type        = "number"
  default     = null
  known_to    = "referee"
  internal    = true
}

attribute "place" "battle_ends" {
  description = "When it ends. Until the result is in, that is dusk."
  ruling      = "N9"
  type        = "number"
  known_to    = "referee"
  internal    = true
}

attribute "place" "combatants" {
  description = "The units on its sheet."
  source      = "7.1"
  type        = "list of unit"
  known_to    = "referee"
  internal    = true
}

attribute "place" "attackers" {
  description = "The sides of the camp that came second to its hex, or of both if they came together."
  ruling      = "N9"
  type        = "list of side"
  known_to    = "referee"
  internal    = true
}

attribute "place" "fought_on" {
  description = "The turn of the latest battle here."
  ruling      = "N6"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "engaged" {
  description = "The battle that it is in, or is marching to."
  source      = "7.1"
  type        = "place"
  internal    = true
}

attribute "unit" "joining" {
  description = <<-TEXT
    Of that battle: the `time` at which it arrives, the hex that it comes `from`, what it has `lost`,
    and whether it only `supports` a crossing.
  TEXT
  source      = "5.3.4"
  type        = "record"
  internal    = true
}

attribute "unit" "fought" {
  description = "Whether it has been in a battle today."
  ruling      = "N9"
  type        = "flag"
  internal    = true
}

rule "battle_begins" {
  description = "Opposing troops in one hex fight on the table."
  source      = "7.1"
  given       = ["place"]
  set {
    battle_began = time
    battle_ends  = dusk()
    combatants   = []
    camps        = camps_forming(place)
    attackers    = last_to_arrive(place)
    fought_on    = turn
  }
  procedure "battle_begins" {
    apply "close_the_hex" {}
    schedule "battle_sheet" {}
  }
}

rule "engage" {
  description = "A unit that is in a battle, or on its way to one, drops all else until it ends, even another battle."
  source      = "5.3.3"
  given       = { unit = "unit", place = "place", arrives = "number", from = "place" }
  let {
    other_field = unit.engaged == place ? null : unit.engaged
  }
  set "other_field" {
    combatants = other_field == null ? [] : [for other in other_field.combatants : other if other != unit]
  }
  set {
    engaged    = place
    joining    = { time = arrives, from = from, lost = 0, supports = false }
    rest_until = unit.at == place ? min(unit.rest_until, time) : unit.rest_until # others stop as they are brought up
    work_due   = null
  }
  set "place" { combatants = concat(place.combatants, [unit]) }
}

rule "wait_for_the_field" {
  description = "Nobody else enters a battlefield until the battle is over."
  ruling      = "N26"
  on          = "before_step"
  when        = to.battle_began != null && unit.arm != "courier"
  script      = "wait_for_the_field"
}

# Marching to the guns

quantity "earshot" {
  description = "How many hexes away a unit marches to the sound of the guns."
  source      = "7.2"
  base        = 2
}

formula "free_to_fight" {
  description = <<-TEXT
    Whether a unit leads a column that could join a battle.
    Garrisons, besiegers, trains, screens, those at work and those who are avoiding battle do not.
  TEXT
  ruling      = "N10"
  given       = ["unit"]
  value = (
    unit.engaged == null && !unit.inside && !unit.beaten && unit == head(unit) && unit.at.battle_began == null &&
    !(unit.met_enemy && unit.entered_from != null) && !shuns_battle(unit) &&
    (unit.arm == "leader" || strength(column(unit)) > 0) &&
    (contains(["none", "march", "hold", "rest", "join"], unit.order) || unit.order != "screen" && count(unit.route) > 0)
  )
}

search "advance" {
  description = "The cheapest way that does not lead through the enemy."
  source      = "7.2"
  for         = "side"
  cost        = dry(link) ? ground(to, link) : null
  blocked     = count(place.units) + count(place.screened_by) > 0 && enemy_in(place, side)
}

formula "way_forward" {
  description = "That way, to the nearest of some hexes. An enemy garrison does not hold a unit that stands before it."
  source      = "7.2"
  given       = { unit = "unit", hexes = "list of place" }
  value       = route_to_any(garrisoned_against(unit.at, unit.side) ? "march" : "advance", unit.side, unit.at, hexes)
}

formula "way_to_battle" {
  description = <<-TEXT
    A unit within earshot takes the most direct way. Any other comes only if its own route leads there, and is clear.
    A side that is in neither camp does not come at all.
  TEXT
  source      = "7.2"
  given       = ["unit", "place"]
  value = (
    answers_the_guns(unit, place) ? way_forward(unit, [place]) :
    contains(unit.route, place) && count(camp(place, unit.side)) > 0 ? own_way(unit, place) : null
  )
}

formula "answers_the_guns" {
  description = "Whether a unit marches to a battle unbidden: it is near, and its own side or an ally is in its camp."
  ruling      = "N36"
  given       = ["unit", "place"]
  internal    = true
  value = (
    option.march_to_guns && !told(unit, "ignore_guns") && contains(within("around", place, earshot()), unit.at) &&
    any([for side in camp(place, unit.side) : allied(side, unit.side) && count(troops(place, side)) > 0])
  )
}

formula "own_way" {
  description = "A unit's route as far as a hex."
  source      = "5.3.4"
  given       = ["unit", "place"]
  value       = [for i, hex in unit.route : hex if i <= first([for j, other in unit.route : j if other == place])]
}

formula "step_hours" {
  description = "How long a step takes a column that leaves its trains behind; null if it cannot be made."
  ruling      = "N10"
  given       = { unit = "unit", from = "place", to = "place" }
  value = !dry(link(from, to)) ? null : (
    day() * step_cost(unit, to, link(from, to)) /
    min([for member in column(unit) : allowance(member) if member.arm != "train"])
  )
}

# The sheet

formula "entry_turn" {
  description = "The table turn, of half an hour, for a unit that arrives at some hour. Deploying first takes one."
  ruling      = "N10"
  given       = { unit = "unit", place = "place", arrives = "number" }
  value = (
    1 + ceil(max(0, arrives - place.battle_began) / 0.5) +
    (arrives >= place.battle_began && told(unit, "deploy") ? 1 : 0)
  )
}

formula "last_table_turn" {
  description = "The table turn after which dusk falls."
  ruling      = "N10"
  given       = ["place"]
  value       = max(1, ceil((dusk() - place.battle_began) / 0.5))
}

formula "table_turn" {
  description = "The table turn on which a unit enters. One that began the battle is on the table before dusk."
  ruling      = "N10"
  given       = ["unit", "place"]
  value       = min(entry_turn(unit, place, unit.joining.time), last_table_turn(place))
}

formula "comes_in_time" {
  description = "Whether a unit on the sheet has come up by some hour, to the minute."
  ruling      = "N10"
  given       = { unit = "unit", hour = "number" }
  value       = floor(unit.joining.time * 60) / 60 <= hour
}

formula "to_bring_up" {
  description = "Those on the sheet who lead the others onto the field by some hour."
  ruling      = "N10"
  given       = { place = "place", hour = "number" }
  value = [
    for unit in place.combatants : unit
    if unit.exists && unit.at != place && !unit.joining.supports && comes_in_time(unit, hour) &&
    (above(unit) == unit || above(unit).engaged != place)
  ]
}

formula "on_sheet" {
  description = "A side's units in a battle."
  source      = "7.1"
  given       = ["place", "side"]
  value       = [for unit in place.combatants : unit if unit.exists && unit.side == side]
}

formula "forces" {
  description = "What the battle sheet says of each unit."
  source      = "7.1"
  given       = ["place"]
  value = {
    for unit in place.combatants : unit.id => {
      side       = unit.side
      kind       = unit.kind
      class      = unit.class
      castings   = unit.castings
      enters     = table_turn(unit, place)
      from       = unit.joining.from
      fire       = fire(unit)
      shots      = unit.arm == "artillery" && unit.unsupplied_days > 0 ? unit.shots : null
      entrenched = unit.entrenched && unit.at == place
      supports   = unit.joining.supports
    } if unit.exists
  }
}

rule "battle_sheet" {
  description = "Those who can be on the table before dusk are put on its sheet."
  source      = "5.3.4"
  given       = ["place"]
  script      = "draw_up_sheet"
}

rule "brief_commanders" {
  description = "Each unit's commander is sent his own part of the sheet."
  source      = "7.1"
  given       = ["place"]
  news {
    to = place.combatants
    text = (
      warden_own_is_walkover(place) ? "Battle is joined at ${hex_name(place)}. It is too uneven for the table." :
      battle_briefing(place, reader)
    )
  }
  news {
    to   = bystanders(place)
    text = "${sides_on_sheet(place)} are giving battle at ${hex_name(place)}. Your troops there stand aside."
  }
  apply "distant_guns" {}
}
