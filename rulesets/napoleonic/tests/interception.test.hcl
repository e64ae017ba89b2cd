# Couriers who ride through the enemy.

# The order for d1 must pass 0401 to 0601. With it, d1 marches at 11:36.
position "m_gauntlet" {
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0101" {}
  put "d1" "line_infantry" "french" "0801" {
    castings = 100
    name     = "Souham"
  }
}

case "formed troops catch a courier on a 4, and his papers survive on a 4" {
  covers   = ["5.7.3", "U2", "N8"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 4, "letter/french" = 4 }
    expect = { "units.d1.at" = "0801" }
  }
  expect "allied" { report_has = ["took an enemy courier", "Souham", "0901"] }
  expect "nap" {
    report_lacks = ["caught", "intercept", "0401", "could not be delivered"]
    absent       = "sightings.0"
  }
}

case "on a 5 the papers are destroyed" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 1, "letter/french" = 5 }
    expect = { "units.d1.at" = "0801" }
  }
  expect "allied" {
    report_has   = "no papers"
    report_lacks = ["Souham", "0901"]
  }
}

case "a courier gets past formed troops on a 5, unseen" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 5 }
    expect = { "units.d1.at" = "0901" }
  }
  expect "allied" {
    report_lacks = "enemy courier"
    absent       = "sightings.0"
  }
}

case "he rolls once for each hex, however many hold it" {
  covers   = ["U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }
  put "a2" "line_infantry" "allied" "0401" { castings = 100 }
  put "a3" "line_infantry" "allied" "0501" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = [5, 4], "letter/french" = 6 }
  }
  expect "allied" { report_has = "a3 took an enemy courier at 0501" }
}

case "a garrison catches couriers" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  place "0401" {
    fortress = 1
    owner    = "allied"
  }
  put "a1" "line_infantry" "allied" "0401" {
    castings = 50
    inside   = true
  }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 4 }
    expect = { "units.d1.at" = "0801" }
  }
}

case "a train catches nobody" {
  covers   = ["U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "supply_train" "allied" "0401" {}

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 1 }
    warns  = "not needed"
    expect = { "units.d1.at" = "0901" }
  }
}

case "a regiment screening one hex catches a courier on a 3" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401" }
    dice   = { "intercept/french" = 3 }
    expect = { "units.d1.at" = "0801" }
  }
}

case "a regiment screening one hex misses a courier on a 4" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401" }
    dice   = { "intercept/french" = 4 }
    expect = { "units.d1.at" = "0901" }
  }
}

case "a regiment screening two hexes catches a courier on a 2" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401, 0501" }
    dice   = { "intercept/french" = 2 }
    expect = { "units.d1.at" = "0801" }
  }
}

case "a regiment screening two hexes misses a courier on a 3" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401, 0501" }
    dice   = { "intercept/french" = [3, 3] }
    expect = { "units.d1.at" = "0901" }
  }
}

case "a regiment screening three hexes catches a courier on a 1" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401, 0501, 0601" }
    dice   = { "intercept/french" = 1 }
    expect = { "units.d1.at" = "0801" }
  }
}

case "a regiment screening three hexes misses a courier on a 2" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "cos" "light_cavalry" "allied" "0401" {
    castings = 12
    size     = "regiment"
  }

  run {
    orders = { nap = "d1 march to 0901", allied = "cos screen 0401, 0501, 0601" }
    dice   = { "intercept/french" = [2, 2, 2] }
    expect = { "units.d1.at" = "0901" }
  }
}

case "a captured report tells the enemy, and never comes home" {
  covers   = ["5.7.3", "N8"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {}
  run { dice = { "intercept/french" = 1, "letter/french" = 1 } }
  expect "allied" { report_has = "Souham is at 0801 with 100 castings" }
  expect "nap" { status = { "units.d1.as_of" = "1813-05-01 06:00" } }
}

case "captured papers must ride to the captor's commander" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  commander "blucher" {
    side   = "allied"
    leader = "bhq"
  }
  put "bhq" "leader" "allied" "2401" {}
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  # Taken at 08:24. Twenty hexes are 16 hours, and the rider must pass Souham.
  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 1, "letter/french" = 1, "intercept/allied" = 6 }
  }
  expect "blucher" { report_lacks = "Souham" }
  run { dice = { "intercept/french" = 6, "intercept/allied" = 6 } }
  expect "blucher" { report_has = ["Souham", "0901"] }
}

case "a captured letter is read by the enemy, and not by its addressee" {
  covers   = ["5.7.3"]
  position = ["sides", "clear", "row", "road"]
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  commander "ney" {
    side   = "french"
    leader = "ney_hq"
  }
  put "hq" "leader" "french" "0101" { commander = "nap" }
  put "ney_hq" "leader" "french" "0801" { commander = "ney" }
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { nap = "letter to ney: come at once" }
    dice   = { "intercept/french" = 1, "letter/french" = 1 }
  }
  expect "allied" { report_has = "come at once" }
  expect "ney" { report_lacks = ["come at once", "Courier", "caught"] }
}

case "a garrison that is shut in does not catch its besiegers' couriers" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  place "0801" {
    fortress = 2
    owner    = "allied"
  }
  put "g" "line_infantry" "allied" "0801" {
    castings = 100
    inside   = true
  }

  run {
    orders = { nap = "d1 invest" }
    dice   = { "intercept/french" = 1 }
    warns  = "not needed"
    expect = { "places.0801.invested_days" = 1 }
  }
}

case "a courier from a fortress that is shut in must get past the besiegers" {
  covers   = ["5.7.3", "U2"]
  position = ["sides", "clear", "row", "road", "m_gauntlet"]
  place "0101" {
    fortress = 2
    owner    = "french"
  }
  put "g" "line_infantry" "french" "0101" {
    castings = 100
    inside   = true
  }
  put "a1" "line_infantry" "allied" "0101" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901", allied = "a1 invest" }
    dice   = { "intercept/french" = 4, "letter/french" = 4 }
    expect = { "units.d1.at" = "0801" }
  }
  expect "allied" { report_has = "took an enemy courier at 0101" }
}
