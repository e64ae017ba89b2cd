# Walkovers, the club's scale, and each element's record of its battles.

case "900 points against 300 are a walkover at 3 to 1, which is settled as a skirmish" {
  covers   = ["H36"]
  position = ["sides", "plain"]
  options { walkover = 3 }
  put "fm" "main_force" "french" "B3" { points = 900 }
  put "ad" "main_force" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fm move to C3", allied = "ad defend" }
    expect = {
      "units.fm.battles.0" = { place = "C3", result = "won", strength = 900 }
      "units.ad.battles.0" = { place = "C3", result = "lost", strength = 300 }
    }
  }
  expect { absent = ["waiting.battle/C3"] }
}

case "900 against 301 are for the table" {
  covers   = ["H36", "H37"]
  position = ["sides", "plain"]
  options { walkover = 3 }
  put "fm" "main_force" "french" "B3" { points = 900 }
  put "ad" "main_force" "allied" "C3" { points = 301 }

  run {
    orders = { french = "fm move to C3", allied = "ad defend" }
    expect = { "waiting.battle/C3.for" = "referee" }
  }
  expect "allied" { report_has = "You have a sheet for it" }
}

# At 50 points a base, the French lose 200 / (2 + 3), and the Allies 200 / 2 + 50.
case "losses and captures can be given in bases, and the record has what is left after attrition" {
  covers   = ["H38"]
  position = ["sides", "plain", "clash"]
  options { points_per_base = 50 }

  run { orders = { french = "fm move to C3", allied = "am defend" } }
  run {
    dice    = { "attrition/french" = 3, "attrition/allied" = 2 }
    answers = { "battle/C3" = "winner=french lost.fm=4bases lost.am=4bases captured.am=1base" }
    expect = {
      "units.fm" = { points = 760 }
      "units.am" = { points = 550 }

      "units.fm.battles.0" = { result = "won", strength = 800, lost = 40 }
      "units.am.battles.0" = { result = "lost", strength = 700, lost = 150 }
    }
  }
}
