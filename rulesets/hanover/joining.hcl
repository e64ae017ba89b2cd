# Who joins an action from the grids around it. The steps are in scripts/joining.lua.

formula "within_call" {
  description = "A side's elements beside a grid that have no enemy of their own, and no order to avoid the one there."
  ruling      = "H19"
  given       = ["place", "side"]
  value = flatten([
    for near in place.neighbours : [for unit in friends(near, side) : unit if !shuns(unit, place)]
    if !opposed(near)
  ])
}

formula "heeds_the_guns" {
  description = <<-TEXT
    An element beside a table battle marches to it if it has the movement left,
    unless it has fought or retreated this turn, is under strength, is under orders to stay where it is,
    or is about to enter another action.
  TEXT
  ruling      = "H31"
  given       = ["unit", "place"]
  value = (
    !unit.halted && !unit.fell_back && !unit.understrength && !keeps_its_post(unit) &&
    (count(unit.route) == 0 || first(unit.route) == place || !opposed(first(unit.route))) &&
    (count(unit.path) == 0 || unit.next_place == place || unit.spent + grid_cost(unit.at, place) <= allowance(unit))
  )
}

formula "keeps_its_post" {
  ruling = "H31"
  given  = ["unit"]
  value  = holds_walls(unit) || count(unit.route) == 0 && (contains(unit.postures, "fortify") || unit.in_ambush)
}

formula "by_way_of_battle" {
  description = "An element's route to a battle, and on from there to wherever it has yet to go."
  ruling      = "H31"
  given       = ["unit", "place"]
  value = concat([place], coalesce(route("march", unit, place, [
    for i, stop in unit.route : stop if i == count(unit.route) - 1 || contains(unit.args.via, stop)
  ]), []))
}

rule "march_to_the_guns" {
  source = "Battles"
  given  = ["unit", "place"]
  tell   = "${unit} marched to the sound of the guns at ${place}."
}

rule "come_up" {
  description = "The enemy sees those who join an action."
  ruling      = "H8"
  given       = ["side", "place"]
  tell        = "More of the enemy came up at ${place}, making ${plural(strength(place, foe(side)), "point")}."
  sight {
    places = [place]
    points = strength(place, enemy)
  }
}
