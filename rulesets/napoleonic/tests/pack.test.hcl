# Walkovers, the club's scale, and each unit's record of its battles.

position "uneven" {
  put "d1" "line_infantry" "french" "0401" { castings = 400 }
  put "a1" "line_infantry" "allied" "0501" { castings = 4 }
}

case "400 castings against 4 reach the table if there is no walkover" {
  covers   = ["N62"]
  position = ["sides", "clear", "row", "road", "uneven"]

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.for" = "referee" }
  }
}

# 2 + 8 for the odds + 8 for being overwhelming beats 12. The winner loses 10% of the 4, and the loser 20%.
case "under walkover they do not, and win even on the worst dice" {
  covers   = ["N62"]
  position = ["sides", "clear", "row", "road", "uneven"]
  options { walkover = 3 }

  run {
    orders = { french = "d1 march to 0501" }
    dice   = { "battle/french" = 2, "battle/allied" = 12 }
    expect = {
      "units.d1.battles.0" = { place = "0501", result = "won", strength = 400, lost = 0 }
      "units.a1.battles.0" = { place = "0501", result = "lost", strength = 4, lost = 1 }
    }
  }
  expect { absent = ["waiting.battle/0501"] }
  expect "french" { report_has = "victory at 0501" }
  expect "allied" { report_has = "defeat at 0501, losing 1" }
}

case "exactly the odds are a walkover" {
  covers   = ["N62"]
  position = ["sides", "clear", "row", "road"]
  options { walkover = 3 }
  put "d1" "line_infantry" "french" "0401" { castings = 30 }
  put "a1" "line_infantry" "allied" "0501" { castings = 90 }

  run {
    orders = { french = "d1 march to 0501" }
    dice   = { "battle/french" = 7, "battle/allied" = 7 }
    expect = { "units.a1.battles.0" = { result = "won", lost = 3 }, "units.d1.battles.0" = { result = "lost" } }
  }
}

case "one casting short of the odds is for the table" {
  covers   = ["N62"]
  position = ["sides", "clear", "row", "road"]
  options { walkover = 3 }
  put "d1" "line_infantry" "french" "0401" { castings = 30 }
  put "a1" "line_infantry" "allied" "0501" { castings = 89 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "waiting.battle/0501.for" = "referee" }
  }
  expect "french" { report_has = "You have a sheet for it" }
}

# At 60 men to a casting and 240 to a base, 100 castings are 25 bases.
case "losses can be given in bases" {
  covers   = ["N63", "N64"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  options { men_per_base = 240 }

  run { orders = { french = "d1 march to 0501" } }
  answer "battle/0501" {
    fields  = "winner=french lost.a1=26bases"
    refused = "has 25 bases"
  }
  answer "battle/0501" {
    fields  = "winner=french lost.a1=3stands"
    refused = "or write it as \"3 bases\""
  }
  run {
    answers = { "battle/0501" = "winner=french lost.d1=1base lost.a1=5bases" }
    expect  = { "units.d1.castings" = 96, "units.d1.battles.0.lost" = 4, "units.a1.castings" = 80 }
  }
}

# 10 castings are 2.5 bases, and so 3.
case "to lose every base is to lose the whole unit, however they were rounded" {
  covers   = ["N64"]
  position = ["sides", "clear", "row", "road"]
  options { men_per_base = 240 }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "a1" "line_infantry" "allied" "0501" { castings = 10 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french lost.a1=3bases" } }
  expect { absent = ["units.a1"] }
}

case "with no scale, a loss in bases is refused" {
  covers   = ["N64"]
  position = ["sides", "clear", "row", "road", "b_meeting"]

  run { orders = { french = "d1 march to 0501" } }
  answer "battle/0501" {
    fields  = "winner=french lost.a1=5bases"
    refused = "Give the number of castings alone"
  }
}
