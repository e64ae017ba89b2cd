# 2000 French points and 1800 Allied. Players may redeploy them, and split them, with their first orders.

unit "grand" {
  kind       = "main_force"
  side       = "french"
  name       = "Grand Army"
  aliases    = ["d'Estrées", "Richelieu", "Clermont"]
  at         = "F10" # Münster
  points     = 1000
  light      = 150
  field_guns = true
}

unit "soubise" {
  kind   = "wing"
  side   = "french"
  name   = "Soubise's Wing"
  at     = "G12" # Hamm
  points = 400
  light  = 50
}

unit "roisy" {
  kind    = "flying_column"
  side    = "french"
  name    = "De Roisy's Flying Column"
  aliases = ["De Roisy"]
  at      = "F10" # Münster
  points  = 300
  light   = 300
}

unit "train" {
  kind       = "column"
  side       = "french"
  name       = "Siege Train"
  at         = "E10" # Coesfeld
  points     = 300
  siege_guns = true
}

unit "observation" {
  kind       = "main_force"
  side       = "allied"
  name       = "Army of Observation"
  aliases    = ["Cumberland", "Ferdinand"]
  at         = "I10" # Bielefeld
  points     = 1000
  light      = 150
  field_guns = true
}

unit "spork" {
  kind       = "column"
  side       = "allied"
  name       = "Von Spork's Column"
  aliases    = ["Von Spork"]
  at         = "J9" # Herford
  points     = 400
  light      = 50
  field_guns = true
}

unit "hessians" {
  kind   = "wing"
  side   = "allied"
  name   = "Hessian Wing"
  at     = "L9" # Hameln
  points = 200
  light  = 150
}

unit "krauthammer" {
  kind    = "wing"
  side    = "allied"
  name    = "Krauthammer's Light Corps"
  aliases = ["Krauthammer"]
  at      = "I11" # Gütersloh
  points  = 200
  light   = 200
}
