# Small actions, settled by dice.

case "the side that would suffer more loses a skirmish, and each divides its loss by a die" {
  covers   = ["Skirmishes", "H18", "Battle Attrition"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 300 }

  # 3 x 400 / 50 = 24 against 2 x 300 / 50 = 12; then 12 / (2 + 2) and 24 / 2
  run {
    orders = { french = "fc move to C3 and attack", allied = "al hold and defend" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 2, "attrition/french" = 2, "attrition/allied" = 2 }
    expect = { "units.fc.at" = "C3", "units.fc.points" = 397, "units.al.at" = "C2", "units.al.points" = 288 }
  }
}

case "799 points in all is a skirmish" {
  covers   = ["H17", "Skirmishes"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 399 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 6, "attrition/allied" = 3 }
    expect = { "turn" = 2, "units.fc.points" = 399, "units.al.points" = 391 }
  }
}

case "800 points in all is a battle" {
  covers   = ["H17"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 400 }

  run {
    orders = { french = "fc move to C3" }
    expect = { "turn" = 1, "waiting.battle/C3.facts.terrain" = "rural" }
  }
}

case "the limit of a skirmish and its divisor are options" {
  covers   = ["H17", "H18"]
  position = ["sides", "plain"]
  options {
    skirmish_below   = 801
    casualty_divisor = 10
  }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 400 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 2, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 390, "units.al.points" = 280 }
  }
}

case "a tie is rolled off, and a half is rounded up" {
  covers   = ["H18", "Skirmishes"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "B3" { points = 300 }
  put "al" "column" "allied" "C3" { points = 300 }

  run {
    orders = { french = "fc move to C3" }
    dice = {
      "skirmish/french"  = 1
      "skirmish/allied"  = 1
      "roll_off/french"  = [3, 2]
      "roll_off/allied"  = [3, 5]
      "attrition/french" = 1
      "attrition/allied" = 2
    }
    expect = { "units.fc.at" = "B3", "units.fc.points" = 294, "units.al.points" = 298 }
  }
}

case "a defender behind a river has +1" {
  covers   = ["H18", "Skirmishes"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "E3" { points = 300 }
  put "al" "column" "allied" "F3" { points = 300 }

  run {
    orders = { french = "fc move to F3", allied = "al defend" }
    dice   = { "skirmish/french" = 2, "skirmish/allied" = 2, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.at" = "E3", "units.fc.points" = 282, "units.al.points" = 296 }
  }
}

case "two approaches give +2, and the river counts only if every attacker crossed it" {
  covers   = ["H18", "Skirmishes"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "E3" { points = 200 }
  put "f2" "column" "french" "F1" { points = 200 }
  put "al" "column" "allied" "F3" { points = 300 }

  # (1 + 2) x 400 / 50 = 24 against 3 x 300 / 50 = 18
  run {
    orders = { french = ["f1 move to F3", "f2 move to F3"], allied = "al defend" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.al.points" = 276, "units.f1.points" = 197, "units.f2.points" = 197 }
  }
}

case "a river and a city add up, and a city gives only its 2" {
  covers   = ["H18"]
  position = ["sides", "plain"]
  place "F3" {
    town      = "city"
    owner     = "allied"
    fortified = true
  }
  put "fc" "column" "french" "E3" { points = 300 }

  run {
    orders = { french = "fc move to F3 and storm" }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 1, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 292, "places.F3.garrison" = 98 }
  }
}

case "a loss is shared by points, largest remainder first" {
  covers   = ["H18"]
  position = ["sides", "plain"]
  put "f1" "column" "french" "B3" { points = 200 }
  put "f2" "column" "french" "B3" { points = 250 }
  put "al" "column" "allied" "C3" { points = 250 }

  # 15 is shared as 6.67 and 8.33
  run {
    orders = { french = ["f1 move to C3", "f2 move to C3"] }
    dice   = { "skirmish/french" = 1, "skirmish/allied" = 3, "attrition/french" = 1, "attrition/allied" = 1 }
    expect = { "units.f1.points" = 193, "units.f2.points" = 242, "units.al.points" = 247 }
  }
}

case "an element that loses all its points is destroyed" {
  covers   = ["H18", "Battle Attrition"]
  position = ["sides", "plain"]
  options { casualty_divisor = 1 }
  put "fc" "column" "french" "B3" { points = 400 }
  put "al" "column" "allied" "C3" { points = 200 }

  run {
    orders = { french = "fc move to C3" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 2, "attrition/allied" = 1 }
    expect = { "units.fc.points" = 350, "sides.allied.losses.skirmishes" = 200 }
  }
  expect { absent = "units.al" }
}
