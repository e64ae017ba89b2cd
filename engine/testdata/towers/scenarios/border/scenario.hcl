scenario { name = "The Border" }

side "north" {}
side "south" {}

place "crag" { treasure = 7 }
place "ford" {}
place "keep" {}
route { through = ["crag", "ford", "keep"] }

unit "elliots" {
  kind = "band"
  side = "north"
  at   = "crag"
}

unit "musgraves" {
  kind = "band"
  side = "south"
  at   = "keep"
}
