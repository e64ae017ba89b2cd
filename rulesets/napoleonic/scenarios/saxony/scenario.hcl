# Napoleon comes over the Saale with a new army, and the Russians and Prussians turn to meet him.

scenario {
  name  = "Saxony, spring 1813"
  start = "1813-05-01"
  turns = 20
}

options {
  walkover = 1.5 # at these odds or worse, a battle is settled by dice
}

side "french" { name = "French Army" }
side "allied" { name = "Allied Army" }
