# Depots and supply trains.

# The French have a source, but no line to it.
position "b_cut_off" {
  place "0101" { source = "french" }
  link "0101" "0201" {
    river  = true
    bridge = false
  }
}

case "a depot gains a point for every four days that it traces" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "store" "depot" "french" "1001" {}

  run {
    turns  = 3
    expect = { "units.store.stock" = 0 }
  }
  run { expect = { "units.store.stock" = 1 } }
  run {
    turns  = 3
    expect = { "units.store.stock" = 1 }
  }
  run { expect = { "units.store.stock" = 2 } }
}

case "a depot that is cut off gains nothing" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "store" "depot" "french" "1001" { stock = 1 }

  run {
    turns  = 4
    expect = { "units.store.stock" = 1 }
  }
}

case "a depot feeds along 15 hexes of road, and two beyond" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "store" "depot" "french" "0301" { stock = 2 }
  put "d1" "line_infantry" "french" "2001" { castings = 100 }
  put "d2" "line_infantry" "french" "2101" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.d2.unsupplied_days" = 1, "units.store.stock" = 1.75 } }
}

case "a point feeds four divisions for a day, and then they go hungry" {
  covers   = ["10", "N15", "N16", "10.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "store" "depot" "french" "0301" { stock = 1 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "d2" "line_infantry" "french" "0501" { castings = 100 }
  put "d3" "line_infantry" "french" "0501" { castings = 100 }
  put "d4" "line_infantry" "french" "0501" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.d4.unsupplied_days" = 0, "units.store.stock" = 0 } }
  run { expect = { "units.d1.unsupplied_days" = 1, "units.d4.unsupplied_days" = 1 } }
}

case "a brigade eats half a division's share and a regiment a quarter" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "store" "depot" "french" "0301" { stock = 1 }
  put "d1" "line_infantry" "french" "0501" {
    castings = 100
    size     = "brigade"
  }
  put "d2" "line_infantry" "french" "0501" {
    castings = 100
    size     = "regiment"
  }

  run { expect = { "units.store.stock" = 0.8125 } }
}

case "the enemy cuts the road from a depot" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "store" "depot" "french" "0301" { stock = 1 }
  put "a1" "line_infantry" "allied" "0501" { castings = 10 }
  put "d1" "line_infantry" "french" "0701" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 1, "units.store.stock" = 1 } }
}

case "a train feeds troops within one hex" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "wagons" "supply_train" "french" "0501" { stock = 5 }
  put "d1" "line_infantry" "french" "0601" { castings = 100 }
  put "d2" "line_infantry" "french" "0701" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.d2.unsupplied_days" = 1, "units.wagons.stock" = 4.75 } }
}

case "an empty train feeds nobody" {
  covers   = ["10", "N15", "N16", "10.2"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "wagons" "supply_train" "french" "0501" { stock = 0 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run { expect = { "units.d1.unsupplied_days" = 1 } }
}

case "troops who trace to a source leave their train full" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "wagons" "supply_train" "french" "0501" { stock = 5 }
  put "d1" "line_infantry" "french" "0501" { castings = 100 }

  run { expect = { "units.wagons.stock" = 5 } }
}

case "a train loads 5 points at a source" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "wagons" "supply_train" "french" "0301" { stock = 1 }

  run {
    orders = { french = "wagons load at 0101" }
    expect = { "units.wagons" = { at = "0101", stock = 5 } }
  }
}

case "a train takes from a depot what it has room for" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "wagons" "supply_train" "french" "0301" { stock = 1 }
  put "store" "depot" "french" "0301" { stock = 6 }

  run {
    orders = { french = "wagons load" }
    expect = { "units.wagons.stock" = 5, "units.store.stock" = 2 }
  }
}

case "a train takes no more than the depot has" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "wagons" "supply_train" "french" "0301" { stock = 1 }
  put "store" "depot" "french" "0301" { stock = 2 }

  run {
    orders = { french = "wagons load" }
    expect = { "units.wagons.stock" = 3, "units.store.stock" = 0 }
  }
}

case "a train cannot load in open country" {
  covers   = ["10", "N15", "N16"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  put "wagons" "supply_train" "french" "0301" { stock = 1 }

  orders "french" {
    text  = "wagons load"
    warns = "no source or depot"
  }
  run { expect = { "units.wagons.stock" = 1 } }
  expect "french" { report_has = "found no supplies" }
}

case "a depot takes a day to found, in a city" {
  covers   = ["N16", "N24"]
  position = ["sides", "clear", "row", "road", "b_french_source"]
  place "0501" { terrain = ["city"] }
  put "d1" "line_infantry" "french" "0401" { castings = 100 }

  orders "french" {
    text    = "d1 found a depot"
    refused = "only in a city"
  }
  run { orders = { french = "d1 found a depot at 0501" } }
  expect { absent = ["units.d1_depot"] }
  run { expect = { "units.d1_depot" = { kind = "depot", side = "french", at = "0501", stock = 0 } } }
}

case "troops go hungry only when every store in reach is empty" {
  covers   = ["10.2", "N16"]
  position = ["sides", "clear", "row", "road", "b_cut_off"]
  put "d1" "line_infantry" "french" "0501" { castings = 100 }
  put "t1" "supply_train" "french" "0501" { stock = 0.2 }
  put "t2" "supply_train" "french" "0601" { stock = 0.2 }

  run { expect = { "units.d1.unsupplied_days" = 0, "units.t1.stock" = 0, "units.t2.stock" = 0.15 } }
  run { expect = { "units.d1.unsupplied_days" = 0, "units.t2.stock" = 0 } }
  run { expect = { "units.d1.unsupplied_days" = 1 } }
}
