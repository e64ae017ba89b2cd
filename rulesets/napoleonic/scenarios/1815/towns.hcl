# The towns, and the roads by which supplies come.

# The French frontier

place "0723" {
  name     = "Maubeuge"
  value    = 5
  owner    = "french"
  fortress = 2
  source   = "french"
}

place "2225" {
  name     = "Philippeville"
  value    = 5
  owner    = "french"
  fortress = 1
  source   = "french"
}

place "1424" {
  name  = "Beaumont"
  value = 3
  owner = "french"
}

place "1326" {
  name   = "Paris Road"
  value  = 5
  owner  = "french"
  source = "french"
}

# The Anglo-Allied cantonments

place "1703" {
  name    = "Brussels"
  value   = 8
  owner   = "anglo"
  aliases = ["Bruxelles"]
}

place "1807" {
  name  = "Waterloo"
  value = 1
  owner = "anglo"
}

place "2012" {
  name  = "Quatre Bras"
  value = 2
  owner = "anglo"
}

place "1611" {
  name  = "Nivelles"
  value = 2
  owner = "anglo"
}

place "0716" {
  name  = "Mons"
  value = 2
  owner = "anglo"
}

place "0210" {
  name  = "Ath"
  value = 1
  owner = "anglo"
}

place "1801" {
  name   = "Antwerp Road"
  source = "anglo"
}

place "0401" {
  name   = "Ghent Road"
  source = "anglo"
}

# The Prussian cantonments

place "1918" {
  name  = "Charleroi"
  value = 5
  owner = "prussian"
}

place "2314" {
  name  = "Ligny"
  value = 2
  owner = "prussian"
}

place "3015" {
  name  = "Namur"
  value = 3
  owner = "prussian"
}

place "2307" {
  name  = "Wavre"
  value = 1
  owner = "prussian"
}

place "2601" {
  name    = "Louvain"
  value   = 1
  owner   = "prussian"
  aliases = ["Leuven"]
}

place "4809" {
  name   = "Liège"
  value  = 1
  owner  = "prussian"
  source = "prussian"
}

# Places that are worth nothing

place "1217" { name = "Binche" }
place "1111" { name = "Braine" }
place "2119" { name = "Châtelet" }
place "3622" { name = "Ciney" }
place "3223" { name = "Dinant" }
place "0908" { name = "Enghien" }
place "2215" { name = "Fleurus" }
place "2618" { name = "Fosses" }
place "2612" { name = "Gembloux" }
place "1911" { name = "Genappe" }
place "1916" { name = "Gosselies" }
place "1406" { name = "Hal" }
place "3509" { name = "Hannut" }
place "4013" { name = "Huy" }
place "1818" { name = "Marchienne" }
place "0803" { name = "Ninove" }
place "2911" { name = "Perwez" }
place "1222" { name = "Solre" }
place "2313" { name = "Sombreffe" }
place "1521" { name = "Thuin" }
place "3204" { name = "Tirlemont" }
place "1923" { name = "Walcourt" }
