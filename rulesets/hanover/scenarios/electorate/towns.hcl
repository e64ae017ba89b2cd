# Town values come to 90 for the French and 100 for the Allies. Gütersloh, Hoya and
# Rheinberg are each a square from their true places, which other towns fill.

place "C3" {
  name   = "Groningen"
  town   = "town"
  value  = 4
  owner  = "french"
  source = "french"
}

place "E10" {
  name   = "Coesfeld"
  town   = "town"
  value  = 4
  owner  = "french"
  source = "french"
}

place "C12" {
  name  = "Wesel"
  town  = "city"
  value = 12
  owner = "french"
}

place "B11" {
  name  = "Emmerich"
  town  = "town"
  value = 3
  owner = "french"
}

place "A11" {
  name    = "Kleve"
  aliases = ["Cleves"]
  town    = "town"
  value   = 5
  owner   = "french"
}

place "B12" {
  name  = "Rheinberg"
  town  = "town"
  value = 3
  owner = "french"
}

place "C14" {
  name  = "Krefeld"
  town  = "town"
  value = 5
  owner = "french"
}

place "D14" {
  name  = "Düsseldorf"
  town  = "city"
  value = 13
  owner = "french"
}

place "A14" {
  name  = "Roermond"
  town  = "town"
  value = 5
  owner = "french"
}

place "F10" {
  name  = "Münster"
  town  = "city"
  value = 13
  owner = "french"
}

place "G12" {
  name  = "Hamm"
  town  = "town"
  value = 4
  owner = "french"
}

place "I12" {
  name  = "Lippstadt"
  town  = "town"
  value = 7
  owner = "french"
}

place "E6" {
  name  = "Meppen"
  town  = "town"
  value = 2
  owner = "french"
}

place "E2" {
  name  = "Emden"
  town  = "town"
  value = 5
  owner = "french"
}

place "H8" {
  name  = "Osnabrück"
  town  = "town"
  value = 5
  owner = "french"
}

place "N8" {
  name    = "Hanover"
  aliases = ["Hannover"]
  town    = "city"
  value   = 13
  owner   = "allied"
  capital = true
}

place "J4" {
  name  = "Bremen"
  town  = "city"
  value = 7
  owner = "allied"
}

place "P8" {
  name    = "Brunswick"
  aliases = ["Braunschweig"]
  town    = "city"
  value   = 6
  owner   = "allied"
}

place "K8" {
  name  = "Minden"
  town  = "city"
  value = 7
  owner = "allied"
}

place "L9" {
  name    = "Hameln"
  aliases = ["Hamelin"]
  town    = "city"
  value   = 5
  owner   = "allied"
}

place "M14" {
  name    = "Kassel"
  aliases = ["Cassel"]
  town    = "city"
  value   = 6
  owner   = "allied"
}

place "M1" {
  name  = "Stade"
  town  = "city"
  value = 3
  owner = "allied"
}

place "J9" {
  name  = "Herford"
  town  = "town"
  value = 2
  owner = "allied"
}

place "I11" {
  name  = "Gütersloh"
  town  = "town"
  value = 1
  owner = "allied"
}

place "I10" {
  name    = "Bielefeld"
  aliases = ["Bienfield", "Bienfeld"]
  town    = "town"
  value   = 6
  owner   = "allied"
}

place "L13" {
  name  = "Warburg"
  town  = "town"
  value = 4
  owner = "allied"
}

place "K10" {
  name  = "Detmold"
  town  = "town"
  value = 2
  owner = "allied"
}

place "N7" {
  name  = "Berkhof"
  town  = "town"
  value = 1
  owner = "allied"
}

place "J1" {
  name   = "Bremerhaven"
  town   = "town"
  value  = 3
  owner  = "allied"
  source = "allied"
}

place "N5" {
  name   = "Bergen"
  town   = "town"
  value  = 2
  owner  = "allied"
  source = "allied"
}

place "L3" {
  name    = "Zeven"
  aliases = ["Klosterzeven"]
  town    = "town"
  value   = 1
  owner   = "allied"
}

place "J12" {
  name  = "Paderborn"
  town  = "town"
  value = 6
  owner = "allied"
}

place "L11" {
  name  = "Höxter"
  town  = "town"
  value = 2
  owner = "allied"
}

place "L6" {
  name  = "Nienburg"
  town  = "town"
  value = 2
  owner = "allied"
}

place "L5" {
  name  = "Verden"
  town  = "town"
  value = 2
  owner = "allied"
}

place "N2" {
  name  = "Harburg"
  town  = "town"
  value = 3
  owner = "allied"
}

place "P3" {
  name  = "Lüneburg"
  town  = "town"
  value = 2
  owner = "allied"
}

place "P5" {
  name  = "Uelzen"
  town  = "town"
  value = 1
  owner = "allied"
}

place "O7" {
  name  = "Celle"
  town  = "town"
  value = 4
  owner = "allied"
}

place "N9" {
  name  = "Hildesheim"
  town  = "town"
  value = 2
  owner = "allied"
}

place "R11" {
  name  = "Halberstadt"
  town  = "town"
  value = 2
  owner = "allied"
}

place "N13" {
  name  = "Göttingen"
  town  = "town"
  value = 2
  owner = "allied"
}

place "K9" {
  name  = "Rinteln"
  town  = "town"
  value = 1
  owner = "allied"
}

place "K5" {
  name  = "Hoya"
  town  = "town"
  value = 1
  owner = "allied"
}

place "L4" {
  name  = "Rotenburg"
  town  = "town"
  value = 1
  owner = "allied"
}
