# Word of friends and neutrals. On a road a courier takes 48 minutes a hex, and infantry two hours.

position "third_party" {
  side "saxon" {
    name     = "Saxons"
    neutrals = ["french", "allied"]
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
