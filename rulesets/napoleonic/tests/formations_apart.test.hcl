# Formations that are spread out, shared between commanders, or short of a part.

# Ten divisions, which need three hexes.
position "f_army" {
  put "army" "formation" "french" "0301" { level = "army" }
  put "d1" "line_infantry" "french" "0301" {
    castings = 50
    parent   = "army"
  }
  put "d2" "line_infantry" "french" "0301" {
    castings = 50
    parent   = "army"
  }
  put "d3" "line_infantry" "french" "0301" {
    castings = 50
    parent   = "army"
  }
  put "d4" "line_infantry" "french" "0301" {
    castings = 50
    parent   = "army"
  }
  put "d5" "line_infantry" "french" "0201" {
    castings = 50
    parent   = "army"
  }
  put "d6" "line_infantry" "french" "0201" {
    castings = 50
    parent   = "army"
  }
  put "d7" "line_infantry" "french" "0201" {
    castings = 50
    parent   = "army"
  }
  put "d8" "line_infantry" "french" "0201" {
    castings = 50
    parent   = "army"
  }
  put "d9" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "army"
  }
  put "d10" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "army"
  }
}

case "a formation larger than a hex camps along its road, and loses no ground" {
  covers   = ["N48", "6"]
  position = ["sides", "clear", "row", "road", "f_army"]

  run {
    orders = { french = "army march to 2401" }
    expect = { "units.army.at" = "0901", "units.d4.at" = "0901", "units.d5.at" = "0801", "units.d10.at" = "0701" }
  }
  run {
    turns  = 2
    expect = { "units.army.at" = "2101", "units.d4.at" = "2101", "units.d5.at" = "2001", "units.d10.at" = "1901" }
  }
}

case "its tail is forced with it" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road", "f_army"]

  run {
    orders = { french = "army forced march to 2401" }
    expect = { "units.army.at" = "1201", "units.d10.at" = "1001", "units.d10.forced_days" = 1 }
  }
}

case "it rests where it is camped" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road", "f_army"]

  edit {
    set = { "units.d10.stragglers" = 20 }
  }
  run {
    orders = { french = "army rest" }
    expect = { "units.d10.at" = "0101", "units.d10.castings" = 60 }
  }
}

case "a formation waits for a slow member in another hex" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road"]
  put "corps" "formation" "french" "0401" {}
  put "hus" "light_cavalry" "french" "0401" {
    castings = 8
    parent   = "corps"
  }
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }

  run {
    orders = { french = "corps march to 2401" }
    expect = { "units.corps.at" = "1001", "units.hus.at" = "1001", "units.d1.at" = "0701" }
  }
}

case "members that begin elsewhere stand until the formation has an order, and wait on its road" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road"]
  put "corps" "formation" "french" "0401" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "0901" {
    castings = 100
    parent   = "corps"
  }

  run {
    expect = { "units.d1.at" = "0101", "units.d2.at" = "0901" }
  }
  run {
    orders = { french = "corps march to 1001" }
    expect = { "units.corps.at" = "1001", "units.d2.at" = "1001", "units.d1.at" = "0701" }
  }
}

case "allies share a hex's room" {
  covers   = ["N48", "N6"]
  position = ["sides", "clear", "row", "road"]
  options { stacking = 1 }
  side "saxon" { allies = ["french"] }
  put "s1" "line_infantry" "saxon" "0501" { castings = 100 }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "d1 march to 0501" }
    expect = { "units.d1.at" = "0401" }
  }
}

case "a staff caught alone is captured, and its members pass to the formation above" {
  covers   = ["N49"]
  position = ["sides", "clear", "row", "road"]
  put "army" "formation" "french" "1501" { level = "army" }
  put "corps" "formation" "french" "0301" { parent = "army" }
  put "d1" "line_infantry" "french" "1501" {
    castings = 100
    parent   = "corps"
  }
  put "a1" "light_cavalry" "allied" "0201" { castings = 8 }

  run {
    orders = { allied = "a1 march to 0301" }
    expect = { "units.d1.parent" = "army" }
  }
  expect { absent = "units.corps" }
}

case "so they do if the referee removes it" {
  covers   = ["N49"]
  position = ["sides", "clear", "row", "road"]
  put "army" "formation" "french" "1501" { level = "army" }
  put "corps" "formation" "french" "0301" { parent = "army" }
  put "d1" "line_infantry" "french" "1501" {
    castings = 100
    parent   = "corps"
  }

  edit {
    set = { "units.corps" = "none" }
  }
  expect { status = { "units.d1.parent" = "army" } }
}

