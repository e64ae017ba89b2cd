-- A melee's result is a hit on each of two units, and then any disorder, as if each were entered by itself.

---@param game Game
---@param answer table
warden.procedure("warden_own_take_melee_result", function(game, _, answer)
  local steps = { answer.attacker_takes, answer.defender_takes }
  for i, unit in ipairs({ answer.attacking, answer.defending }) do
    if steps[i] > 0 then
      game:apply("change_unit", unit, { what = "hit", steps = steps[i] })
    end
    if unit.left > 0 and game:calc("contains", answer.disordered, unit) then
      game:apply("change_unit", unit, { what = "disorder" })
    end
  end
  game:apply("warden_own_lock_in_melee", answer.attacking, answer.defending, answer.locked)
end)
