# The positions that the cases start from.

# Black roads A-B-C-D-E and B-F-G-H; red roads C-F and G-D.
position "map" {
  scenario {
    start = "1712-10"
    turns = 12
  }
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  place "A" {}
  place "B" {}
  place "C" {}
  place "D" {}
  place "E" {}
  place "F" {}
  place "G" {}
  place "H" {}
  route { through = ["A", "B", "C", "D", "E"] }
  route { through = ["B", "F", "G", "H"] }
  link "C" "F" { road = "red" }
  link "G" "D" { road = "red" }
}

position "magazines" {
  put "bm" "magazine" "blue" "A" {}
  put "rm" "magazine" "red" "E" {}
}

# One long road from Blue's magazine. Pn is n Supply Moves away; P1-P2 and P9-P10 are red.
position "line" {
  scenario {
    start = "1712-10"
    turns = 12
  }
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  place "P0" {}
  place "P1" {}
  place "P2" {}
  place "P3" {}
  place "P4" {}
  place "P5" {}
  place "P6" {}
  place "P7" {}
  place "P8" {}
  place "P9" {}
  place "P10" {}
  link "P0" "P1" {}
  link "P1" "P2" { road = "red" }
  route { through = ["P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9"] }
  link "P9" "P10" { road = "red" }
  put "bm" "magazine" "blue" "P0" {}
}

# Ends the campaign after one turn. List it after the map.
position "one_turn" {
  scenario {
    start = "1712-10"
    turns = 1
  }
}

# Four black roads that meet at X. Y lies beyond N. Its four sides come from one of the positions below.
position "cross" {
  scenario {
    start = "1712-10"
    turns = 12
  }
  place "X" {}
  place "W" {}
  place "E" {}
  place "N" {}
  place "S" {}
  place "Y" {}
  route { through = ["W", "X", "E"] }
  route { through = ["Y", "N", "X", "S"] }
}

position "cross_magazines" {
  put "bm" "magazine" "blue" "W" {}
  put "rm" "magazine" "red" "E" {}
  put "gm" "magazine" "green" "N" {}
  put "om" "magazine" "gold" "S" {}
}

position "all_at_war" {
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  side "green" { name = "Green" }
  side "gold" { name = "Gold" }
}

position "blue_and_green_allied" {
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  side "green" {
    name   = "Green"
    allies = ["blue"]
  }
  side "gold" { name = "Gold" }
}

position "green_neutral" {
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  side "green" {
    name     = "Green"
    neutrals = ["blue", "red"]
  }
  side "gold" { name = "Gold" }
}

position "green_allied_to_both" {
  side "blue" { name = "Blue" }
  side "red" { name = "Red" }
  side "green" {
    name   = "Green"
    allies = ["blue", "red"]
  }
  side "gold" { name = "Gold" }
}
