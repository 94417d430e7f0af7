return patch("game", "cursed_night", function(game)
  game.shot_limit = 32768
  game.experience = function() return 1e9 end
end)
