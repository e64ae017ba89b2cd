# The French have crossed the Rhine, and the Army of Observation stands between them and Hanover.

scenario {
  name  = "The invasion of Hanover"
  start = "1757-07"
  turns = 13
}

options {
  walkover = 3 # at these odds or worse, a battle is settled by dice
}

side "french" {
  name = "French Army"
}

side "allied" {
  name = "Allied Army"
}
