warden.procedure("lie_in", function(game, unit)
  game:delay(unit, 12)
end)
