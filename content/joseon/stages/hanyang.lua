local night = require "night"

return stage(night.stage(require "plans.hanyang", 15))
