# Formations in the field: on the road, in camp and in battle.

case "a tail one hex behind is still one hex behind when the head meets the enemy" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road", "f_army"]
  put "x" "line_infantry" "allied" "0501" {
    castings = 100
  }

  # Two hexes take four hours, in which each part has gone two. The tail needs two hours more, or four table turns.
  run {
    orders = { french = "army march to 2401" }
    expect = { "units.d4.at" = "0501", "units.d5.at" = "0401", "waiting.battle/0501.facts.forces.d5.enters" = 5 }
  }
}

case "a formation digs in along its camp" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road", "f_army"]

  run {
    orders = { french = "army entrench" }
    expect = { "units.d1.entrenched" = true, "units.d10.entrenched" = true, "units.d10.at" = "0101" }
  }
}

case "a member that is nearer to the end of the march does not turn back for its corps" {
  covers   = ["N48"]
  position = ["sides", "clear", "plain"]
  put "corps" "formation" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 100
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "0403" {
    castings = 100
    parent   = "corps"
  }

  # It is four hexes from each, which is a day's march across country.
  run {
    orders = { french = "corps march to 0801" }
    expect = { "units.d2.at" = "0801" }
  }
}

case "a commander knows where the tail that was with him has camped" {
  covers   = ["N48"]
  position = ["sides", "clear", "row", "road"]
  commander "ney" {
    side   = "french"
    leader = "corps"
  }
  put "corps" "formation" "french" "0101" {}
  put "d1" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "corps"
  }
  put "d3" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "corps"
  }
  put "d4" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "corps"
  }
  put "d5" "line_infantry" "french" "0101" {
    castings = 50
    parent   = "corps"
  }
  place "0701" { value = 1 }

  run {
    orders = { ney = "corps march to 0701" }
  }
  expect "ney" {
    status     = { "units.d5.at" = "0601" }
    report_has = "corps has taken 0701"
  }
}

case "a battalion takes an eighth of a division's room, and a squadron screens one hex" {
  covers   = ["N6"]
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0201" {
    castings = 50
  }
  put "d2" "line_infantry" "french" "0201" {
    castings = 50
  }
  put "d3" "line_infantry" "french" "0201" {
    castings = 50
  }
  put "bde" "line_infantry" "french" "0201" {
    castings = 25
    size     = "brigade"
  }
  put "rgt" "line_infantry" "french" "0201" {
    castings = 12
    size     = "regiment"
  }
  put "bn1" "line_infantry" "french" "0101" {
    castings = 6
    size     = "battalion"
  }
  put "bn2" "line_infantry" "french" "0101" {
    castings = 6
    size     = "battalion"
  }
  put "bn3" "line_infantry" "french" "0101" {
    castings = 6
    size     = "battalion"
  }
  put "sqn" "light_cavalry" "french" "0901" {
    castings = 2
    size     = "squadron"
  }

  orders "french" {
    text    = "sqn screen 0901, 1001"
    refused = "at most 1 hex."
  }
  run {
    orders = { french = "bn1, bn2 and bn3: march to 0201" }
    expect = { "units.bn2.at" = "0201", "units.bn3.at" = "0101" }
  }
}

case "a staff falls back once with the screen that it rides with" {
  covers   = ["N53"]
  position = ["sides", "clear", "row", "road"]
  put "corps" "formation" "allied" "0601" {}
  put "hus" "light_cavalry" "allied" "0601" {
    castings = 8
    size     = "regiment"
    parent   = "corps"
  }
  put "x" "line_infantry" "french" "0301" {
    castings = 100
  }

  run {
    orders = { french = "x march to 0501", allied = "corps screen 0501, fall back to 0901 if outnumbered" }
    expect = { "units.corps.at" = "0901", "units.hus.at" = "0901" }
  }
  expect "allied" {
    report_has   = "corps fell back from 0501 to 0601"
    report_lacks = "of them away"
  }
}

case "a battle sheet keeps a corps together, and he who has most on the field answers for it" {
  covers   = ["N55"]
  position = ["sides", "clear", "row", "road"]
  commander "ney" { side = "french" }
  commander "soult" { side = "french" }
  put "corps" "formation" "french" "0101" {
    commander = "ney"
  }
  put "d1" "line_infantry" "french" "0101" {
    castings  = 60
    parent    = "corps"
    commander = "ney"
  }
  put "big" "line_infantry" "french" "0101" {
    castings  = 100
    commander = "soult"
  }
  put "d2" "line_infantry" "french" "0101" {
    castings  = 60
    parent    = "corps"
    commander = "ney"
  }
  put "x" "line_infantry" "allied" "0201" {
    castings = 100
  }

  run {
    orders = { ney = "corps march to 0201", soult = "big march to 0201" }
  }
  expect { report_has = "commands 120 castings" }
  expect {
    report_has = "d2: 60 line infantry (line class); enters on turn 1; from the north-west (0101). big: 100"
  }
  run {
    answers = { "battle/0201" = "winner=french" }
    expect  = { "waiting.pursuit/0201.for" = "ney" }
  }
}
