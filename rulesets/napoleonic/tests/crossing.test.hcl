# Assault crossings.

case "an unopposed crossing costs nothing, and leaves the guns behind" {
  covers   = ["11.1.2", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "guns" "foot_artillery" "french" "0501" {
    castings = 6
    parent   = "d1"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    expect = { "units.d1" = { at = "0601", castings = 100 }, "units.guns" = { at = "0501" } }
  }
}

# It reaches the bank at noon.
case "a crossing needs six hours at the river" {
  covers   = ["11.1.2", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0201" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601 from 0501" }
    expect = { "units.d1.at" = "0601" }
  }
}

case "a crossing begun after noon is made next day" {
  covers   = ["11.1.2", "N18", "N24"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601 from 0501" }
    expect = { "units.d1.at" = "0501" }
  }
  run { expect = { "units.d1.at" = "0601" } }
}

case "only infantry crosses in boats" {
  covers   = ["11.1.2", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "hus" "light_cavalry" "french" "0501" { castings = 8 }
  put "guns" "foot_artillery" "french" "0501" { castings = 6 }

  orders "french" {
    text    = "hus cross to 0601"
    refused = "hus"
  }
  orders "french" {
    text    = "guns cross to 0601"
    refused = "guns"
  }
}

case "a hexside takes one division a day" {
  covers   = ["11.1.2", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["d1 cross to 0601", "d2 cross to 0601"] }
    expect = { "units.d1.at" = "0601", "units.d2.at" = "0501" }
  }
  expect "french" { report_has = "try again tomorrow" }
  run { expect = { "units.d2.at" = "0601" } }
}

case "a crossing can be made while the pontoon is laid" {
  covers   = ["11.1.2", "N18", "11.1.1"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "boats" "pontoon_train" "french" "0501" {}

  run {
    orders = { french = ["d1 cross to 0601", "boats lay pontoon"] }
    expect = { "units.d1.at" = "0601", "links.0501-0601.pontoon" = true }
  }
}

case "a storm shuts a crossing" {
  covers   = ["11.1.2", "N18"]
  position = ["sides", "row", "road", "b_river"]
  options { weather = "storm" }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    expect = { "units.d1.at" = "0501" }
  }
}

position "b_banks" {
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }
}

case "an opposed crossing on 7 is repulsed, with its losses" {
  covers   = ["11.1.2", "U8"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7, "crossing_loss/d1" = 6 }
    expect = { turn = 2, "units.d1" = { at = "0501", castings = 88 } }
  }
  expect "allied" { report_has = "repulsed" }
}

# 100 - 4 in the boats - 16 on the table = 80.
case "a division that crosses and then loses gives up half of what is left" {
  covers   = ["11.1.2", "U8", "N18"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.time" = "12:00", "waiting.battle/0601.facts.forces.d1.castings" = 96 }
  }
  run {
    answers = { "battle/0601" = "winner=allied lost.d1=16" }
    dice    = { "straggle/d1" = 1 } # 1% of 40 is nobody
    expect  = { "units.d1" = { at = "0501", castings = 40 } }
  }
}

case "a division that crosses and draws gives up half in going back" {
  covers   = ["11.1.2", "U8", "N9"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.time" = "12:00", "waiting.battle/0601.facts.forces.d1.castings" = 96 }
  }
  run {
    answers = { "battle/0601" = "winner=none" }
    dice    = { "straggle/d1" = 1 } # 1% of 48 is nobody
    expect  = { "units.d1" = { at = "0501", castings = 48 } }
  }
}

case "a division that crosses and wins keeps the bank" {
  covers   = ["11.1.2", "U8"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.time" = "12:00", "waiting.battle/0601.facts.forces.d1.castings" = 96 }
  }
  run { answers = { "battle/0601" = "winner=french" } }
  run {
    answers = { "retreat/0601" = "intent=1", "pursuit/0601" = "intent=0" }
    expect  = { "units.d1.at" = "0601", "units.a1.at" = "0701" }
  }
}

case "a division driven back over the river checks for straggling" {
  covers   = ["7.4.4"]
  position = ["sides", "clear", "row", "road", "b_river", "b_banks"]

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8, "crossing_loss/d1" = 2 }
    expect = { "waiting.battle/0601.facts.time" = "12:00", "waiting.battle/0601.facts.forces.d1.castings" = 96 }
  }
  run {
    answers = { "battle/0601" = "winner=allied lost.d1=16" }
    dice    = { "straggle/d1" = 5 }
    expect  = { "units.d1" = { at = "0501", castings = 38 } }
  }
}

case "two brigades of infantry cross as one division" {
  covers   = ["11.1.2"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" {
    castings = 100
    size     = "brigade"
  }
  put "d2" "line_infantry" "french" "0501" {
    castings = 100
    size     = "brigade"
    parent   = "d1"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    expect = { "units.d1.at" = "0601", "units.d2.at" = "0601" }
  }
}

# The hussars have 4 of their 8 on the bank, so 12 are 3 to 1, which adds 2.
position "b_watched_bank" {
  put "d1" "line_infantry" "french" "0501" { castings = 12 }
  put "hussars" "light_cavalry" "allied" "0701" { castings = 8 }
}

case "a screen opposes a crossing into any of its hexes" {
  covers   = ["11.1.2", "5.7.2", "U8"]
  position = ["sides", "clear", "row", "b_river", "b_watched_bank"]

  run {
    orders = { french = "d1 cross to 0601", allied = "hussars screen 0701, 0601" }
    dice   = { "crossing/d1" = 5 }
    expect = { "units.d1.at" = "0501" }
  }
  expect "allied" { report_has = "tried to cross the river" }
}

case "it does so with only the strength that it has there" {
  covers   = ["11.1.2", "5.7.2", "U8"]
  position = ["sides", "clear", "row", "b_river", "b_watched_bank"]

  run {
    orders = { french = "d1 cross to 0601", allied = "hussars screen 0701, 0601" }
    dice   = { "crossing/d1" = 6 }
    expect = { turn = 2, "units.d1.at" = "0601" }
  }
}

# The crossing costs 10 of 100, the river 45 of the 90 left, and a 1 for straggling nobody.
case "with battles_at_dusk a beaten crossing still gives up half" {
  covers   = ["11.1.2", "N26", "N35"]
  position = ["sides", "row", "b_river", "b_banks"]
  options {
    weather         = "clear"
    battles_at_dusk = true
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 12, "crossing_loss/d1" = 5 }
  }
  run {
    answers = { "battle/0601" = "winner=allied" }
    dice    = { "straggle/d1" = 1 }
    expect  = { "units.d1" = { at = "0501", castings = 45 } }
  }
}
