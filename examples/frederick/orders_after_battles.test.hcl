case "the battle comes first, and the loser has orders next turn" {
  side "blue" {}
  side "red" {}
  place "west" {}
  place "field" {}
  link "west" "field" {}
  put "store" "magazine" "blue" "west" {}
  put "b1" "division" "blue" "west" {}
  put "r1" "division" "red" "field" {}

  run {
    orders = { blue = "b1 advance to field" }
    expect = { "waiting.battle/field.turn" = 1 }
  }
  expect { absent = ["waiting.orders/blue"] }
  run {
    answers = { "battle/field" = "winner=red victory=marginal" }
    expect  = { "units.b1.at" = "west", "waiting.orders/blue.turn" = 2 }
  }
  run {
    orders = { blue = "b1 fortify" }
    expect = { "units.b1.forts" = 1 }
  }
}
