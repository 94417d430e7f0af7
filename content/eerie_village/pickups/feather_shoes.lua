local equipment = require "equipment"

return pickup(equipment.pickup "feather_shoes")
