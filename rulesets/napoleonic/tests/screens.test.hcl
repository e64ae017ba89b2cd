# Where screens stand, how they give way, and fords.

position "m_hussars" {
  put "hus" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }
}

case "a regiment screens three hexes that touch, and no more" {
  covers   = ["5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]

  orders "french" {
    text    = "hus screen 0301, 0401, 0501, 0601"
    refused = "at most 3"
  }
  orders "french" {
    text    = "hus screen 0301, 0501"
    refused = "must touch"
  }
  run { orders = { french = "hus screen 0301, 0501, 0401" } }
  expect "french" { report_has = "screening 0301, 0401 and 0501" }
}

case "a brigade screens six hexes and a division twelve" {
  covers   = ["N20"]
  position = ["sides", "clear", "row", "road"]
  put "b1" "medium_cavalry" "french" "0101" {
    castings = 16
    size     = "brigade"
  }
  put "c1" "light_cavalry" "french" "0101" { castings = 32 }

  orders "french" {
    text    = "b1 screen 0101, 0201, 0301, 0401, 0501, 0601, 0701"
    refused = "at most 6"
  }
  orders "french" {
    text    = "c1 screen 0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901, 1001, 1101, 1201, 1301"
    refused = "at most 12"
  }
  run { orders = { french = "b1 screen 0101, 0201, 0301, 0401, 0501, 0601" } }
  expect "french" { report_has = "0501 and 0601" }
}

case "heavy cavalry and infantry cannot screen" {
  covers   = ["5.7.2"]
  position = ["sides", "clear", "row", "road"]
  put "hc" "heavy_cavalry" "french" "0101" { castings = 8 }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  orders "french" {
    text    = "hc screen 0101"
    refused = "screen"
  }
  orders "french" {
    text    = "d1 screen 0101"
    refused = "screen"
  }
}

case "a screen rides to the nearest of its hexes" {
  covers   = ["5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]

  run {
    orders = { french = "hus screen 1101, 1001, 0901" }
    expect = { "units.hus.at" = "0901" }
  }
}

case "a screen does not spread over an unbridged river" {
  covers   = ["5.7.2"]
  position = ["sides", "clear", "row", "m_hussars"]
  link "0301" "0401" { river = true }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "hus screen 0301, 0401" } }
  expect "french" {
    report_lacks = "screening 0301 and 0401"
    absent       = "sightings.0"
  }
}

case "a screen gives up a hex to formed troops without a battle" {
  covers   = ["N20", "5.3.1"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "hus screen 0301, 0401, 0501", allied = "a1 march to 0501" }
    expect = { turn = 2, "units.a1.at" = "0501", "units.hus.at" = "0301" }
  }
  expect "french" { report_has = ["driven out of 0501", "screening 0301 and 0401"] }
  expect "allied" {
    report_has   = "cavalry screen"
    report_lacks = "hus"
  }
}

case "a screen falls back before formed troops" {
  covers   = ["N20"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { french = "hus screen 0301", allied = "a1 march to 0301" }
    expect = { turn = 2, "units.a1.at" = "0301", "units.hus.at" = "0201" }
  }
}

case "a screen takes up its hexes again once the enemy has gone" {
  covers   = ["N20", "N3"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "hus screen 0301, 0401, 0501", allied = "a1 march to 0901 via 0501" }
    expect = { "units.a1.at" = "0901" }
  }
  expect "french" { report_has = "screening 0301 and 0401" }
  run {}
  expect "french" { report_has = "screening 0301, 0401 and 0501" }
}

case "a screen with nowhere to go fights" {
  covers   = ["N20"]
  position = ["sides", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0101" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0201" { castings = 100 }
  put "a2" "line_infantry" "allied" "0201" { castings = 100 }

  run {
    orders = { french = "hus screen 0101", allied = "a1 march to 0101" }
    expect = { "waiting.battle/0101.facts.time" = "08:00" }
  }
}

case "of equal screens the higher die keeps the hex" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "cos" "light_cavalry" "allied" "0601" {
    castings = 4
    size     = "regiment"
  }

  # The hussars have 4 castings in each of their two hexes.
  run {
    orders = { french = "hus screen 0301, 0401", allied = "cos screen 0401" }
    dice   = { "screen/hus" = 4, "screen/cos" = 3 }
    expect = { "units.cos.at" = "0501" }
  }
}

case "the stronger screen adds 1, and a tie is rolled again" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "cos" "light_cavalry" "allied" "0601" {
    castings = 7
    size     = "regiment"
  }

  # The hussars have 4 castings in each of their two hexes. 4 against 3 + 1, and then 3 against 3 + 1.
  run {
    orders = { french = "hus screen 0301, 0401", allied = "cos screen 0401" }
    dice   = { "screen/hus" = [4, 3], "screen/cos" = [3, 3] }
    expect = { "units.cos.at" = "0401" }
  }
}

case "a screen short of double adds no more than 1" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "cos" "light_cavalry" "allied" "0601" {
    castings = 7
    size     = "regiment"
  }

  # The hussars have 4 castings in each of their two hexes.
  run {
    orders = { french = "hus screen 0301, 0401", allied = "cos screen 0401" }
    dice   = { "screen/hus" = 5, "screen/cos" = 3 }
    expect = { "units.cos.at" = "0501" }
  }
}

case "a screen of double the strength adds 2" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_hussars"]
  put "cos" "light_cavalry" "allied" "0601" {
    castings = 8
    size     = "regiment"
  }

  # The hussars have 4 castings in each of their two hexes.
  run {
    orders = { french = "hus screen 0301, 0401", allied = "cos screen 0401" }
    dice   = { "screen/hus" = 4, "screen/cos" = 3 }
    expect = { "units.cos.at" = "0401" }
  }
}

