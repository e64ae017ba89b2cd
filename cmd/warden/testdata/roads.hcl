# Black roads A-B-C-D-E and B-F-G; red roads C-F and G-D.
scenario {
  name  = "Roads"
  start = "1712-10"
  turns = 4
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
route { through = ["A", "B", "C", "D", "E"] }
route { through = ["B", "F", "G"] }
link "C" "F" { road = "red" }
link "G" "D" { road = "red" }
unit "bm" {
  kind = "magazine"
  side = "blue"
  at   = "A"
}
unit "rm" {
  kind = "magazine"
  side = "red"
  at   = "E"
}
unit "b1" {
  kind = "division"
  side = "blue"
  at   = "C"
}
unit "r1" {
  kind = "division"
  side = "red"
  at   = "D"
}
