# The French have crossed the Rhine, and the Army of Observation stands between them and Hanover.

scenario {
  name  = "The invasion of Hanover"
  start = "1757-07"
  turns = 13
}

side "french" {
  name = "French Army"
}

side "allied" {
  name = "Allied Army"
}
