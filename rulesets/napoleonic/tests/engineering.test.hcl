# Pontoons, bridges, fieldworks and fords.

# An unbridged river between 0501 and 0601.
position "b_river" {
  link "0501" "0601" {
    river  = true
    bridge = false
    broken = false
  }
}

position "b_bridge" {
  link "0501" "0601" { river = true }
}

# It reaches the bank at 10:48.
case "a pontoon takes six hours, and needs no engineers" {
  covers   = ["11.1", "11.1.1", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "boats" "pontoon_train" "french" "0301" {}

  run {
    orders = { french = "boats lay pontoon to 0601 from 0501" }
    expect = { "links.0501-0601.pontoon" = true }
  }
}

# It reaches the bank at 13:12.
case "a pontoon begun after noon is finished next day" {
  covers   = ["11.1", "11.1.1", "N18", "N24"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "boats" "pontoon_train" "french" "0201" {}

  run {
    orders = { french = "boats lay pontoon to 0601 from 0501" }
    expect = { "links.0501-0601.pontoon" = false }
  }
  run { expect = { "links.0501-0601.pontoon" = true } }
}

case "troops and supplies cross a pontoon" {
  covers   = ["11.1", "11.1.1", "N18", "N15"]
  position = ["sides", "clear", "row", "road", "b_river", "b_french_source"]
  put "boats" "pontoon_train" "french" "0501" {}
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run { orders = { french = "boats lay pontoon" } }
  run {
    orders = { french = "d1 march to 0901" }
    expect = { "units.d1.at" = "0901", "units.d1.unsupplied_days" = 0 }
  }
}

case "a pontoon must be lifted before its train can march" {
  covers   = ["11.1", "11.1.1", "N18"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "boats" "pontoon_train" "french" "0501" {}

  run { orders = { french = "boats lay pontoon" } }
  run {
    orders = { french = "boats march to 0301" }
    expect = { "units.boats.at" = "0501" }
  }
  expect "french" { report_has = "must lift" }
  run {
    orders = { french = "boats lift pontoon" }
    expect = { "links.0501-0601.pontoon" = false }
  }
  run {
    orders = { french = "boats march to 0301" }
    expect = { "units.boats.at" = "0301" }
  }
}

case "a pontoon needs a river, and its train does no other engineering" {
  covers   = ["11.1", "11.1.1", "N18"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "boats" "pontoon_train" "french" "0501" {}

  orders "french" {
    text    = "boats lay pontoon to 0401"
    refused = "No river"
  }
  orders "french" {
    text    = "boats demolish to 0601"
    refused = "boats"
  }
  orders "french" {
    text    = "boats entrench"
    refused = "boats"
  }
}

case "demolition takes a day" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run {
    orders = { french = "d1 demolish to 0601" }
    expect = { "links.0501-0601.bridge" = false }
  }
}

case "demolition counts its hours from arrival, and the same order again does not restart it" {
  covers   = ["11", "N18", "N24"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  run {
    orders = { french = "d1 demolish to 0601 from 0501" }
    expect = { "links.0501-0601.bridge" = true }
  }
  run {
    orders = { french = "d1 demolish to 0601 from 0501" }
    expect = { "links.0501-0601.bridge" = false }
  }
}

case "engineers who arrive at noon demolish by dusk" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0201" {
    castings  = 100
    engineers = true
  }

  run {
    orders = { french = "d1 demolish to 0601 from 0501" }
    expect = { "links.0501-0601.bridge" = false }
  }
}

case "engineers who arrive after noon do not" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    engineers = true
  }

  run {
    orders = { french = "d1 demolish to 0601 from 0501" }
    expect = { "links.0501-0601.bridge" = true }
  }
}

