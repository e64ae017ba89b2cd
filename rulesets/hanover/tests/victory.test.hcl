# Who wins.

position "last" {
  scenario { turns = 1 }
  place "A1" {
    town  = "town"
    owner = "french"
    value = 5
  }
  put "fc" "column" "french" "A3" { points = 300 }
}

case "most town points wins" {
  covers   = ["H5", "The Campaign Game"]
  position = ["sides", "plain", "last"]
  place "I1" {
    town  = "town"
    owner = "allied"
    value = 4
  }
  put "al" "column" "allied" "I3" { points = 500 }

  run { expect = { "over" = true, "winner" = "french" } }
}

case "army points break a tie" {
  covers   = ["H5"]
  position = ["sides", "plain", "last"]
  place "I1" {
    town  = "town"
    owner = "allied"
    value = 5
  }
  put "al" "column" "allied" "I3" { points = 301 }

  run { expect = { "over" = true, "winner" = "allied" } }
}

case "with both equal nobody wins" {
  covers   = ["H5"]
  position = ["sides", "plain", "last"]
  place "I1" {
    town  = "town"
    owner = "allied"
    value = 5
  }
  put "al" "column" "allied" "I3" { points = 300 }

  run { expect = { "over" = true, "winner" = null } }
}

case "the campaign has just the two sides" {
  covers   = ["The Campaign Game"]
  position = ["sides", "plain"]
  refused  = "two sides"
  side "danish" {}
}
