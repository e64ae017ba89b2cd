# Orders, letters and reports, and what each commander knows. On a road a courier takes 48 minutes a hex.

position "m_napoleon" {
  commander "nap" {
    side   = "french"
    name   = "Napoleon"
    leader = "hq"
  }
  put "hq" "leader" "french" "0101" { commander = "nap" }
}

position "m_ney" {
  commander "ney" {
    side   = "french"
    name   = "Ney"
    leader = "ney_hq"
  }
}

case "an order acts when its courier arrives" {
  covers   = ["5.6", "N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0601" { castings = 100 }
  put "d3" "line_infantry" "french" "0701" { castings = 100 }

  # Delivered at 06:00, 10:00 and 10:48, which leaves time for 6, 4 and 3 hexes.
  run {
    orders = { nap = "d1, d2, d3: march to 2401" }
    expect = { "units.d1.at" = "0701", "units.d2.at" = "1001", "units.d3.at" = "1001" }
  }
}

case "without couriers, orders and news take no time" {
  covers   = ["5.6", "N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  options { couriers = false }
  put "d1" "line_infantry" "french" "1701" { castings = 100 }

  run { orders = { nap = "d1 march to 2401" } }
  expect "nap" { status = { "units.d1.at" = "2301" } }
}

case "a courier keeps his progress overnight" {
  covers   = ["N1", "N7"]
  position = ["sides", "clear", "row", "m_napoleon"]
  place "1001" { terrain = ["rough"] }
  put "lc" "light_cavalry" "french" "1001" { castings = 8 }
  put "a1" "line_infantry" "allied" "1201" { castings = 100 }
  place "0901" { terrain = ["woods"] }

  # 7 x 1.5 + 2 + 3 is 15.5 points: delivery at 06:24 next day. Two clear hexes take three hours more.
  run {
    orders = { nap = "lc march to 1201" }
    expect = { "units.lc.at" = "1001" }
  }
  run { expect = { "waiting.battle/1201.facts.time" = "09:24" } }
}

case "a distant unit is known by its reports" {
  covers   = ["N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run {
    orders = { nap = "d1 march to 1201" }
    expect = { "units.d1.at" = "1001" }
  }
  expect "nap" {
    status       = { "units.d1" = { at = "0601", as_of = "1813-05-01 06:00" } }
    report_lacks = "1001"
  }
  run { expect = { "units.d1.at" = "1201" } }
  expect "nap" { status = { "units.d1" = { at = "1001", as_of = "1813-05-01 18:00" } } }
}

case "a courier rides after a unit that has moved" {
  covers   = ["N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run { orders = { nap = "d1 march to 2401" } }
  # At 06:00 + 0.8 n the courier is n hexes out, and the foot 6 + 1 each two hours: they meet in 1001 at 13:12.
  run {
    orders = { nap = "d1 hold" }
    expect = { "units.d1.at" = "1001" }
  }
}

case "the later order wins though it arrives first" {
  covers   = ["N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "2001" { castings = 100 }

  run { orders = { nap = "d1 march to 2401" } }
  edit { set = { "units.hq.at" = "2001" } }
  run {
    orders = { nap = "d1 hold" }
    expect = { "units.d1.at" = "2001" }
  }
  expect "nap" { report_has = "already had a later order" }
}

case "a commander who rides to a unit sees it for himself" {
  covers   = ["N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "1001" { castings = 100 }

  edit { set = { "units.d1.castings" = 77 } }
  run { orders = { nap = "hq march to 1001" } }
  expect "nap" { status = { "units.d1.castings" = 77 } }
}

case "a sighting has the time seen and the time received" {
  covers   = ["N8", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "hus" "light_cavalry" "french" "0601" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0701" { castings = 100 }

  run {
    orders = { nap = "hus screen 0601" }
    dice   = { "scout/hus" = 6 }
  }
  expect "nap" { absent = "sightings.0" }
  run {}
  expect "nap" {
    status = { "sightings.0" = { at = "0701", seen = "1813-05-01 18:00", received = "1813-05-02 10:00" } }
  }
}

case "a letter goes 15 hexes in a day" {
  covers   = ["5.6", "N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "1601" { commander = "ney" }

  run { orders = { nap = "letter to Ney: come at once" } }
  expect "ney" { report_has = ["from Napoleon", "come at once"] }
  expect "allied" { report_lacks = "come at once" }
}

case "a letter over 16 hexes takes a second day" {
  covers   = ["5.6", "N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "1701" { commander = "ney" }

  run { orders = { nap = "letter to Ney: come at once" } }
  expect "ney" { report_lacks = ["come at once", "Courier", "letter for"] }
  run {}
  expect "ney" { report_has = "come at once" }
}

case "a letter follows a commander who moves" {
  covers   = ["5.6", "N7"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0501" { commander = "ney" }

  run { orders = { nap = "letter to Ney: come at once", ney = "ney_hq march to 1201" } }
  expect "ney" { report_has = "come at once" }
}

case "a letter can go to the enemy" {
  covers   = ["5.6", "N56"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]

  run { orders = { nap = "letter to allied: surrender" } }
  expect "allied" { report_has = ["from Napoleon", "surrender"] }
}

case "a commander does not know what a colleague knows" {
  covers   = ["N8", "5.5"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "1001" { commander = "ney" }
  put "hus" "light_cavalry" "french" "1001" {
    castings  = 8
    size      = "regiment"
    commander = "ney"
  }
  put "a1" "line_infantry" "allied" "1101" { castings = 100 }

  run {
    orders = { ney = "hus screen 1001" }
    dice   = { "scout/hus" = 6 }
  }
  expect "ney" { status = { "sightings.0.at" = "1101" } }
  run { turns = 2 }
  expect "nap" { absent = ["sightings.0", "units.hus", "units.a1"] }
}

case "a commander cannot order a colleague's unit" {
  covers   = ["5.6", "8.3"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0101" { commander = "ney" }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    commander = "ney"
  }

  orders "nap" {
    text    = "d1 march to 0501"
    refused = "d1"
  }
}

case "a courier who cannot reach his unit brings the order back" {
  covers   = ["N21"]
  position = ["sides", "clear", "row", "m_napoleon"]
  link "0301" "0401" { river = true }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    expect = { "units.d1.at" = "0601" }
  }
  expect "nap" { report_has = "could not be delivered" }
}

case "a courier may use a found ford, for 2 more points" {
  covers   = ["N2"]
  position = ["sides", "clear", "row", "m_napoleon"]
  link "0101" "0201" {
    river    = true
    ford     = true
    found_by = ["french"]
  }
  put "lc" "light_cavalry" "french" "0201" { castings = 8 }
  put "a1" "line_infantry" "allied" "0301" { castings = 100 }

  # 3.5 points are 2 hours 48 minutes, and the horse need an hour and a half.
  run {
    orders = { nap = "lc march to 0301" }
    expect = { "waiting.battle/0301.facts.time" = "10:18" }
  }
}

case "a fugitive brings word of a lost unit" {
  covers   = ["N21", "N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "st" "supply_train" "french" "1101" { name = "Wagons" }
  put "a1" "light_cavalry" "allied" "2101" { castings = 8 }

  # Taken at 16:00, eight hours' ride away.
  run { orders = { allied = "a1 march to 1101" } }
  expect "nap" {
    status       = { "units.st.at" = "1101" }
    report_lacks = "captured"
  }
  run {}
  expect "nap" {
    report_has = "Wagons has been captured"
    absent     = "units.st"
  }
}

case "an order for a lost unit comes back" {
  covers   = ["N21"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "ld" "leader" "french" "0701" {}
  put "a1" "light_cavalry" "allied" "0801" { castings = 8 }

  run {
    orders = { nap = "ld march to 0301", allied = "a1 march to 0701" }
    dice   = { "intercept/french" = 6 }
  }
  expect "nap" {
    report_has = "could not be delivered"
    absent     = "units.ld"
  }
}

case "a commander who loses his leader goes on from his largest unit" {
  covers   = ["N21"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "1001" { castings = 100 }
  put "d2" "line_infantry" "french" "1701" { castings = 101 }
  put "a1" "light_cavalry" "allied" "0201" { castings = 8 }

  run {
    orders = { allied = "a1 march to 0101" }
    expect = { "commanders.nap.leader" = "d2" }
  }
  expect "nap" { report_has = "now exercised from d2" }
  run {
    orders = { nap = "d2 march to 2401" }
    expect = { "units.d2.at" = "2301" }
  }
}

case "a commander knows of a colleague's troops in his own hex" {
  covers   = ["N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0101" { commander = "ney" }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    commander = "ney"
    name      = "Souham"
  }

  run {}
  expect "nap" { report_has = "Souham" }
}

case "a courier does not know at dawn of a distant broken bridge" {
  covers   = ["N8", "N21"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  link "1801" "1901" { river = true }
  put "d1" "line_infantry" "french" "2001" { castings = 100 }

  edit { set = { "links.1801-1901.bridge" = false } }
  run { orders = { nap = "d1 march to 2401" } }
  expect "nap" { report_lacks = "found no way" }
}

case "the writer is told of a letter that has no way to go" {
  covers   = ["N21"]
  position = ["sides", "clear", "row", "m_napoleon", "m_ney"]
  link "0301" "0401" { river = true }
  put "ney_hq" "leader" "french" "0601" { commander = "ney" }

  run { orders = { nap = "letter to ney: come" } }
  expect "nap" { report_has = "knows of no way" }
}
