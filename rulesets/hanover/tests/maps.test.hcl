# The positions that the cases start from.

position "sides" {
  side "french" { name = "French" }
  side "allied" { name = "Allies" }
}

# Squares A1 to I5, with hills at C1 and a river between E3 and F3. There is no source, so supply does not count.
position "plain" {
  scenario {
    start = "1758-03"
    turns = 5
  }
  grid "square" {
    legend = { "." = {}, "h" = { terrain = ["hills"] } }
    rows   = ["..h......", ".........", ".........", ".........", "........."]
  }
  link "E3" "F3" { river = true }
}
