-- Usage: love love-sprites PICTURE COUNT
-- The sprite workload on LÖVE's SpriteBatch. Its sprites come already in order, so it is spared the sorting.

local WIDTH, HEIGHT, SIDE, FRAMES = 320, 180, 16, 10

local function draw_frame(batch, quad, canvas, count)
  batch:clear()
  for index = 0, count - 1 do
    local facing = math.random(2) * 2 - 3
    batch:add(quad, math.random(WIDTH), math.floor(index * HEIGHT / count), 0, facing, 1, SIDE / 2, SIDE / 2)
  end
  love.graphics.setCanvas(canvas)
  love.graphics.clear()
  love.graphics.draw(batch)
  love.graphics.setCanvas()
  canvas:newImageData(nil, 1, 0, 0, 1, 1) -- waits until it has been drawn
end

function love.load(arguments)
  local file, count = assert(io.open(arguments[1], "rb")), tonumber(arguments[2])
  love.graphics.setDefaultFilter "nearest"
  local image = love.graphics.newImage(love.filesystem.newFileData(file:read "*a", "sprite.png"))
  local quad = love.graphics.newQuad(0, 0, SIDE, SIDE, image:getDimensions())
  local batch, canvas = love.graphics.newSpriteBatch(image, count, "stream"), love.graphics.newCanvas(WIDTH, HEIGHT)

  draw_frame(batch, quad, canvas, count)
  local started = love.timer.getTime()
  for _ = 1, FRAMES do
    draw_frame(batch, quad, canvas, count)
  end
  print(("ms_per_frame=%.4f"):format((love.timer.getTime() - started) * 1000 / FRAMES))
  love.event.quit()
end
