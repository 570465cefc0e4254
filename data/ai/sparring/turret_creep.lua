-- Builds turret after turret toward the enemy.
return require("drill").personality{ creep = true, reach = 8, builders = 4 }
