-- Takes its deposits, and sends wave after wave of one type.
return require("drill").personality{ unit = "riot", wave = 1500, reach = 10 }
