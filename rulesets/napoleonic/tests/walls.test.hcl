# Troops before a fortress, and what is seen from its walls.

position "before_the_walls" {
  place "0501" {
    fortress = 2
    owner    = "allied"
  }
  place "2401" { source = "allied" }
  commander "governor" {
    side   = "allied"
    leader = "hq"
  }
  put "hq" "leader" "allied" "0501" { inside = true }
  put "g1" "line_infantry" "allied" "0501" {
    castings = 50
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
}

case "a garrison sees the troops that shut it in" {
  covers   = ["N14"]
  position = ["sides", "clear", "row", "road", "before_the_walls"]

  run { orders = { french = "d1 besiege" } }
  expect "governor" { report_has = "0501, 1 May 1813 18:00: infantry" }
}

case "besiegers pursue a beaten relief, and the governor sees it go" {
  covers   = ["7.5.2", "N34", "N29"]
  position = ["sides", "clear", "row", "road", "before_the_walls"]
  put "a1" "line_infantry" "allied" "0601" { castings = 50 }

  run {
    orders = { french = "d1 besiege", governor = "a1 march to 0501" }
    dice   = { "intercept/allied" = 6 }
  }
  run { answers = { "battle/0501" = "winner=french ends=12:00" } }
  # Six hours are three hexes for the relief. The pursuit enters each hex once that has left it.
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=2" }
    expect  = { "units.a1.at" = "0801", "units.d1.at" = "0701" }
  }
  expect "governor" { report_lacks = "IN BATTLE" }
  expect "french" { report_has = "garrison and infantry; about 50 castings; a1" }
}

case "a garrison learns how a colleague's relief has fared" {
  covers   = ["N29"]
  position = ["sides", "clear", "row", "road"]
  place "0501" { fortress = 2 }
  commander "governor" { side = "allied" }
  commander "marshal" { side = "allied" }
  put "g1" "line_infantry" "allied" "0501" {
    castings  = 50
    inside    = true
    commander = "governor"
  }
  put "a1" "line_infantry" "allied" "0601" {
    castings  = 50
    commander = "marshal"
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run { orders = { french = "d1 besiege", marshal = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french lost.a1=50" } }
  expect "governor" { report_has = "The battle at 0501 was lost" }
}

case "troops who only stand before a fortress march to the guns" {
  covers   = ["7.2", "N10"]
  position = ["sides", "clear", "row", "road", "before_the_walls"]
  put "a1" "line_infantry" "allied" "0301" { castings = 50 }
  put "d3" "line_infantry" "french" "0301" { castings = 50 }

  # Two hexes take four hours, which are eight table turns.
  run { expect = { "waiting.battle/0301.facts.forces.d1.enters" = 9 } }
}
