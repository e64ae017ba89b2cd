# How the deputy thinks. He is shown one commander's view, and nothing else.

chart "deputy" {
  description = "The deputy's habits."
  rows = {
    reach      = 12  # the furthest that he looks for a town to take, in grids of cost
    memory     = 2   # the turns for which he believes a sighting
    guess      = 500 # the points that he supposes an enemy to have, unless he has met it
    storm_with = 300 # the least with which he goes for a city
    storm_odds = 3   # the odds at which he storms one, rather than besiege it
    hunger     = 2   # the turns out of supply after which he turns for home
  }
}

search "campaigning" {
  description = "The deputy's routes go round the enemy's cities."
  for         = "unit"
  start       = [unit.at]
  cost        = grid_cost(from, to)
  blocked     = place != unit.at && place.town == "city" && enemy_walls(place, unit.side)
}

formula "prizes" {
  description = "The towns that an element could go for, nearest first."
  given       = ["unit"]
  value = [
    for place in within("campaigning", unit, chart("deputy", "reach")) : place
    if place.value > 0 && place.owner != unit.side &&
    (place.town != "city" || unit.points >= chart("deputy", "storm_with"))
  ]
}
