# Positions that the cases start from.

position "sides" {
  scenario {
    start = "1813-05-01"
    turns = 120
  }
  side "french" { name = "French" }
  side "allied" { name = "Allies" }
}

position "clear" {
  options { weather = "clear" }
}

# One row of hexes, 0101 to 2401.
position "row" {
  grid "hex" {
    legend = { "." = {} }
    rows   = ["........................"]
  }
}

# A road along that row.
position "road" {
  route {
    road = true
    through = [
      "0101", "0201", "0301", "0401", "0501", "0601", "0701", "0801", "0901", "1001", "1101", "1201",
      "1301", "1401", "1501", "1601", "1701", "1801", "1901", "2001", "2101", "2201", "2301", "2401",
    ]
  }
}

# Ten columns of seven hexes, 0101 to 1007.
position "plain" {
  grid "hex" {
    legend = { "." = {} }
    rows   = ["..........", "..........", "..........", "..........", "..........", "..........", ".........."]
  }
}
