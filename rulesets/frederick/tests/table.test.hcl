# A battle that is kept as a quickplay record.
position "table_battle" {
  put "b1" "division" "blue" "B" {}
  put "r1" "division" "red" "C" {}
}

case "a basic division is ten units of foot and guns and three of horse" {
  covers   = ["F23"]
  position = ["map", "magazines", "table_battle"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  table "battle/C" {
    rules = "quickplay"
    opens = {
      "units.b1_a6" = { kind = "line_infantry", quality = "regular", division = "blue1" }
      "units.b1_b1" = { kind = "line_infantry", quality = "guards", division = "blue1" }
      "units.b1_c1" = { kind = "light_infantry", division = "blue1" }
      "units.b1_d1" = { kind = "light_cavalry", division = "blue2" }
      "units.b1_e2" = { kind = "heavy_cavalry", division = "blue2" }
      "units.b1_f2" = { kind = "foot_guns", division = "blue1" }
    }
    absent = ["units.b1_a7", "units.b1_g1", "units.blue3"]
  }
}

case "Muster units take the field, and horse too few for a division join the foot" {
  covers   = ["F23"]
  position = ["map", "magazines"]

  put "b1" "division" "blue" "B" { muster = 1 }
  put "r1" "division" "red" "C" {}
  run { orders = { blue = "b1 advance to C", red = "r1 scout" } }
  run { dice = { "muster/b1" = 10 } }
  table "battle/C" {
    rules  = "quickplay"
    opens  = { "units.b1_g1" = { kind = "horse_guns", division = "blue2" }, "units.r1_e2.division" = "red1" }
    absent = ["units.r1_d1", "units.red2"]
  }
}

case "a division keeps its name, with just enough to tell it from a namesake" {
  covers   = ["F23"]
  position = ["map", "magazines"]
  put "b1" "division" "blue" "C" { name = "Guard" }
  put "b2" "division" "blue" "C" { name = "Reserve" }
  put "r1" "division" "red" "C" { name = "Guard" }
  put "r2" "division" "red" "C" { name = "Militia" }
  put "r3" "division" "red" "C" { name = "Militia" }

  run {}
  table "battle/C" {
    rules = "quickplay"
    opens = {
      "units.blue1.name" = "Guard (Blue), foot"
      "units.blue3.name" = "Reserve, foot"
      "units.red3.name"  = "Militia (r2), foot"
    }
  }
}

case "beating an army is decisive" {
  covers   = ["F23"]
  position = ["map", "magazines", "table_battle"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  table "battle/C" {
    rules   = "quickplay"
    entries = ["lose r1_d1", "lose r1_e1"]
    gives   = { winner = "blue", victory = "decisive" }
  }
}

case "it is marginal if the winner is demoralised" {
  covers   = ["F23"]
  position = ["map", "magazines", "table_battle"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  table "battle/C" {
    rules   = "quickplay"
    entries = ["lose b1_d1", "lose r1_d1", "lose r1_e1"]
    gives   = { winner = "blue", victory = "marginal" }
  }
}

case "it is marginal if the loser concedes" {
  covers   = ["F23"]
  position = ["map", "magazines", "table_battle"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  table "battle/C" {
    rules   = "quickplay"
    entries = ["concede blue"]
    gives   = { winner = "red", victory = "marginal" }
  }
}

case "nightfall is a draw" {
  covers   = ["F23"]
  position = ["map", "magazines", "table_battle"]

  run { orders = { blue = "b1 advance to C" } }
  run {}
  table "battle/C" {
    rules   = "quickplay"
    entries = ["nightfall"]
    gives   = { winner = "none", victory = null }
  }
}
