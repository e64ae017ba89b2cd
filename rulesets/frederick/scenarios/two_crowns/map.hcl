# The river Aue runs from north to south through three free cities. Black roads
# cross it only there; the red roads are hill tracks and fords.

# The western crown

place "gratz" {
  name  = "Gratz"
  x     = 60
  y     = 300
  value = 5
  owner = "west"
}

place "altenau" {
  name  = "Altenau"
  x     = 130
  y     = 160
  value = 2
  owner = "west"
}

place "lindenau" {
  name  = "Lindenau"
  x     = 140
  y     = 440
  value = 2
  owner = "west"
}

place "grossnitz" {
  name  = "Grossnitz"
  x     = 200
  y     = 290
  value = 2
  owner = "west"
}

place "falkenberg" {
  name  = "Falkenberg"
  x     = 250
  y     = 80
  value = 3
  owner = "west"
}

place "ostwald" {
  name  = "Ostwald"
  x     = 290
  y     = 200
  value = 1
  owner = "west"
}

place "weiden" {
  name  = "Weiden"
  x     = 310
  y     = 370
  value = 1
  owner = "west"
}

place "marienthal" {
  name  = "Marienthal"
  x     = 270
  y     = 520
  value = 3
  owner = "west"
}

place "hohenstein" {
  name  = "Hohenstein"
  x     = 390
  y     = 70
  value = 1
  owner = "west"
}

place "rossau" {
  name  = "Rossau"
  x     = 400
  y     = 270
  value = 2
  owner = "west"
}

place "muhlbach" {
  name  = "Mühlbach"
  x     = 410
  y     = 470
  value = 1
  owner = "west"
}

place "eichstadt" {
  name  = "Eichstädt"
  x     = 60
  y     = 520
  value = 1
  owner = "west"
}

place "tannheim" {
  name  = "Tannheim"
  x     = 60
  y     = 60
  value = 1
  owner = "west"
}

# The free cities

place "nordbruck" {
  name  = "Nordbrück"
  x     = 500
  y     = 120
  value = 4
}

place "sankt_veit" {
  name  = "Sankt Veit"
  x     = 500
  y     = 300
  value = 6
}

place "sudfurt" {
  name  = "Südfurt"
  x     = 500
  y     = 480
  value = 4
}

# The eastern crown

place "konigsau" {
  name  = "Königsau"
  x     = 940
  y     = 300
  value = 5
  owner = "east"
}

place "bernstadt" {
  name  = "Bernstadt"
  x     = 870
  y     = 440
  value = 2
  owner = "east"
}

place "zirndorf" {
  name  = "Zirndorf"
  x     = 860
  y     = 160
  value = 2
  owner = "east"
}

place "calbria" {
  name  = "Calbria"
  x     = 800
  y     = 310
  value = 2
  owner = "east"
}

place "schonfeld" {
  name  = "Schönfeld"
  x     = 750
  y     = 520
  value = 3
  owner = "east"
}

place "dornau" {
  name  = "Dornau"
  x     = 710
  y     = 400
  value = 1
  owner = "east"
}

place "kessel" {
  name  = "Kessel"
  x     = 690
  y     = 230
  value = 1
  owner = "east"
}

place "neuhaus" {
  name  = "Neuhaus"
  x     = 730
  y     = 80
  value = 3
  owner = "east"
}

place "rabenstein" {
  name  = "Rabenstein"
  x     = 610
  y     = 530
  value = 1
  owner = "east"
}

place "lauben" {
  name  = "Lauben"
  x     = 600
  y     = 330
  value = 2
  owner = "east"
}

place "birkau" {
  name  = "Birkau"
  x     = 590
  y     = 130
  value = 1
  owner = "east"
}

place "seeburg" {
  name  = "Seeburg"
  x     = 940
  y     = 80
  value = 1
  owner = "east"
}

place "waldau" {
  name  = "Waldau"
  x     = 940
  y     = 540
  value = 1
  owner = "east"
}

# Black roads
route { through = ["gratz", "grossnitz", "weiden", "rossau", "sankt_veit"] }
route { through = ["gratz", "altenau", "falkenberg", "hohenstein", "nordbruck"] }
route { through = ["gratz", "lindenau", "marienthal", "muhlbach", "sudfurt"] }
route { through = ["grossnitz", "ostwald", "rossau"] }
route { through = ["altenau", "tannheim"] }
route { through = ["lindenau", "eichstadt"] }
route { through = ["altenau", "ostwald"] }
route { through = ["weiden", "muhlbach"] }
route { through = ["konigsau", "calbria", "kessel", "lauben", "sankt_veit"] }
route { through = ["konigsau", "bernstadt", "schonfeld", "rabenstein", "sudfurt"] }
route { through = ["konigsau", "zirndorf", "neuhaus", "birkau", "nordbruck"] }
route { through = ["calbria", "dornau", "lauben"] }
route { through = ["bernstadt", "waldau"] }
route { through = ["zirndorf", "seeburg"] }
route { through = ["bernstadt", "dornau"] }
route { through = ["kessel", "birkau"] }

# Red roads
link "ostwald" "hohenstein" { road = "red" }
link "lindenau" "weiden" { road = "red" }
link "tannheim" "falkenberg" { road = "red" }
link "eichstadt" "marienthal" { road = "red" }
link "rossau" "nordbruck" { road = "red" }
link "sankt_veit" "nordbruck" { road = "red" }
link "muhlbach" "sankt_veit" { road = "red" }
link "dornau" "rabenstein" { road = "red" }
link "zirndorf" "kessel" { road = "red" }
link "waldau" "schonfeld" { road = "red" }
link "seeburg" "neuhaus" { road = "red" }
link "lauben" "sudfurt" { road = "red" }
link "sankt_veit" "sudfurt" { road = "red" }
link "birkau" "sankt_veit" { road = "red" }
