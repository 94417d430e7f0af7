return require "field"(400, 400)
