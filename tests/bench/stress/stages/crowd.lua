return require "field"(4000, 400)
