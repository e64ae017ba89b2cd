# Distant guns. On a road a courier takes 48 minutes a hex, and infantry two hours.

# When d1 is sent into 1001, a battle begins there at 08:00. Napoleon has no part in it.
position "distant_battle" {
  commander "ney" { side = "french" }
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "d1" "line_infantry" "french" "0901" {
    commander = "ney"
    castings  = 100
  }
  put "a1" "line_infantry" "allied" "1001" { castings = 100 }
}

case "guns are heard six hexes away, and his report comes no sooner for it" {
  covers   = ["N59"]
  position = ["sides", "clear", "row", "road", "distant_battle"]
  put "hq" "leader" "french" "0401" { commander = "nap" }
  put "guard" "line_infantry" "french" "0401" {
    commander = "nap"
    castings  = 100
  }

  run { orders = { ney = "d1 march to 1001" } }
  expect "nap" {
    status       = { turn = 1, time = "06:00" }
    report_lacks = "heard guns"
  }
  expect "ney" { report_lacks = "heard guns" }
  run { answers = { "battle/1001" = "winner=none" } }
  expect "nap" {
    status       = { turn = 2, sightings = [] }
    report_has   = "hq, at 0401, heard guns to the east at 08:00."
    report_lacks = ["1001", "guard, at 0401"]
  }
}

case "at seven hexes he hears of them only from a unit that is nearer, by its courier" {
  covers   = ["N59"]
  position = ["sides", "clear", "row", "road", "distant_battle"]
  put "hq" "leader" "french" "0301" { commander = "nap" }
  put "picket" "line_infantry" "french" "0501" {
    commander = "nap"
    castings  = 100
  }

  run { orders = { ney = "d1 march to 1001" } }
  run { answers = { "battle/1001" = "winner=none" } }
  expect "nap" {
    status       = { turn = 2 }
    report_lacks = "heard guns"
  }
  run { auto = true }
  expect "nap" { report_has = ["(received 2 May 1813 07:36)", "picket, at 0501, heard guns to the east at 08:00."] }
}

case "in a storm they carry three hexes" {
  covers   = ["N59"]
  position = ["sides", "row", "road", "distant_battle"]
  options { weather = "storm" }
  put "hq" "leader" "french" "0601" { commander = "nap" }
  put "watch" "depot" "allied" "1301" {}

  run { orders = { ney = "d1 march to 1001" } }
  run { answers = { "battle/1001" = "winner=none" } }
  expect "nap" {
    status       = { turn = 2 }
    report_lacks = "heard guns"
  }
  expect "allied" { report_has = "watch, at 1301, heard guns to the west" }
}
