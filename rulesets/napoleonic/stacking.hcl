# Stacking: how many may spend the night in a hex, and where the rest go.

formula "crowd" {
  description = "The divisions that a side and its allies have in a hex. A garrison is counted apart."
  ruling      = "N6"
  given       = ["place", "side"]
  value       = sum([for unit in allies(place, side) : bulk(unit) if !unit.inside])
}

formula "party" {
  description = "A unit and those that march with it, even if it is itself part of a larger column."
  ruling      = "N6"
  given       = ["unit"]
  value       = column_under(unit)
}

formula "party_bulk" {
  description = "The divisions in it."
  ruling      = "N6"
  given       = ["unit"]
  value       = sum([for member in party(unit) : bulk(member)])
}

formula "has_room" {
  description = "Whether a column can spend the night in another hex."
  ruling      = "N6"
  given       = ["unit", "place"]
  value       = !enemy_in(place, unit.side) && crowd(place, unit.side) + party_bulk(unit) <= option.stacking
}

formula "keeps_its_quarters" {
  description = "Whether a column would have room in the hex that it left at dawn, if today's arrivals gave way."
  ruling      = "N6"
  given       = ["unit", "place"]
  value = party_bulk(unit) + sum([
    for other in allies(place, unit.side) : bulk(other)
    if !other.inside && (other.entered_from == null || other.sent_back)
  ]) <= option.stacking
}

formula "moves_as_one" {
  description = "Whether a unit and those that march with it can be quartered elsewhere together."
  ruling      = "N6"
  given       = ["unit"]
  value       = unit.laid == null && party_bulk(unit) > 0 && party_bulk(unit) <= option.stacking
}

formula "goes_with_others" {
  description = "Whether a unit in a column is quartered with others: with all of it or, in a formation, with its part."
  ruling      = "N48"
  given       = ["unit"]
  internal    = true
  value       = moves_as_one(in_formation(unit) ? above(unit) : head(unit))
}

rule "overcrowding" {
  description = <<-TEXT
    At dusk the latest arrivals in a crowded hex go back along their path to one with room.
    A column goes whole, unless no hex could hold it. A battlefield is exempt that night.
  TEXT
  ruling      = "N6"
  each        = "unit"
  when = (
    unit.arm != "courier" && crowd(unit.at, unit.side) > option.stacking &&
    unit.at.fought_on != turn && !unit.sent_back && !unit.inside && moves_as_one(unit) &&
    (unit == head(unit) || unit.entered > head(unit).entered || !goes_with_others(unit))
  )
  order_by = turn_to_go(unit)
  script   = "find_room"
}

formula "turn_to_go" {
  description = <<-TEXT
    A key that puts first those who give way first: the latest to arrive;
    then a column's tail before its head; then reinforcements; then the last in the scenario.
  TEXT
  ruling      = "N6"
  given       = ["unit"]
  value = [
    -unit.entered,
    unit == head(unit),
    unit.arrives == null,
    -first([for i, other in unit.at.units : i if other == unit]),
  ]
}

formula "latest_first" {
  description = "Some units, the latest to arrive first."
  ruling      = "N6"
  given       = { force = "list of unit" }
  value       = sort(force, [for unit in force : turn_to_go(unit)])
}

formula "chain_of_parents" {
  description = "A unit's parent, then that one's, and so on."
  ruling      = "N6"
  given       = ["unit"]
  internal    = true
  value       = superiors(unit)
}

formula "way_it_came" {
  description = <<-TEXT
    The hexes that a unit has left today, by itself or in its column. A beaten one does not go back by them.
  TEXT
  ruling      = "N6"
  given       = ["unit"]
  value       = unit.beaten ? [] : unit.entered > head(unit).entered ? unit.path : head(unit).path
}

formula "can_go_back" {
  description = "Whether the way is still open from a hex to the one before it."
  ruling      = "N6"
  given       = { side = "side", from = "place", to = "place" }
  value       = link(from, to) != null && dry(link(from, to)) && !enemy_in(to, side)
}

search "quarters" {
  description = "The way to other quarters leads through no enemy, and over no unbridged river."
  ruling      = "N6"
  for         = "unit"
  start       = [unit.at]
  cost = (
    coalesce(apart(unit.at, to), 0) <= furthest_quarters() && dry(link) && !enemy_in(to, unit.side) &&
    !(from == unit.at && would_pass_enemy(unit, to)) ? 1 : null
  )
}

quantity "furthest_quarters" {
  description = "How many hexes a column with no path to go back along will look for room."
  ruling      = "N6"
  base        = 6
}

formula "open_quarters" {
  description = "The hexes within that reach that have room for it. A beaten one does not go back to a battlefield."
  ruling      = "N6"
  given       = ["unit"]
  value = [
    for hex in within("quarters", unit, furthest_quarters()) : hex
    if has_room(unit, hex) && !(unit.beaten && hex.fought_on == turn)
  ]
}

formula "room_nearby" {
  description = <<-TEXT
    The nearest hex with room for such a column; null if there is none.
    Of those that are as near, a beaten one takes that nearest to its supplies.
  TEXT
  ruling      = "N6"
  given       = ["unit"]
  value = first(sort(open_quarters(unit), [
    for hex in open_quarters(unit) :
    [distance("quarters", unit, hex), unit.beaten ? coalesce(distance("homeward", unit.side, hex), 1000000) : 0]
  ]))
}

attribute "unit" "sent_back" {
  description = "Whether it has been turned away tonight."
  ruling      = "N6"
  type        = "flag"
  internal    = true
}

rule "turned_away" {
  description = "A column that finds no room sleeps further back, and goes on next day."
  source      = "6"
  given       = { unit = "unit", to = "place" }
  tell = (
    in_formation(unit) && !unit.detached ? "${unit} camped at ${to}, for want of room at ${unit.at}." :
    "There was no room at ${unit.at}, so ${unit} spent the night at ${to}."
  )
  let {
    all_of_it = party(unit)
  }
  set "all_of_it" { sent_back = true }
  set { at = to }
}

formula "seen_off_to_camp" {
  description = "The members of a formation whose camp their commander knows, as he is in the hex that had no room."
  ruling      = "N48"
  given       = ["unit", "place"]
  internal    = true
  value       = in_formation(unit) && unit.commander.leader != null && hears(unit.commander, place) ? party(unit) : []
}

require "stacking" {
  source = "6"
  each   = "unit"
  condition = (
    unit.arrives != null ||
    unit != first(troops(unit.at, unit.side)) ||
    crowd(unit.at, unit.side) <= option.stacking ||
    all([for other in troops(unit.at, unit.side) : in_formation(other)])
  )
  message    = "${unit.at} holds more than the ${option.stacking} divisions of friends that may end a day in a hex."
  only_warns = true
}
