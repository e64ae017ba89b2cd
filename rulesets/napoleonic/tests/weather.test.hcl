# The weather, and what it does to a march.

case "the first day is overcast, and is not rolled" {
  covers   = ["3.1", "U10"]
  position = ["sides", "row", "road"]

  run {
    dice   = { "weather/day" = 6, "fog/day" = 5 }
    warns  = "not needed"
    expect = { campaign = { weather = "overcast", fog = false } }
  }
}

case "a 6 is a step worse, as far as a storm" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { first_weather = "clear" }

  run {}
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "overcast" }
  }
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "rain" }
  }
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "storm" }
  }
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "storm" }
  }
}

case "a 1 or 2 is a step better, and 3 to 5 no change" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { first_weather = "storm" }

  run {}
  run {
    dice   = { "weather/day" = 2 }
    expect = { "campaign.weather" = "rain" }
  }
  run {
    dice   = { "weather/day" = 3 }
    expect = { "campaign.weather" = "rain" }
  }
  run {
    dice   = { "weather/day" = 5 }
    expect = { "campaign.weather" = "rain" }
  }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "campaign.weather" = "overcast" }
  }
  run {
    dice   = { "weather/day" = 2 }
    expect = { "campaign.weather" = "clear" }
  }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "campaign.weather" = "clear" }
  }
}

case "a storm is snow from December" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  scenario { start = "1813-11-29" }
  options { first_weather = "rain" }

  run {}
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "storm" }
  }
  run {
    dice   = { "weather/day" = 4 }
    expect = { "campaign.weather" = "snow" }
  }
}

case "snow is a storm from March" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  scenario { start = "1814-02-27" }
  options { first_weather = "rain" }

  run {}
  run {
    dice   = { "weather/day" = 6 }
    expect = { "campaign.weather" = "snow" }
  }
  run {
    dice   = { "weather/day" = 4 }
    expect = { "campaign.weather" = "storm" }
  }
}

case "an overcast day has fog on a 6" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { weather = "overcast" }

  run {
    dice   = { "fog/day" = 6 }
    expect = { "campaign.fog" = true }
  }
  expect "french" { report_has = "fog until 10:00" }
  run {
    dice   = { "fog/day" = 5 }
    expect = { "campaign.fog" = false }
  }
}

case "rain adds a half off the road" {
  covers   = ["U10"]
  position = ["sides", "row"]
  options { weather = "rain" }
  put "lc" "light_cavalry" "french" "0101" { castings = 8 }

  run {
    orders = { french = "lc march to 2401" }
    expect = { "units.lc.at" = "0701" }
  }
}

case "a storm cuts allowances to three quarters" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { weather = "storm" }
  put "lc" "light_cavalry" "french" "0101" { castings = 8 }

  run {
    orders = { french = "lc march to 2401" }
    expect = { "units.lc.at" = "1001" }
  }
}

case "mud comes after two wet days, and goes after two dry ones" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { first_weather = "rain" }
  put "st" "supply_train" "french" "0101" {}

  # 5 hexes a day on a firm road, and 3 at 1.5.
  run {
    orders = { french = "st march to 2401" }
    expect = { "units.st.at" = "0601" }
  }
  run {
    dice   = { "weather/day" = 3 }
    expect = { "units.st.at" = "1101" }
  }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "units.st.at" = "1401", "campaign.mud" = true }
  }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "units.st.at" = "1701", "campaign.mud" = true }
  }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "units.st.at" = "2201", "campaign.mud" = false }
  }
}

case "wet days that are not in a row make no mud" {
  covers   = ["U10"]
  position = ["sides", "row", "road"]
  options { first_weather = "rain" }

  run {}
  run { dice = { "weather/day" = 1 } }
  run { dice = { "weather/day" = 6 } }
  run {
    dice   = { "weather/day" = 1 }
    expect = { "campaign.mud" = false }
  }
}

case "a storm slows couriers too" {
  covers   = ["U10", "N7"]
  position = ["sides", "row", "road"]
  options { weather = "storm" }
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0101" {}
  put "lc" "light_cavalry" "french" "1301" { castings = 8 }

  # 11.25 points do not cover 12 hexes.
  run {
    orders = { nap = "lc march to 1401" }
    expect = { "units.lc.at" = "1301" }
  }
  run { expect = { "units.lc.at" = "1401" } }
}

case "rain takes 1 off scouting" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "row", "road", "m_watch"]
  options { weather = "rain" }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a storm takes 1 off scouting" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "row", "road", "m_watch"]
  options { weather = "storm" }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "fog takes 3 off scouting until 10:00" {
  covers   = ["U3", "U10"]
  position = ["sides", "row", "road"]
  options { weather = "overcast" }
  put "hus" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run {
    orders = { french = "hus screen 0201, 0301", allied = "a1 march to 0401" }
    dice   = { "fog/day" = 6, "scout/hus" = 10 }
  }
  expect "french" { status = { "sightings.0" = { seen = "1813-05-01 08:00", strength = null } } }
}

case "at 10:00 the fog has gone" {
  covers   = ["U3", "U10"]
  position = ["sides", "row", "road"]
  options { weather = "overcast" }
  put "hus" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0601" { castings = 100 }

  run {
    orders = { french = "hus screen 0201, 0301", allied = "a1 march to 0401" }
    dice   = { "fog/day" = 6, "scout/hus" = 5 }
  }
  expect "french" { status = { "sightings.0.seen" = "1813-05-01 10:00" } }
}
