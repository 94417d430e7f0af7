local hidden_tile = {}

local REACH, SECONDS = 10, 1

---For the palace's `loop`: standing on one paving stone for a moment turns it over.
function hidden_tile.await()
  local tile, stood = run:spots("place")[1], 0
  while tile and not run.data.has_turned_tile do
    wait(0.25)
    stood = run.player:distance_to(tile) <= REACH and stood + 0.25 or 0
    if stood >= SECONDS then
      run.data.has_turned_tile = true
      run:achieve "hidden_tile"
      run:say {
        {
          text = {
            en = "The stone with the magpie turns over. Somebody has written on the back.",
            ko = "까치가 새겨진 박석이 뒤집힌다. 뒷면에 누군가 글을 남겼다.",
          },
        },
        {
          text = {
            en = "'From the makers: a magpie means that a welcome guest is coming. You took your time. Thank you for \z
              looking so closely.'",
            ko = "'만든 이들이 남김: 까치가 울면 반가운 손님이 온다지요. 오래 기다렸습니다. 이렇게 구석까지 살펴 주셔서 \z
              고맙습니다.'",
          },
        },
      }
    end
  end
  wait(math.huge)
end

return hidden_tile
