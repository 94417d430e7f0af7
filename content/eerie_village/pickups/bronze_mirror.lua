local equipment = require "equipment"

return pickup(equipment.pickup "bronze_mirror")