case "the enemy learns of a broken bridge only on reaching it" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_bridge"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "a1" "line_infantry" "allied" "0901" { castings = 50 }

  run { orders = { french = "d1 demolish" } }
  expect "allied" { status = { "links.0501-0601.bridge" = true } }
  run {
    orders = { french = "d1 march to 0101", allied = "a1 march to 0401" }
    expect = { "units.a1.at" = "0601" }
  }
  expect "allied" { status = { "links.0501-0601.bridge" = false } }
}

position "b_ruin" {
  link "0501" "0601" {
    river  = true
    bridge = false
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
}

case "repair takes two days, even if the order is sent again" {
  covers   = ["11", "N18", "N24"]
  position = ["sides", "clear", "row", "road", "b_ruin"]

  run {
    orders = { french = "d1 repair to 0601" }
    expect = { "links.0501-0601.bridge" = false }
  }
  run {
    orders = { french = "d1 repair to 0601" }
    expect = { "links.0501-0601.bridge" = true }
  }
}

case "a different order starts work afresh" {
  covers   = ["N24"]
  position = ["sides", "clear", "row", "road", "b_ruin"]

  run { orders = { french = "d1 repair" } }
  run { orders = { french = "d1 hold" } }
  run {
    orders = { french = "d1 repair" }
    expect = { "links.0501-0601.bridge" = false }
  }
  run { expect = { "links.0501-0601.bridge" = true } }
}

# From 09:00 on the second day, 24 hours run to 09:00 on the fourth.
case "a battle starts work afresh" {
  covers   = ["N24"]
  position = ["sides", "clear", "row", "road", "b_ruin"]
  put "a1" "line_infantry" "allied" "0401" { castings = 20 }

  run { orders = { french = "d1 repair" } }
  run { orders = { allied = "a1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=09:00 lost.a1=20" }
    expect  = { "links.0501-0601.bridge" = false }
  }
  run { expect = { "links.0501-0601.bridge" = false } }
  run { expect = { "links.0501-0601.bridge" = true } }
}

case "fieldworks take a day, and are on the sheet" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run {
    orders = { allied = "a1 entrench" }
    expect = { "units.a1.entrenched" = true }
  }
  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.facts.forces.a1.entrenched" = true }
  }
  expect "allied" { report_has = "in fieldworks" }
}

case "unfinished fieldworks count for nothing" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run {
    orders = { french = "d1 march to 0501", allied = "a1 entrench" }
    expect = { "waiting.battle/0501.facts.forces.a1.entrenched" = false }
  }
}

case "fieldworks are left behind" {
  covers   = ["11", "N18"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" {
    castings   = 100
    entrenched = true
  }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.d1.entrenched" = false }
  }
}

case "a day's search finds a ford on 4, for that side alone" {
  covers   = ["11", "N24"]
  position = ["sides", "clear", "row", "road", "b_river"]
  link "0501" "0601" { ford = true }
  put "hus" "light_cavalry" "french" "0501" { castings = 8 }

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 3 }
  }
  expect "french" { report_has = "found no ford" }
  run {
    dice   = { "ford/hus" = 4 }
    expect = { "links.0501-0601.found_by" = ["french"] }
  }
  expect "french" { report_has = "has found a ford" }
  expect "allied" { absent = ["links.0501-0601.ford"] }
}

case "no roll finds a ford where there is none" {
  covers   = ["11"]
  position = ["sides", "clear", "row", "road", "b_river"]
  put "hus" "light_cavalry" "french" "0501" { castings = 8 }

  run {
    orders = { french = "hus search for a ford" }
    dice   = { "ford/hus" = 6 }
  }
  expect "french" { report_has = "found no ford" }
}

case "the same repair in other words does not start afresh" {
  covers   = ["N24"]
  position = ["sides", "clear", "row", "road", "b_ruin"]

  run {
    orders = { french = "d1 repair to 0601" }
    expect = { "links.0501-0601.bridge" = false }
  }
  run {
    orders = { french = "d1 repair the bridge" }
    expect = { "links.0501-0601.bridge" = true }
  }
}
