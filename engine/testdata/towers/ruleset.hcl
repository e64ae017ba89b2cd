# A small game with no scripts, for the engine's own tests.

ruleset { title = "Towers" }

option "breaks_in" {
  description = "The turn whose last phase fails, or 0 for none."
  type        = "whole number"
  default     = 0
}

turn {
  turns  = 4
  phases = ["orders", "carry_out", "riding", "fighting", "evening"]
}

phase "orders" { kind = "orders" }
phase "carry_out" { kind = "carry_out" }
phase "riding" { kind = "movement" }
phase "fighting" { rules = ["look_out", "fight"] }
phase "evening" { rules = ["recruit", "break_down"] }

victory { by = [count(side.units)] }

kind "band" {}

attribute "band" "riders" {
  type    = "whole number"
  default = 30
}

attribute "place" "treasure" {
  type     = "whole number"
  known_to = "referee"
}

search "ride" { for = "unit" }

order "ride" {
  says     = ["ride"]
  standing = true
  route    = route("ride", unit, unit.at, [to])

  argument "to" {
    type = "place"
    says = ["to"]
  }
  require "elsewhere" {
    condition = to != unit.at
    message   = "${unit} is there already."
  }
}

order "divide" {
  says = ["divide"]
  split { riders = 5 }
}

rule "look_out" {
  each = "band"
  sight {
    places = unit.at.neighbours
    bands  = count(friends(place, enemy))
  }
}

rule "fight" {
  each      = "place"
  when      = count(distinct([for unit in place.units : unit.side])) > 1
  ask       = "battle"
  counts_as = "battle"
}

question "battle" {
  about   = "place"
  heading = "A fight at ${place}"

  field "winner" { type = "side" }
  auto { winner = first(sides) }
}

rule "scatter" {
  after_answer = "battle"
  apply "lost" { unit = enemies(place, answer.winner) }
}

rule "lost" {
  given  = ["unit"]
  tell   = "${unit} was scattered at ${unit.at}."
  remove = true
}

roll "recruits" {
  dice = "1d100"
  by   = "unit"
}

rule "recruit" {
  each = "band"
  roll = "recruits"
  tell = "${roll} riders join ${unit}."
  set { riders = unit.riders + roll }
}

rule "break_down" {
  set "places" { treasure = floor(1 / (turn - option.breaks_in)) }
}
