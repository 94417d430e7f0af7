local night = require "night"

return stage(night.stage(require "plans.ruined_temple", 15))
