# How the end of a campaign is told.

case "the last reports name all who share the victory" {
  covers   = ["N45"]
  position = ["clear", "row"]
  scenario {
    start = "1813-05-01"
    turns = 1
  }
  side "french" { name = "French" }
  side "russian" { name = "Russia" }
  side "prussian" {
    name   = "Prussia"
    allies = ["russian"]
  }
  place "2401" {
    owner = "russian"
    value = 2
  }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {}
  expect { report_has = "Victory goes to Russia, and is shared with Prussia." }
  expect "french" { report_has = "Victory goes to Russia, and is shared with Prussia." }
}
