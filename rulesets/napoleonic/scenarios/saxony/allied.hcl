# The Allies. The names are of 1813; the strengths are made up for a club's figures.

commander "wittgenstein" {
  side   = "allied"
  name   = "Count Wittgenstein"
  leader = "wittgenstein_hq"
}

unit "wittgenstein_hq" {
  name      = "Wittgenstein"
  kind      = "leader"
  side      = "allied"
  commander = "wittgenstein"
  at        = "2725"
  level     = "army"
  parent    = "berg"
}

unit "berg" {
  name      = "Berg"
  kind      = "line_infantry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "2725"
  castings  = 88
}

unit "grenadiers" {
  name      = "Russian Grenadiers"
  kind      = "elite_infantry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "2725"
  castings  = 72
}

unit "cuirassiers" {
  name      = "Russian Cuirassiers"
  kind      = "heavy_cavalry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "2725"
  castings  = 32
  size      = "brigade"
}

unit "nikitin" {
  name      = "Nikitin's Battery"
  kind      = "foot_artillery"
  side      = "allied"
  commander = "wittgenstein"
  at        = "2725"
  castings  = 4
  size      = "regiment"
  calibre   = 12
  parent    = "berg"
}

unit "cossacks" {
  name      = "Don Cossacks"
  kind      = "light_cavalry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "1921"
  castings  = 8
  size      = "regiment"
}

unit "allied_depot" {
  name      = "Oschatz Depot"
  kind      = "depot"
  side      = "allied"
  commander = "wittgenstein"
  at        = "3723"
  stock     = 8
}

unit "thielmann" {
  name      = "Thielmann"
  kind      = "line_infantry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "3413"
  castings  = 64
  inside    = true
}

unit "miloradovich" {
  name      = "Miloradovich"
  kind      = "line_infantry"
  side      = "allied"
  commander = "wittgenstein"
  at        = "4028"
  castings  = 80
  arrives   = "1813-05-04"
}

commander "blucher" {
  side   = "allied"
  name   = "General Blücher"
  leader = "blucher_hq"
}

unit "blucher_hq" {
  name      = "Blücher"
  kind      = "leader"
  side      = "allied"
  commander = "blucher"
  at        = "2228"
  rating    = 1
  parent    = "zieten"
}

unit "zieten" {
  name         = "Zieten"
  kind         = "line_infantry"
  side         = "allied"
  commander    = "blucher"
  at           = "2228"
  castings     = 88
  replacements = { "1813-05-10" = 12 }
}

unit "klux" {
  name      = "Klüx"
  kind      = "line_infantry"
  side      = "allied"
  commander = "blucher"
  at        = "2228"
  castings  = 80
}

unit "dolffs" {
  name      = "Dolffs"
  kind      = "medium_cavalry"
  side      = "allied"
  commander = "blucher"
  at        = "2228"
  castings  = 24
  size      = "brigade"
}

unit "prussian_horse_guns" {
  name      = "Horse Battery"
  kind      = "horse_artillery"
  side      = "allied"
  commander = "blucher"
  at        = "2228"
  castings  = 3
  size      = "regiment"
  calibre   = 6
  parent    = "dolffs"
}

unit "silesians" {
  name      = "Silesian Hussars"
  kind      = "light_cavalry"
  side      = "allied"
  commander = "blucher"
  at        = "2228"
  castings  = 8
  size      = "regiment"
}

commander "yorck" {
  side   = "allied"
  name   = "General Yorck"
  leader = "yorck_hq"
}

unit "yorck_hq" {
  name      = "Yorck"
  kind      = "leader"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
  rating    = 1
  parent    = "horn"
}

unit "horn" {
  name      = "Horn"
  kind      = "line_infantry"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
  castings  = 80
  engineers = true
}

unit "kleist" {
  name      = "Kleist"
  kind      = "line_infantry"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
  castings  = 64
}

unit "life_hussars" {
  name      = "Life Hussars"
  kind      = "light_cavalry"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
  castings  = 8
  size      = "regiment"
}

unit "allied_siege" {
  name      = "Siege Train"
  kind      = "siege_train"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
}

unit "allied_wagons" {
  name      = "Wagon Train"
  kind      = "supply_train"
  side      = "allied"
  commander = "yorck"
  at        = "2512"
  stock     = 5
}
