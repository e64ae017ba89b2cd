# What a commander knows of the elements of others on his side.

case "a colleague is known by where his first element began, and seen from the next grid" {
  covers   = ["H35"]
  position = ["sides", "plain"]
  commander "richelieu" { side = "french" }
  commander "soubise" { side = "french" }
  put "near" "column" "french" "A3" {
    commander = "soubise"
    points    = 437
  }
  put "far" "column" "french" "H5" {
    commander = "soubise"
    points    = 300
  }
  put "own" "column" "french" "C4" {
    commander = "richelieu"
    points    = 300
  }

  run {
    orders = { soubise = ["near march to B3", "far march to I5"] }
    expect = { "units.near.at" = "B3", "units.far.at" = "I5" }
  }
  expect "richelieu" {
    status = {
      friends = [
        { unit = null, commander = "soubise", at = "A3" },
        { unit = "near", at = "B3", what = "column", points = null },
      ]
      sightings = []
    }
    absent       = ["units.near"]
    report_has   = "+ marks friends"
    report_lacks = ["437", "H5", "I5"]
  }
  expect "allied" { status = { friends = [] } }
}
