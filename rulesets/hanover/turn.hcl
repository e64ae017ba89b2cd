# The sequence of play.

turn {
  description = <<-TEXT
    Calendar and reinforcements; orders; splits and merges;
    five steps, each followed by contact; sieges; fortifying; supply; reports.
  TEXT
  ruling      = "H2"
  months      = 1
  turns       = 13
  phases = [
    "calendar",
    "ledger",
    "orders",
    "carry_out",
    "moves",
    "sieges",
    "fortifying",
    "supply",
    "reports",
    "ledger",
  ]
}

phase "calendar" {
  description = "Commanders change, and reinforcements come."
  source      = "Turns, Commanders and Events"
  rules = [
    "open_ledger", "commander_in_chief", "main_force_rating", "reinforcements", "draw_on_pool",
    "truce_ends", "flag_understrength", "own_towns",
  ]
}

phase "ledger" {
  description = "The ledgers are made up, before orders are called and at the end of the turn."
  source      = "Starting Army Campaign Points"
  rules       = ["book_house_rules"]
}

phase "orders" {
  description = "Orders go to the referee."
  source      = "Campaign Turn Orders"
  kind        = "orders"
}

phase "carry_out" {
  description = "Elements deploy, split and merge, and take up their new orders."
  ruling      = "H2"
  kind        = "carry_out"
  rules       = ["new_month", "halt_understrength", "quiet_towns"]
}

phase "moves" {
  description = "Five steps, each followed by contact."
  ruling      = "H10"
  kind        = "movement"
}

phase "sieges" {
  description = "Each siege is stormed, or fights its round."
  source      = "Sieges"
  rules       = ["standing_contact", "siege_round"]
}

phase "fortifying" {
  description = "Towns are fortified, and garrisons are made up."
  ruling      = "H25"
  rules       = ["hold_town", "fortify", "restore_garrison"]
}

phase "supply" {
  description = "Elements that are cut off lose points."
  source      = "Supply"
  rules       = ["back_in_supply", "out_of_supply", "nobody_left_inside"]
}

phase "reports" {
  description = "Each side learns what lies around it."
  ruling      = "H8"
  rules       = ["reduce_main_force", "announce_moves", "look_around", "own_towns", "convention"]
}

victory {
  description = "Most town points wins, and army points break a tie."
  ruling      = "H5"
  by          = [side.town_points, side.army_points]
  text        = "${side}: ${side.town_points} town points and ${side.army_points} army points."
}
