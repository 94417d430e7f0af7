return setting { name = { en = "Resonate as soon as it is ready", ko = "공명 자동 발동" }, default = false }
