# Marches over bridges that are being laid, mended, lifted or broken.

# There is no road, so infantry take three hours over a hex.
position "m_river" {
  link "0501" "0601" { river = true }
  put "boats" "pontoon_train" "french" "0501" {}
}

# It reaches the bank at 09:00, and sets off again at noon.
case "a march waits for the pontoon that is ordered with it" {
  covers   = ["11.1.1", "5.4.1", "N31"]
  position = ["sides", "clear", "row", "m_river"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  orders "french" {
    text  = ["d1 march to 0901", "boats lay pontoon"]
    warns = "will wait"
  }
  run { expect = { "units.d1.at" = "0701" } }
  run { expect = { "units.d1.at" = "0901" } }
}

case "it waits overnight for a repair, and says so" {
  covers   = ["11", "N31"]
  position = ["sides", "clear", "row", "road", "b_ruin"]
  put "d2" "line_infantry" "french" "0301" { castings = 100 }

  orders "french" {
    text  = ["d1 repair", "d2 march to 0901"]
    warns = "will wait"
  }
  run { expect = { "units.d2.at" = "0501" } }
  expect "french" { report_has = "waits at 0501 for the bridge to 0601" }
  run { expect = { "units.d2.at" = "0501" } }
  run { expect = { "units.d2.at" = "0901" } }
}

case "an order that names a place goes by the pontoon too" {
  covers   = ["11.1.1", "N31"]
  position = ["sides", "clear", "row", "m_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["boats lay pontoon", "d1 entrench at 0701"] }
    expect = { "units.d1.at" = "0701" }
  }
  run { expect = { "units.d1.entrenched" = true } }
}

case "a garrison comes out for such a march" {
  covers   = ["11.1.1", "N31"]
  position = ["sides", "clear", "row", "m_river"]
  place "0501" {
    fortress = 2
    owner    = "french"
  }
  put "d1" "line_infantry" "french" "0501" {
    castings = 100
    inside   = true
  }

  orders "french" {
    text  = ["boats lay pontoon", "d1 march to 0601"]
    warns = "will wait"
  }
  run { expect = { "units.d1" = { at = "0601", inside = false } } }
}

# A river between columns 5 and 6, which ends at row 6.
position "m_long_river" {
  link "0501" "0601" { river = true }
  link "0502" "0601" { river = true }
  link "0502" "0602" { river = true }
  link "0503" "0602" { river = true }
  link "0503" "0603" { river = true }
  link "0504" "0603" { river = true }
  link "0504" "0604" { river = true }
  link "0505" "0604" { river = true }
  link "0505" "0605" { river = true }
  link "0506" "0605" { river = true }
  link "0506" "0606" { river = true }
  put "boats" "pontoon_train" "french" "0501" {}
}

case "a march takes the pontoon where that is quicker than the way round" {
  covers   = ["11.1.1", "N31"]
  position = ["sides", "clear", "plain", "m_long_river"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["boats lay pontoon to 0601", "d1 march to 0601"] }
    expect = { "units.d1.at" = "0601" }
  }
}

# By 0502 it is there at noon.
case "it goes round where that is quicker than waiting" {
  covers   = ["11.1.1", "N31"]
  position = ["sides", "clear", "plain"]
  link "0501" "0601" { river = true }
  put "boats" "pontoon_train" "french" "0501" {}
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = ["boats lay pontoon to 0601", "d1 march to 0601"] }
    expect = { "units.d1" = { at = "0601" } }
  }
  expect "french" { report_lacks = "waits" }
}

position "m_far_commander" {
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0401" {}
}

