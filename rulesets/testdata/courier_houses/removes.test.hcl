case "only the horse report, by the procedure of a rule that is gone" {
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }
  put "lc" "light_cavalry" "french" "0701" { castings = 8 }

  run { turns = 2 }
  expect "nap" { status = { "units.d1.as_of" = "1813-05-01 06:00", "units.lc.as_of" = "1813-05-01 18:00" } }
}

case "no courier takes a letter" {
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0501" { commander = "ney" }

  run { orders = { nap = "letter to Ney: come at once" } }
  expect "ney" {
    report_has   = "By semaphore: come at once"
    report_lacks = "A letter from"
  }
}
