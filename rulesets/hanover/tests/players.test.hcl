# Players who come and go, and the referee's orders and delays.

position "two_columns" {
  put "fc" "column" "french" "A5" { points = 200 }
  put "ac" "column" "allied" "I1" { points = 200 }
}

case "a side's last commander leaves only if another comes in, and has his units" {
  position = ["sides", "plain", "two_columns"]

  edit {
    retire  = "french"
    refused = "last commander"
  }
  edit {
    set     = { "commanders.clermont.side" = "french" }
    retire  = "french"
    refused = "still commands fc"
  }
  edit {
    set    = { "commanders.clermont.side" = "french", "units.fc.commander" = "clermont" }
    retire = "french"
  }
  expect { absent = ["waiting.orders/french", "commanders.french"] }
  run {
    orders = { clermont = "fc move to B5" }
    expect = { "units.fc.at" = "B5" }
  }
}

case "the referee's order replaces a standing one" {
  position = ["sides", "plain", "two_columns"]

  # A column makes three squares a month.
  run {
    orders = { french = "fc move to I5" }
    expect = { "units.fc.at" = "D5" }
  }
  edit { orders = "fc: move to B5" }
  run { expect = { "units.fc.at" = "B5" } }
}

case "a delayed column keeps its order, and marches when the delay is over" {
  position = ["sides", "plain", "two_columns"]

  edit { set = { "units.fc.delay" = 1 } }
  run {
    orders = { french = "fc move to I5" }
    expect = { "units.fc.at" = "A5" }
  }
  run { expect = { "units.fc.at" = "D5" } }
}
