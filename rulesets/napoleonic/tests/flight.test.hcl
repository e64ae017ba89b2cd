# Where a loser may go, and what he may do on the way.

case "a loser does not go where his attacker came from, although his supply lies that way" {
  covers   = ["5.3.1", "N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0101" { source = "allied" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0601" }
  }
  run { expect = { "units.a1.at" = "0601" } }
}

case "a loser whose only way is through his attacker surrenders" {
  covers   = ["5.3.1", "N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  link "0501" "0601" {
    river  = true
    bridge = false
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french" }
    expect  = { turn = 2 }
  }
  expect { absent = ["units.a1"] }
}

case "a beaten attacker does not come out on the far side" {
  covers   = ["5.3.1", "N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "2401" { source = "french" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=allied ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.d1.at" = "0401" }
  }
}

# The cavalry enters 0501 at 07:00, and the infantry at 10:00.
case "a beaten attacker goes back by a hex that his enemy used before him" {
  covers   = ["N11"]
  position = ["sides", "clear", "row", "road"]
  put "a1" "light_cavalry" "allied" "0401" { castings = 20 }
  put "d1" "line_infantry" "french" "0301" { castings = 100 }

  run { orders = { french = "d1 march to 0501", allied = "a1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=allied" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.d1.at" = "0401" }
  }
}

case "a loser beaten at his own source does not march back into it" {
  covers   = ["5.3.1", "N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0501" { source = "allied" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.a1.at" = "0601" }
  }
}

# It bars the only road, so he is cut off from his supply.
case "a loser stops short of an enemy train, and does not take it" {
  covers   = ["5.3.1", "N11", "N23"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "wagons" "supply_train" "french" "0801" { stock = 4 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0601", "units.wagons.side" = "french" }
  }
}

# Nine hours are three hexes, which pass beside the depot.
case "a loser goes round an enemy depot on his way to supply" {
  covers   = ["N11"]
  position = ["sides", "clear", "plain"]
  place "0507" { source = "allied" }
  put "store" "depot" "french" "0504" { stock = 4 }
  put "d1" "line_infantry" "french" "0502" { castings = 100 }
  put "a1" "line_infantry" "allied" "0503" { castings = 100 }

  run { orders = { french = "d1 march to 0503" } }
  run { answers = { "battle/0503" = "winner=french ends=09:00" } }
  run {
    answers = { "retreat/0503" = "intent=2", "pursuit/0503" = "intent=0" }
    expect  = { "units.store" = { side = "french", stock = 4 }, "units.a1.at" = "0405" }
  }
}

case "a loser whose only way out holds an enemy train goes there, and takes nothing that day" {
  covers   = ["N9", "N11"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "wagons" "supply_train" "french" "0601" { stock = 4 }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0601", "units.wagons.side" = "french" }
  }
}

# The loser would be in 0701 at 11:30, and the cavalry is there at 11:00.
case "a retreat does not run into an enemy who has come across its way" {
  covers   = ["5.3.1", "N23"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  place "0701" { source = "allied" }
  put "hus" "light_cavalry" "french" "1201" { castings = 20 }

  run { orders = { french = ["d1 march to 0501", "hus march to 0701, ignore the guns"] } }
  run { answers = { "battle/0501" = "winner=french ends=09:30" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { turn = 2, "units.a1.at" = "0601", "units.hus.at" = "0701" }
  }
}

# Eight hours at 5 points a day are three hexes.
case "a retreat with a train goes at its rate, and no further next day" {
  covers   = ["7.4.3", "N23"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "wagons" "supply_train" "allied" "0501" { parent = "a1" }

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0801", "units.wagons.at" = "0801" }
  }
  run { expect = { "units.a1.at" = "0801" } }
}

case "a train with no parent retreats as far as it can too" {
  covers   = ["7.4.3", "N23"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "wagons" "supply_train" "allied" "0501" {}

  run { orders = { french = "d1 march to 0501" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a1.at" = "0901", "units.wagons.at" = "0801" }
  }
}

case "a unit that was holding is not left behind by its retreating column" {
  covers   = ["N23"]
  position = ["sides", "clear", "row", "road", "b_meeting", "b_allied_source"]
  put "a2" "line_infantry" "allied" "0501" {
    castings = 50
    parent   = "a1"
  }

  run { orders = { french = "d1 march to 0501", allied = "a2 hold" } }
  run { answers = { "battle/0501" = "winner=french ends=10:00" } }
  run {
    answers = { "retreat/0501" = "intent=2", "pursuit/0501" = "intent=0" }
    expect  = { "units.a2" = { at = "0901", parent = "a1" } }
  }
}

case "a loser leaves the field even if the winner has no troops left, and takes nothing" {
  covers   = ["N11", "N9"]
  position = ["sides", "clear", "row", "road", "b_meeting"]
  put "wagons" "supply_train" "french" "0401" {
    stock  = 4
    parent = "d1"
  }

  run { orders = { french = "d1 march to 0501" } }
  run {
    answers = { "battle/0501" = "winner=french lost.d1=100" }
    expect  = { "units.a1.at" = "0601", "units.wagons.side" = "french" }
  }
}

# A quarter of 12 are lost, and 6% of 9 is one straggler.
case "troops driven back by an attack from the march check for straggling" {
  covers   = ["7.4.4", "U4"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0401" { castings = 60 }
  put "a1" "line_infantry" "allied" "0501" { castings = 12 }

  run {
    orders = { french = "d1 march to 0501, attack from the march" }
    dice   = { "overrun/d1" = 2, "straggle/a1" = 6 }
    expect = { "units.a1" = { at = "0601", castings = 8, stragglers = 1 } }
  }
}
