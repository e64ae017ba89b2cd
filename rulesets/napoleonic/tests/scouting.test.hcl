# What screens learn.

# Screening 0201 and 0301, the hussars see Yorck with no modifier.
position "m_watch" {
  put "hus" "light_cavalry" "french" "0301" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0401" {
    castings = 100
    name     = "Yorck"
  }
}

case "a 4 finds nothing" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 4 }
  }
  expect "french" {
    absent       = "sightings.0"
    report_lacks = "Yorck"
  }
}

case "a 5 finds presence and arms" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 5 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a 7 finds no more" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 7 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "an 8 adds heading, and strength within a half" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8, "estimate/hus" = 1 }
  }
  expect "french" {
    status       = { "sightings.0" = { heading = "halted", divisions = null, strength = 50 } }
    report_lacks = "Yorck"
  }
}

case "a 9 finds no more" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 9, "estimate/hus" = 6 }
  }
  expect "french" {
    status       = { "sightings.0" = { heading = "halted", divisions = null, strength = 150 } }
    report_lacks = "Yorck"
  }
}

case "a 10 adds divisions, and strength within a quarter" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 10, "estimate/hus" = 1 }
  }
  expect "french" {
    status       = { "sightings.0" = { divisions = 1, strength = 75, names = null } }
    report_lacks = "Yorck"
  }
}

case "an 11 finds no more" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 11, "estimate/hus" = 6 }
  }
  expect "french" {
    status       = { "sightings.0" = { divisions = 1, strength = 125, names = null } }
    report_lacks = "Yorck"
  }
}

case "a 12 adds names, and strength within a tenth" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 12, "estimate/hus" = 6 }
  }
  expect "french" { status = { "sightings.0" = { names = ["Yorck"], strength = 110 } } }
}

case "a regiment in one hex adds 1" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0301" }
    dice   = { "scout/hus" = 7 }
  }
  expect "french" {
    status       = { "sightings.0" = { heading = "halted", divisions = null } }
    report_lacks = "Yorck"
  }
}

case "a regiment in one hex adds no more than 1" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0301" }
    dice   = { "scout/hus" = 6 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a regiment in three hexes takes 1 off" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]

  run {
    orders = { french = "hus screen 0101, 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a force in woods takes 1 off" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  place "0401" { terrain = ["woods"] }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a force in rough ground takes 1 off" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  place "0401" { terrain = ["rough"] }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a force in a city takes 1 off" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  place "0401" { terrain = ["city"] }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 8 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "wooded rough ground takes off only 1" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  place "0401" { terrain = ["woods", "rough"] }

  run {
    orders = { french = "hus screen 0201, 0301" }
    dice   = { "scout/hus" = 6 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a force behind a screen takes 2 off" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { french = "hus screen 0201, 0301", allied = "cos screen 0401, 0501" }
    dice   = { "scout/hus" = 9 }
  }
  expect "french" {
    status       = { "sightings.0" = { at = "0401", arms = ["infantry"], heading = null, strength = null } }
    report_lacks = "Yorck"
  }
}

case "a force behind a screen takes off no more than 2" {
  covers   = ["U3", "5.7.2"]
  position = ["sides", "clear", "row", "road", "m_watch"]
  put "cos" "light_cavalry" "allied" "0501" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { french = "hus screen 0201, 0301", allied = "cos screen 0401, 0501" }
    dice   = { "scout/hus" = 10 }
  }
  expect "french" {
    status       = { "sightings.0" = { heading = "halted", divisions = null } }
    report_lacks = "Yorck"
  }
}

case "a screen sees neither two hexes off nor over a river" {
  covers   = ["U3", "5.5"]
  position = ["sides", "clear", "row", "m_watch"]
  link "0301" "0401" { river = true }
  put "a2" "line_infantry" "allied" "0101" { castings = 100 }

  run {
    orders = { french = "hus screen 0301" }
    dice   = { "scout/hus" = 12 }
    warns  = "not needed"
  }
  expect "french" { absent = "sightings.0" }
}

case "a passing column is rolled for once, and its heading seen" {
  covers   = ["N20", "U3"]
  position = ["sides", "clear", "plain"]
  put "hus" "light_cavalry" "french" "0303" {
    castings = 8
    size     = "regiment"
  }
  put "a1" "line_infantry" "allied" "0401" { castings = 100 }

  run {
    orders = { french = "hus screen 0303", allied = "a1 march to 0405" }
    dice   = { "scout/hus" = [7, 2] }
    warns  = "not needed"
  }
  expect "french" {
    status       = { "sightings.0.heading" = "south" }
    report_lacks = "0405"
  }
  expect "allied" { absent = "sightings.0" }
}

case "a cautious column whose march ends beside the enemy reports him" {
  covers   = ["N27"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { orders = { french = "d1 march to 0401, halt if the enemy is seen" } }
  expect "french" { status = { "sightings.0.at" = "0501" } }
}

case "a cautious column that comes beside the enemy at dusk goes no further" {
  covers   = ["N27"]
  position = ["sides", "clear", "plain"]
  put "d1" "line_infantry" "french" "0301" { castings = 100 }
  put "a1" "line_infantry" "allied" "0405" { castings = 100 }

  run {
    orders = { french = "d1 march to 0307, halt if the enemy is seen" }
    expect = { "units.d1.at" = "0305" }
  }
  run { expect = { "units.d1.at" = "0305" } }
}
