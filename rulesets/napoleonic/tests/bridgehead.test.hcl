# The battle after an assault crossing. The boats cost 4 of 100 castings.

case "a battery on the near bank supports from the first turn, and stays there" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]
  put "guns" "foot_artillery" "french" "0501" {
    castings        = 8
    unsupplied_days = 1
  }
  place "2401" { source = "french" }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.forces.guns" = { castings = 8, enters = 1, supports = true } }
  }
  expect "french" { report_has = "supports the crossing" }
  run { answers = { "battle/0601" = "winner=french lost.guns=1 shots.guns=4" } }
  answer "pursuit/0601" {
    fields  = "intent=1 units=guns"
    refused = "guns"
  }
  run {
    answers = { "retreat/0601" = "intent=1", "pursuit/0601" = "intent=0" }
    expect  = { "units.guns" = { at = "0501", castings = 7, shots = 6 } }
  }
}

case "the division's own battery supports it, and does not share its fate" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]
  put "guns" "foot_artillery" "french" "0501" {
    castings = 8
    parent   = "d1"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.forces.guns.supports" = true }
  }
  run {
    answers = { "battle/0601" = "winner=allied" }
    dice    = { "straggle/d1" = 1 }
    expect  = { "units.d1.castings" = 48, "units.guns" = { at = "0501", castings = 8, stragglers = 0 } }
  }
}

case "a battery that is further back, or ignores the guns, gives no support" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]
  put "guns" "foot_artillery" "french" "0501" { castings = 8 }
  put "far" "foot_artillery" "french" "0401" { castings = 8 }

  run {
    orders = { french = ["d1 cross to 0601", "guns hold, ignore the guns"] }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 2 }
  }
  expect { absent = ["waiting.battle/0601.facts.forces.guns", "waiting.battle/0601.facts.forces.far"] }
}

case "a division with a pontoon behind it retreats by that, and is not forced into the river" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]
  put "boats" "pontoon_train" "french" "0501" {}

  run {
    orders = { french = ["d1 cross to 0601", "boats lay pontoon"] }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 2 }
  }
  run { answers = { "battle/0601" = "winner=allied" } }
  run {
    answers = { "retreat/0601" = "intent=1", "pursuit/0601" = "intent=0" }
    dice    = { "straggle/d1" = 1 }
    expect  = { "units.d1" = { at = "0501", castings = 95 } }
  }
}

case "a division that lands unopposed, and is beaten that day, is forced into the river" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "guns" "foot_artillery" "french" "0501" { castings = 8 }
  put "a1" "line_infantry" "allied" "1001" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601", allied = "a1 march to 0601" }
    expect = { "waiting.battle/0601.facts.forces.guns.supports" = true }
  }
  run {
    answers = { "battle/0601" = "winner=allied" }
    dice    = { "straggle/d1" = 2 }
    expect  = { "units.d1" = { at = "0501", castings = 49 } }
  }
}

case "a supporting battery that is attacked fights for its own bank instead" {
  covers   = ["7.1", "N35"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]
  options { battles_at_dusk = true }
  put "guns" "foot_artillery" "french" "0501" { castings = 8 }
  put "a2" "line_infantry" "allied" "0101" { castings = 50 }

  run {
    orders = { french = "d1 cross to 0601", allied = "a2 march to 0501" }
    dice   = { "crossing/d1" = 12 }
    expect = { "waiting.battle/0501.facts.forces.guns.supports" = false }
  }
  expect { absent = ["waiting.battle/0601.facts.forces.guns"] }
}

case "a battery supports a crossing from the next hex of the bank, if that faces the landing" {
  covers   = ["11.1.2", "N35"]
  position = ["sides", "clear"]
  grid "hex" {
    legend = { "." = {} }
    rows   = ["..", "..", ".."]
  }
  link "0101" "0201" { river = true }
  link "0102" "0201" { river = true }
  link "0102" "0202" { river = true }
  link "0103" "0202" { river = true }
  link "0103" "0203" { river = true }
  put "d1" "line_infantry" "french" "0102" { castings = 100 }
  put "facing" "foot_artillery" "french" "0101" { castings = 8 }
  put "aside" "foot_artillery" "french" "0103" { castings = 8 }
  put "a1" "line_infantry" "allied" "0201" { castings = 50 }

  run {
    orders = { french = "d1 cross to 0201" }
    dice   = { "crossing/d1" = 9 }
    expect = { "waiting.battle/0201.facts.forces.facing.supports" = true }
  }
  expect { absent = ["waiting.battle/0201.facts.forces.aside"] }
}
