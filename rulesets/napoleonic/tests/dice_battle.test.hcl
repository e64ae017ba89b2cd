# Battles settled by dice. In stepping back from a draw, d1 sheds 1% of what is left.

case "by dice the winner loses 10% and the loser 20%" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 8, "battle/allied" = 7 }
    expect  = { "units.d1.castings" = 90, "units.a1.castings" = 80 }
  }
}

case "by dice a draw costs each side 15%" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 7, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 84, "units.a1.castings" = 85 }
  }
}

case "124 to 100 adds nothing to a battle's dice" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 124 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 7, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 108, "units.a1.castings" = 85 }
  }
}

case "125 to 100 adds 1, and losses go by the smaller army" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 125 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 6, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 109, "units.a1.castings" = 85 }
  }
}

case "2 to 1 adds 4 to a battle's dice" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 200 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 3, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 183, "units.a1.castings" = 85 }
  }
}

case "the best leader's rating is added to a battle's dice" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "hq" "leader" "french" "0401" {
    parent = "d1"
    rating = 2
  }
  put "hq2" "leader" "french" "0401" {
    parent = "d1"
    rating = 1
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 5, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 84, "units.a1.castings" = 85 }
  }
}

case "fieldworks add 1 to a battle's dice" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" {
    castings   = 100
    entrenched = true
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 8, "battle/allied" = 7, "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 84, "units.a1.castings" = 85 }
  }
}

case "fieldworks that a reserve has left add nothing" {
  covers   = ["U11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "a2" "line_infantry" "allied" "0601" {
    castings   = 1
    entrenched = true
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "auto" }
    dice    = { "battle/french" = 7, "battle/allied" = 7 }
  }
  expect "allied" { report_has = "was drawn" }
}
