case "reports go only when the amended rule says, and in its words" {
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run { turns = 2 }
  expect { status = { "units.from_d1_day2.papers" = "In cipher." } }
  expect "nap" { status = { "units.d1.as_of" = "1813-05-01 06:00" } }
}

case "an order comes back in the house's words" {
  position = ["sides", "clear", "row", "m_napoleon"]
  link "0301" "0401" { river = true }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run { orders = { nap = "d1 march to 0901" } }
  expect "nap" { report_has = "Returned to sender: found no way to d1." }
}

case "couriers ride under a post block of the house's own" {
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0501" { commander = "ney" }

  run { orders = { nap = "note to Ney: come at once" } }
  expect "ney" { report_has = ["come at once", "The toll was paid at 0501."] }
}
