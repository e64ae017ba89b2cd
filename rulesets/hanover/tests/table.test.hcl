# A battle that is kept as a quickplay record.

case "an element has a unit for each 50 points, and its lost units are its nominal loss" {
  covers   = ["H28"]
  position = ["sides", "plain", "clash"]

  run { orders = { french = "fm move to C3" } }
  # The French 800 make 16 units, in two divisions. A quarter of them are light.
  table "battle/C3" {
    rules = "quickplay"
    opens = {
      "units.fm_1"  = { kind = "light_cavalry", worth = 50, division = "french1" }
      "units.fm_4"  = { kind = "light_infantry" }
      "units.fm_5"  = { kind = "line_infantry" }
      "units.fm_8"  = { kind = "heavy_cavalry", division = "french1" }
      "units.fm_16" = { division = "french2" }
      "units.am_14" = { division = "allied2" }
    }
    absent  = ["units.fm_17", "units.am_15"]
    entries = ["lose fm_1", "lose am_1", "lose am_2", "lose am_3", "concede allied"]
    gives   = { winner = "french", "lost.fm" = 50, "lost.am" = 150 }
  }
  run {
    dice   = { "attrition/french" = 3, "attrition/allied" = 2 }
    expect = { "units.fm.points" = 790, "units.am.points" = 625 }
  }
}

case "guns make one battery, ratings make generals, and a small element has three units" {
  covers   = ["H28"]
  position = ["sides", "plain"]

  put "fm" "main_force" "french" "B3" {
    points     = 700
    field_guns = true
  }
  put "ac" "column" "allied" "C3" {
    points = 100
    rating = 7
  }
  edit { set = { "sides.french.rating" = 9, "units.fm.rating" = 9 } }
  run { orders = { french = "fm move to C3", allied = "ac defend" } }
  table "battle/C3" {
    rules = "quickplay"
    opens = {
      "units.fm_14.kind"     = "foot_guns"
      "units.ac_3.kind"      = "line_infantry"
      "sides.french.general" = 1
      "sides.allied.general" = -1
    }
    absent  = ["units.ac_4"]
    entries = ["lose ac_1", "lose ac_2"]
    gives   = { winner = "french", "lost.fm" = 0, "lost.ac" = 67 }
  }
}

case "a city's garrison takes the field too" {
  covers   = ["H28"]
  position = ["sides", "plain"]

  place "C3" {
    town  = "city"
    owner = "allied"
  }
  put "fm" "main_force" "french" "B3" { points = 800 }
  put "ac" "column" "allied" "C3" { points = 200 }
  run { orders = { french = "fm move to C3 and storm", allied = "ac defend" } }
  table "battle/C3" {
    rules   = "quickplay"
    opens   = { "units.garrison_3" = { side = "allied", name = "Garrison 3" } }
    entries = ["lose garrison_1", "nightfall"]
    gives   = { winner = "none", "lost.garrison" = 33, "lost.ac" = 0 }
  }
}
