# Word of friends and neutrals. On a road a courier takes 48 minutes a hex, and infantry two hours.

position "third_party" {
  side "saxon" {
    name     = "Saxons"
    neutrals = ["french", "allied"]
  }
}

case "a commander starts out knowing where his side's leaders are, and not their troops" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0901" { commander = "ney" }
  put "d1" "line_infantry" "french" "0901" {
    commander = "ney"
    castings  = 100
  }
  put "blucher" "leader" "allied" "2401" {}

  expect "nap" {
    status = { friends = [{ unit = "ney_hq", at = "0901", seen = "1813-05-01 06:00" }], sightings = [] }
    absent = ["units.ney_hq"]
  }
  expect "allied" { status = { friends = [] } }
  run { orders = { ney = "ney_hq march to 1201" } }
  expect "nap" { status = { friends = [{ unit = "ney_hq", at = "0901", seen = "1813-05-01 06:00" }] } }
}

case "a friend who is passed on the road is reported by the evening's courier" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "2401" { commander = "ney" }
  put "picket" "line_infantry" "french" "0301" {
    commander = "ney"
    castings  = 77
  }
  put "d1" "line_infantry" "french" "0101" {
    commander = "nap"
    castings  = 100
  }

  # d1 enters 0301 at 10:00. Its courier leaves 0501 at dusk, and rides four hexes from the next dawn.
  run { orders = { nap = "d1 march to 0501" } }
  expect "nap" { report_lacks = "picket" }
  run {}
  expect "nap" {
    status = {
      "friends.1" = { unit = "picket", at = "0301", seen = "1813-05-01 10:00", received = "1813-05-02 09:12" }
    }
    report_has   = "picket (infantry division), under Ney"
    report_lacks = "77"
  }
}

case "he sees at once those who march through his own hex" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "third_party"]
  commander "nap" {
    side   = "french"
    leader = "hq"
  }
  put "hq" "leader" "french" "0301" {}
  put "s1" "line_infantry" "saxon" "0101" { castings = 100 }

  run { orders = { saxon = "s1 march to 0601" } }
  expect "nap" {
    status = {
      friends   = [{ unit = "s1", at = "0301", seen = "1813-05-01 10:00", relation = "neutral" }]
      sightings = []
    }
  }
}

case "a screen sees a neutral's arms at dusk, and not his names" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "third_party"]
  put "hus" "light_cavalry" "french" "0301" { castings = 8 }
  put "s1" "line_infantry" "saxon" "0401" {
    name     = "Leib Grenadiers"
    castings = 100
  }

  run { orders = { french = "hus screen 0301" } }
  expect "french" {
    status       = { friends = [{ unit = null, at = "0401", side = "saxon", arms = ["infantry"] }], sightings = [] }
    report_lacks = "Leib"
  }
}

case "a letter tells a friend where it was written, when it arrives, and an enemy nothing" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0401" { commander = "ney" }
  put "blucher" "leader" "allied" "2401" {}

  # Ney writes from 0601 at the second dawn, and rides on. His courier has five hexes to go.
  run { orders = { ney = "ney_hq march to 0601" } }
  run { orders = { ney = ["letter to Napoleon: I go east.", "letter to allied: Surrender.", "ney_hq march to 0901"] } }
  expect "nap" {
    status = { friends = [{ unit = "ney_hq", at = "0601", seen = "1813-05-02 06:00", received = "1813-05-02 10:00" }] }
  }
  expect "allied" {
    status     = { friends = [], sightings = [] }
    report_has = "Surrender."
  }
}

case "old word that comes late does not take the place of newer" {
  covers   = ["N58"]
  position = ["sides", "clear", "row", "road", "m_napoleon", "m_ney"]
  put "ney_hq" "leader" "french" "0501" { commander = "ney" }
  put "picket" "line_infantry" "french" "0501" {
    commander = "nap"
    castings  = 100
  }

  # The picket sees Ney at dawn, and its courier brings that in at 09:12 next day. He has spent the night at 0101.
  run { orders = { ney = "ney_hq march to 0101" } }
  run { orders = { ney = "ney_hq march to 0301" } }
  expect "nap" { status = { friends = [{ unit = "ney_hq", at = "0101", seen = "1813-05-02 06:00" }] } }
}
