# Players who come and go, and the referee's orders and delays.
# On a road infantry take two hours a hex, and a courier 48 minutes.

position "two_marshals" {
  commander "nap" {
    side   = "french"
    name   = "Napoleon"
    leader = "hq"
  }
  commander "ney" {
    side   = "french"
    name   = "Ney"
    leader = "ney_hq"
  }
  put "hq" "leader" "french" "0101" { commander = "nap" }
  put "ney_hq" "leader" "french" "2401" { commander = "ney" }
  put "d1" "line_infantry" "french" "0401" {
    commander = "ney"
    castings  = 100
  }
}

case "a player leaves with couriers on the road and a reinforcement to come" {
  position = ["sides", "clear", "row", "road", "two_marshals"]
  put "late" "line_infantry" "french" "0201" {
    commander = "ney"
    castings  = 100
    arrives   = "1813-05-03"
  }

  # His order has 20 hexes to go, and 15 is a day's ride.
  run { orders = { ney = "d1 march to 0901" } }
  edit {
    set    = { "units.d1.commander" = "nap" }
    remove = "ney_hq"
    retire = "ney"
  }
  run { expect = { "units.d1.at" = "0401", "units.late.commander" = "nap" } }
  expect "nap" { status = { "units.d1.at" = "0401", "units.late.at" = "0201" } }
}

case "a distant unit that is handed over is gone from its old commander's view, whatever is on the road" {
  position = ["sides", "clear", "row", "road", "two_marshals"]

  run {}
  edit {
    set   = { "units.d1.commander" = "nap" }
    warns = "now serves"
  }
  expect "ney" { absent = ["units.d1"] }
  run { turns = 3 }
  expect "ney" { absent = ["units.d1"] }
}

case "a commander whose leader is handed to a newcomer goes on from his largest unit" {
  covers   = ["N33"]
  position = ["sides", "clear", "row", "road", "two_marshals"]

  edit {
    set = {
      "commanders.soult.side"   = "french"
      "commanders.soult.leader" = "ney_hq"
      "units.ney_hq.commander"  = "soult"
    }
  }
  expect { status = { "commanders.ney.leader" = "d1", "commanders.soult.leader" = "ney_hq" } }
}

case "no letter of his old side reaches a player who has changed sides" {
  position = ["sides", "clear", "row", "road", "two_marshals"]

  run { orders = { nap = "letter to Ney: The first secret." } }
  orders "nap" { text = "letter to Ney: The second secret." }
  edit { set = { "commanders.ney.side" = "allied" } }
  expect "nap" { report_has = "Your letter to Ney will not be sent." }
  run {}
  expect "ney" { report_lacks = "secret." }
  run {}
  expect "ney" { report_lacks = "secret." }
  expect { status = { "units.d1.side" = "allied" } }
}

case "the referee's order needs no courier, and overrules one that is on the road" {
  position = ["sides", "clear", "row", "road", "two_marshals"]

  run { orders = { ney = "d1 march to 0101" } }
  edit { orders = "d1: march to 1201" }
  run { expect = { "units.d1.at" = "1001" } }
}

case "the referee's order replaces a stored one, for which no courier sets out" {
  position = ["sides", "clear", "row", "road", "two_marshals"]

  orders "ney" { text = "d1 march to 0101" }
  edit { orders = "d1: march to 1201" }
  run { expect = { "units.d1.at" = "1001" } }
  expect "ney" { report_lacks = "A courier has set out" }
}

case "a delay is in hours of marching, and lasts into the next day" {
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  edit { set = { "units.d1.delay" = 16 } }
  run {
    orders = { french = "d1 march to 2401" }
    expect = { "units.d1.at" = "0101", "units.d1.delay" = 4 }
  }
  run { expect = { "units.d1.at" = "0501", "units.d1.delay" = 0 } }
}

case "a corps waits for a division of it that is delayed" {
  position = ["sides", "clear", "row", "road"]
  put "corps" "formation" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }

  edit { set = { "units.d1.delay" = 8 } }
  run {
    orders = { french = "corps march to 2401" }
    expect = { "units.d1.at" = "0301", "units.corps.at" = "0301" }
  }
}

position "a_battle_at_eight" {
  put "d1" "line_infantry" "french" "0401" { castings = 100 }
  put "x" "line_infantry" "allied" "0501" { castings = 100 }
  put "far" "line_infantry" "french" "1501" { castings = 100 }
}

case "an order and a delay count from the hour at which the turn waits" {
  position = ["sides", "clear", "row", "road", "a_battle_at_eight"]

  run { orders = { french = "d1 march to 0501" } }
  edit {
    set    = { "units.far.delay" = 4 }
    orders = "far: march to 2401"
  }
  # It sets out at noon.
  run {
    auto   = true
    expect = { "units.far.at" = "1801" }
  }
}

case "a question that waits for a player who leaves is put to his successor" {
  position = ["sides", "clear", "row", "road", "a_battle_at_eight"]

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french ends=10:00" }
    expect  = { "waiting.retreat/0501.for" = "allied" }
  }
  edit {
    set    = { "commanders.yorck.side" = "allied", "units.x.commander" = "yorck" }
    retire = "allied"
  }
  expect "yorck" {
    status = { "waiting.retreat/0501.for" = "yorck" }
    absent = ["waiting.orders/yorck"]
  }
  run { auto = true }
  expect { status = { "waiting.orders/yorck.turn" = 2 } }
}

case "a delay does not keep the loser of a battle on the field" {
  position = ["sides", "clear", "row", "road", "a_battle_at_eight"]

  edit { set = { "units.x.delay" = 24 } }
  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=1", "pursuit/0501" = "intent=0" }
    expect  = { "units.x.at" = "0601" }
  }
}
