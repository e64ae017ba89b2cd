# Each prince has three divisions and two magazines at home, and a fourth division in his outlying town.

unit "v1" {
  kind   = "division"
  side   = "veldenmark"
  name   = "1st Division"
  at     = "neuenmarkt"
  muster = 2
}

unit "v2" {
  kind   = "division"
  side   = "veldenmark"
  name   = "2nd Division"
  at     = "steinwehr"
  muster = 1
}

unit "v3" {
  kind = "division"
  side = "veldenmark"
  name = "3rd Division"
  at   = "dornrode"
}

unit "v4" {
  kind = "division"
  side = "veldenmark"
  name = "4th Division"
  at   = "wollrode"
}

unit "vm1" {
  kind = "magazine"
  side = "veldenmark"
  name = "Grand Magazine"
  at   = "ludwigsruh"
}

unit "vm2" {
  kind = "magazine"
  side = "veldenmark"
  name = "Field Magazine"
  at   = "neuenmarkt"
}

unit "c1" {
  kind   = "division"
  side   = "corvania"
  name   = "1st Division"
  at     = "pellastra"
  muster = 2
}

unit "c2" {
  kind   = "division"
  side   = "corvania"
  name   = "2nd Division"
  at     = "roccanera"
  muster = 1
}

unit "c3" {
  kind = "division"
  side = "corvania"
  name = "3rd Division"
  at   = "castelgrau"
}

unit "c4" {
  kind = "division"
  side = "corvania"
  name = "4th Division"
  at   = "vallombra"
}

unit "cm1" {
  kind = "magazine"
  side = "corvania"
  name = "Grand Magazine"
  at   = "montalba"
}

unit "cm2" {
  kind = "magazine"
  side = "corvania"
  name = "Field Magazine"
  at   = "pellastra"
}

unit "h1" {
  kind   = "division"
  side   = "hesselgau"
  name   = "1st Division"
  at     = "oberkorn"
  muster = 2
}

unit "h2" {
  kind   = "division"
  side   = "hesselgau"
  name   = "2nd Division"
  at     = "riegelstein"
  muster = 1
}

unit "h3" {
  kind = "division"
  side = "hesselgau"
  name = "3rd Division"
  at   = "dillhofen"
}

unit "h4" {
  kind = "division"
  side = "hesselgau"
  name = "4th Division"
  at   = "wendelhof"
}

unit "hm1" {
  kind = "magazine"
  side = "hesselgau"
  name = "Grand Magazine"
  at   = "lichtenhall"
}

unit "hm2" {
  kind = "magazine"
  side = "hesselgau"
  name = "Field Magazine"
  at   = "oberkorn"
}

unit "m1" {
  kind   = "division"
  side   = "marrowitz"
  name   = "1st Division"
  at     = "podlesk"
  muster = 2
}

unit "m2" {
  kind   = "division"
  side   = "marrowitz"
  name   = "2nd Division"
  at     = "strazna"
  muster = 1
}

unit "m3" {
  kind = "division"
  side = "marrowitz"
  name = "3rd Division"
  at   = "dobrava"
}

unit "m4" {
  kind = "division"
  side = "marrowitz"
  name = "4th Division"
  at   = "zelenitz"
}

unit "mm1" {
  kind = "magazine"
  side = "marrowitz"
  name = "Grand Magazine"
  at   = "marrowgrad"
}

unit "mm2" {
  kind = "magazine"
  side = "marrowitz"
  name = "Field Magazine"
  at   = "podlesk"
}
