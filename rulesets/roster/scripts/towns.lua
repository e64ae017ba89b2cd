-- Keeps a unit's stands in town blocks down to those that it has left.

---@param game Game
---@param unit Unit
warden.procedure("thin_posts", function(game, unit)
  local room, kept = unit.stands, {}
  for _, post in ipairs(unit.posts) do
    local stands = {}
    for _, face in ipairs(game:calc("faces")) do
      stands[face] = math.min(post.stands[face], room)
      room = room - stands[face]
      if stands[face] < post.stands[face] then
        game:apply("tell_thinned", unit, post.block, face, post.stands[face] - stands[face])
      end
    end
    if game:calc("placed", stands) > 0 then
      kept[#kept + 1] = { block = post.block, stands = stands }
    end
  end
  unit.posts = kept
end)
