# The sequence of play.

turn {
  description = <<-TEXT
    The next orders are sealed before any scouting report or battle.
    The campaign opens, as turn 0, at the first supply check.
  TEXT
  ruling      = "F1"
  months      = 1
  turns       = 12
  phases      = ["carry_out", "moves", "supply", "orders", "scouting", "battles", "withdrawals", "captures", "supply"]
  opens_at    = "supply"
  waits_for   = !commander.side.destroyed
}

phase "carry_out" {
  description = "The orders sealed last turn take effect."
  source      = "Turns"
  kind        = "carry_out"
  rules       = ["remember_failed_road"]
}

phase "moves" {
  description = "Divisions advance together: red-road rolls, then head-on meetings, then stacking."
  source      = "Turns"
  kind        = "movement"
}

phase "supply" {
  description = "Each division traces its line to a magazine."
  source      = "Units"
  rules       = ["trace_supply", "lose_muster", "provision_lapses"]
}

phase "orders" {
  description   = "Each commander gets his status report, and writes next turn's orders from it."
  source        = "Turns"
  kind          = "orders"
  for_next_turn = true
}

phase "scouting" {
  description = "Scouting reports are sent."
  source      = "Turns"
  rules       = ["scouts", "far_scouts", "advance_guard"]
}

phase "battles" {
  description = "Every battle's sheet is drawn up, and then every result is taken."
  ruling      = "F20"
  rules       = ["battle_sheet", "battle_result"]
}

phase "withdrawals" {
  description = "Beaten divisions leave the field, one at a time."
  ruling      = "F20"
  rules       = ["fall_back"]
}

phase "captures" {
  description = "Magazines and places change hands."
  ruling      = "F8"
  rules       = ["lose_magazine", "take_place", "show_the_driven_out", "side_destroyed", "last_in_the_field"]
}
