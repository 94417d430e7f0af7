local equipment = require "equipment"

return pickup(equipment.pickup "jade_ring")
