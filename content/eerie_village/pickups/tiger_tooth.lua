local equipment = require "equipment"

return pickup(equipment.pickup "tiger_tooth")
