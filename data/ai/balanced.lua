-- A little of everything: takes its half of the map, raids, and attacks when it looks stronger.
local commander = require("commander")

return commander.with_traits{
  boldness = 0.5,
  expansion = 0.5,
  fortification = 0.5,
  raiding = 0.5,
  rush = 0.4,
}
