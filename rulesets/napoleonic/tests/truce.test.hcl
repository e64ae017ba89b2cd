# Letters to other sides, and couriers among allies and neutrals. On a road a courier takes 48 minutes a hex.

# The French are at war with the British and their Prussian allies, and with the Spanish, who have no friends.
position "m_five_powers" {
  scenario {
    start = "1813-05-01"
    turns = 120
  }
  side "french" { neutrals = ["danish"] }
  side "british" { allies = ["prussian"] }
  side "prussian" {}
  side "spanish" {}
  side "danish" {}
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  commander "duke" {
    side   = "british"
    leader = "duke_hq"
  }
  put "hq" "leader" "french" "0101" {}
}

case "a letter to the enemy takes as long as any other" {
  covers   = ["N56"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "1701" {}

  run { orders = { nap = "letter to duke: I offer terms" } }
  expect { status = { "units.letter_from_nap_day1" = { side = "french", at = "1601" } } }
  expect "duke" { report_lacks = "I offer terms" }
  run {}
  expect "duke" {
    report_has   = "A letter from nap to duke: \"I offer terms\""
    report_lacks = ["0101", "06:48"] # where it came from, and the hour that would show how far that is
    absent       = ["sightings.0", "units.letter_from_nap_day1"]
  }
  expect "nap" {
    report_lacks = ["1701", "Courier"]
    absent       = ["sightings.0", "units.letter_from_nap_day1"]
  }
}

case "the reader's troops and his allies honour a flag of truce" {
  covers   = ["N56"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "0801" {}
  put "guards" "elite_infantry" "british" "0801" { castings = 100 }
  put "landwehr" "line_infantry" "prussian" "0401" { castings = 100 }

  run {
    orders = { nap = "letter to duke: I offer terms" }
    dice   = { "intercept/french" = 1 }
    warns  = "not needed"
  }
  expect "duke" { report_has = "I offer terms" }
  expect "prussian" { report_lacks = ["I offer terms", "took an enemy courier"] }
}

case "any other enemy may take the letter, and reads it" {
  covers   = ["N56", "U2"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "0801" {}
  put "guerrillas" "line_infantry" "spanish" "0401" { castings = 100 }

  run {
    orders = { nap = "letter to duke: I offer terms" }
    dice   = { "intercept/french" = 4, "letter/french" = 4 }
  }
  expect "spanish" { report_has = "A letter from nap to duke: \"I offer terms\"" }
  expect "duke" { report_lacks = "I offer terms" }
  expect "nap" { report_lacks = "0401" }
}

case "a flag of truce covers no orders" {
  covers   = ["N56"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "2401" {}
  put "landwehr" "line_infantry" "prussian" "0401" { castings = 100 }
  put "d1" "line_infantry" "french" "0801" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0901" }
    dice   = { "intercept/french" = 4, "letter/french" = 4 }
    expect = { "units.d1.at" = "0801" }
  }
  expect "prussian" { report_has = "march to 0901" }
  expect "duke" { report_lacks = "march to 0901" }
}

case "the writer is not told that there is no way to another side" {
  covers   = ["N56"]
  position = ["m_five_powers", "clear", "row"]
  link "0301" "0401" { river = true }
  put "duke_hq" "leader" "british" "0801" {}

  run { orders = { nap = "letter to duke: I offer terms" } }
  expect "nap" { report_lacks = "no way" }
  expect "duke" { report_lacks = "I offer terms" }
}

case "a letter is handed to a reader who rides to meet it" {
  covers   = ["N56", "N7"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "1901" {}

  # Eighteen hexes are more than a day's ride for the courier alone. They meet at 1001.
  run { orders = { nap = "letter to duke: I offer terms", duke = "duke_hq march to 0501" } }
  expect "duke" { report_has = "I offer terms" }
}

case "a letter reaches at once a commander who has no leader" {
  covers   = ["N56", "N8"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "2401" {}

  run { orders = { nap = "letter to spanish: I offer terms", spanish = "letter to duke: send muskets" } }
  expect "spanish" { report_has = "I offer terms" }
  expect "duke" { report_has = "send muskets" }
}

case "a letter still reaches a reader who has lost all his units" {
  covers   = ["N56", "N21"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "2301" {}
  put "lancers" "light_cavalry" "spanish" "2401" { castings = 8 }

  run {
    orders = { nap = "letter to duke: I offer terms", spanish = "lancers march to 2301" }
    expect = { "commanders.duke.leader" = null }
  }
  run {}
  expect "duke" { report_has = "I offer terms" }
}

case "allies and neutrals do not stop a courier" {
  covers   = ["N57"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "2401" {}
  put "landwehr" "line_infantry" "prussian" "2201" { castings = 100 }
  put "guards" "elite_infantry" "british" "2001" { castings = 100 }
  put "danes" "line_infantry" "danish" "0401" { castings = 100 }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }

  run {
    orders = { nap = "d1 march to 0701", duke = "guards march to 1901" }
    dice   = { "intercept/french" = 1, "intercept/british" = 1 }
    warns  = "not needed"
    expect = { "units.d1.at" = "0701", "units.guards.at" = "1901" }
  }
}

case "a war that begins while a courier rides puts him at risk" {
  covers   = ["N57"]
  position = ["m_five_powers", "clear", "row", "road"]
  put "duke_hq" "leader" "british" "2401" {}
  put "danes" "line_infantry" "danish" "1801" { castings = 100 }
  put "d1" "line_infantry" "french" "2001" { castings = 100 }

  # At dusk the order is at 1601, and d1's report has yet to leave.
  run { orders = { nap = "d1 march to 2101" } }
  edit { set = { "sides.french.neutrals" = "[]" } }
  run {
    dice   = { "intercept/french" = [1, 1], "letter/french" = [1, 1] }
    expect = { "units.d1.at" = "2001" }
  }
  expect "danish" { report_has = "march to 2101" }
}

case "an order does not bind a unit that has since been given to another commander" {
  covers   = ["N57", "N21"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "2401" { commander = "ney" }
  put "d1" "line_infantry" "french" "1801" {
    castings  = 100
    commander = "nap"
  }

  # The courier is two hexes short of d1 at dusk.
  run { orders = { nap = "d1 march to 2001" } }
  edit {
    set   = { "units.d1.commander" = "ney" }
    warns = "now serves"
  }
  expect "nap" { report_has = "could not be delivered" }
  run { expect = { "units.d1.at" = "1801" } }
  expect "nap" { absent = "units.d1" }
}

case "a report on the road does not give a unit back to its old commander" {
  covers   = ["N57"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "2401" { commander = "ney" }
  put "d1" "line_infantry" "french" "0801" {
    castings  = 100
    commander = "nap"
  }

  run {}
  edit {
    set   = { "units.d1.commander" = "ney" }
    warns = "now serves"
  }
  run {}
  expect "nap" { absent = "units.d1" }
  expect "ney" { status = { "units.d1.at" = "0801" } }
}

case "a letter is lost if its reader retires" {
  covers   = ["N57"]
  position = ["m_five_powers", "clear", "row", "road"]
  commander "hill" { side = "british" }
  put "duke_hq" "leader" "british" "2001" { commander = "duke" }

  run { orders = { nap = "letter to duke: I offer terms" } }
  edit {
    set    = { "units.duke_hq.commander" = "hill" }
    retire = ["duke"]
  }
  run {}
  expect { absent = "units.letter_from_nap_day1" }
  expect "hill" { report_lacks = "I offer terms" }
}

case "a letter from a colleague does not follow a reader who changes sides" {
  covers   = ["N57"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "2001" { commander = "ney" }

  run { orders = { nap = "letter to Ney: we attack at dawn" } }
  edit { set = { "commanders.ney.side" = "allied" } }
  run {}
  expect "ney" { report_lacks = "we attack" }
  expect "allied" { report_lacks = "we attack" }
}

case "a letter still reaches a colleague if its writer changes sides" {
  covers   = ["N57"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "2001" { commander = "ney" }

  run { orders = { ney = "letter to Napoleon: farewell" } }
  edit { set = { "commanders.ney.side" = "allied" } }
  run {}
  expect "nap" { report_has = "farewell" }
}

case "a corps that stands together costs one courier each way" {
  covers   = ["N7", "N8"]
  position = ["sides", "clear", "row", "road", "m_napoleon"]
  put "corps" "formation" "french" "0601" {}
  put "d1" "line_infantry" "french" "0601" {
    castings = 100
    parent   = "corps"
  }
  put "d2" "line_infantry" "french" "0601" {
    castings = 100
    parent   = "corps"
  }
  put "a1" "line_infantry" "allied" "0301" { castings = 100 }

  # Only the first die lets a courier by, so a second with the same order would be caught. So with the report.
  run {
    orders = { nap = "corps march to 0701" }
    dice   = { "intercept/french" = [5, 1] }
    warns  = "not needed"
    expect = { "units.d1.at" = "0701", "units.d2.at" = "0701" }
  }
  run {
    dice  = { "intercept/french" = [5, 1] }
    warns = "not needed"
  }
  expect "nap" { status = { "units.d1.at" = "0701", "units.d2.at" = "0701" } }
}

case "the writer is not told that a colleague has gone where there is no way" {
  covers   = ["N21", "N58"]
  position = ["sides", "clear", "row", "m_napoleon", "m_ney"]
  link "0601" "0701" { river = true }
  put "ney_hq" "leader" "french" "0501" { commander = "ney" }

  edit { set = { "units.ney_hq.at" = "0901" } }
  run { orders = { nap = "letter to Ney: come" } }
  expect "nap" { report_lacks = "no way" }
}
