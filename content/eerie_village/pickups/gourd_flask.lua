local equipment = require "equipment"

return pickup(equipment.pickup "gourd_flask")
