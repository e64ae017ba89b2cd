# What follows a drawn battle.

case "the side that steps back from a draw checks for straggling, and the other does not" {
  covers   = ["7.4.4", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none ends=12:00" }
    dice    = { "straggle/d1" = 5 }
    expect  = { "units.d1" = { at = "0401", stragglers = 5 }, "units.a1.stragglers" = 0 }
  }
}

case "both check if both step back" {
  covers   = ["7.4.4", "N9"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run { orders = { french = "d1 march to 0501", allied = "a1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    dice    = { "straggle/d1" = 2, "straggle/a1" = 3 }
    expect  = { "units.d1.stragglers" = 2, "units.a1.stragglers" = 3 }
  }
}

case "nobody checks if nobody can step back" {
  covers   = ["7.4.4", "N23"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  link "0401" "0501" {
    river  = true
    bridge = false
  }
  link "0501" "0601" {
    river  = true
    bridge = false
  }

  run {}
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.d1.stragglers" = 0, "units.a1.stragglers" = 0 }
  }
}

case "after a draw the attacker goes back the way he came, wherever his supply is" {
  covers   = ["5.3.1", "N9", "N11"]
  position = ["sides", "clear", "plain"]
  place "0507" { source = "french" }
  put "d1" "line_infantry" "french" "0403" { castings = 100 }
  put "a1" "line_infantry" "allied" "0503" { castings = 100 }

  run { orders = { french = "d1 march to 0503" } }
  run {
    answers = { "battle/0503" = "winner=none" }
    expect  = { "units.d1.at" = "0403" }
  }
}

case "the defender keeps a drawn field, although those who first held it are lost" {
  covers   = ["N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "a2" "line_infantry" "allied" "0601" { castings = 50 }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none lost.a1=100" }
    expect  = { "units.a2.at" = "0501", "units.d1.at" = "0401" }
  }
}

case "those who step back from a draw take no town that night" {
  covers   = ["N25"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0401" {
    owner = "allied"
    value = 2
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.d1.at" = "0401", "places.0401.owner" = "allied" }
  }
}

case "columns that attacked from opposite sides each step back their own way" {
  covers   = ["5.3.1", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "d2" "line_infantry" "french" "0601" { castings = 100 }

  run { orders = { french = "d1, d2: march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.d1.at" = "0401", "units.d2.at" = "0601" }
  }
}
