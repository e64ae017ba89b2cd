# A game with no Lua, whose messengers come from the post block alone.

ruleset { title = "Beacons" }

turn {
  days   = 7
  turns  = 10
  phases = ["orders", "carry_out", "marches", "camp"]
}

phase "orders" { kind = "orders" }
phase "carry_out" { kind = "carry_out" }
phase "marches" { kind = "movement" }
phase "camp" { rules = ["forage"] }

kind "band" {}

attribute "link" "flooded_until" { type = "whole number" }

movement {
  description = "In a turn a band goes one step, and a runner three."
  cost        = turn <= link.flooded_until ? null : 1
  takes       = unit.kind == "runner" ? 1 / 3 : 1
}

search "track" {
  for  = "side"
  cost = turn <= link.flooded_until ? null : 1
}

order "march" {
  says     = ["march"]
  standing = true

  argument "to" {
    type = "place"
    says = ["to"]
  }
  route = route("track", unit.side, at, [to])
}

rule "forage" {
  each = "band"
  tell = "${unit} foraged at ${unit.at} in week ${turn}."
}

rule "fall_sick" {
  on     = "after_step"
  each   = "band"
  when   = to.name == "Fen"
  remove = true
}
