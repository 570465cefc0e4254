-- Somebody who has just done the tutorial: a few extractors, one factory, and slow hands.
return require("drill").personality{
  unit = "tank", wave = 2000, reach = 4, builders = 2, pause = 12,
}
