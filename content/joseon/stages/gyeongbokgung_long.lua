local night = require "night"

return stage(night.stage(require "plans.gyeongbokgung", 30))
