local night = require "night"

return stage(night.stage(require "plans.underworld", 15))
