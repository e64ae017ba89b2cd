# From the Rhine to the Harz, in squares of about 20 km. The top left corner is at
# 53.7 N, 5.88 E. Towns lie by their real positions; rivers, hills and woods are
# sketched from the lie of the land. Capital letters mark the starting zones.

grid "square" {
  legend = {
    "." = {}
    "h" = { terrain = ["hills"] }
    "w" = { terrain = ["woods"] }
    "F" = { zone = "french" }
    "G" = { zone = "french", terrain = ["hills"] }
    "E" = { zone = "french", terrain = ["woods"] }
    "A" = { zone = "allied" }
    "B" = { zone = "allied", terrain = ["hills"] }
    "C" = { zone = "allied", terrain = ["woods"] }
  }
  rows = [
    #ABCDEFGHIJKLMNOPQR
    "         ....     ", # 1
    "    ..............", # 2
    ".............w....", # 3
    "............ww...w", # 4
    "...www........w...", # 5
    "...............ww.", # 6
    "........CAAAAA..w.", # 7
    "........AAAAAA....", # 8
    "FFFFFFFhBAAABA....", # 9
    "FFFFFFF.ABAABA....", # 10
    "FFFFEFF.ABBABA.hh.", # 11
    "FFFFEFF...h.h..hhh", # 12
    "FFFFFFF.hh..w.hh..", # 13
    "FFFFFGGhhh...h....", # 14
    "FFFFGGFh...h......", # 15
  ]
}

# The Rhine
scenery {
  kind   = "water"
  name   = "Rhine"
  beside = ["C13"]
}
link "A10" "A11" { river = true }
link "A11" "B11" { river = true }
link "B11" "B12" { river = true }
link "B12" "C12" { river = true }
link "C12" "C13" { river = true }
link "C13" "D13" { river = true }
link "C14" "D14" { river = true }
link "C15" "D15" { river = true }

# The Ems
scenery {
  kind   = "water"
  name   = "Ems"
  beside = ["E4"]
}
link "E2" "E3" { river = true }
link "E3" "F3" { river = true }
link "E4" "F4" { river = true }
link "E5" "F5" { river = true }
link "E6" "F6" { river = true }
link "E7" "F7" { river = true }
link "E8" "F8" { river = true }
link "F8" "F9" { river = true }
link "F9" "G9" { river = true }
link "G9" "G10" { river = true }
link "G10" "H10" { river = true }
link "H10" "H11" { river = true }
link "I10" "I11" { river = true }

# The Weser
scenery {
  kind   = "water"
  name   = "Weser"
  beside = ["K6"]
}
link "I2" "J2" { river = true }
link "I3" "J3" { river = true }
link "J3" "J4" { river = true }
link "J4" "K4" { river = true }
link "K4" "K5" { river = true }
link "K5" "L5" { river = true }
link "K6" "L6" { river = true }
link "K7" "L7" { river = true }
link "K8" "L8" { river = true }
link "K9" "L9" { river = true }
link "L9" "L10" { river = true }
link "L10" "M10" { river = true }
link "L11" "M11" { river = true }
link "L12" "M12" { river = true }
link "M12" "M13" { river = true }
link "M13" "N13" { river = true }

# The Leine
scenery {
  kind   = "water"
  name   = "Leine"
  beside = ["N11"]
}
link "M6" "N6" { river = true }
link "M6" "M7" { river = true }
link "L7" "M7" { river = true }
link "M7" "M8" { river = true }
link "M8" "N8" { river = true }
link "M9" "N9" { river = true }
link "M10" "N10" { river = true }
link "N10" "N11" { river = true }
link "N11" "O11" { river = true }
link "N12" "O12" { river = true }
link "N13" "O13" { river = true }
link "O13" "O14" { river = true }

# The Aller
scenery {
  kind   = "water"
  name   = "Aller"
  beside = ["R7"]
}
link "L5" "L6" { river = true }
link "M5" "M6" { river = true }
link "N6" "N7" { river = true }
link "O6" "O7" { river = true }
link "O7" "P7" { river = true }
link "P7" "P8" { river = true }
link "Q7" "Q8" { river = true }
link "R7" "R8" { river = true }
