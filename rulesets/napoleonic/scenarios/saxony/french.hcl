# The French. The names are of 1813; the strengths are made up for a club's figures.

commander "napoleon" {
  side   = "french"
  name   = "Napoleon"
  leader = "napoleon_hq"
}

unit "napoleon_hq" {
  name      = "Napoleon"
  kind      = "leader"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  level     = "army"
  rating    = 2
  parent    = "guard"
}

unit "guard" {
  name      = "Old Guard"
  kind      = "elite_infantry"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  castings  = 64
}

unit "young_guard" {
  name      = "Young Guard"
  kind      = "line_infantry"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  castings  = 96
}

unit "guard_horse" {
  name      = "Guard Cavalry"
  kind      = "heavy_cavalry"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  castings  = 24
  size      = "brigade"
  class     = "elite"
}

unit "drouot" {
  name      = "Drouot's Battery"
  kind      = "foot_artillery"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  castings  = 4
  size      = "regiment"
  calibre   = 12
  parent    = "guard"
}

unit "french_bridge" {
  name      = "Pontoon Train"
  kind      = "pontoon_train"
  side      = "french"
  commander = "napoleon"
  at        = "0128"
}

unit "french_depot" {
  name      = "Naumburg Depot"
  kind      = "depot"
  side      = "french"
  commander = "napoleon"
  at        = "0528"
  stock     = 8
}

unit "lapoype" {
  name      = "Lapoype"
  kind      = "line_infantry"
  side      = "french"
  commander = "napoleon"
  at        = "2602"
  castings  = 40
  size      = "brigade"
  inside    = true
}

unit "bertrand" {
  name      = "Bertrand"
  kind      = "line_infantry"
  side      = "french"
  commander = "napoleon"
  at        = "0128"
  castings  = 96
  arrives   = "1813-05-04"
}

commander "ney" {
  side   = "french"
  name   = "Marshal Ney"
  leader = "ney_hq"
}

unit "ney_hq" {
  name      = "Ney"
  kind      = "leader"
  side      = "french"
  commander = "ney"
  at        = "1026"
  rating    = 1
  parent    = "souham"
}

unit "souham" {
  name         = "Souham"
  kind         = "line_infantry"
  side         = "french"
  commander    = "ney"
  at           = "1026"
  castings     = 112
  engineers    = true
  replacements = { "1813-05-10" = 12 }
  class        = "conscript"
}

unit "girard" {
  name      = "Girard"
  kind      = "line_infantry"
  side      = "french"
  commander = "ney"
  at        = "1026"
  castings  = 96
  class     = "conscript"
}

unit "charbonnel" {
  name      = "Charbonnel's Battery"
  kind      = "foot_artillery"
  side      = "french"
  commander = "ney"
  at        = "1026"
  castings  = 3
  size      = "regiment"
  calibre   = 6
  parent    = "souham"
}

unit "hussars" {
  name      = "10th Hussars"
  kind      = "light_cavalry"
  side      = "french"
  commander = "ney"
  at        = "1026"
  castings  = 8
  size      = "regiment"
}

unit "french_wagons" {
  name      = "Wagon Train"
  kind      = "supply_train"
  side      = "french"
  commander = "ney"
  at        = "1026"
  stock     = 5
}

commander "eugene" {
  side   = "french"
  name   = "Prince Eugène"
  leader = "eugene_hq"
}

unit "eugene_hq" {
  name      = "Eugène"
  kind      = "leader"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  parent    = "charpentier"
}

unit "charpentier" {
  name      = "Charpentier"
  kind      = "line_infantry"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  castings  = 96
}

unit "maison" {
  name      = "Maison"
  kind      = "line_infantry"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  castings  = 80
  class     = "conscript"
}

unit "latour" {
  name      = "Latour-Maubourg"
  kind      = "medium_cavalry"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  castings  = 20
  size      = "brigade"
}

unit "chasseurs" {
  name      = "19th Chasseurs"
  kind      = "light_cavalry"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  castings  = 8
  size      = "regiment"
}

unit "french_horse_guns" {
  name      = "Horse Battery"
  kind      = "horse_artillery"
  side      = "french"
  commander = "eugene"
  at        = "0921"
  castings  = 2
  size      = "regiment"
  calibre   = 6
  parent    = "latour"
}
