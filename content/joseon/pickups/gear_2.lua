return pickup(require("gear_pickup").of_grade(2))
