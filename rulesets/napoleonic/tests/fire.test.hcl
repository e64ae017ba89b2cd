# Fire and ammunition when out of supply.

case "infantry and cavalry fire in full, at half and not at all" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road"]
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0501" {
    castings        = 100
    unsupplied_days = 1
  }
  put "d2" "line_infantry" "french" "0501" {
    castings        = 100
    unsupplied_days = 2
  }
  put "d3" "line_infantry" "french" "0501" {
    castings        = 100
    unsupplied_days = 3
  }
  put "hus" "light_cavalry" "french" "0501" {
    castings        = 8
    unsupplied_days = 2
  }
  put "guns" "foot_artillery" "french" "0501" {
    castings        = 6
    unsupplied_days = 5
  }

  run {
    expect = {
      "waiting.battle/0501.facts.forces.a1"   = { fire = 1 }
      "waiting.battle/0501.facts.forces.d1"   = { fire = 1 }
      "waiting.battle/0501.facts.forces.d2"   = { fire = 0.5 }
      "waiting.battle/0501.facts.forces.d3"   = { fire = 0 }
      "waiting.battle/0501.facts.forces.hus"  = { fire = 0.5 }
      "waiting.battle/0501.facts.forces.guns" = { fire = 1, shots = 10 }
    }
  }
  expect "french" { report_has = ["fires at half effect", "cannot fire", "10 shots left"] }
}

case "the enemy is not told who cannot fire" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road"]
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0501" {
    castings        = 100
    unsupplied_days = 3
  }

  run {}
  expect "allied" {
    report_lacks = "cannot fire"
    absent       = ["waiting.battle/0501.facts.forces.d1.fire"]
  }
}

case "one day in supply restores fire and shots" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "d1" "line_infantry" "french" "0501" {
    castings        = 100
    unsupplied_days = 3
  }
  put "guns" "foot_artillery" "french" "0501" {
    castings        = 6
    unsupplied_days = 3
    shots           = 2
  }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.guns.shots" = 10 } }
}

case "a battery out of supply uses up its ten shots" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "guns" "foot_artillery" "french" "0501" {
    castings        = 6
    unsupplied_days = 1
  }
  put "a1" "line_infantry" "allied" "0501" { castings = 10 }

  run {}
  answer "battle/0501" {
    fields  = "winner=french shots.guns=11"
    refused = "10"
  }
  run {
    answers = { "battle/0501" = "winner=french lost.a1=10 shots.guns=7" }
    expect  = { "units.guns.shots" = 3 }
  }
}

case "a battery in supply has no limit" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road"]
  put "guns" "foot_artillery" "french" "0501" { castings = 6 }
  put "a1" "line_infantry" "allied" "0501" { castings = 10 }

  run {}
  run {
    answers = { "battle/0501" = "winner=french lost.a1=10 shots.guns=25" }
    expect  = { "units.guns.shots" = 10 }
  }
}

case "a battery with no shots cannot fire" {
  covers   = ["10.3.2", "N17"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "guns" "foot_artillery" "french" "0501" {
    castings        = 6
    unsupplied_days = 1
    shots           = 0
  }
  put "a1" "line_infantry" "allied" "0501" { castings = 100 }

  run { expect = { "waiting.battle/0501.facts.forces.guns.fire" = 0 } }
}

position "b_batteries" {
  put "eights" "foot_artillery" "french" "0501" {
    castings        = 6
    calibre         = 8
    shots           = 7
    unsupplied_days = 1
  }
  put "flying" "horse_artillery" "french" "0501" {
    castings        = 6
    calibre         = 8
    shots           = 1
    unsupplied_days = 1
  }
}

case "batteries of one calibre share their shots" {
  covers   = ["10.3.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off", "b_batteries"]

  run {
    orders = { french = "eights pass 4 shots to flying" }
    expect = { "units.eights.shots" = 3, "units.flying.shots" = 5 }
  }
}

case "a battery passes no more than it has" {
  covers   = ["10.3.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off", "b_batteries"]

  run {
    orders = { french = "eights pass 9 shots to flying" }
    expect = { "units.eights.shots" = 0, "units.flying.shots" = 8 }
  }
}

case "shots go only to a like battery in the same hex" {
  covers   = ["10.3.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off", "b_batteries"]
  put "twelves" "foot_artillery" "french" "0501" {
    castings        = 6
    calibre         = 12
    shots           = 0
    unsupplied_days = 1
  }
  put "distant" "foot_artillery" "french" "0901" {
    castings        = 6
    calibre         = 8
    shots           = 0
    unsupplied_days = 1
  }

  orders "french" {
    text    = "eights pass 4 shots to twelves"
    refused = "like itself"
  }
  orders "french" {
    text  = "eights pass 4 shots to distant"
    warns = "not in the hex"
  }
  run { expect = { "units.eights.shots" = 7, "units.distant.shots" = 0 } }
  expect "french" { report_has = "not there" }
}

case "a battery can pass shots and march on the same day" {
  covers   = ["10.3.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off", "b_batteries"]

  run {
    orders = { french = ["eights pass 4 shots to flying", "eights march to 0701"] }
    expect = { "units.eights.shots" = 3, "units.flying.shots" = 5, "units.eights.at" = "0701" }
  }
}
