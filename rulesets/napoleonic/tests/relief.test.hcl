# Who may withdraw into a fortress after a battle.

case "a relief beaten on the first day of a siege cannot go inside" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0801" { castings = 20 }

  run { orders = { french = "d1 besiege 0501", allied = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  answer "retreat/0501" {
    fields  = "intent=1 shelter=true"
    refused = "shelter"
  }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1" = { at = "0601", inside = false } }
  }
}

case "nor can one that attacks an enemy who only stands before the walls" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 20 }

  run { orders = { allied = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french" } }
  answer "retreat/0501" {
    fields  = "intent=1 shelter=true"
    refused = "shelter"
  }
}

case "an army that withdraws inside checks for straggling, and the rest does not come back for it" {
  covers   = ["7.3.2", "7.4.4"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 60 }
  put "a2" "line_infantry" "allied" "0501" {
    castings = 30
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1 shelter=true", "pursuit/0501" = "intent=0" }
    dice    = { "straggle/a1" = 5 }
    expect  = { turn = 2, "units.a1" = { inside = true, stragglers = 3 } }
  }
  run { expect = { turn = 3, "units.a2.at" = "0601" } }
}

case "by dice a loser with no other way out goes into his fortress" {
  covers   = ["7.3.2", "N11"]
  position = ["sides", "clear", "row", "road", "b_fortress"]
  link "0501" "0601" {
    river  = true
    bridge = false
  }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 60 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "auto", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.inside" = true }
  }
}

case "a relief and a sortie that draw go back as they came, and the digging goes on" {
  covers   = ["7.3.2", "N9", "N11"]
  position = ["sides", "clear", "row", "road", "b_walls"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 20 }

  run { orders = { french = "d1 besiege", allied = "g sortie" } }
  run {
    answers = { "battle/0501" = "winner=none" }
    expect  = { "units.g.inside" = true, "units.a1" = { at = "0601", inside = false }, "places.0501.works" = 1 }
  }
}
