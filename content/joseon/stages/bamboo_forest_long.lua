local night = require "night"

return stage(night.stage(require "plans.bamboo_forest", 30))
