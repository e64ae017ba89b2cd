# Allowances, costs and meetings.

case "each kind has its allowance, and siege guns make it 1" {
  covers   = ["H10", "Army Orders of Battle"]
  position = ["sides", "plain"]
  put "fy" "flying_column" "french" "A2" {
    points = 200
    light  = 200
  }
  put "fw" "wing" "french" "A4" { points = 200 }
  put "fc" "column" "french" "A5" { points = 200 }
  put "fm" "main_force" "french" "A5" { points = 600 }
  put "fs" "column" "french" "A3" {
    points     = 200
    siege_guns = true
  }

  run {
    orders = { french = ["fy move to I2", "fw move to I4", "fc move to I5", "fm move to I5", "fs move to D3"] }
    expect = {
      "units.fy.at" = "F2"
      "units.fw.at" = "E4"
      "units.fc.at" = "D5"
      "units.fm.at" = "D5"
      "units.fs.at" = "B3"
    }
  }
}

case "a river, hills and woods each cost 1 more" {
  covers   = ["H10", "Army Orders of Battle"]
  position = ["sides", "plain"]
  place "B5" { terrain = ["woods"] }
  put "f1" "column" "french" "E3" { points = 200 }
  put "f2" "column" "french" "B1" { points = 200 }
  put "f3" "column" "french" "A5" { points = 200 }

  run {
    orders = { french = ["f1 move to I3 via F3", "f2 move to F1 via C1", "f3 move to E5 via B5"] }
    expect = { "units.f1.at" = "G3", "units.f2.at" = "D1", "units.f3.at" = "C5" }
  }
}

case "a grid that cannot be paid for is not entered" {
  covers   = ["H10"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "C3" { points = 200 }

  run {
    orders = { french = "fc move to F3 via E3" }
    expect = { "units.fc.at" = "E3" }
  }
  run { expect = { "units.fc.at" = "F3" } }
}

case "the first grid is always allowed, and then the element goes no further" {
  covers   = ["H10"]
  position = ["sides", "plain"]
  place "F3" { terrain = ["hills"] }
  put "fc" "column" "french" "E3" {
    points     = 200
    siege_guns = true
  }

  run {
    orders = { french = "fc move to G3 via F3" }
    expect = { "units.fc.at" = "F3" }
  }
}

case "moves are orthogonal" {
  covers   = ["H10"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A3" { points = 200 }

  run {
    orders = { french = "fc move to C5 via B4 and B5" }
    expect = { "units.fc.at" = "B5" }
  }
}

case "diagonal moves can be allowed" {
  covers   = ["H10"]
  position = ["sides", "plain"]
  options { diagonal_moves = true }
  put "fc" "column" "french" "A2" { points = 200 }

  run {
    orders = { french = "fc move to D5" }
    expect = { "units.fc.at" = "D5" }
  }
}

case "an element is in its old grid until it has paid in full" {
  covers   = ["H10", "H12"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "E3" { points = 300 }
  put "al" "column" "allied" "D3" { points = 200 }

  run {
    orders = { french = "fc move to F3 and attack", allied = "al move to E3 and attack" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.at" = "E3", "units.fc.points" = 299, "units.al.at" = "D3", "units.al.points" = 182 }
  }
}

case "an unfinished move goes on until replaced, and a posture is kept" {
  covers   = ["H11", "Campaign Turn Orders"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 200 }

  run {
    orders = { french = "fc move to I5 and attack" }
    expect = { "units.fc.at" = "D5" }
  }
  run { expect = { "units.fc.at" = "G5" } }
  run {
    orders = { french = "fc hold and defend" }
    expect = { "units.fc.at" = "G5" }
  }
  run { expect = { "units.fc.at" = "G5", "units.fc.postures" = ["defend"] } }
}

case "fighting ends the move for the turn, and a retreat ends it for good" {
  covers   = ["H11", "H12", "Contact and Battle"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "D3" { points = 300 }

  run {
    orders = { french = "fc move to E3", allied = "al move to A3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.fc.at" = "C3", "units.al.at" = "D3" }
  }
  edit { set = { "units.al.at" = "I1" } }
  run { expect = { "units.fc.at" = "E3", "units.al.at" = "I1" } }
}

case "of enemies who would swap grids the faster presses on" {
  covers   = ["H12"]
  position = ["sides", "plain"]
  put "fw" "wing" "french" "B3" { points = 200 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fw move to C3", allied = "al move to B3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.fw.at" = "C3" }
  }
}

case "at equal speed the larger presses on" {
  covers   = ["H12"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 301 }

  run {
    orders = { french = "fc move to C3", allied = "al move to B3" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3 }
    expect = { "units.al.at" = "B3" }
  }
}

case "at equal speed and size a die says who presses on" {
  covers   = ["H12"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3", allied = "al move to B3" }
    dice   = { "roll_off/french" = 5, "roll_off/allied" = 2, "skirmish/french" = 3, "skirmish/allied" = 1 }
    expect = { "units.fc.at" = "C3" }
  }
}

case "foot do not gain pace by being called a flying column" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A3" { points = 1000 }
  put "f2" "column" "french" "A5" { points = 400 }

  orders "french" {
    text  = ["fm split 800 points as flying_column", "f2 split 200 points as flying_column"]
    warns = "size"
  }
  run {}
  run {
    orders = { french = ["fm_2 move to E3", "f2_2 move to I5"] }
    expect = { "units.fm_2.at" = "D3", "units.f2_2.at" = "D5" }
  }
}

case "a flying column that takes in some foot goes as a wing, and a wing with guns as a column" {
  covers   = ["H6"]
  position = ["sides", "plain"]
  put "fy" "flying_column" "french" "A4" {
    points = 300
    light  = 300
  }
  put "fc" "column" "french" "A4" { points = 200 }
  put "fw" "wing" "french" "A5" {
    points = 200
    light  = 200
  }
  put "fg" "column" "french" "A5" {
    points     = 200
    field_guns = true
  }

  orders "french" {
    text  = ["fc merge into fy", "fy move to I4", "fg merge into fw", "fw move to I5"]
    warns = "size"
  }
  run { expect = { "units.fy.at" = "E4", "units.fw.at" = "D5" } }
}

case "a faster element that will not fight does not hold up an army by marching at it" {
  covers   = ["H12", "H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fm" "main_force" "french" "A5" { points = 900 }
  put "ay" "flying_column" "allied" "B5" {
    points = 200
    light  = 200
  }

  run {
    orders = { french = "fm move to D5 and attack", allied = "ay move to A5 and avoid" }
    dice   = { "disengage/ay" = 1 }
    expect = { "units.fm.at" = "D5", "units.ay.at" = "B4" }
  }
}

case "so too one that is outnumbered over two to one, and has no order to fight" {
  covers   = ["H12", "H15", "Disengaging"]
  position = ["sides", "plain"]
  put "fw" "wing" "french" "B5" { points = 200 }
  put "al" "column" "allied" "A5" { points = 401 }

  run {
    orders = { french = "fw move to A5", allied = "al move to D5" }
    dice   = { "disengage/fw" = 3 }
    expect = { "units.al.at" = "D5", "units.fw.at" = "B4" }
  }
}
