# Each case fails by one on the first day, makes good the loss, and gets across on the second.

case "a crossing at 99 to 100 needs 10" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 99 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 9, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 97 } }
  }
  edit { set = { "units.d1.castings" = 99 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 10 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "a crossing at 199 to 100 needs 8" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 199 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7, "crossing_loss/d1" = 2 }
    expect = { "units.d1" = { at = "0501", castings = 191 } }
  }
  edit { set = { "units.d1.castings" = 199 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "a crossing at 200 to 100 needs 7" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 200 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6, "crossing_loss/d1" = 3 }
    expect = { "units.d1" = { at = "0501", castings = 188 } }
  }
  edit { set = { "units.d1.castings" = 200 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "a crossing at 299 to 100 needs 7" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 299 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6, "crossing_loss/d1" = 4 }
    expect = { "units.d1" = { at = "0501", castings = 275 } }
  }
  edit { set = { "units.d1.castings" = 299 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "a crossing at 300 to 100 needs 6" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 300 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 5, "crossing_loss/d1" = 5 }
    expect = { "units.d1" = { at = "0501", castings = 270 } }
  }
  edit { set = { "units.d1.castings" = 300 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "elite troops add 1 to a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "elite_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "one battery adds nothing to a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }
  put "guns1" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "two batteries add 1 to a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }
  put "guns1" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns2" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "six batteries add only 2 to a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }
  put "guns1" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns2" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns3" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns4" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns5" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }
  put "guns6" "foot_artillery" "french" "0501" {
    castings = 2
    size     = "regiment"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 5, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 6 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "three enemy batteries take 1 from a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 80 }
  put "guns1" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns2" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns3" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 8, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 9 }
    expect = { "units.d1.at" = "0601" }
  }
}

case "six enemy batteries take only 2 from a crossing" {
  covers   = ["U8"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 80 }
  put "guns1" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns2" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns3" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns4" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns5" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }
  put "guns6" "foot_artillery" "allied" "0601" {
    castings = 2
    size     = "regiment"
  }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 9, "crossing_loss/d1" = 1 }
    expect = { "units.d1" = { at = "0501", castings = 98 } }
  }
  edit { set = { "units.d1.castings" = 100 } }
  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "crossing/d1" = 10 }
    expect = { "units.d1.at" = "0601" }
  }
}

# It reaches the bank at 14:00, so the boats go at 08:00 next day.
case "fog adds 1 to a crossing" {
  covers   = ["U8"]
  position = ["sides", "row", "road", "b_river"]
  options { weather = "overcast" }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "d1 cross to 0601 from 0501" }
    dice   = { "fog/day" = 1 }
  }
  run {
    dice   = { "fog/day" = 6, "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0601", "waiting.battle/0601.facts.time" = "08:00" }
  }
}

case "fog has lifted by a crossing at noon" {
  covers   = ["U8"]
  position = ["sides", "row", "road", "b_river", "b_banks"]
  options { weather = "overcast" }

  run {
    orders = { french = "d1 cross to 0601" }
    dice   = { "fog/day" = 6, "crossing/d1" = 7 }
    expect = { "units.d1.at" = "0501" }
  }
}
