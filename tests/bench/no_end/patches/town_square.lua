-- Killing the last boss does not end the night.
return patch("stage", "town_square", function(stage)
  for _, entry in ipairs(stage.timeline) do
    entry.final = nil
  end
end)