position "m_ford" {
  link "0301" "0401" {
    river = true
    ford  = true
  }
}

case "a day's search finds a ford on a 4, for that side alone" {
  covers   = ["5.7.2", "U3", "N2"]
  position = ["sides", "clear", "row", "m_hussars", "m_ford"]

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 3 }
  }
  expect "french" {
    report_has = "found no ford"
    absent     = "links.0301-0401.ford"
  }
  run { dice = { "ford/hus" = 4 } }
  expect "french" { report_has = "has found a ford" }
  expect "allied" { absent = "links.0301-0401.ford" }
  # 3.5 for the ford and 5 x 1.5 are 11 of its 12 points.
  run {
    orders = { french = "hus screen 1201" }
    expect = { "units.hus.at" = "0901" }
  }
}

case "a ford that has not been found is of no use" {
  covers   = ["N2", "5.4.1"]
  position = ["sides", "clear", "row", "m_hussars", "m_ford"]

  run {
    orders = { french = "hus screen 0501" }
    expect = { "units.hus.at" = "0301" }
  }
  expect "french" { report_has = "no way" }
}

case "a ford does not serve a march" {
  covers   = ["N2", "5.4.1"]
  position = ["sides", "clear", "row", "m_hussars", "m_ford"]

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 6 }
  }
  orders "french" {
    text  = "hus march to 0501"
    warns = "only by a bridge"
  }
  run { expect = { "units.hus.at" = "0301" } }
}

case "a storm shuts a ford" {
  covers   = ["U10"]
  position = ["sides", "row", "m_hussars", "m_ford"]
  options { weather = "storm" }

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 6 }
  }
  run {
    orders = { french = "hus screen 0501" }
    expect = { "units.hus.at" = "0301" }
  }
}

case "a ford does not serve infantry that follows a screen" {
  covers   = ["N2", "5.4.1"]
  position = ["sides", "clear", "row", "m_hussars", "m_ford"]
  put "d1" "line_infantry" "french" "0301" {
    castings = 100
    parent   = "hus"
  }

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 6 }
  }
  run {
    orders = { french = "hus screen 0401" }
    expect = { "units.d1.at" = "0301" }
  }
}

case "a screen may use a ford that the scenario gives its side" {
  covers   = ["N2"]
  position = ["sides", "clear", "row", "m_hussars", "m_ford"]
  link "0301" "0401" { found_by = ["french"] }

  run {
    orders = { french = "hus screen 0501" }
    expect = { "units.hus.at" = "0501" }
  }
}

case "a leader or train does not pass through a screened hex" {
  covers   = ["5.3.1"]
  position = ["sides", "clear", "plain"]
  put "st" "supply_train" "french" "0302" {}
  put "cos" "light_cavalry" "allied" "0403" {
    castings = 8
    size     = "regiment"
  }

  run { orders = { french = "st march to 0304", allied = "cos screen 0403, 0303" } }
  expect "french" { report_lacks = "st at 0304" }
}

case "a screen does not fall back through the enemy who drives it" {
  covers   = ["N20", "5.3.1"]
  position = ["sides", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0101" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0201" { castings = 100 }

  run {
    orders = { french = "hus screen 0101", allied = "a1 march to 0101" }
    expect = { "units.hus.at" = "0101" }
  }
}

# The reinforcement would wait if its hex were screened.
case "a screen that is cut in two keeps only the part where it stands" {
  covers   = ["5.7.2", "N20"]
  position = ["sides", "clear", "plain"]
  put "hus" "light_cavalry" "french" "0503" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0604" { castings = 100 }
  put "a2" "line_infantry" "allied" "0505" {
    castings = 100
    arrives  = "1813-05-02"
  }

  run {
    orders = { french = "hus screen 0503, 0504, 0505", allied = "a1 march to 0504" }
    expect = { "units.a1.at" = "0504", "units.a2.at" = "0505" }
  }
}

case "a screen falls back by the ford that it came by" {
  covers   = ["5.7.2", "N2", "N20"]
  position = ["sides", "clear", "row"]
  link "0501" "0601" {
    river    = true
    found_by = ["french"]
  }
  put "hussars" "light_cavalry" "french" "0501" { castings = 8 }
  put "a1" "line_infantry" "allied" "0801" { castings = 100 }

  run {
    orders = { french = "hussars screen 0601", allied = "a1 march to 0601" }
    expect = { turn = 2, "units.hussars.at" = "0501" }
  }
}

case "a screen that is driven back on its way rides on next day" {
  covers   = ["5.7.2", "N20"]
  position = ["sides", "clear", "plain"]
  put "c1" "light_cavalry" "french" "0501" { castings = 12 }
  put "a1" "line_infantry" "allied" "0503" { castings = 100 }

  # The cavalry run into the infantry at 09:00, and the infantry march off in the afternoon.
  run {
    orders = { french = "c1 screen 0506", allied = "a1 march to 0703 after half a day's rest" }
    expect = { "units.c1.at" = "0502" }
  }
  run { expect = { "units.c1.at" = "0506" } }
}

case "a long screen's hexes may be named in any order" {
  covers   = ["5.7.2"]
  position = ["sides", "clear", "row", "road"]
  put "hus" "light_cavalry" "french" "0301" {
    castings = 16
    size     = "brigade"
  }

  run { orders = { french = "hus screen 0101, 0501, 0401, 0201, 0301" } }
  expect "french" { report_has = "screening 0301, 0401, 0201, 0101 and 0501" }
}
