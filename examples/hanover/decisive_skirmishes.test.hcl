# The French inflict 3 x 300 / 50 = 18, divided by 1; the Allies 1 x 200 / 50 = 4, divided by 2 + 2.
case "the loser gives up a quarter as well" {
  position = ["sides", "plain"]
  put "f" "column" "french" "A3" { points = 300 }
  put "a" "column" "allied" "B3" { points = 200 }

  run {
    orders = { french = "f move to B3 and attack", allied = "a defend" }
    dice   = { "skirmish/french" = 3, "skirmish/allied" = 1, "attrition/french" = 2, "attrition/allied" = 1 }
    expect = { "units.f.points" = 299, "units.a.points" = 132 }
  }
  expect "allied" { report_has = "prisoners" }
}