# It arrives at 07:12, so the bridge is ready at 13:12.
case "the pontoon's order may go by courier" {
  covers   = ["11.1.1", "N31", "N7"]
  position = ["sides", "clear", "row", "m_river", "m_far_commander"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  orders "nap" {
    text  = ["boats lay pontoon", "d1 march to 0901"]
    warns = "will wait"
  }
  run { expect = { "units.d1.at" = "0601" } }
}

case "a march does not count on a pontoon whose order has been replaced" {
  covers   = ["N31"]
  position = ["sides", "clear", "row"]
  link "0501" "0601" { river = true }
  put "boats" "pontoon_train" "french" "0101" {}
  put "d1" "line_infantry" "french" "0301" { castings = 100 }

  run { orders = { french = "boats lay pontoon to 0601 from 0501" } }
  orders "french" {
    text  = ["d1 march to 0901", "boats hold"]
    warns = "no way"
  }
  run { expect = { "units.d1.at" = "0301" } }
}

case "troops on the bank use another commander's pontoon as soon as they see it" {
  covers   = ["11.1.1", "N31"]
  position = ["sides", "clear", "row"]
  link "0501" "0601" { river = true }
  commander "ney" { side = "french" }
  commander "soult" { side = "french" }
  put "boats" "pontoon_train" "french" "0501" { commander = "soult" }
  put "d1" "line_infantry" "french" "0501" {
    castings  = 100
    commander = "ney"
  }

  orders "ney" {
    text  = "d1 march to 0901"
    warns = "no way"
  }
  run {
    orders = { soult = "boats lay pontoon" }
    expect = { "units.d1.at" = "0701" }
  }
}

case "an enemy on the far bank sees a pontoon laid and lifted, and may use it" {
  covers   = ["11.1.1", "N32"]
  position = ["sides", "clear", "row", "m_river"]
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run { orders = { french = "boats lay pontoon" } }
  expect "allied" {
    status     = { "links.0501-0601.pontoon" = true }
    report_has = "is now bridged"
  }
  orders "allied" {
    text    = "a1 march to 0401"
    receipt = { "orders.0.args.to" = "0401" }
  }
  orders "allied" { text = "a1 hold" }
  run { orders = { french = "boats lift pontoon" } }
  expect "allied" { status = { "links.0501-0601.pontoon" = false } }
}

case "an enemy further off sees it only on reaching the bank" {
  covers   = ["5.5", "N32"]
  position = ["sides", "clear", "row", "m_river"]
  put "a1" "line_infantry" "allied" "0801" { castings = 100 }

  run { orders = { french = "boats lay pontoon" } }
  expect "allied" { report_lacks = "bridged" }
  orders "allied" {
    text  = "a1 march to 0401"
    warns = "no way"
  }
  run { orders = { allied = "a1 march to 0601" } }
  expect "allied" { status = { "links.0501-0601.pontoon" = true } }
}

case "a screen sees the crossings of all its hexes" {
  covers   = ["5.7.2", "N32"]
  position = ["sides", "clear", "row", "m_river"]
  put "hus" "light_cavalry" "allied" "0701" {
    castings = 8
    size     = "regiment"
  }

  run { orders = { french = "boats lay pontoon" } }
  run { orders = { allied = "hus screen 0701, 0601" } }
  expect "allied" { status = { "links.0501-0601.pontoon" = true } }
}

# The bridge goes at noon. The wagons would have been over at 13:12.
case "nobody finishes a crossing by a bridge that has just been broken" {
  covers   = ["5.4.1", "N32"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0501" {
    castings  = 100
    engineers = true
  }
  put "wagons" "supply_train" "french" "0801" {}

  run {
    orders = { french = ["d1 demolish", "wagons march to 0101"] }
    expect = { "units.wagons.at" = "0601" }
  }
  expect "french" { report_has = "cannot be crossed" }
}

case "a pontoon carries supplies from one road to another" {
  covers   = ["10", "11.1.1", "N15"]
  position = ["sides", "clear", "row", "b_french_source"]
  route {
    road    = true
    through = ["0101", "0201", "0301", "0401", "0501"]
  }
  route {
    road    = true
    through = ["0601", "0701", "0801", "0901"]
  }
  link "0501" "0601" { river = true }
  put "boats" "pontoon_train" "french" "0501" {}
  put "d1" "line_infantry" "french" "0901" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
  run {
    orders = { french = "boats lay pontoon" }
    expect = { "units.d1.unsupplied_days" = 0 }
  }
}

case "a garrison that is shut in cannot break the bridge outside" {
  covers   = ["11", "N14"]
  position = ["sides", "clear", "row", "road", "b_walls", "b_bridge"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  run {
    orders = { french = "d1 invest 0501", allied = "g demolish to 0601" }
    expect = { "links.0501-0601.bridge" = true }
  }
  expect "allied" { report_has = "could not get out" }
}

case "a screen waits for the pontoon too" {
  covers   = ["5.7.2", "N31"]
  position = ["sides", "clear", "row", "m_river"]
  put "hus" "light_cavalry" "french" "0501" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { french = ["hus screen 0801, 0901", "boats lay pontoon"] }
    expect = { "units.hus.at" = "0801" }
  }
}

# The reinforcement would wait if its hex were screened.
case "a screen gives up the far bank when the bridge is broken" {
  covers   = ["5.7.2", "N32"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "hus" "light_cavalry" "french" "0501" {
    castings = 8
    size     = "regiment"
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0601" {
    castings = 100
    arrives  = "1813-05-02"
  }

  run {
    orders = { french = ["hus screen 0501, 0601", "d1 demolish"] }
    expect = { "units.a1.at" = "0601" }
  }
}
