# The first hex costs 1 + 2 x 0.5, which leaves four points for four more.
case "a division and a train on the road cost a column one hex" {
  position = ["sides", "clear", "row", "road"]
  put "d1" "line_infantry" "french" "0101" { castings = 100 }
  put "d2" "line_infantry" "french" "0201" { castings = 100 }
  put "wagons" "supply_train" "french" "0201" {}
  put "hq" "leader" "french" "0101" {}

  run {
    orders = { french = ["d1 march to 2401", "hq march to 2401"] }
    expect = { "units.d1.at" = "0601", "units.hq.at" = "1601" }
  }
}
