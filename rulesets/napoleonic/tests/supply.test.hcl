# Lines of supply, and what hunger does.

position "b_french_source" {
  place "0101" { source = "french" }
}

case "a road carries supply any distance from a source" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "d1" "line_infantry" "french" "2401" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0 } }
}

case "a side with no source is always supplied" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "plain"]
  place "0101" { source = "allied" }
  put "d1" "line_infantry" "french" "0505" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0 } }
}

case "supply reaches two hexes from the road" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "plain", "b_french_source"]
  route {
    road    = true
    through = ["0101", "0201", "0301", "0401", "0501"]
  }
  put "d1" "line_infantry" "french" "0503" { castings = 100 }
  put "d2" "line_infantry" "french" "0504" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.d2.unsupplied_days" = 1 } }
  expect "french" { report_has = "out of supply" }
}

case "a road that leads to no source gives no supply" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "plain", "b_french_source"]
  route {
    road    = true
    through = ["0505", "0605", "0705"]
  }
  put "d1" "line_infantry" "french" "0605" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
}

case "enemy troops cut a line, which opens again when they leave" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "d1" "line_infantry" "french" "0601" { castings = 100 }
  put "a1" "line_infantry" "allied" "0301" { castings = 10 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
  edit { set = { "units.a1.at" = "2001" } }
  run { expect = { "units.d1.unsupplied_days" = 0 } }
  expect "french" { report_has = "in supply again" }
}

case "an enemy garrison cuts a line, except to its own hex" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source", "b_fortress"]
  put "g" "line_infantry" "allied" "0501" {
    castings = 20
    inside   = true
  }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0601" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.d2.unsupplied_days" = 1 } }
}

case "an enemy screen cuts a line" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "plain", "b_french_source"]
  route {
    road    = true
    through = ["0101", "0201", "0301", "0401", "0501", "0601", "0701", "0801"]
  }
  put "d1" "line_infantry" "french" "0801" { castings = 100 }
  put "cos" "light_cavalry" "allied" "0402" {
    castings = 8
    size     = "regiment"
  }

  run {
    orders = { allied = "cos screen 0402, 0401" }
    expect = { "units.d1.unsupplied_days" = 1 }
  }
}

case "an enemy on the source cuts all supply" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "d1" "line_infantry" "french" "0201" { castings = 100 }
  put "a1" "line_infantry" "allied" "0101" { castings = 10 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
}

case "a broken bridge cuts a line" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  link "0301" "0401" {
    river  = true
    bridge = false
  }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
}

case "supply is judged at dusk" {
  covers   = ["10", "10.1", "10.2", "N15"]
  position = ["sides", "clear", "plain", "b_french_source"]
  put "d1" "line_infantry" "french" "0103" { castings = 100 }
  put "d2" "line_infantry" "french" "0104" { castings = 100 }

  run {
    orders = { french = ["d1 march to 0104", "d2 march to 0103"] }
    expect = { "units.d1.unsupplied_days" = 1, "units.d2.unsupplied_days" = 0 }
  }
}

case "hunger sheds D6 - 1 percent, then D6, and half never return" {
  covers   = ["10.3.1"]
  position = ["sides", "clear", "plain", "b_french_source"]
  put "d1" "line_infantry" "french" "0707" { castings = 100 }

  run {
    dice   = { "straggle/d1" = 5 }
    expect = { "units.d1" = { castings = 96, stragglers = 2 } }
  }
  run {
    dice   = { "straggle/d1" = 6 }
    expect = { "units.d1" = { castings = 90, stragglers = 5, unsupplied_days = 2 } }
  }
}

case "hunger's modifier stops at +4" {
  covers   = ["10.3.1"]
  position = ["sides", "clear", "plain", "b_french_source"]
  put "d1" "line_infantry" "french" "0707" {
    castings        = 100
    unsupplied_days = 9
  }

  run {
    dice   = { "straggle/d1" = 2 }
    expect = { "units.d1.castings" = 94 }
  }
}
