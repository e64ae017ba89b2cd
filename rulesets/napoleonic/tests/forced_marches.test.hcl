# Forced marches, rest and stragglers.

case "a forced march is half as long again, and sheds a D6 percent" {
  covers   = ["5.8", "9", "N4", "U1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 4 }
    expect = { "units.d1" = { at = "1001", castings = 96, stragglers = 4, forced_days = 1 } }
  }
  expect "french" { report_has = "shed 4 stragglers" }
  expect "allied" { report_lacks = "straggler" }
}

case "the second day adds 3, and the third is slow and safe" {
  covers   = ["5.8", "N4", "U1"]
  position = ["sides", "clear", "row"]
  put "d1" "line_infantry" "french" "0101" { castings = 200 }

  # 9, 9 and 4.5 points at 1.5 a hex. 1% of 200, then 5% of 198 rounded up.
  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1" = { at = "0701", castings = 198 } }
  }
  run {
    dice   = { "straggle/d1" = 2 }
    expect = { "units.d1" = { at = "1301", castings = 188, forced_days = 2 } }
  }
  run { expect = { "units.d1" = { at = "1601", castings = 188, forced_days = 0 } } }
  run {
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1" = { at = "2201", castings = 186, forced_days = 1 } }
  }
}

case "an ordinary march after two forced days is slow too" {
  covers   = ["5.8", "N4"]
  position = ["sides", "clear", "row", "road"]
  put "gd" "elite_infantry" "french" "0101" {
    castings    = 100
    forced_days = 2
  }

  run {
    orders = { french = "gd march to 2401" }
    expect = { "units.gd.at" = "0701" }
  }
}

case "an ordinary day ends the run" {
  covers   = ["5.8"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings    = 100
    forced_days = 1
  }

  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1" = { at = "0701", forced_days = 0, stragglers = 0 } }
  }
}

case "half a day's rest lifts the penalty and brings back a quarter" {
  covers   = ["5.8", "N4", "U1"]
  position = ["sides", "clear", "row", "road"]
  put "lc" "light_cavalry" "french" "0101" {
    castings    = 90
    forced_days = 2
    stragglers  = 10
  }

  # Six hours at 12 points, and 2.5 rounded up.
  run {
    orders = { french = "lc march to 2401 after half a day's rest" }
    expect = { "units.lc" = { at = "0701", castings = 93, stragglers = 7 } }
  }
  run { expect = { "units.lc" = { at = "1901", stragglers = 7 } } }
}

case "half a day's rest does not allow a third forced day" {
  covers   = ["5.8", "N4"]
  position = ["sides", "clear", "row", "road"]
  put "lc" "light_cavalry" "french" "0101" {
    castings    = 100
    forced_days = 2
  }

  run {
    orders = { french = "lc forced march to 2401 after half a day's rest" }
    expect = { "units.lc" = { at = "0701", castings = 100 } }
  }
}

case "half a day's rest leaves the march in hand standing" {
  covers   = ["N4", "N3"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run { orders = { french = "d1 march to 2401" } }
  run {
    orders = { french = "d1 rest half a day" }
    expect = { "units.d1.at" = "1001" }
  }
}

case "a day's rest brings back half, and holding none" {
  covers   = ["U1", "9"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings   = 80
    stragglers = 9
  }
  put "b1" "line_infantry" "french" "0101" {
    castings   = 40
    parent     = "d1"
    stragglers = 4
  }
  put "d2" "line_infantry" "french" "0101" {
    castings   = 80
    stragglers = 9
  }

  run {
    orders = { french = ["d1 rest", "d2 hold"] }
    expect = { "units.d1.castings" = 85, "units.b1.castings" = 42, "units.d2.castings" = 80 }
  }
  run { expect = { "units.d1" = { castings = 87, stragglers = 2 } } }
}

case "stragglers do not rejoin out of supply" {
  covers   = ["U1"]
  position = ["sides", "clear", "row"]
  place "2401" { source = "french" }
  put "d1" "line_infantry" "french" "0101" {
    castings   = 100
    stragglers = 10
  }

  # The first day of hunger is 1 - 1 percent.
  run {
    orders = { french = "d1 rest" }
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1" = { castings = 100, stragglers = 10 } }
  }
}

case "a column with a train cannot be forced" {
  covers   = ["N4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "st" "supply_train" "french" "0101" { parent = "d1" }

  orders "french" {
    text  = "d1 forced march to 2401"
    warns = "cannot be forced"
  }
  run { expect = { "units.d1" = { at = "0601", stragglers = 0, forced_days = 0 } } }
}

case "each unit of a forced column checks by its own class" {
  covers   = ["U1", "N3"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    class    = "conscript"
  }
  put "g1" "elite_infantry" "french" "0101" {
    castings = 100
    parent   = "d1"
  }
  put "g2" "elite_infantry" "french" "0101" {
    castings = 100
    parent   = "d1"
  }

  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 3, "straggle/g1" = 3, "straggle/g2" = 1 }
    expect = { "units.d1.castings" = 95, "units.g1.castings" = 99, "units.g2.castings" = 100, "units.g1.at" = "1001" }
  }
}

case "a half is rounded up, and less is not" {
  covers   = ["U1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 50 }
  put "d2" "line_infantry" "french" "0101" { castings = 49 }

  run {
    orders = { french = "d1, d2: forced march to 2401" }
    dice   = { "straggle/d1" = 1, "straggle/d2" = 1 }
    expect = { "units.d1.stragglers" = 1, "units.d2.stragglers" = 0 }
  }
}

case "a forced march checks at contact" {
  covers   = ["U1"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0801" { castings = 100 }

  # Seven hexes at 80 minutes each.
  run {
    orders = { french = "d1 forced march to 0901" }
    dice   = { "straggle/d1" = 6 }
    expect = { "waiting.battle/0801.facts" = { time = "15:20", forces = { d1 = { castings = 94 } } } }
  }
  run { answers = { "battle/0801" = "winner=french" } }
  run {
    answers = { "retreat/0801" = "intent=1", "pursuit/0801" = "intent=0" }
    expect  = { turn = 2, "units.d1.castings" = 94 }
  }
}

position "m_forced" {
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
}

case "rain adds 1 to straggling, and rain with mud no more" {
  covers   = ["U1", "U10"]
  position = ["sides", "row", "road", "m_forced"]
  options { weather = "rain" }

  run {
    orders = { french = "d1 forced march to 0201" }
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1.stragglers" = 2 }
  }
  run {}
  run {
    orders = { french = "d1 forced march to 0301" }
    dice   = { "straggle/d1" = 1 }
    expect = { "campaign.mud" = true, "units.d1.stragglers" = 4 }
  }
}

case "mud alone adds 1" {
  covers   = ["U1"]
  position = ["sides", "clear", "row", "road", "m_forced"]

  edit { set = { "campaign.mud" = true } }
  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1" = { at = "0701", stragglers = 2 } }
  }
}

case "a storm adds 3" {
  covers   = ["U1", "U10"]
  position = ["sides", "row", "road", "m_forced"]
  options { weather = "storm" }

  # 6 x 1.5 x 0.75 is 6.75 points.
  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 1 }
    expect = { "units.d1" = { at = "0701", stragglers = 4 } }
  }
}

case "snow adds 3" {
  covers   = ["U1"]
  position = ["sides", "row", "road", "m_forced"]
  options { weather = "snow" }

  run {
    orders = { french = "d1 forced march to 2401" }
    dice   = { "straggle/d1" = 6 }
    expect = { "units.d1.stragglers" = 9 }
  }
}