case "a formation with no troops left is a staff that others may join" {
  covers   = ["N49"]
  position = ["sides", "clear", "row", "road"]
  put "army" "formation" "french" "1501" { level = "army" }
  put "corps" "formation" "french" "0301" { parent = "army" }
  put "d1" "line_infantry" "french" "1501" {
    castings = 100
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "1001" { castings = 30 }

  edit {
    set = { "units.d1" = "none" }
  }
  run {
    orders = { french = ["army march to 1001", "d2 join army"] }
    expect = { "units.army.total_castings" = 30, "units.d2.parent" = "army" }
  }
}

case "a beaten member still belongs to its corps" {
  covers   = ["N47"]
  position = ["sides", "clear", "row", "road"]
  put "corps" "formation" "french" "0101" {}
  put "d1" "line_infantry" "french" "0901" {
    castings = 100
    parent   = "corps"
  }
  put "a1" "line_infantry" "allied" "1001" { castings = 100 }

  run {
    orders = { allied = "a1 march to 0901" }
  }
  run {
    answers = { "battle/0901" = "winner=allied" }
  }
  run {
    answers = { "retreat/0901" = "intent=1", "pursuit/0901" = "intent=0" }
    expect  = { "units.d1.parent" = "corps", "units.d1.detached" = true }
  }
}

case "a formation that is a reinforcement comes with its members, and a member goes after its corps" {
  covers   = ["N50", "8.1"]
  position = ["sides", "clear", "row", "road", "f_corps"]
  put "late" "formation" "french" "2401" { arrives = "1813-05-02" }
  put "d3" "line_infantry" "french" "2401" {
    castings = 100
    parent   = "late"
  }
  put "d4" "line_infantry" "french" "0101" {
    castings = 40
    parent   = "corps"
    arrives  = "1813-05-02"
    size     = "brigade"
  }

  expect { absent = ["units.late", "units.d3"] }
  expect { status = { "units.corps.total_castings" = 188 } }
  run {
    orders = { french = "corps march to 0701" }
    expect = { "units.d3.at" = "2401", "units.d3.parent" = "late", "units.d4.at" = "0101" }
  }
  run {
    expect = { "units.d4.at" = "0701", "units.corps.total_castings" = 228 }
  }
}

case "a member under another commander takes no orders from its corps" {
  covers   = ["N50"]
  position = ["sides", "clear", "row", "road"]
  commander "ney" { side = "french" }
  commander "soult" { side = "french" }
  commander "murat" { side = "french" }
  put "corps" "formation" "french" "0101" { commander = "ney" }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    parent    = "corps"
    commander = "ney"
  }
  put "bde" "line_infantry" "french" "0101" {
    castings  = 20
    parent    = "d1"
    commander = "ney"
    size      = "brigade"
  }
  put "lent" "line_infantry" "french" "0101" {
    castings  = 100
    parent    = "corps"
    commander = "murat"
  }

  run {
    orders = { ney = "corps march to 0301" }
    expect = {
      "units.d1.at"                = "0301"
      "units.lent.at"              = "0101"
      "units.lent.parent"          = "corps"
      "units.corps.total_castings" = 220
    }
  }
  expect "ney" { status = { "units.corps.total_castings" = 120 } }
}

case "a corps is handed over whole, but for what is lent" {
  covers   = ["N50"]
  position = ["sides", "clear", "row", "road"]
  commander "ney" { side = "french" }
  commander "soult" { side = "french" }
  commander "murat" { side = "french" }
  put "corps" "formation" "french" "0101" { commander = "ney" }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 100
    parent    = "corps"
    commander = "ney"
  }
  put "bde" "line_infantry" "french" "0101" {
    castings  = 20
    parent    = "d1"
    commander = "ney"
    size      = "brigade"
  }
  put "lent" "line_infantry" "french" "0101" {
    castings  = 100
    parent    = "corps"
    commander = "murat"
  }

  edit {
    set   = { "units.corps.commander" = "soult" }
    warns = "now serves"
  }
  expect { status = { "units.bde.commander" = "soult", "units.lent.commander" = "murat" } }
  run {
    orders = { soult = "corps march to 0301" }
    expect = { "units.bde.at" = "0301" }
  }
}

case "the deputy marches a corps as one, and passes by a neutral town" {
  covers   = ["N46"]
  position = ["sides", "clear", "row", "road", "f_corps"]
  side "saxon" { neutrals = ["french", "allied"] }
  place "0301" {
    value = 9
    owner = "saxon"
  }
  place "2001" { value = 1 }

  run {
    auto = true
    expect = {
      "units.corps.at"     = "0701"
      "units.d1.at"        = "0701"
      "units.d2.detached"  = false
      "units.hus.detached" = true
    }
  }
  run {
    auto   = true
    expect = { "units.corps.at" = "1301" }
  }
}
