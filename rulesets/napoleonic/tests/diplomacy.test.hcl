case "a declaration needs no courier, and its war begins at the next dawn" {
  covers   = ["N60"]
  position = ["coalition", "clear", "row", "road"]
  commander "king" {
    side   = "saxon"
    leader = "hq"
  }
  put "hq" "leader" "saxon" "2401" { commander = "king" }
  put "s1" "line_infantry" "saxon" "0101" { castings = 100 }
  put "d1" "line_infantry" "french" "0101" { castings = 100 }

  run {
    orders = { french = "declare war on the Saxons" }
    expect = { "sides.saxon.enemies" = [] }
  }
  expect "king" { report_has = "War is declared by French on Saxons. It begins before the moves of 16 June 1815." }
  expect "anglo" { report_lacks = "declared" }
  run { expect = { "sides.saxon.enemies" = ["french"], "waiting.battle/0101.for" = "referee" } }
}
