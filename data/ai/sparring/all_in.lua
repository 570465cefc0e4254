-- Puts all its money into raiders at once, and sends them as they come.
return require("drill").personality{
  unit = "raider", wave = 400, reach = 2, builders = 2, factories = 2,
}
