# The towns, the two fortresses, and the roads by which supplies come.

place "1921" {
  name  = "Leipzig"
  value = 8
}

place "1016" {
  name  = "Halle"
  value = 4
}

place "0921" {
  name  = "Merseburg"
  value = 2
  owner = "french"
}

place "1026" {
  name  = "Weißenfels"
  value = 1
  owner = "french"
}

place "0528" {
  name  = "Naumburg"
  value = 3
  owner = "french"
}

place "1324" {
  name  = "Lützen"
  value = 2
}

place "1627" {
  name  = "Pegau"
  value = 1
}

place "2228" {
  name  = "Borna"
  value = 2
  owner = "allied"
}

place "2725" {
  name  = "Grimma"
  value = 2
  owner = "allied"
}

place "2820" {
  name  = "Wurzen"
  value = 2
  owner = "allied"
}

place "2517" {
  name  = "Eilenburg"
  value = 2
  owner = "allied"
}

place "2512" {
  name    = "Düben"
  aliases = ["Bad Düben"]
  value   = 1
  owner   = "allied"
}

place "1814" {
  name  = "Delitzsch"
  value = 2
}

place "1712" {
  name  = "Bitterfeld"
  value = 1
}

place "1505" {
  name  = "Dessau"
  value = 3
  owner = "allied"
}

place "2602" {
  name     = "Wittenberg"
  value    = 6
  owner    = "french"
  fortress = 1
}

place "3413" {
  name     = "Torgau"
  value    = 4
  owner    = "allied"
  fortress = 2
}

place "3723" {
  name  = "Oschatz"
  value = 2
  owner = "allied"
}

place "3028" {
  name  = "Colditz"
  value = 1
  owner = "allied"
}

place "0907" {
  name  = "Köthen"
  value = 1
}

place "0306" {
  name   = "Bernburg"
  value  = 3
  owner  = "french"
  source = "french"
}

place "0120" {
  name   = "Querfurt"
  value  = 1
  owner  = "french"
  source = "french"
}

place "1519" {
  name  = "Schkeuditz"
  value = 1
}

place "2507" {
  name = "Kemberg"
}

place "1330" {
  name = "Zeitz"
}

place "4018" {
  name = "Mühlberg"
}

place "1825" {
  name = "Zwenkau"
}

place "0128" {
  name   = "Erfurt Road"
  source = "french"
}

place "4023" {
  name   = "Dresden Road"
  source = "allied"
}

place "4028" {
  name   = "Freiberg Road"
  source = "allied"
}

place "4012" {
  name   = "Silesian Road"
  source = "allied"
}
