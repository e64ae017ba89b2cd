# The map, and movement over it.

map {
  ruling    = "H10"
  diagonals = option.diagonal_moves
}

attribute "place" "terrain" {
  description = "Hills or woods, which slow a march."
  source      = "Army Orders of Battle"
  type        = "list of text"
  choices     = ["hills", "woods"]
  known_to    = "everyone"
}

attribute "place" "zone" {
  description = "The side that may deploy here."
  source      = "Army Organization and initial deployments"
  type        = "side"
  known_to    = "everyone"
}

attribute "link" "river" {
  description = "Whether a river lies between the two grids."
  source      = "Army Orders of Battle"
  type        = "flag"
  known_to    = "everyone"
}

formula "over_river" {
  description = "Whether a step crosses a river. One across a corner does if both ways round it do."
  ruling      = "H10"
  given       = { from = "place", to = "place" }
  value = link(from, to) != null && (link(from, to).river || option.diagonal_moves && link(from, to).diagonal && all([
    for corner in from.neighbours : link(from, corner).river || link(corner, to).river
    if apart(from, corner) == 1 && apart(corner, to) == 1
  ]))
}

quantity "grid_cost" {
  description = "What it costs to enter a grid."
  ruling      = "H10"
  given       = { from = "place", to = "place" }
  base        = 1
}

modifier "grid_cost" "river" {
  source = "Army Orders of Battle"
  when   = over_river(from, to)
  add    = 1
  reason = "Across a river."
}

modifier "grid_cost" "rough_going" {
  source = "Army Orders of Battle"
  when   = count(to.terrain) > 0
  add    = 1
  reason = "Into ${to.terrain}."
}

quantity "allowance" {
  description = "The grids that an element may move in a turn."
  source      = "Army Orders of Battle"
  given       = ["unit"]
  base        = unit.grids
}

modifier "allowance" "siege_guns" {
  source  = "Army Orders of Battle"
  when    = unit.siege_guns
  becomes = 1
  reason  = "It drags siege guns."
}

modifier "allowance" "make_up" {
  ruling  = "H6"
  when    = !unit.siege_guns && pace_of_troops(unit) < unit.grids
  becomes = pace_of_troops(unit)
  reason  = "It has not the size or the troops of a ${spaced(unit.kind)}."
}

chart "fast_elements" {
  description = "The most points that keep the pace of a flying column or a wing. The text's own example has 600."
  ruling      = "H6"
  rows        = { most = 600 }
}

formula "pace_of_troops" {
  description = <<-TEXT
    The grids that an element's troops can march, whatever it is called.
    A flying column with some foot goes as a wing, and with half or more as a column.
  TEXT
  ruling      = "H6"
  given       = ["unit"]
  value = (
    !unit.light_guns_only && !unit.all_light ? unit.grids :
    unit.points > max(unit.most, chart("fast_elements", "most")) ? trait("column", "grids") :
    unit.light_guns_only && has_guns(unit) ? trait("column", "grids") :
    !unit.all_light || unit.light == unit.points ? unit.grids :
    trait(unit.light > unit.points / 2 ? "wing" : "column", "grids")
  )
}

modifier "allowance" "winter" {
  source = "Winter movement and combat"
  when   = winter() && !unit.siege_guns
  add    = -1
  reason = "It is winter."
}

search "march" {
  ruling = "H10"
  for    = "unit"
  start  = [unit.at]
  cost   = grid_cost(from, to)
}

movement {
  description     = <<-TEXT
    A point of cost takes one of the turn's five steps, and an element is in its old grid until it has paid in full.
    Its first grid is always allowed.
  TEXT
  ruling          = "H10"
  cost            = grid_cost(from, to)
  takes           = cost
  ends            = 5
  allowance       = campaign.truce ? 0 : allowance(unit)
  first_step_free = !campaign.truce
  contact         = place.garrison > 0 && count(enemies(place, place.owner)) > 0

  head_on {
    description = <<-TEXT
      Of enemies who would swap grids, one who would try to disengage gives way.
      Otherwise the faster presses on, then the larger, and then the winner of a roll.
    TEXT
    ruling      = "H12"
    result      = "fight"
    strength = [
      all([for unit in column : shrinks_from(unit, unit.next_place)]) ? 0 : 1,
      max([for unit in column : allowance(unit)]),
      sum([for unit in column : unit.points]),
    ]
    roll   = "roll_off"
    reason = "met the enemy coming the other way from ${to}"
  }
}

roll "roll_off" {
  description = "Settles a tie. The higher roll has the better of it."
  source      = "Skirmishes"
  dice        = "1d6"
  by          = "side"
}

rule "new_month" {
  ruling = "H2"
  each   = "unit"
  set {
    began_at         = unit.at
    weathered        = false
    on_field         = true
    entry_turn       = 1
    merged_into      = null
    fell_back        = false
    stormed_in_siege = false
  }
}

attribute "unit" "began_at" {
  description = "Where it stood when this turn's moves began."
  ruling      = "H25"
  type        = "place"
  internal    = true
}

rule "shut_in" {
  description = "Only the attacker may withdraw from a siege."
  source      = "Sieges"
  on          = "before_step"
  when        = unit.besieged
  stop        = "could not leave ${from}, which is besieged"
}

# Winter

roll "blizzard" {
  source = "Winter movement and combat"
  dice   = "1d6"
  by     = "unit"
}

roll "blizzard_loss" {
  source = "Winter movement and combat"
  dice   = "1d3"
  by     = "unit"
}

quantity "blizzard_points" {
  description = "The points lost for each pip of the D3."
  source      = "Winter movement and combat"
  given       = ["unit"]
  base        = 25
}

attribute "unit" "weathered" {
  description = "Whether it has rolled for a blizzard this turn."
  ruling      = "H14"
  type        = "flag"
  internal    = true
}

rule "winter_march" {
  ruling = "H14"
  on     = "before_step"
  when   = !unit.besieged
  apply "blizzard" {}
}

rule "blizzard" {
  description = "In a winter turn an element rolls once, when it first moves, fights or besieges."
  ruling      = "H14"
  given       = ["unit"]
  when        = winter() && !unit.weathered
  roll        = "blizzard"
  set { weathered = true }

  outcome "caught" {
    when = roll <= option.blizzard_on
    apply "blizzard_loss" {}
  }
}

rule "blizzard_loss" {
  source = "Winter movement and combat"
  given  = ["unit"]
  roll   = "blizzard_loss"
  apply "lose" {
    amount = roll * blizzard_points(unit)
    cause  = "blizzard"
  }
}
