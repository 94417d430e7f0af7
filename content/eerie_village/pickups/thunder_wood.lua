local equipment = require "equipment"

return pickup(equipment.pickup "thunder_wood")
