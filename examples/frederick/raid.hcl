order "raid" {
  description = "Plunder the place where the division stands, which loses 1 of its worth. Everyone hears of it."
  says        = ["raid", "plunder"]
  for         = ["division"]
  require "worth_it" {
    condition = unit.at.value >= 1
    message   = "${unit.at} has nothing left to plunder."
  }
  set "unit.at" { value = max(0, unit.at.value - 1) }
}
