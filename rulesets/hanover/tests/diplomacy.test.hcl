# The two sides may write, but may not treat.

case "diplomacy is refused, by order or by edit" {
  covers   = ["H32"]
  position = ["sides", "plain"]
  put "fc" "column" "french" "A5" { points = 200 }

  orders "french" {
    text    = ["make peace with the Allies", "fc move to B5"]
    refused = "there is no diplomacy"
    receipt = { "orders.0.order" = "move" }
  }
  edit {
    set     = { "sides.french.neutrals" = "allied" }
    refused = "at war"
  }
}

case "a letter reaches the enemy with his next report" {
  covers   = ["H33"]
  position = ["sides", "plain"]

  run { orders = { french = "letter to the Allies: Will you exchange prisoners?" } }
  expect "allied" { report_has = ["A letter from French:", "Will you exchange prisoners?"] }
  expect "french" { report_lacks = "prisoners" }
}
