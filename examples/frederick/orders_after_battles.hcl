amend "turn" {
  description = "Orders are written last of all, when the scouts have reported and the battles are over."
  phases      = ["carry_out", "moves", "supply", "scouting", "battles", "withdrawals", "captures", "supply", "orders"]
}
