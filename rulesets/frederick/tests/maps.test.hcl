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
