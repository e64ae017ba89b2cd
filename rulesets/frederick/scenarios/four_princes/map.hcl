# Four realms lie round the imperial seat of Kaiserslust, with a free city on each border. Each realm
# has the same roads and the same worth as the next, turned by a quarter. Deputies break ties by id,
# so towns that answer to each other have names that sort together.

# Veldenmark, in the north-west. Wendelhof belongs to Hesselgau.

place "ludwigsruh" {
  name  = "Ludwigsruh"
  x     = 200
  y     = 150
  value = 6
  owner = "veldenmark"
}

place "achterode" {
  name  = "Achterode"
  x     = 100
  y     = 280
  value = 2
  owner = "veldenmark"
}

place "dornrode" {
  name  = "Dornrode"
  x     = 370
  y     = 80
  value = 3
  owner = "veldenmark"
}

place "neuenmarkt" {
  name  = "Neuenmarkt"
  x     = 305
  y     = 230
  value = 2
  owner = "veldenmark"
}

place "holtum" {
  name  = "Holtum"
  x     = 470
  y     = 325
  value = 0
  owner = "veldenmark"
}

place "steinwehr" {
  name  = "Steinwehr"
  x     = 250
  y     = 320
  value = 2
  owner = "veldenmark"
}

place "tressau" {
  name  = "Tressau"
  x     = 485
  y     = 160
  value = 1
  owner = "veldenmark"
}

place "wendelhof" {
  name  = "Wendelhof"
  x     = 70
  y     = 60
  value = 4
  owner = "hesselgau"
}

# Corvania, in the north-east. Zelenitz belongs to Marrowitz.

place "montalba" {
  name  = "Montalba"
  x     = 960
  y     = 130
  value = 6
  owner = "corvania"
}

place "belvara" {
  name  = "Belvara"
  x     = 800
  y     = 80
  value = 2
  owner = "corvania"
}

place "castelgrau" {
  name  = "Castelgrau"
  x     = 1100
  y     = 250
  value = 3
  owner = "corvania"
}

place "pellastra" {
  name  = "Pellastra"
  x     = 870
  y     = 220
  value = 2
  owner = "corvania"
}

place "ivrana" {
  name  = "Ivrana"
  x     = 740
  y     = 310
  value = 0
  owner = "corvania"
}

place "roccanera" {
  name  = "Roccanera"
  x     = 695
  y     = 180
  value = 2
  owner = "corvania"
}

place "tolmezza" {
  name  = "Tolmezza"
  x     = 935
  y     = 335
  value = 1
  owner = "corvania"
}

place "zelenitz" {
  name  = "Zelenitz"
  x     = 1125
  y     = 65
  value = 4
  owner = "marrowitz"
}

# Hesselgau, in the south-east. Wollrode belongs to Veldenmark.

place "lichtenhall" {
  name  = "Lichtenhall"
  x     = 980
  y     = 710
  value = 6
  owner = "hesselgau"
}

place "bornweiler" {
  name  = "Bornweiler"
  x     = 1090
  y     = 580
  value = 2
  owner = "hesselgau"
}

place "dillhofen" {
  name  = "Dillhofen"
  x     = 805
  y     = 790
  value = 3
  owner = "hesselgau"
}

place "oberkorn" {
  name  = "Oberkorn"
  x     = 865
  y     = 625
  value = 2
  owner = "hesselgau"
}

place "immenau" {
  name  = "Immenau"
  x     = 745
  y     = 515
  value = 0
  owner = "hesselgau"
}

place "riegelstein" {
  name  = "Riegelstein"
  x     = 940
  y     = 495
  value = 2
  owner = "hesselgau"
}

place "ulmenau" {
  name  = "Ulmenau"
  x     = 680
  y     = 660
  value = 1
  owner = "hesselgau"
}

place "wollrode" {
  name  = "Wollrode"
  x     = 1100
  y     = 785
  value = 4
  owner = "veldenmark"
}

# Marrowitz, in the south-west. Vallombra belongs to Corvania.

place "marrowgrad" {
  name  = "Marrowgrad"
  x     = 180
  y     = 705
  value = 6
  owner = "marrowitz"
}

place "brodnitz" {
  name  = "Brodnitz"
  x     = 360
  y     = 770
  value = 2
  owner = "marrowitz"
}

place "dobrava" {
  name  = "Dobrava"
  x     = 105
  y     = 580
  value = 3
  owner = "marrowitz"
}

place "podlesk" {
  name  = "Podlesk"
  x     = 315
  y     = 610
  value = 2
  owner = "marrowitz"
}

place "jablunka" {
  name  = "Jablunka"
  x     = 455
  y     = 500
  value = 0
  owner = "marrowitz"
}

place "strazna" {
  name  = "Strazna"
  x     = 485
  y     = 660
  value = 2
  owner = "marrowitz"
}

place "turovec" {
  name  = "Turovec"
  x     = 245
  y     = 505
  value = 1
  owner = "marrowitz"
}

place "vallombra" {
  name  = "Vallombra"
  x     = 55
  y     = 795
  value = 4
  owner = "corvania"
}

# The imperial seat, and the free cities

place "kaiserslust" {
  name  = "Kaiserslust"
  x     = 590
  y     = 420
  value = 6
}

place "elsfurt" {
  name  = "Elsfurt"
  x     = 195
  y     = 435
  value = 3
}

place "falkenpass" {
  name  = "Falkenpass"
  x     = 560
  y     = 135
  value = 3
}

place "gildenbruck" {
  name  = "Gildenbruck"
  x     = 975
  y     = 415
  value = 3
}

place "fennwinkel" {
  name  = "Fennwinkel"
  x     = 605
  y     = 700
  value = 3
}

# Black roads
route { through = ["wendelhof", "ludwigsruh", "neuenmarkt", "holtum", "kaiserslust"] }
route { through = ["ludwigsruh", "achterode", "steinwehr", "elsfurt", "turovec"] }
route { through = ["ludwigsruh", "dornrode", "tressau", "neuenmarkt", "steinwehr"] }
route { through = ["zelenitz", "montalba", "pellastra", "ivrana", "kaiserslust"] }
route { through = ["montalba", "belvara", "roccanera", "falkenpass", "tressau"] }
route { through = ["montalba", "castelgrau", "tolmezza", "pellastra", "roccanera"] }
route { through = ["wollrode", "lichtenhall", "oberkorn", "immenau", "kaiserslust"] }
route { through = ["lichtenhall", "bornweiler", "riegelstein", "gildenbruck", "tolmezza"] }
route { through = ["lichtenhall", "dillhofen", "ulmenau", "oberkorn", "riegelstein"] }
route { through = ["vallombra", "marrowgrad", "podlesk", "jablunka", "kaiserslust"] }
route { through = ["marrowgrad", "brodnitz", "strazna", "fennwinkel", "ulmenau"] }
route { through = ["marrowgrad", "dobrava", "turovec", "podlesk", "strazna"] }

# Red roads
link "wendelhof" "dornrode" { road = "red" }
link "achterode" "dobrava" { road = "red" }
link "steinwehr" "jablunka" { road = "red" }
link "zelenitz" "castelgrau" { road = "red" }
link "belvara" "dornrode" { road = "red" }
link "roccanera" "holtum" { road = "red" }
link "wollrode" "dillhofen" { road = "red" }
link "bornweiler" "castelgrau" { road = "red" }
link "riegelstein" "ivrana" { road = "red" }
link "vallombra" "dobrava" { road = "red" }
link "brodnitz" "dillhofen" { road = "red" }
link "strazna" "immenau" { road = "red" }
