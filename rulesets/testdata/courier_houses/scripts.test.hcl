case "a replaced procedure sends no courier" {
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "1701" { castings = 100 }

  run {
    orders = { nap = "d1 march to 2401" }
    expect = { "units.d1.at" = "2301" }
  }
  expect "nap" {
    report_has   = "A pigeon has flown to 1701."
    report_lacks = "A courier has set out"
  }
}

case "a script has a unit report at dawn" {
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  # The dusk courier of the second day is still on the road, so the latest word is of that morning.
  run { turns = 2 }
  expect "nap" { status = { "units.d1.as_of" = "1813-05-02 06:00" } }
}

case "a prize goes the way that the house's procedure says" {
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "st" "supply_train" "french" "1101" { name = "Wagons" }
  put "a1" "light_cavalry" "allied" "1201" { castings = 8 }

  run { orders = { allied = "a1 march to 1101" } }
  expect { absent = "units.st" }
  expect "nap" { report_has = "Wagons has been burnt." }
}
